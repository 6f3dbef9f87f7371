"""Mappings that cannot change, so that a case and its views can be shared, compared and hashed."""

from typing import NoReturn, Self, TypeVar

Value = TypeVar("Value")


class FrozenDict(dict[str, Value]):
    """A real `dict` underneath, which `json` and `dataclasses.asdict` take as it is."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, Value]]]:
        return type(self), (dict(self),)

    def _refuse(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


Text = FrozenDict[str]
"""The same words in one or more languages, by code: `text["et"]`."""


def in_language(text: Text, language: str) -> str:
    """The words in `language`, or else in English, or else in the first language that the author gave."""
    return text.get(language) or text.get("en") or next(iter(text.values()))
