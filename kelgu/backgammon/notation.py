"""Plays as text: `bar/22* 13/9` is written, and the other usual spellings are read."""

import re
from itertools import accumulate, pairwise

from kelgu.backgammon import faults
from kelgu.backgammon.board import BAR, OFF, Board, moved
from kelgu.backgammon.plays import Dice, Play, legal_plays, to_play, without
from kelgu.errors import IllegalMove
from kelgu.message import Message, excerpt

PASS = "pass"

Hop = tuple[int, int]
"""One piece's way from a point to a lower one, by any number of dice."""

_POINTS = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF} | {str(point): point for point in range(BAR + 1)}
_ROUTE = re.compile(r"(\w+(?:\*?/\w+)+)\*?(?:\(([1-4])\))?\*?")


def write_play(play: Play, bar: str = "bar", off: str = "off") -> str:
    """One step for each die."""
    words = (
        f"{bar if step.start == BAR else step.start}/{off if step.end == OFF else step.end}{'*' * step.hit}"
        for step in play
    )
    return " ".join(words) or PASS


def read_hops(move: str) -> list[Hop]:
    """A star adds nothing to what the board says, so it is neither needed nor checked."""
    if move == PASS:
        return []
    hops: list[Hop] = []
    words = move.lower().replace(",", " ").replace("-", "/").replace(" (", "(").split()
    for word in words or [""]:
        route = _ROUTE.fullmatch(word)
        names = route[1].replace("*", "").split("/") if route else []
        if not route or not all(name in _POINTS for name in names):
            raise IllegalMove(
                Message("“{move}” is not a play. Write it like “24/18 13/9”.", move=excerpt(move))
            )
        hops += [hop for hop in pairwise(_POINTS[name] for name in names) for _ in range(int(route[2] or 1))]
    if any(start <= end for start, end in hops):
        raise IllegalMove(faults.BACKWARD)
    return hops


def resolve(board: Board, dice: Dice, leaflet: bool, hops: list[Hop]) -> Board:
    """The board after the hops, begun in their order, or `IllegalMove` with the reason."""
    plays = legal_plays(board, dice, leaflet)
    if not hops and board not in plays:
        raise IllegalMove(Message("You can move, so you may not pass."))
    walk = Walk(leaflet)
    walk.follow(board, to_play(dice), (), tuple(hops))
    reached = {after: hits for after, hits in walk.ends.items() if after in plays}
    if not reached:
        raise IllegalMove(faults.shortfall(plays, dice) if walk.ends else walk.fault)
    # By custom a hit on the way is spelled out, so `24/13` means the quiet route if there is one.
    fewest = min(reached.values())
    quietest = [after for after, hits in reached.items() if hits == fewest]
    if len(quietest) > 1:
        raise IllegalMove(Message("That can be played in two ways. Name the point in between."))
    return quietest[0]


class Walk:
    """Every way to spend dice on some hops: the boards that it ends on, and why the best attempt failed."""

    def __init__(self, leaflet: bool) -> None:
        self._leaflet = leaflet
        self.ends: dict[Board, int] = {}
        self.fault = faults.NO_SUCH_DICE
        self._fault_rank = -9

    def follow(self, board: Board, unused: Dice, begun: tuple[Hop, ...], waiting: tuple[Hop, ...]) -> None:
        if not begun and not waiting:
            self.ends[board] = board[1][BAR]
            return
        # A hop may pause for a later one: in `bar/15(2)` both pieces enter before either goes on.
        choices = [(hop, begun[:index] + begun[index + 1 :], waiting) for index, hop in enumerate(begun)]
        if waiting:
            choices.append((waiting[0], begun, waiting[1:]))
        for (start, goal), paused, later in choices:
            if fault := faults.piece_fault(board, start, unused, self._leaflet):
                self._fail(fault, unused)
                continue
            dice = [die for die in dict.fromkeys(unused) if _leads_to(start, goal, die, without(unused, die))]
            if not dice:
                self._fail(faults.NO_SUCH_DICE, unused)
            for die in dice:
                if fault := faults.landing_fault(board, start, die):
                    self._fail(fault, unused)
                    continue
                end = max(start - die, OFF)
                going = paused if end == goal else (*paused, (end, goal))
                self.follow(moved(board, start, end), without(unused, die), going, later)

    def _fail(self, fault: Message, unused: Dice) -> None:
        if -len(unused) > self._fault_rank:
            self.fault, self._fault_rank = fault, -len(unused)


def _leads_to(start: int, goal: int, die: int, others: Dice) -> bool:
    distances = list(accumulate(others, initial=die))
    return start <= distances[-1] if goal == OFF else start - goal in distances
