"""An English sentence that remembers how it was made, so that a screen can translate it."""

from typing import Self


class Message(str):
    """`Message("Square {square} is taken.", square="b2")` is that sentence, filled in.

    The template must be a literal, because the translation catalogues are extracted from the source.
    A value may itself be a `Message`.
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        message = super().__new__(cls, template.format(**values))
        message.template = template
        message.values = values
        return message

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        # A copy would otherwise treat the finished sentence, users' braces included, as a template.
        return str, (str(self),)


def excerpt(value: object, most: int = 40) -> str:
    """Enough of someone's input to recognise it in a message."""
    text = str(value)
    return text if len(text) <= most else text[: most - 1] + "…"
