"""Legal moves with the positions that they lead to, and perft."""

from typing import NamedTuple

from kelgu.checkers.board import Position
from kelgu.checkers.generator import Generator, Path, generator
from kelgu.checkers.rulesets import RuleSet


class Route(NamedTuple):
    """A legal move. Two captures may differ in nothing but their paths."""

    path: Path
    taken: int
    after: Position


def routes(rules: RuleSet, position: Position) -> list[Route]:
    jumpers, captures, steps, far_row = generator(rules, position.turn)
    (own, other), kings = position.sides, position.kings

    def route(moved: int, left: int, crowned: int, path: Path) -> Route:
        after = Position(left, moved, crowned, 0) if position.turn else Position(moved, left, crowned, 1)
        return Route(path, other ^ left, after)

    if able := jumpers(own, other, kings):
        return [route(*capture) for capture in captures(own, other, kings, able)]
    return [
        route(
            own ^ step,
            other,
            kings ^ step if step & kings else kings | step & far_row,
            (step & own, step & ~own),
        )
        for step in steps(own, other, kings)
    ]


def can_move(rules: RuleSet, position: Position) -> bool:
    mover = generator(rules, position.turn)
    own, other = position.sides
    return bool(mover.steps(own, other, position.kings) or mover.jumpers(own, other, position.kings))


def count_lines(rules: RuleSet, position: Position, depth: int) -> int:
    """Perft. Each route counts, as each is a legal move; the draw rules do not apply."""
    mover, waiter = generator(rules, position.turn), generator(rules, 1 - position.turn)
    return _count(mover, waiter, *position.sides, position.kings, depth) if depth else 1


def _count(mover: Generator, waiter: Generator, own: int, other: int, kings: int, depth: int) -> int:
    jumpers, captures, steps, far_row = mover
    able = jumpers(own, other, kings)
    if depth == 1:
        return len(captures(own, other, kings, able) if able else steps(own, other, kings))
    total = 0
    if able:
        for moved, left, crowned, _path in captures(own, other, kings, able):
            total += _count(waiter, mover, left, moved, crowned, depth - 1)
    else:
        for step in steps(own, other, kings):
            crowned = kings ^ step if step & kings else kings | step & far_row
            total += _count(waiter, mover, other, own ^ step, crowned, depth - 1)
    return total
