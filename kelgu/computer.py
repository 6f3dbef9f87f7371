"""Computer players and the coach, which see a seat's view and nothing more."""

from dataclasses import dataclass
from typing import cast

from kelgu.chance import Chance, given_or_fresh
from kelgu.errors import Refusal
from kelgu.game import part
from kelgu.match import Match, require_match
from kelgu.message import Message

LEVELS = range(1, 6)


@dataclass(frozen=True)
class Judgement:
    """The coach's opinion of one move in a classic."""

    best: str
    """The move that the coach would have played."""
    loss: float
    """What the move gave away against `best`: 0 is nothing, and 2 turns a sure win into a sure loss."""
    balance: float
    """Who is ahead after the move, from 1 (seat 0 has won) to -1 (seat 1 has)."""


def best_move(match: Match, level: int = 5, seconds: float = 1.0, seed: int | None = None) -> str:
    """A legal move for the seat whose turn it is, at a level from 1 to 5, within about `seconds`."""
    require_match(match)
    if type(level) is not int or level not in LEVELS:
        raise Refusal(Message("The level is a whole number from 1 to 5."))
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise Refusal(Message("The thinking time is a number of seconds above 0."))
    if match.result:
        raise Refusal(Message("The game is over."))
    chance = Chance(given_or_fresh(seed), "computer")
    return cast(str, part(match.game, "computer").choose(match.view(match.turn), level, seconds, chance))


def judge(match: Match, move: str, seconds: float) -> Judgement:
    """Weigh `move`, which is legal in `match` and not a throw, against the best one."""
    return cast(Judgement, part(match.game, "computer").judge(match.view(match.turn), move, seconds))
