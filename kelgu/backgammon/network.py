"""The neural network that weighs a position, worked out in big integers.

A layer's units are 32-bit lanes of one integer, so one addition does the work of a loop over them all.
`weights.bin` is little-endian 16-bit numbers: the three layers' sizes, then each layer's rows and its bias.
The first layer has a row for each pair of neighbouring knots in `features`: the slope between them.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, compress, islice, pairwise
from math import exp
from operator import getitem, mul
from pathlib import Path
from struct import Struct, unpack_from

from kelgu.backgammon import features
from kelgu.backgammon.board import OFF, PIECES, Side, defeat

Chances = tuple[float, float, float, float, float]
"""To win; to win a gammon or more; to win a backgammon; to lose a gammon or more; to lose a backgammon."""

WEIGHTS = Path(__file__).with_name("weights.bin")
WEIGHT_SCALE = 1 << 12
_SIGNAL_SCALE = 1 << 10
_SIGN = 1 << 31


class _Layer:
    """Weights with a lane for each unit. Sums start from the lanes' top bits, so no lane borrows."""

    def __init__(self, numbers: Iterator[int], sources: int, units: int, source_scale: int) -> None:
        self._lanes = Struct(f"<{units}I")
        ones = int.from_bytes(self._lanes.pack(*[1] * units), "little")
        self._signs = ones * _SIGN
        signed = Struct(f"<{units}i")
        packed = (int.from_bytes(signed.pack(*islice(numbers, units)), "little") for _ in range(sources + 1))
        *self.rows, bias = ((row ^ self._signs) - self._signs for row in packed)
        self._shift = (source_scale * WEIGHT_SCALE // _SIGNAL_SCALE).bit_length() - 1
        self.bias = self._signs + bias * source_scale + (ones << self._shift - 1)

    def total(self, signals: Sequence[int]) -> int:
        # Most units are silent in any one position, and skipping them halves the time.
        return sum(map(mul, filter(None, signals), compress(self.rows, signals)), self.bias)

    def fire(self, total: int) -> tuple[int, ...]:
        """Each unit's sum, or 0 if that is negative."""
        positive = total & self._signs
        return self.unpack((total & (positive - (positive >> 31 - self._shift))) >> self._shift)

    def unpack(self, total: int) -> tuple[int, ...]:
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, data: bytes) -> None:
        numbers = iter(unpack_from(f"<{len(data) // 2}h", data))
        wide, narrow, outcomes = islice(numbers, 3)
        groups = (features.SIDE_KNOTS, features.SIDE_KNOTS, features.CONTACT_KNOTS)
        self._wide = _Layer(numbers, sum(len(knots) - 1 for group in groups for knots in group), wide, 1)
        self._narrow = _Layer(numbers, wide, narrow, _SIGNAL_SCALE)
        self._top = _Layer(numbers, narrow, outcomes, _SIGNAL_SCALE)
        slopes = iter(self._wide.rows)
        *self._sides, self._contact = ([_tabulate(knots, slopes) for knots in group] for group in groups)
        # A search meets each arrangement of one side against many of the other.
        self._side = lru_cache(maxsize=4096)(self._weigh_side)

    def chances(self, own: Side, other: Side, leaflet: bool) -> Chances:
        """The chances of `own`, which is about to roll, if the game is played out with no cube."""
        if other[OFF] == PIECES:
            points = defeat(own)
            return 0.0, 0.0, 0.0, float(points > 1), float(points > 2)
        own_sum, own_outline = self._side(own, 0)
        other_sum, other_outline = self._side(other, 1)
        contact = features.contact(own_outline, other_outline, leaflet)
        total = sum(filter(None, map(getitem, self._contact, contact)), own_sum + other_sum)
        signals = self._narrow.fire(self._narrow.total(self._wide.fire(total)))
        win, gammon, backgammon, lose_gammon, lose_backgammon = [
            1 / (1 + exp((_SIGN - lane) / (WEIGHT_SCALE * _SIGNAL_SCALE)))
            for lane in self._top.unpack(self._top.total(signals))
        ]
        gammon = 0.0 if other[OFF] else min(gammon, win)
        lose_gammon = 0.0 if own[OFF] else min(lose_gammon, 1 - win)
        return win, gammon, min(backgammon, gammon), lose_gammon, min(lose_backgammon, lose_gammon)

    def _weigh_side(self, side: Side, waiting: int) -> tuple[int, features.Outline]:
        rows = filter(None, map(getitem, self._sides[waiting], side))
        return sum(rows, 0 if waiting else self._wide.bias), features.outline(side)


def _tabulate(knots: Sequence[int], slopes: Iterator[int]) -> list[int]:
    """What each value of one input adds to the first layer."""
    rises = (rise for low, high in pairwise(knots) for rise in [next(slopes)] * (high - low))
    return list(accumulate(rises, initial=0))


@cache
def shipped() -> Network:
    return Network(WEIGHTS.read_bytes())
