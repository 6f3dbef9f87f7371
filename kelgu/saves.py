"""The save format: a match as JSON text."""

import json
from dataclasses import dataclass, fields
from typing import Any

from kelgu.decoding import decode
from kelgu.errors import BadSave, NewerSave, Refusal
from kelgu.message import Message

FORMAT = 1
SIZE_LIMIT_MB = 4

NEWER = Message("This was saved by a newer version of Kelgu.")
_TOO_LARGE = Message("A save can be at most {limit} MB.", limit=SIZE_LIMIT_MB)
_NOT_JSON = Message("“extra” is a dictionary that holds only JSON.")


@dataclass(frozen=True)
class Save:
    game: str
    revision: int
    options: dict[str, Any]
    seed: int
    moves: list[str]
    extra: dict[str, Any]

    def dumps(self) -> str:
        """Refuses now, while the match is still at hand, what `loads` would refuse later."""
        if not isinstance(self.extra, dict):
            raise Refusal(_NOT_JSON)
        try:
            text = json.dumps({"format": FORMAT, **vars(self)}, separators=(",", ":"), allow_nan=False)
        except (TypeError, ValueError, RecursionError) as error:
            raise Refusal(_NOT_JSON) from error
        if len(text) > SIZE_LIMIT_MB << 20:
            raise Refusal(_TOO_LARGE)
        return text

    @staticmethod
    def loads(data: bytes | str) -> "Save":
        if not isinstance(data, bytes | bytearray | str):
            raise BadSave(Message("This is not a Kelgu save."))
        if len(data) > SIZE_LIMIT_MB << 20:
            raise BadSave(_TOO_LARGE)
        try:
            record = json.loads(decode(data), parse_constant=_finite, parse_float=_finite)
        except (ValueError, RecursionError):
            raise BadSave(Message("The save is cut short, or is not JSON.")) from None
        if not isinstance(record, dict) or type(record.get("format")) is not int or record["format"] < 1:
            raise BadSave(Message("This is not a Kelgu save."))
        if record["format"] > FORMAT:
            raise NewerSave(NEWER)
        kinds = {"game": str, "revision": int, "options": dict, "seed": int, "moves": list, "extra": dict}
        for name, kind in kinds.items():
            if type(record.get(name)) is not kind:
                raise damaged(name)
        if record["revision"] < 1:
            raise damaged("revision")
        # A throw is logged with its dice. Without them it would be thrown again, perhaps differently.
        if not all(isinstance(move, str) and move.strip().lower() != "roll" for move in record["moves"]):
            raise damaged("moves")
        return Save(**{field.name: record[field.name] for field in fields(Save)})


def _finite(text: str) -> float:
    number = float(text)
    if number - number != 0:
        raise ValueError(f"JSON cannot hold {text}")
    return number


def damaged(name: str) -> BadSave:
    return BadSave(Message("The save’s “{name}” is missing or damaged.", name=name))
