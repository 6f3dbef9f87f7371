"""Named texts in the browser's storage, kept in memory when the storage will not take them."""

from contextlib import suppress
from itertools import count

from app.device import Storage, StorageError

# All projects of one GitHub Pages user share an origin.
PREFIX = "kelgu:"


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self._protected: set[str] = set()

    @property
    def failing(self) -> bool:
        """Whether something would be lost if the page closed now."""
        return bool(self._unsaved)

    def read(self, name: str) -> str | None:
        return self._unsaved[name] if name in self._unsaved else self.stored(name)

    def stored(self, name: str) -> str | None:
        """What the storage itself holds, which another tab may have changed."""
        try:
            return self._storage.get(PREFIX + name)
        except StorageError:
            return None

    def write(self, name: str, text: str) -> None:
        self._unsaved[name] = text
        for waiting in [name for name in self._unsaved if name not in self._protected]:
            with suppress(StorageError):
                self._storage.set(PREFIX + waiting, self._unsaved[waiting])
                del self._unsaved[waiting]

    def write_all(self, texts: dict[str, str]) -> None:
        """Store all of them or, raising `StorageError`, none."""
        before: dict[str, str | None] = {}
        try:
            for name, text in texts.items():
                old = self._storage.get(PREFIX + name)
                self._storage.set(PREFIX + name, text)
                before[name] = old
        except StorageError:
            # In reverse, each step returns to a state that is known to fit.
            for name, old in reversed(before.items()):
                if old is None:
                    self._storage.remove(PREFIX + name)
                else:
                    self._storage.set(PREFIX + name, old)
            raise
        for name in texts:
            self.forget_unsaved(name)

    def forget_unsaved(self, name: str) -> None:
        self._unsaved.pop(name, None)

    def remove(self, name: str) -> None:
        self.forget_unsaved(name)
        with suppress(StorageError):
            self._storage.remove(PREFIX + name)

    def names(self, start: str = "") -> list[str]:
        try:
            keys = self._storage.names()
        except StorageError:
            keys = []
        stored = {key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)}
        return sorted(name for name in stored | set(self._unsaved) if name.startswith(start))

    def set_aside(self, name: str) -> bool:
        """Move something unreadable out of the way of the next write. False if that was done before."""
        text = self.stored(name)
        if text is None or name in self._protected:
            return False
        taken = self.names("aside:")
        place = next(place for n in count(1) if (place := f"aside:{n}:{name}") not in taken)
        try:
            self._storage.set(PREFIX + place, text)
        except StorageError:
            # With no room for a copy, the original stays and is never written over.
            self._protected.add(name)
        else:
            self.remove(name)
        return True
