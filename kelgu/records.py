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
