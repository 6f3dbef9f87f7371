"""A cache for the hot loops, where a dictionary lookup is cheaper than any function call."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_MOST_ENTRIES = 20_000


class Memo(dict[int, T]):
    """`Memo(function)[key]` is `function(key)`. When full, it forgets everything."""

    def __init__(self, function: Callable[[int], T]) -> None:
        self._function = function

    def __missing__(self, key: int) -> T:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        value = self[key] = self._function(key)
        return value
