"""Checkers matches to and from PDN."""

import re
from dataclasses import replace

from kelgu.checkers import pdn
from kelgu.checkers.fen import read_fen, write_fen
from kelgu.checkers.game import REVISION, Checkers, restore
from kelgu.checkers.notation import read_move, write_move
from kelgu.checkers.rulesets import RULE_SETS, RuleSet, rule_set
from kelgu.errors import IllegalMove, Refusal
from kelgu.match import Match
from kelgu.message import Message, excerpt
from kelgu.records import Records, extra_of, names_of, skipped

_SEATS = ("White", "Black")
# These are written from the match itself. Any other tag is kept in `extra["tags"]`.
_OWN_TAGS = ("white", "black", "result", "gametype", "fen", "setup")
_MOST_COMMON_FIRST = ("english", "international", "russian", "brazilian", "leaflet")
_ALGEBRAIC = re.compile(r"(?:^|[,k]|:[wb])[a-h][1-8]", re.IGNORECASE)
_ABOVE_32 = re.compile(r"(?<![fh0-9])(?:3[3-9]|4[0-9]|50)")


class _Misfit(Refusal):
    """Why a game does not fit a rule set, and at which ply; 0 is its position."""

    def __init__(self, reason: str, ply: int) -> None:
        super().__init__(reason)
        self.ply = ply


def read(text: str, rules: str | None) -> Records:
    try:
        chosen = None if rules is None else rule_set(rules)
    except Refusal as error:
        return Records(problems=[error.reason])
    records = Records()
    previous = None
    for number, written in enumerate(pdn.split_games(text), 1):
        try:
            match = _first_that_fits(written, [chosen] if chosen else _candidates(written, previous))
        except Refusal as error:
            records.problems.append(skipped(number, error))
        else:
            records.matches.append(match)
            previous = match.options["rules"]
    return records


def write(match: Match) -> str:
    game = restore(match.options, REVISION)
    rules = game.rules
    kept = extra_of(match, "tags")
    tags = {"Event": "?"}
    for name, value in kept.items() if isinstance(kept, dict) else ():
        if re.fullmatch(pdn.TAG_NAME, str(name)) and str(name).lower() not in _OWN_TAGS:
            tags[name] = str(value)
    tags |= {seat: name or "?" for seat, name in zip(_SEATS, names_of(match), strict=True)}
    tags |= {"Result": _result(match, rules), "GameType": rules.game_type}
    if game.opening != rules.opening:
        tags["FEN"] = write_fen(rules, game.opening)
    moves = [entry for entry in match.moves if not entry.startswith(("resign", "draw"))]
    return pdn.write_game(tags, moves, game.opening.turn != rules.starts)


def _result(match: Match, rules: RuleSet) -> str:
    """The first number is for the side that starts, so in English `1-0` is a win for Black."""
    if not match.result:
        return pdn.UNFINISHED
    first, second = match.result.places[rules.starts], match.result.places[1 - rules.starts]
    return pdn.DRAW if first == second else "1-0" if first == 1 else "0-1"


def _candidates(written: pdn.Written, previous: str | None) -> list[RuleSet]:
    """The rule sets that a game may be in, the likeliest first."""
    game_type = written.tag("GameType")
    number, starts, *_layout = [*game_type.upper().replace(" ", "").split(","), ""]
    if number == RULE_SETS["english"].game_type and starts == "W":
        return [RULE_SETS["leaflet"], RULE_SETS["english"]]
    if number.isdecimal():
        if named := [rules for rules in RULE_SETS.values() if rules.game_type == number]:
            return named
        raise Refusal(Message("GameType {type} is not one of Kelgu’s rule sets.", type=excerpt(game_type)))
    sample = (written.moves[0] if written.moves else "") + " " + written.tag("FEN").lower()
    algebraic = bool(_ALGEBRAIC.search(sample))
    size = 10 if _ABOVE_32.search(sample) else 8
    return sorted(
        (RULE_SETS[name] for name in _MOST_COMMON_FIRST),
        key=lambda rules: (rules.size != size, rules.algebraic != algebraic, rules.name != previous),
    )


def _first_that_fits(written: pdn.Written, candidates: list[RuleSet]) -> Match:
    if written.fault:
        raise Refusal(written.fault)
    misfits = []
    for rules in candidates:
        try:
            return _match(written, *_replay(written, rules))
        except _Misfit as misfit:
            misfits.append(misfit)
    raise max(misfits, key=lambda misfit: misfit.ply)


def _replay(written: pdn.Written, rules: RuleSet) -> tuple[Checkers, list[str]]:
    """The game in which the written moves are legal, and those moves in full."""
    try:
        game = Checkers(rules, read_fen(rules, fen) if (fen := written.tag("FEN")) else rules.opening)
    except Refusal as error:
        raise _Misfit(error.reason, 0) from None
    state, moves, draws_from = game.start(0), [], 0
    for ply, move in enumerate(written.moves, 1):
        try:
            if state.result and state.result.places != (1, 1):
                raise IllegalMove(Message("The game is over."))
            route = read_move(rules, state.position, move)
        except IllegalMove as error:
            where = {"ply": ply, "move": excerpt(move), "reason": error.reason}
            raise _Misfit(
                Message("At ply {ply}, “{move}” cannot be played. {reason}", **where), ply
            ) from None
        if state.result:
            draws_from = ply
        state = game.follow(state, route)
        moves.append(write_move(rules, route))
    # A resignation also shows that the players went on.
    if state.result and state.result.places == (1, 1) and written.outcome not in (pdn.DRAW, pdn.UNFINISHED):
        draws_from = len(moves) + 1
    return replace(game, draws_from=draws_from), moves


def _match(written: pdn.Written, game: Checkers, moves: list[str]) -> Match:
    match = Match("checkers", game, REVISION, seed=0)
    for move in moves:
        match.play(move)
    if not match.result and written.outcome == pdn.DRAW:
        match.agree_draw()
    elif not match.result and written.outcome != pdn.UNFINISHED:
        match.resign(game.rules.starts if written.outcome == "0-1" else 1 - game.rules.starts)
    names = ["" if name == "?" else name for name in map(written.tag, _SEATS)]
    if any(names):
        match.extra["names"] = names
    tags = {
        name: value for name, value in written.tags.items() if name.lower() not in _OWN_TAGS and value != "?"
    }
    if tags:
        match.extra["tags"] = tags
    return match
