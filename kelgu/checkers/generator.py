"""The one move generator, on bitboards. Search and perft call it directly; the rest goes through `moves`."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from kelgu.checkers.board import WHITE, each
from kelgu.checkers.memo import Memo
from kelgu.checkers.rulesets import RuleSet

Path = tuple[int, ...]
Capture = tuple[int, int, int, Path]
"""The mover's pieces, the other side's and the kings after a capture, and the squares that it stood on."""
_Route = tuple[Path, int, bool]
"""A capture's path, the enemy pieces that it leaves, and whether a king made its last jump."""
_Jumps = dict[int, tuple[tuple[int, int], ...]]


class Generator(NamedTuple):
    """One side's moves. Each function takes that side's pieces, the other side's, and all kings.

    They are closures because Python reads those variables faster than attributes.
    """

    jumpers: Callable[[int, int, int], int]
    """The pieces that can capture."""
    captures: Callable[[int, int, int, int], list[Capture]]
    """Every legal route of the jumpers, which are the fourth argument."""
    steps: Callable[[int, int, int], tuple[int, ...]]
    """The plain moves, each as the set of its two squares."""
    far_row: int


@cache
def generator(rules: RuleSet, side: int) -> Generator:
    far_row = rules.board.far_rows[side]
    return Generator(_jumpers(rules, side), _captures(rules, side), _steps(rules, side), far_row)


def _jumpers(rules: RuleSet, side: int) -> Callable[[int, int, int], int]:
    squares, (short, long) = rules.board.squares, rules.board.shifts
    back, flying, white = rules.men_capture_back, rules.flying_kings, side == WHITE

    def jumpers(own: int, other: int, kings: int) -> int:
        empty = squares ^ own ^ other
        # Back from each empty square and over an enemy piece: where a jump would start, by direction.
        up_right = (empty << short & other) << short
        up_left = (empty << long & other) << long
        down_left = (empty >> short & other) >> short
        down_right = (empty >> long & other) >> long
        if back:
            found = own & (up_right | up_left | down_left | down_right)
        else:
            found = own & (up_right | up_left if white else down_left | down_right)
        kings &= own
        if kings:
            while starts := up_right | up_left | down_left | down_right:
                found |= starts & kings
                if not flying:
                    break
                up_right = (up_right & empty) << short
                up_left = (up_left & empty) << long
                down_left = (down_left & empty) >> short
                down_right = (down_right & empty) >> long
        return found

    return jumpers


def _captures(rules: RuleSet, side: int) -> Callable[[int, int, int, int], list[Capture]]:
    board, flying, longest = rules.board, rules.flying_kings, rules.longest_capture
    squares, rays, far_row = board.squares, board.rays, board.far_rows[side]
    crowning = far_row if rules.crowns_in_passing else 0

    def jumps(directions: slice) -> _Jumps:
        return {at: tuple((ray[0], ray[1]) for ray in rays[at][directions] if len(ray) > 1) for at in rays}

    king_jumps = jumps(slice(4))
    man_jumps = king_jumps if rules.men_capture_back else jumps(slice(2 * side, 2 * side + 2))

    # A jumped piece leaves `prey` but never joins `empty`: it blocks the way until the move ends.
    def hop(path: Path, prey: int, empty: int, table: _Jumps, routes: list[_Route]) -> None:
        ends_here = True
        for over, landing in table[path[-1]]:
            if over & prey and landing & empty:
                ends_here = False
                onward = (*path, landing)
                if not landing & crowning:
                    hop(onward, prey ^ over, empty, table, routes)
                elif not fly(onward, prey ^ over, empty, routes):
                    routes.append((onward, prey ^ over, True))
        if ends_here:
            routes.append((path, prey, False))

    def fly(path: Path, prey: int, empty: int, routes: list[_Route]) -> bool:
        known = len(routes)
        for ray in rays[path[-1]]:
            over = 0
            stops = []
            goes_on = False
            for square in ray:
                if not square & empty:
                    if over or not square & prey:
                        break
                    over = square
                elif over:
                    onward = (*path, square)
                    goes_on |= fly(onward, prey ^ over, empty, routes)
                    stops.append((onward, prey ^ over, True))
            if not goes_on:
                routes += stops
        return len(routes) > known

    def captures(own: int, other: int, kings: int, jumpers: int) -> list[Capture]:
        empty = squares ^ own ^ other
        routes: list[_Route] = []
        while jumpers:
            start = jumpers & -jumpers
            jumpers ^= start
            if not start & kings:
                hop((start,), other, empty | start, man_jumps, routes)
            elif flying:
                fly((start,), other, empty | start, routes)
            else:
                hop((start,), other, empty | start, king_jumps, routes)
        if longest and len(routes) > 1:
            most = max([len(route[0]) for route in routes])
            routes = [route for route in routes if len(route[0]) == most]
        found = []
        for path, left, crowned in routes:
            start, end = path[0], path[-1]
            stayed = own ^ start
            crown = end if crowned or start & kings or end & far_row else 0
            found.append((stayed | end, left, kings & (stayed | left) | crown, path))
        return found

    return captures


def _steps(rules: RuleSet, side: int) -> Callable[[int, int, int], tuple[int, ...]]:
    board, white = rules.board, side == WHITE
    squares, (short, long) = board.squares, board.shifts
    reach = board.size if rules.flying_kings else 1

    def men_to(shift: int, ends: int) -> tuple[int, ...]:
        return tuple([end | (end << shift if white else end >> shift) for end in each(ends)])

    def king_from(start: int, empty: int) -> tuple[int, ...]:
        found = []
        for ray in board.rays[start]:
            for end in ray[:reach]:
                if not end & empty:
                    break
                found.append(start | end)
        return tuple(found)

    # The same few sets of squares recur throughout a search, so their moves are looked up, not listed.
    short_steps, long_steps = Memo(partial(men_to, short)), Memo(partial(men_to, long))
    king_steps = {
        start: (sum(end for ray in rays for end in ray[:reach]), Memo(partial(king_from, start)))
        for start, rays in board.rays.items()
    }

    def steps(own: int, other: int, kings: int) -> tuple[int, ...]:
        empty = squares ^ own ^ other
        kings &= own
        men = own ^ kings
        if white:
            found = short_steps[men >> short & empty] + long_steps[men >> long & empty]
        else:
            found = short_steps[men << short & empty] + long_steps[men << long & empty]
        while kings:
            start = kings & -kings
            kings ^= start
            in_reach, known = king_steps[start]
            found += known[empty & in_reach]
        return found

    return steps
