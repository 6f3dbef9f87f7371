"""Matches from `.mat` files as other programs really write them."""

import re
from typing import cast

from kelgu.backgammon import game as backgammon
from kelgu.backgammon.board import facing
from kelgu.backgammon.mat import Action, GameText, MatchText, parse, plain_name
from kelgu.backgammon.mat_writer import write
from kelgu.backgammon.notation import PASS
from kelgu.backgammon.plays import shut_out
from kelgu.backgammon.view import Ending, View
from kelgu.chance import fresh_seed
from kelgu.errors import IllegalMove, Refusal, unplayable
from kelgu.match import Match
from kelgu.message import Message
from kelgu.records import Records, skipped

__all__ = ["read", "write"]

_THROW = re.compile(r"(\d)(\d): ?(.*)")
_WINS = re.compile(r"wins (\d{1,9}) points?\b.*")
_NO_PLAY = re.compile(r"(?:can(?:not|['’]t) move|no (?:move|play)|pass)?\.?")
_ANSWERS = {"takes": "take", "accepts": "take", "drops": "drop", "passes": "drop", "rejects": "drop"}

_UNREADABLE = Message("This is not a move of these rules.")
_WRONG_RESULT = Message("The result does not fit the moves.")


def read(text: str, rules: str | None) -> Records:
    """After a bad game, the rest of a match is a second `Match` that starts from the written score."""
    records = Records()
    for written in parse(text):
        named = rules or written.tags.get("Rules")
        best = _read_match(written, named or "standard")
        if best.problems and not named:
            # A file that needs the leaflet's rules needs them throughout.
            leaflet = _read_match(written, "leaflet")
            best = best if leaflet.problems else leaflet
        records.matches.extend(best.matches)
        records.problems.extend(best.problems)
    return records


def _read_match(written: MatchText, rules: str) -> Records:
    records = Records()
    match: Match | None = None
    for index, game in enumerate(written.games):
        goes_on = match is not None and not match.result and match.view(None).ending
        try:
            if match and goes_on and game.score in (None, match.view(None).score):
                kept = len(match.moves)
                match.play("next")
            else:
                kept = 0
                match = _begin(written, index, rules)
            _replay(match, written, index)
        except Refusal as error:
            if match and kept:
                records.matches[-1] = match.at(kept)
            match = None
            records.problems.append(skipped(game.number, error))
        else:
            if not kept:
                records.matches.append(match)
    return records


def _begin(written: MatchText, index: int, rules: str) -> Match:
    game, to = written.games[index], written.length or None
    options: dict[str, object] = {"rules": rules, "to": to}
    if index == 0:
        options["position"] = written.tags.get("Position")
    if to and game.score and any(game.score):
        if index:
            past = to - 1 in (written.games[index - 1].score or ())
        else:
            past = "PostCrawford" in written.tags or any("=>" in action.text for action in game.actions)
        crawford = rules == "standard" and game.score.count(to - 1) == 1 and not past
        options |= {"score": list(game.score), "crawford": crawford}
    match = Match(
        "backgammon", backgammon.restore(options, backgammon.REVISION), backgammon.REVISION, fresh_seed()
    )
    if game.names:
        tagged = (written.tags.get(f"Player {seat + 1}", "") for seat in (0, 1))
        match.extra["names"] = [
            full if plain_name(full) == name else name for full, name in zip(tagged, game.names, strict=True)
        ]
    return match


def _replay(match: Match, written: MatchText, index: int) -> None:
    game = written.games[index]
    if match.view(None).phase == "opening":
        for die in game.ties:
            match.play(f"roll {die} {die}")
    gain = _gain(game, written.games[index + 1]) if index + 1 < len(written.games) else None
    for action in game.actions:
        try:
            if wins := _WINS.fullmatch(action.text.lower()):
                # The next score is surer than the column, which a tab or a paste can shift.
                _settle(match, gain[0] if gain else action.seat, int(wins[1]))
            else:
                _act(match, action)
        except IllegalMove as error:
            raise Refusal(unplayable(action.number, action.text, error)) from None
    if gain and not match.view(None).ending:
        # Some programs leave a resignation to be read from the next score.
        _settle(match, *gain)


def _act(match: Match, action: Action) -> None:
    text = action.text.lower()
    word = text.split()[0]
    if word in ("losses", "resigns"):
        return
    view: View = match.view(None)
    out_of_turn = view.phase == "roll" and action.seat != view.turn and not view.leaflet
    if out_of_turn and shut_out(facing(view.board, view.turn), (1, 2, 3, 4, 5, 6)):
        # Some programs do not throw for a side that is closed out, and any throw comes to the same.
        match.play("roll 2 1")
        match.play(PASS)
    if throw := _THROW.fullmatch(text):
        dice = [throw[1], throw[2]]
        if view.phase == "opening":
            if dice[0] == dice[1]:
                raise IllegalMove(Message("A game cannot open with doubles."))
            dice.sort(reverse=action.seat == 0)
        match.play(" ".join(["roll", *dice]))
        _move(match, throw[3])
    elif word.startswith("doubles"):
        match.play("double")
    elif word in _ANSWERS:
        match.play(_ANSWERS[word])
    else:
        raise IllegalMove(_UNREADABLE)


def _move(match: Match, text: str) -> None:
    if _NO_PLAY.fullmatch(text):
        if match.view(None).forced == PASS:
            match.play(PASS)
    elif text.strip("?"):
        try:
            match.play(text)
        except IllegalMove as error:
            # Some programs list the steps in no playable order. From the rear forward is always one.
            steps = sorted(text.split(), key=lambda step: (-_start_of(step), step))
            try:
                match.play(" ".join(steps))
            except IllegalMove:
                raise error from None


def _start_of(step: str) -> int:
    digits = re.match(r"[0-9]{1,2}", step)
    return int(digits[0]) if digits else 25


def _gain(game: GameText, following: GameText) -> tuple[int, int] | None:
    """The winner and the points, as the next game's score tells them."""
    if not game.score or not following.score or following.number != game.number + 1:
        return None
    gains = [after - before for before, after in zip(game.score, following.score, strict=True)]
    return (gains.index(max(gains)), max(gains)) if min(gains) == 0 < max(gains) else None


def _settle(match: Match, winner: int | None, points: int) -> None:
    """Hold a game to its written result. One that has not ended on the board was resigned."""
    view: View = match.view(None)
    if not view.ending:
        if winner is None:
            raise IllegalMove(Message("The file has lost its columns, so it does not show who won."))
        match.resign(1 - winner, -(-points // view.cube))
    view = match.view(None)
    ending = cast(Ending, view.ending)
    surplus = ending.points - points
    # Some programs count only the points that the match still needed; the Jacoby rule omits some gammons.
    excused = view.score[ending.winner] - surplus >= view.to if view.to else view.cube == points == 1
    if surplus and not excused:
        raise IllegalMove(_WRONG_RESULT)
