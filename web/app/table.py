"""What every game's screens share: the saved match, its three pages, the menu, and moves that wait."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Protocol

from markupsafe import Markup

from app.device import Motion
from app.games import GAMES
from app.i18n import _
from app.markup import Content, el
from app.screen import Screen
from app.widgets import bar, button, dialog, icon_button, language_choice, page, switch
from kelgu import Match

if TYPE_CHECKING:
    from app.shell import App


class NewGameSheet(Protocol):
    """Its own `on_…` methods answer the taps on it."""

    def render(self) -> Markup: ...


class Table(Screen):
    """`#/<game>` is the board, `#/<game>/new` the new-game sheet, and `#/<game>/rules` the rules."""

    game: ClassVar[str]
    _sheet: NewGameSheet

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.page = "new"
        self._autosave = app.autosave(self.game)
        self._match = self._autosave.load()
        self._errand = 0
        self._waiting = False
        self.reset()

    @abstractmethod
    def board(self) -> Markup: ...

    @abstractmethod
    def new_sheet(self, path: list[str]) -> NewGameSheet:
        """`path` is what follows `new` in the route."""

    @abstractmethod
    def rules(self) -> Content: ...

    @abstractmethod
    def reset(self) -> None:
        """Forget any half-made gesture: another match is on the table."""

    @abstractmethod
    def proceed(self) -> None:
        """If something is due to happen by itself, such as a computer's move, hand it to `after`."""

    def menu_items(self) -> Content:
        return None

    @property
    def match(self) -> Match:
        assert self._match, "the board is shown only when there is a match"
        return self._match

    @property
    def has_match(self) -> bool:
        return self._match is not None

    @property
    def title(self) -> str:
        return GAMES[self.game].title()

    @property
    def playing(self) -> bool:
        return self.page == "board" and self.match.result is None

    @property
    def is_busy(self) -> bool:
        """Whether anything can be due to happen by itself."""
        return self.playing

    def enter(self, path: list[str]) -> None:
        if self._autosave.overtaken:
            self._take(self._autosave.load())
        self.page = path[0] if path and path[0] in ("new", "rules") else "board" if self._match else "new"
        if self.page == "new":
            self._sheet = self.new_sheet(path[1:])

    def actor(self) -> object:
        return self._sheet if self.page == "new" else self

    def hide(self) -> None:
        self.cancel_errand()

    def catch_up(self) -> bool:
        if not self._autosave.overtaken:
            return False
        self._take(self._autosave.load())
        was_on_board = self.page == "board"
        if was_on_board and not self._match:
            self.enter(["new"])
        return was_on_board

    def settle(self) -> None:
        if self.is_busy and not self._waiting:
            self.proceed()

    def render(self) -> Markup:
        if self.page == "rules":
            title = _("{game}: the rules", game=self.title)
            return page(title, f"go {self.game}", self.rules(), kind="rules")
        return self.board() if self.page == "board" else self._sheet.render()

    def header(self, *content: Content) -> Markup:
        rules = icon_button("book-open", _("Rules"), f"go {self.game}/rules")
        return bar(icon_button("menu", _("Menu"), "menu"), self.title, content, rules)

    def begin(self, match: Match) -> None:
        """Put a new match on the table, asking first if that ends an unfinished one."""
        if self._match and not self._match.result and self._match.moves:
            self.app.ask(
                _("Start a new game?"),
                _("The unfinished game will be lost."),
                _("Start a new game"),
                partial(self._begin, match),
            )
        else:
            self._begin(match)

    def let_fall(self) -> None:
        """A dragged piece settles from where it was let go, without retracing its way."""
        self.app.motions[:] = [Motion(motion.piece) for motion in self.app.motions]

    def save(self) -> None:
        self._autosave.save(self.match)

    def errand(self, change: Callable[..., object]) -> Callable[..., None]:
        """Wrap the one thing that the table is waiting for. A move, an undo or leaving makes it void."""
        self._errand += 1
        self._waiting = True
        number = self._errand

        def finish(*arguments: object) -> None:
            if number == self._errand:
                self._waiting = False
                change(*arguments)

        def arrive(*arguments: object) -> None:
            if number == self._errand:
                self.app.run(partial(finish, *arguments))

        return arrive

    def after(self, seconds: float, change: Callable[[], object]) -> None:
        self.app.device.later(seconds, self.errand(change))

    def cancel_errand(self) -> None:
        self._errand += 1
        self._waiting = False

    def on_menu(self) -> None:
        self.app.dialog = self._menu

    def _menu(self) -> Markup:
        return dialog(
            self.title,
            el(
                "div.menu",
                button(_("Home screen"), "go", symbol="house"),
                button(_("New game"), f"go {self.game}/new", symbol="plus"),
                self.menu_items(),
                switch(_("Sound"), "toggle-sound", self.app.settings.get("sound", True)),
                language_choice(),
            ),
        )

    def _begin(self, match: Match) -> None:
        self._take(match)
        self.save()
        self.app.moves_played += 1
        self.app.device.protect_storage()
        self.app.go(self.game, replace=True)

    def _take(self, match: Match | None) -> None:
        self.cancel_errand()
        self._match = match
        self.reset()
