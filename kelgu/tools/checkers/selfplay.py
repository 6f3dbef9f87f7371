"""Games of the checkers search against itself, as positions with the value that play gave them."""

from collections.abc import Iterator
from math import tanh
from typing import NamedTuple

from kelgu.chance import Chance
from kelgu.checkers.board import Position
from kelgu.checkers.evaluation import SCALE, Evaluate
from kelgu.checkers.game import Checkers
from kelgu.checkers.generator import generator
from kelgu.checkers.moves import routes
from kelgu.checkers.rulesets import RuleSet
from kelgu.checkers.search import Limits, Search

# The λ of TD(λ): how much of a position's value comes from later play rather than from its own search.
_HINDSIGHT = 0.8
_RANDOM_MOVES = 0.03
_HOPELESS = 500
_IDLE_PLIES = 12


class Sample(NamedTuple):
    position: Position
    value: float
    """For White, from -1 to 1."""


def play_game(rules: RuleSet, evaluate: Evaluate, limits: Limits, chance: Chance) -> Iterator[Sample]:
    """The quiet positions of one game. Random moves, most of them at the start, keep the games apart."""
    game = Checkers(rules, rules.opening)
    state = game.start(0)
    opening = 2 + chance.below(rules.size)
    # Each searched position with its value, and whether the game then followed the search.
    line: list[tuple[Position, float, bool]] = []
    score = 0
    while not state.result and abs(score) < _HOPELESS and len(state.counts.earlier) < _IDLE_PLIES:
        position = state.position
        legal = chance.shuffled(routes(rules, position))
        route = legal[0]
        if len(legal) > 1 and state.ply >= opening:
            best, score = Search(rules, evaluate, position, state.counts, limits).best(legal)
            if chance.fraction() >= _RANDOM_MOVES:
                route = best
            line.append((position, tanh((-score if position.turn else score) / SCALE), route is best))
        state = game.follow(state, route)

    later = None
    for position, value, followed in reversed(line):
        later = value + _HINDSIGHT * (later - value) if followed and later is not None else value
        if _is_quiet(rules, position):
            yield Sample(position, later)


def _is_quiet(rules: RuleSet, position: Position) -> bool:
    white, black, kings, _turn = position
    return not (
        generator(rules, 0).jumpers(white, black, kings) or generator(rules, 1).jumpers(black, white, kings)
    )
