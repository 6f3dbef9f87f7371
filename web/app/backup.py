"""Everything in the store as one file, and back again."""

import json

from app import record
from app.games import GAMES
from app.record import typed
from app.store import Store
from kelgu import BadCase, BadSave, Match, NewerSave
from kelgu.decoding import decode
from kelgu.message import Message, excerpt
from kelgu.saves import NEWER

FORMAT = 1
SIZE_LIMIT_MB = 16


def dumps(store: Store) -> str:
    items = {name: store.read(name) for name in store.names()}
    return json.dumps({"kelgu": "backup", "format": FORMAT, "items": items}, indent=1)


def loads(data: bytes | str) -> dict[str, str]:
    """The texts to store, from a backup or a single save. Raises `BadSave` unless all of them open."""
    if len(data) > SIZE_LIMIT_MB << 20:
        raise BadSave(Message("A backup can be at most {limit} MB.", limit=SIZE_LIMIT_MB))
    text = decode(data)
    try:
        backup = json.loads(text)
    except (ValueError, RecursionError):
        raise BadSave(Message("The file is cut short, or is not a Kelgu backup.")) from None
    if typed(backup, "game", ""):
        match = Match.loads(text)
        match.extra["finished"] = match.result is not None
        return {f"game:{match.game}": match.dumps()}
    if typed(backup, "kelgu", "") == "backup" and typed(backup, "format", 0) > FORMAT:
        raise NewerSave(NEWER)
    if typed(backup, "kelgu", "") != "backup" or backup.get("format") != FORMAT or not _is_table(backup):
        raise BadSave(Message("The file is cut short, or is not a Kelgu backup."))
    items: dict[str, str] = backup["items"]
    for name, item in items.items():
        if not opens(name, item):
            raise BadSave(Message("The backup’s “{name}” is damaged.", name=excerpt(name)))
    return items


def opens(name: str, text: object) -> bool:
    """Whether `text` is what this version expects under `name`. A newer save raises `NewerSave`."""
    if not isinstance(text, str):
        return False
    kind, _colon, key = name.partition(":")
    try:
        if kind == "game":
            return key in GAMES and Match.loads(text).game == key
        if kind == "case":
            from app.detective.shelf import read_own

            return read_own(text).id == key
    except NewerSave:
        raise
    except (BadSave, BadCase):
        return False
    if kind == "aside":
        return key.count(":") > 0 and key.isprintable() and " " not in key
    return name in ("settings", "progress") and record.parse(text) is not None


def _is_table(backup: dict[str, object]) -> bool:
    return isinstance(backup.get("items"), dict)
