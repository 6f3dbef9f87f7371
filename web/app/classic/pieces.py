"""Tells pieces apart, which no engine does, so that each can be seen sliding to where it now stands."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from app.device import Motion

Spot = tuple[int, str | int]
"""A seat, and a place where its pieces can lie."""


class Pieces:
    def __init__(self) -> None:
        self._stacks: dict[Spot, list[str]] = {}
        self._numbers = count()

    def __iter__(self) -> Iterator[tuple[str, Spot, int, int]]:
        """Each piece's id, its spot, how many lie under it and how many lie there, in a steady order."""
        found = (
            (piece, spot, level, len(stack))
            for spot, stack in self._stacks.items()
            for level, piece in enumerate(stack)
        )
        return iter(sorted(found))

    def top(self, spot: Spot) -> str | None:
        stack = self._stacks.get(spot)
        return stack[-1] if stack else None

    def move(self, start: Spot, end: Spot, via: Sequence[str] = (), wait: int = 0) -> Motion:
        piece = self._stacks[start].pop()
        self._stacks.setdefault(end, []).append(piece)
        return Motion(piece, via, wait=wait)

    def arrange(self, wanted: Mapping[Spot, int]) -> list[Motion]:
        """Fill the spots that are short from those that have too many, as after an undo."""
        spare: tuple[list[str], list[str]] = ([], [])
        for spot, stack in self._stacks.items():
            while len(stack) > wanted.get(spot, 0):
                spare[spot[0]].append(stack.pop())
        motions = []
        for spot, height in wanted.items():
            stack = self._stacks.setdefault(spot, [])
            while len(stack) < height:
                if spare[spot[0]]:
                    stack.append(spare[spot[0]].pop(0))
                    motions.append(Motion(stack[-1]))
                else:
                    stack.append(f"piece-{next(self._numbers)}")
        return motions
