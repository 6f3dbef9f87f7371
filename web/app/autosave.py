"""The one saved match of a game, written after every change and never over another tab's moves."""

from collections.abc import Callable

from app.store import Store
from kelgu import BadSave, Match
from kelgu.message import Message
from kelgu.saves import Save


class Autosave:
    def __init__(self, store: Store, game: str, on_unreadable: Callable[[str, BadSave], None]) -> None:
        self._store = store
        self._game = game
        self._name = f"game:{game}"
        self._on_unreadable = on_unreadable
        self._seen: str | None = None
        self._written: str | None = None

    @property
    def overtaken(self) -> bool:
        """Whether another tab has written since this one last read or wrote."""
        stored = self._store.stored(self._name)
        # A write that found the storage full may have gone through since.
        return stored != self._seen and (stored is None or stored != self._written)

    def peek(self) -> Save | None:
        """The save without playing its log, which would import the game."""
        text = self._store.read(self._name)
        try:
            return None if text is None else Save.loads(text)
        except BadSave as error:
            self._on_unreadable(self._name, error)
            return None

    def load(self) -> Match | None:
        if self.overtaken:
            self._store.forget_unsaved(self._name)
        text = self._store.read(self._name)
        try:
            match = None if text is None else Match.loads(text)
            if match and match.game != self._game:
                raise BadSave(Message("The save’s “{name}” is missing or damaged.", name="game"))
        except BadSave as error:
            self._on_unreadable(self._name, error)
            match = None
        self._seen, self._written = self._store.stored(self._name), None
        return match

    def save(self, match: Match) -> None:
        match.extra["finished"] = match.result is not None
        self._written = match.dumps()
        self._store.write(self._name, self._written)
        self._seen = self._store.stored(self._name)
