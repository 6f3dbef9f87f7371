"""Small JSON records in the store, such as the settings, read without trusting their contents."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from app.store import Store

FORMAT = 1

T = TypeVar("T")


def typed(record: object, key: str, default: T) -> T:
    """`record[key]` if it is of the same type as `default`: stored JSON can hold anything."""
    value = record.get(key) if isinstance(record, Mapping) else None
    return value if type(value) is type(default) else default


def parse(text: str) -> dict[str, Any] | None:
    """A record of a format that this version knows, or None."""
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return record if typed(record, "format", 0) == FORMAT else None


class Record:
    """Each change is made to what is stored at that moment, so that two tabs keep each other's changes."""

    def __init__(self, store: Store, name: str, on_unreadable: Callable[[str], None]) -> None:
        self._store = store
        self._name = name
        self._on_unreadable = on_unreadable
        self._values: dict[str, Any] = {}
        self.refresh()

    def refresh(self) -> None:
        text = self._store.read(self._name)
        values = None if text is None else parse(text)
        if text is not None and values is None:
            self._on_unreadable(self._name)
        self._values = values or {"format": FORMAT}

    def get(self, key: str, default: T) -> T:
        return typed(self._values, key, default)

    def set(self, key: str, value: object) -> None:
        self.refresh()
        self._values[key] = value
        self._store.write(self._name, json.dumps(self._values))
