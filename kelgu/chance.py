"""Dice and shuffles from a generator of our own, because `random` may change between Python versions."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from kelgu.errors import Refusal
from kelgu.message import Message

T = TypeVar("T")

_MASK = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def _scramble(value: int) -> int:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & _MASK
    return value ^ (value >> 31)


class Chance:
    """SplitMix64. Labels name a stream: `Chance(seed, "pile", 3)` owes nothing to any other label's draws.

    Saves replay through this class, so its output is fixed for good.
    """

    def __init__(self, seed: int, *labels: str | int) -> None:
        state = 0
        for byte in "/".join(map(str, (seed, *labels))).encode():
            state = _scramble((state + _GOLDEN_GAMMA + byte) & _MASK)
        self._state = state

    def _draw(self) -> int:
        self._state = (self._state + _GOLDEN_GAMMA) & _MASK
        return _scramble(self._state)

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1. The bias, `bound` in 2**64, is too small to matter."""
        return self._draw() * bound >> 64

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (self._draw() >> 11) / (1 << 53)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def throw(seed: int, number: int) -> tuple[int, int]:
    """The two dice of a match's throw `number`. Nothing else goes in, so undo never brings new dice."""
    chance = Chance(seed, "dice", number)
    return chance.below(6) + 1, chance.below(6) + 1


def given_or_fresh(seed: object) -> int:
    if seed is None:
        return fresh_seed()
    if type(seed) is not int:
        raise Refusal(Message("A seed is a whole number."))
    return seed


def fresh_seed() -> int:
    """An unguessable seed, small enough to survive any JSON reader."""
    # `secrets.randbits` is this very call, but importing it would add OpenSSL's hashes to the site.
    from os import urandom

    return int.from_bytes(urandom(6))
