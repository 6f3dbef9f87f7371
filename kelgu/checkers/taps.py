"""From taps on squares to a move. The screen keeps the squares touched so far, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kelgu.checkers.notation import why_not
from kelgu.checkers.rulesets import RULE_SETS
from kelgu.checkers.view import Move, View
from kelgu.message import Message


@dataclass(frozen=True)
class Gesture:
    """A move in the making."""

    path: tuple[str, ...]
    """The chosen piece's square and its stops so far. Keep it for the next tap."""
    steps: tuple[str, ...] = ()
    """The squares that continue the path. With an empty path, the pieces that can move."""
    ends: tuple[str, ...] = ()
    """Farther squares that finish a capture in one tap, because only one route leads there."""
    captured: tuple[str, ...] = ()
    """The pieces jumped so far. They stay on the board until the move ends."""
    move: str | None = None
    """The finished move, for `Match.play`."""
    refusal: Message | None = None
    """Why the tap changed nothing."""


def gesture(view: View, path: Sequence[str] = ()) -> Gesture:
    """What may follow `path`. A path that no legal move starts with, as after an undo, counts as empty."""
    path = tuple(path)
    fitting = _starting_with(view, path)
    if not fitting:
        return gesture(view) if path else Gesture(())
    if fitting[0].path == path:
        return Gesture(path, captured=fitting[0].captured, move=fitting[0].text)
    steps = tuple(dict.fromkeys(move.path[len(path)] for move in fitting))
    if not path:
        return Gesture(path, steps)
    # A tap on the piece itself puts it down, so a round trip is entered jump by jump.
    ends = tuple(end for end in _sole_routes(fitting) if end not in steps and end != path[-1])
    return Gesture(path, steps, ends, fitting[0].captured[: len(path) - 1])


def tap(view: View, path: Sequence[str], square: str) -> Gesture:
    """The gesture after a tap on `square`: it goes on, finishes, changes the piece, or is refused."""
    now = gesture(view, path)
    path = now.path
    if square in now.steps:
        return gesture(view, (*path, square))
    if square in now.ends:
        return gesture(view, _sole_routes(_starting_with(view, path))[square].path)
    if square in path[-1:]:
        return gesture(view)
    if _starting_with(view, (square,)):
        return gesture(view, (square,))
    return replace(now, refusal=_why_refused(view, path, square))


def _starting_with(view: View, path: tuple[str, ...]) -> list[Move]:
    return [move for move in view.moves if move.path[: len(path)] == path]


def _sole_routes(moves: list[Move]) -> dict[str, Move]:
    """By end square. Where a king pauses between two victims on one line does not make another route."""
    first: dict[str, Move] = {}
    shared = {
        move.path[-1] for move in moves if first.setdefault(move.path[-1], move).captured != move.captured
    }
    return {end: move for end, move in first.items() if end not in shared}


def _why_refused(view: View, path: tuple[str, ...], square: str) -> Message:
    rules = RULE_SETS[view.rules]
    named = rules.board.named
    if view.result:
        return Message("The game is over.")
    if square not in named:
        return Message("Only the dark squares are used.")
    if path and any(move.path[-1] == square for move in _starting_with(view, path)):
        return Message("Several routes lead there. Enter the jumps one by one.")
    piece = view.pieces.get(square)
    if piece and piece.seat == view.turn and len(path) == 1:
        path = ()
    return why_not(rules, view.bitboards, tuple(named[name] for name in (*path, square)))
