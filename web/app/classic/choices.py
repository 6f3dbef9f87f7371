"""What was last chosen for a game, on its new-game sheet or in its menu."""

from collections.abc import Iterable
from typing import Any

from app.record import Record, typed


class Choices:
    def __init__(self, settings: Record, game: str) -> None:
        self._settings = settings
        self._game = game

    def among(self, key: str, allowed: Iterable[object], default: object = None) -> str:
        """The choice if it is still on offer. The default is the first, unless another is named."""
        values = [str(value) for value in allowed]
        chosen = self.text(key)
        return chosen if chosen in values else values[0] if default is None else str(default)

    def text(self, key: str) -> str:
        return typed(self._stored, key, "")

    def is_on(self, key: str) -> bool:
        return typed(self._stored, key, False)

    def set(self, key: str, value: str | bool) -> None:
        self._settings.set(self._game, {**self._stored, key: value})

    def toggle(self, key: str) -> None:
        self.set(key, not self.is_on(key))

    @property
    def _stored(self) -> dict[str, Any]:
        return self._settings.get(self._game, {})
