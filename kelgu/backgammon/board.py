"""The pieces: where they start, how a step moves them, and what a finished game is worth."""

from typing import NamedTuple

Side = tuple[int, ...]
"""One side's 26 counts: borne off, its points 1 to 24, the bar. Its point n is the enemy's 25 - n."""

Board = tuple[Side, Side]
"""By seat in a view; elsewhere the side that moves comes first."""

OFF = 0
BAR = 25
HOME = 6
PIECES = 15
START: Side = tuple({6: 5, 8: 3, 13: 5, 24: 2}.get(point, 0) for point in range(BAR + 1))


class Step(NamedTuple):
    """One piece moved by one die, on the mover's own numbering."""

    start: int
    end: int
    die: int
    hit: bool


def moved(board: Board, start: int, end: int) -> Board:
    """The board after the first side moves a piece, hitting whatever stands where it lands."""
    own, other = list(board[0]), board[1]
    own[start] -= 1
    own[end] += 1
    if end != OFF and other[BAR - end]:
        struck = list(other)
        struck[BAR - end] = 0
        struck[BAR] += 1
        other = tuple(struck)
    return tuple(own), other


def facing(board: Board, seat: int) -> Board:
    """Turn a board by seat into one with `seat` first, or back again."""
    return board[seat], board[1 - seat]


def last_point(side: Side) -> int:
    """Where the rearmost piece stands."""
    point = BAR
    while point and not side[point]:
        point -= 1
    return point


def pips(side: Side) -> int:
    return sum(point * count for point, count in enumerate(side))


def defeat(loser: Side) -> int:
    """1 for a plain loss, 2 for a gammon, 3 for a backgammon (B9)."""
    if loser[OFF]:
        return 1
    return 3 if last_point(loser) >= BAR - HOME else 2
