"""Brings a scrolling element marked `data-bookmark` back at the place where it was left."""

from typing import Any


class Bookmarks:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._places: dict[str, float] = {}
        self._shown = ""

    def remember(self) -> None:
        element = self._root.querySelector("[data-bookmark]")
        self._shown = element.id if element else ""
        if element:
            self._places[element.id] = element.scrollTop

    def restore(self) -> None:
        element = self._root.querySelector("[data-bookmark]")
        if element and element.id != self._shown and self._places.get(element.id):
            element.scrollTop = self._places[element.id]
