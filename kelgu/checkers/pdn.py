"""PDN's syntax, as loosely as real files use it. This module knows no rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import fill

from kelgu.checkers.notation import MOVE
from kelgu.message import Message

DRAW, UNFINISHED = "1/2-1/2", "*"
TAG_NAME = r"[A-Za-z][A-Za-z0-9_]{0,40}"

# A win is worth two points in international and Russian tournaments.
_RESULTS = {"1-0": "1-0", "2-0": "1-0", "0-1": "0-1", "0-2": "0-1", "0-0": UNFINISHED, "*": UNFINISHED}
_RESULTS |= dict.fromkeys((DRAW, "1-1", "½-½", "1/2", "0.5-0.5"), DRAW)
_DASHES = str.maketrans("–—:", "---", " ")
# Russian typists write the letters that look Latin in Cyrillic.
_LOOKALIKES = str.maketrans("асехАСЕХ", "acexacex")

_SCORE = "|".join(re.escape(score).replace(r"\-", r"\ ?[-–:]\ ?") for score in _RESULTS if score != "*")
_NEXT_TAG = rf'\n[ \t]*\[{TAG_NAME}[ \t]+"'
_TOKEN = re.compile(
    rf"""\s*+(?:
      (?P<tag>\[[ \t]*+(?P<name>{TAG_NAME})[ \t]*+
        ["“](?P<value>(?:\\.|(?!["”][ \t]*\]).)*+)(?P<shut>["”][ \t]*\])?)
    | (?P<comment>\{{(?:(?!{_NEXT_TAG})[^}}])*+(?P<closed>\}})?)
    | (?P<result>(?:{_SCORE})(?![0-9])|\*)
    | (?P<move>{MOVE})[!?*+\#]*+
    | [;%].*+ | \$[0-9]++ | [0-9]++[ \t]?[.…]++ | [.…!?,]++
    | (?P<open>\() | (?P<close>\))
    | (?P<word>[^\s(){{\[]++|\[)
    | \Z
    )""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass
class Written:
    """One game as the file has it."""

    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    """The main line. A word with a digit in it is kept here too, so that it is reported and never skipped."""
    result: str | None = None
    """What follows the moves: `1-0`, `0-1`, `DRAW` or `UNFINISHED`."""
    fault: Message | None = None
    has_move: bool = False

    def tag(self, name: str) -> str:
        return next((value.strip() for key, value in self.tags.items() if key.lower() == name.lower()), "")

    @property
    def outcome(self) -> str:
        """The result after the moves or, failing that, in the tags."""
        return self.result if self.result not in (None, UNFINISHED) else _result(self.tag("Result"))


def split_games(text: str) -> Iterator[Written]:
    """Prose before, between and after the games is passed over."""
    game, nesting = Written(), 0
    # The stand-in has the same length, so tags are cut from the original, where Cyrillic is meant.
    for token in _TOKEN.finditer(text.translate(_LOOKALIKES)):
        kind = token.lastgroup
        if kind == "tag":
            name = text[token.start("name") : token.end("name")]
            if game.moves or nesting or name in game.tags or (game.fault and not game.tags):
                yield from _finished(game, nesting)
                game, nesting = Written(), 0
            game.tags[name] = re.sub(r'\\(["\\])', r"\1", text[token.start("value") : token.end("value")])
            if not token["shut"]:
                game.fault = Message("The tag {name} is never closed.", name=name)
        elif kind == "comment" and not token["closed"]:
            game.fault = Message("A comment is opened with {brace} and never closed.", brace="{")
        elif kind in ("open", "close"):
            nesting = max(0, nesting + (1 if kind == "open" else -1))
        elif nesting:
            continue
        elif kind == "move":
            game.moves.append(" ".join(token["move"].split()))
            game.has_move = True
        elif kind == "word" and any(map(str.isdigit, token["word"])):
            game.moves.append(text[token.start("word") : token.end("word")])
        elif kind == "result":
            game.result = _result(token["result"])
            yield from _finished(game, 0)
            game = Written()
    yield from _finished(game, nesting)


def write_game(tags: dict[str, str], moves: list[str], second_player_starts: bool) -> str:
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
    words: list[str] = []
    for ply, move in enumerate(moves, second_player_starts):
        number = f"{ply // 2 + 1}._" if ply % 2 == 0 else "" if words else "1..._"
        words.append(number + move)
    # The underscore keeps a move on the same line as its number.
    text = fill(" ".join([*words, tags["Result"]]), 79, break_long_words=False, break_on_hyphens=False)
    return "\n".join([*lines, "", text.replace("_", " "), ""])


def _finished(game: Written, nesting: int) -> Iterator[Written]:
    if nesting:
        game.fault = Message("A variation is opened with ( and never closed.")
    if game.tags or game.has_move:
        yield game


def _result(text: str) -> str:
    return _RESULTS.get(text.translate(_DASHES), UNFINISHED)


def _escaped(value: str) -> str:
    return " ".join(value.splitlines()).replace("\\", "\\\\").replace('"', '\\"')
