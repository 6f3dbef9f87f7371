"""The save format: a match as JSON text."""

import json
from dataclasses import dataclass, fields
from typing import Any, NoReturn

from kelgu.decoding import decode
from kelgu.errors import BadSave, NewerSave
from kelgu.message import Message

FORMAT = 1
SIZE_LIMIT_MB = 4

NEWER = Message("This was saved by a newer version of Kelgu.")


@dataclass(frozen=True)
class Save:
    game: str
    revision: int
    options: dict[str, Any]
    seed: int
    moves: list[str]
    extra: dict[str, Any]

    def dumps(self) -> str:
        return json.dumps({"format": FORMAT, **vars(self)}, separators=(",", ":"), allow_nan=False)

    @staticmethod
    def loads(data: bytes | str) -> "Save":
        if not isinstance(data, bytes | bytearray | str):
            raise BadSave(Message("This is not a Kelgu save."))
        if len(data) > SIZE_LIMIT_MB << 20:
            raise BadSave(Message("A save can be at most {limit} MB.", limit=SIZE_LIMIT_MB))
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
                _damaged(name)
        if record["revision"] < 1:
            _damaged("revision")
        if not all(isinstance(move, str) for move in record["moves"]):
            _damaged("moves")
        return Save(**{field.name: record[field.name] for field in fields(Save)})


def _finite(text: str) -> float:
    number = float(text)
    if number - number != 0:
        raise ValueError(f"JSON cannot hold {text}")
    return number


def _damaged(name: str) -> NoReturn:
    raise BadSave(Message("The save’s “{name}” is missing or damaged.", name=name))
