"""Game records in other programs' formats: which game a file holds, and who reads or writes it."""

import re
from dataclasses import dataclass, field
from typing import cast

from kelgu.decoding import decode
from kelgu.errors import Refusal
from kelgu.game import part
from kelgu.match import Match
from kelgu.message import Message

SIZE_LIMIT_MB = 2
_LONGEST_NAME = 100

_MAT_LINE = re.compile(
    r"^[ \t]*(\d+[ \t]+point[ \t]+match|game[ \t]+\d+)[ \t]*$", re.IGNORECASE | re.MULTILINE
)
_MAT_PLAY = re.compile(r"^[ \t]*\d+\)|point[ \t]+match", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Records:
    """The matches of a file, and a sentence for each game that had to be skipped."""

    matches: list[Match] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def read_games(data: bytes | str, rules: str | None = None) -> Records:
    """Read PDN or `.mat`. Without `rules`, each game takes the rule set that it names or obeys."""
    if not isinstance(data, bytes | bytearray | str):
        raise Refusal(Message("Give the contents of the file, as bytes or text."))
    if len(data) > SIZE_LIMIT_MB << 20:
        return Records(problems=[Message("A file of games can be at most {limit} MB.", limit=SIZE_LIMIT_MB)])
    text = decode(data)
    game = "backgammon" if _MAT_LINE.search(text) and _MAT_PLAY.search(text) else "checkers"
    records = cast(Records, part(game, "record").read(text, rules))
    if not records.matches and not records.problems:
        return Records(problems=[Message("The file holds no game in PDN or .mat form.")])
    return records


def write_record(match: Match) -> str:
    if match.game not in ("backgammon", "checkers"):
        raise Refusal(Message("Only checkers and backgammon have a record format."))
    return cast(str, part(match.game, "record").write(match))


def skipped(number: int, error: Refusal) -> Message:
    return Message("Game {game} is skipped. {reason}", game=number, reason=error.reason)


def extra_of(match: Match, key: str) -> object:
    """`extra` belongs to the caller, and may hold anything."""
    return match.extra.get(key) if isinstance(match.extra, dict) else None


def names_of(match: Match) -> list[str]:
    """Both seats' names, each on one line, and empty where there is none."""
    given = extra_of(match, "names")
    names = [*given, "", ""][:2] if isinstance(given, list | tuple) else ["", ""]
    return [" ".join(name[:_LONGEST_NAME].split()) if isinstance(name, str) else "" for name in names]
