"""What the shell expects of a screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from app.shell import App


class Screen(ABC):
    """A tap on `data-do="mark lab K"` calls `on_mark("lab", "K")`, and then the screen is drawn again.

    Typing in `data-input="name 2"` calls `on_name("2", text)`. Dragging `data-drag="a"` calls
    `on_lift("a")`, and letting go over `data-drop="b"` calls `on_drop("a", "b")`.
    Letting go anywhere else calls `on_put_down()`.
    """

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def render(self) -> Markup: ...

    def actor(self) -> object:
        """Whose `on_…` methods answer taps, if the page on show has an object of its own."""
        return self

    def enter(self, path: list[str]) -> None:  # noqa: B027
        """The route now leads here. `path` is what follows the screen's name."""

    def hide(self) -> None:  # noqa: B027
        """The screen is left, or its tab goes out of sight."""

    def catch_up(self) -> bool:
        """Take in what another tab has stored. True if that changed the game on this screen."""
        return False

    def settle(self) -> None:  # noqa: B027
        """Called before each redraw: the place to start whatever happens by itself."""

    @property
    def playing(self) -> bool:
        return False
