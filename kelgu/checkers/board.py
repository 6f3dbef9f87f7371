"""The board's geometry, as padded bitboards in plain integers.

A set of squares is an integer, and one square is a single bit. An unused bit follows every second row,
so a diagonal step is the same shift everywhere, and a step off the side lands on no square:

     .  0  .  1  .  2  .  3      Black's home row, squares 1 to 4
     4  .  5  .  6  .  7  .  (8)
     .  9  . 10  . 11  . 12
    13  . 14  . 15  . 16  .  (17)
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

WHITE, BLACK = 0, 1


class Position(NamedTuple):
    white: int
    black: int
    kings: int
    turn: int

    @property
    def sides(self) -> tuple[int, int]:
        """The pieces of the side to move, then the other's."""
        return (self.black, self.white) if self.turn else (self.white, self.black)


def each(squares: int) -> Iterator[int]:
    """The squares of a set, from the lowest number up."""
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


class Board:
    """Rows count down from Black's side, and columns from White's left."""

    def __init__(self, size: int) -> None:
        self.size = size
        half = size // 2
        self.shifts = (half, half + 1)
        self.places: dict[int, tuple[int, int]] = {}
        """Each square's column and row, in the order of their numbers."""
        for index in range(size * half):
            row = index // half
            self.places[1 << index + index // size] = (index % half * 2 + 1 - row % 2, row)
        self.squares = sum(self.places)
        self.numbers = {square: str(number) for number, square in enumerate(self.places, 1)}
        self.letters = {square: f"{'abcdefghij'[x]}{size - y}" for square, (x, y) in self.places.items()}
        self.named = {
            name: square for names in (self.numbers, self.letters) for square, name in names.items()
        }
        self.far_rows = (self.rows(0, 1), self.rows(size - 1, size))
        self.long_diagonal = sum(square for square, (x, y) in self.places.items() if x + y == size - 1)
        self.armies = (self.rows(half + 1, size), self.rows(0, half - 1))
        at = {place: square for square, place in self.places.items()}
        self.rays = {
            square: tuple(
                tuple(at[place] for far in range(1, size) if (place := (x + dx * far, y + dy * far)) in at)
                for dy in (-1, 1)
                for dx in (-1, 1)
            )
            for square, (x, y) in self.places.items()
        }
        """From each square outward: White's two forward diagonals, then Black's."""

    def rows(self, first: int, stop: int) -> int:
        return sum(square for square, (_x, y) in self.places.items() if first <= y < stop)

    def between(self, start: int, end: int) -> tuple[int, ...]:
        """The squares passed on the way along a diagonal."""
        return next(ray[: ray.index(end)] for ray in self.rays[start] if end in ray)


board_of = cache(Board)
