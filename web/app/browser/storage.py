"""`localStorage`, which can refuse even to be looked at."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from app.device import StorageError


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _storage() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)

    def names(self) -> list[str]:
        with _storage() as storage:
            return [storage.key(index) for index in range(storage.length)]


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        yield window.localStorage
    # A browser with storage switched off has null in its place.
    except (JsException, AttributeError) as error:
        raise StorageError from error
