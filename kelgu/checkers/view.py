"""A checkers game as screens and computer players see it. Squares go by the names that moves use."""

from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from kelgu.checkers.board import Position, each
from kelgu.checkers.draws import Counts
from kelgu.checkers.moves import Route
from kelgu.checkers.notation import write_move
from kelgu.checkers.rulesets import RuleSet
from kelgu.game import Result


class Square(NamedTuple):
    """A dark square. With White at the bottom, column 0 is on the left and row 0 at the top."""

    name: str
    column: int
    row: int


class Piece(NamedTuple):
    seat: int
    king: bool


@dataclass(frozen=True)
class Move:
    text: str
    path: tuple[str, ...]
    """Every square that the piece stands on, from its start to its end."""
    captured: tuple[str, ...]
    """One square for each jump, in order."""
    crowns: bool


@dataclass(frozen=True)
class View:
    rules: str
    size: int
    squares: tuple[Square, ...]
    pieces: dict[str, Piece] = field(hash=False)
    turn: int
    moves: tuple[Move, ...]
    """The legal moves; none once the game is over."""
    must_capture: tuple[str, ...]
    """The pieces that have a legal capture."""
    last: Move | None
    result: Result | None
    """Reasons: `no-pieces`, `no-moves`, `resignation`; `agreement`, `repetition`, `king-moves`, `ending`."""
    bitboards: Position
    counts: Counts
    draws_wait: int
    """For this many more plies no draw by rule applies, because an imported record goes on."""


@cache
def squares_of(rules: RuleSet) -> tuple[Square, ...]:
    return tuple(Square(rules.names[square], *place) for square, place in rules.board.places.items())


def pieces_of(rules: RuleSet, position: Position) -> dict[str, Piece]:
    names = rules.names
    return {
        names[square]: Piece(int(bool(square & position.black)), bool(square & position.kings))
        for square in each(position.white | position.black)
    }


def describe(rules: RuleSet, before: Position, route: Route) -> Move:
    names, path = rules.names, route.path
    passed = (square for leg in pairwise(path) for square in rules.board.between(*leg)) if route.taken else ()
    return Move(
        write_move(rules, route),
        tuple([names[square] for square in path]),
        tuple([names[square] for square in passed if square & route.taken]),
        bool(path[-1] & route.after.kings) and not path[0] & before.kings,
    )
