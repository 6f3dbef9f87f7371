"""A half-played roll, for a screen: which steps may follow, and why another may not.

Each function takes a view in the `play` phase and the steps made so far, which came from here.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from kelgu.backgammon import faults
from kelgu.backgammon.board import OFF, Board, Step, facing, moved
from kelgu.backgammon.notation import Walk, write_play
from kelgu.backgammon.plays import Dice, Play, shut_out, steps_of, to_play, without
from kelgu.backgammon.view import View, plays_of
from kelgu.message import Message


@dataclass(frozen=True)
class Progress:
    board: Board
    """By seat, as in the view."""
    unused: Dice
    """The larger first."""
    steps: tuple[Step, ...]
    """Those that can be completed to a legal play."""
    move: str | None
    """For `Match.play`, once no step is left."""
    blocked: bool
    """A piece is on the bar, and no unused die enters it (B8)."""


def progress(view: View, made: Sequence[Step] = ()) -> Progress:
    board, unused = _after(view, made)
    steps = tuple(_continuations(view, board, unused))
    play = None if steps else plays_of(view).get(board)
    move = None if play is None else write_play(play)
    return Progress(
        facing(board, view.on_roll), unused, steps, move, bool(unused) and shut_out(board, unused)
    )


def routes(view: View, made: Sequence[Step], start: int) -> dict[int, Play]:
    """Where the piece on `start` can be dragged, and by which steps: the fewest, hitting least on the way."""
    found: list[Play] = []

    def follow(route: Play, point: int) -> None:
        for step in _continuations(view, *_after(view, (*made, *route))):
            if step.start == point:
                found.append((*route, step))
                follow(found[-1], step.end)

    follow((), start)
    # Of two dice that bear off the same piece, spending the smaller keeps more plays open.
    found.sort(key=lambda route: (len(route), sum(step.hit for step in route), route[-1].die), reverse=True)
    return {route[-1].end: route for route in found}


def refusal(view: View, made: Sequence[Step], start: int, end: int | None = None) -> Message | None:
    """Why the piece on `start` cannot go to `end`, or anywhere if there is no `end`. `None` if it can."""
    reachable = routes(view, made, start)
    if end in reachable or (end is None and reachable):
        return None
    board, unused = _after(view, made)
    if not unused:
        return Message("All the dice have been played.")
    if fault := faults.piece_fault(board, start, unused, view.leaflet):
        return fault
    if end is None:
        blocks = [faults.landing_fault(board, start, die) for die in unused]
        if not all(blocks):
            return faults.shortfall(plays_of(view), view.dice)
        return blocks[0] if len(set(blocks)) == 1 else Message("Neither die can move that piece.")
    if not OFF <= end < start:
        return faults.BACKWARD
    walk = Walk(view.leaflet)
    walk.follow(board, unused, (), ((start, end),))
    return faults.shortfall(plays_of(view), view.dice) if walk.ends else walk.fault


def _after(view: View, made: Sequence[Step]) -> tuple[Board, Dice]:
    board, unused = facing(view.board, view.on_roll), to_play(view.dice)
    for step in made:
        board, unused = moved(board, step.start, step.end), without(unused, step.die)
    return board, unused


def _steps(view: View, board: Board, unused: Dice) -> list[Step]:
    return [step for die in dict.fromkeys(unused) for step in steps_of(board, die, unused, view.leaflet)]


def _continuations(view: View, board: Board, unused: Dice) -> list[Step]:
    return [step for step in _steps(view, board, unused) if _completes(view, board, unused, step)]


def _completes(view: View, board: Board, unused: Dice, step: Step) -> bool:
    board, unused = moved(board, step.start, step.end), without(unused, step.die)
    further = _steps(view, board, unused)
    if not further:
        return board in plays_of(view)
    return any(_completes(view, board, unused, following) for following in further)
