"""The backgammon computer player's five levels, and the coach's opinion of a move."""

from kelgu.backgammon.board import BAR, OFF, Board
from kelgu.backgammon.network import Chances
from kelgu.backgammon.notation import read_hops, resolve, write_play
from kelgu.backgammon.search import Search, is_race, reverse
from kelgu.backgammon.stakes import OWN, Stakes
from kelgu.backgammon.view import View, plays_of
from kelgu.chance import Chance
from kelgu.computer import Judgement

# How far habit and whim sway each level, in points of equity. Only level 5 looks ahead.
_SWAY = {1: 3.0, 2: 0.8, 3: 0.33, 4: 0.0, 5: 0.0}
# Level 1 chooses among the first few plays that catch its eye.
_NOTICED = 3


def choose(view: View, level: int, seconds: float, chance: Chance) -> str:
    if view.phase == "between":
        return "next"
    if view.phase == "play":
        return view.forced or _choose_play(view, level, Search(view, seconds), chance)
    if view.phase != "cube" and not view.may_double:
        return "roll"
    actions = _cube_actions(view, Search(view, seconds), look_ahead=level == 5)
    # Beginners double late, and hate to give up.
    actions["take" if view.phase == "cube" else "roll"] += _SWAY[level] * 0.3 * chance.fraction()
    return max(actions, key=actions.__getitem__)


def judge(view: View, move: str, seconds: float) -> Judgement:
    """A throw may be judged too, as the decision not to double."""
    search = Search(view, seconds)
    if view.phase == "play":
        board = resolve(search.board, view.dice, view.leaflet, read_hops(move))
        plays = plays_of(view)
        rated = search.ponder(search.glance({board: plays[board]} | plays), keep=board)
        played = next(play for play in rated if play.board == board)
        balance = _balance(view, search.stakes, reverse(played.chances), view.cube)
        return Judgement(write_play(plays[rated[0].board]), min(2, rated[0].equity - played.equity), balance)
    if view.ending:
        return Judgement("next", 0, _balance(view, search.stakes, (0.5, 0, 0, 0, 0), view.cube))
    word = move.split()[0]
    chances = (1, 0, 0, 0, 0) if word == "drop" else search.chances(search.board)
    balance = _balance(view, search.stakes, chances, view.cube * (2 if word == "take" else 1))
    if view.phase != "cube" and not view.may_double:
        return Judgement("roll", 0, balance)
    actions = _cube_actions(view, search, look_ahead=True)
    best = max(actions, key=actions.__getitem__)
    return Judgement(best, min(2, actions[best] - actions[word]), balance)


def _choose_play(view: View, level: int, search: Search, chance: Chance) -> str:
    plays = plays_of(view)
    rated = search.glance(plays)
    if level == 5:
        rated = search.ponder(rated)
    sway = _SWAY[level]
    # Anyone can run for home; it is the fight that beginners get wrong.
    if is_race(search.board):
        sway /= 10
    elif level == 1:
        rated = chance.shuffled(rated)[:_NOTICED]
    best = max(rated, key=lambda play: play.equity + sway * (_looks(play.board) + chance.fraction()))
    return write_play(plays[best.board])


def _looks(board: Board) -> float:
    """How a board appeals to a beginner, who fears every blot, hits at any cost and loves to bear off."""
    own, other = board
    return 0.5 * own[OFF] + 0.2 * other[BAR] - 0.1 * own[1:BAR].count(1)


def _cube_actions(view: View, search: Search, look_ahead: bool) -> dict[str, float]:
    """The equity of each action for the seat that must choose. A tie goes to the first."""
    held, taken, dropped = (worth / search.unit for worth in search.cube_options(look_ahead))
    if view.phase == "cube":
        return {"take": -taken, "drop": -dropped}
    doubled = min(taken, dropped)
    return {
        "roll": held,
        "double": doubled if search.stakes.may_double(view.cube, OWN) else min(held, doubled),
    }


def _balance(view: View, stakes: Stakes, chances: Chances, cube: int) -> float:
    """Seat 0's lead in the match, or else in the game, from the chances of the side on roll."""
    lead = stakes.cubeless(chances, cube) if stakes.own_needs else 2 * chances[0] - 1
    return max(-1, min(1, -lead if view.on_roll else lead))
