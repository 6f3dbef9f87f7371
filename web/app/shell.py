"""The app: routes to screens, hands them taps, and draws them with whatever lies on top."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from markupsafe import Markup

from app import i18n, overlays
from app.autosave import Autosave
from app.device import Device, Motion, Sound
from app.games import GAMES
from app.home import Home
from app.i18n import _, translate
from app.markup import el, join
from app.record import Record, typed
from app.screen import Screen
from app.site import Site
from app.store import Store
from kelgu.errors import BadSave, Refusal

_TOAST_SECONDS = 3.5


class App:
    def __init__(self, device: Device, site: Site, language: str) -> None:
        self.device = device
        self.site = site
        self.store = Store(device.storage)
        self.dialog: Callable[[], Markup] | None = None
        self.motions: list[Motion] = []
        self.moves_played = 0
        """Lets the input layer see that a tap played a move, so that its echo is dropped."""
        self._notices: list[Callable[[], str]] = []
        self._toast = ""
        self._toasts = 0
        self._announcements: list[str] = []
        self._on_yes: Callable[[], None] | None = None
        self._crash: str | None = None
        self._route: str | None = None
        self._autosaves = {game: Autosave(self.store, game, self._set_aside) for game in GAMES}
        self._screens: dict[str, Screen] = {}
        self.settings = Record(self.store, "settings", self._set_aside)
        self.progress = Record(self.store, "progress", self._set_aside)
        self.screen = self._screen("")
        i18n.use(self.settings.get("language", language), site.catalogs)

    # What the browser reports

    def act(self, action: str, *text: str) -> None:
        """A tap, a drag or typing."""
        name, *arguments = action.split()
        method = "on_" + name.replace("-", "_")
        handler = getattr(self.screen.actor(), method, None) or getattr(self, method, None)
        if handler:
            self._toast = ""
            self.run(partial(handler, *arguments, *text))

    def follow(self, route: str) -> None:
        """The address changed, by a link or the Back button."""
        if route != self._route:
            self.run(partial(self._enter, route))

    def hide(self) -> None:
        self.run(lambda: self.screen.hide())

    def refresh(self) -> None:
        """Something changed outside the app, such as the storage in another tab."""
        self.settings.refresh()
        self.run(self.progress.refresh)

    def run(self, change: Callable[[], object]) -> None:
        """Make a change and draw the result. Every event passes through here, timers and files too."""
        try:
            if self.screen.catch_up():
                # The tap was aimed at a board that no longer stands.
                self.dialog = None
                self.tell(_("This game went on in another tab. This is where it stands."))
            else:
                self._attempt(change)
            if self._crash is None:
                self.screen.settle()
            html = self._render()
        except Exception as error:
            self._crash = overlays.describe(error)
            html = self._render()
        motions, self.motions = self.motions, []
        self.device.draw(html, i18n.language(), motions)
        self.device.keep_awake(self.screen.playing)
        if self._announcements:
            self.device.announce(" ".join(self._announcements))
            self._announcements.clear()

    # What screens ask for

    def autosave(self, game: str) -> Autosave:
        return self._autosaves[game]

    def go(self, route: str, replace: bool = False) -> None:
        self.device.set_route(route, replace)
        self._enter(route)

    def later(self, seconds: float, change: Callable[[], object]) -> None:
        self.device.later(seconds, partial(self.run, change))

    def pick_file(self, limit: int, on_file: Callable[[bytes], None]) -> None:
        """Let the user choose a file of at most `limit` bytes."""
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit // 1000} kB"

        def receive(data: bytes | None) -> None:
            if data is None:
                self.report(_("That file is too large"), _("The limit is {size}.", size=size))
            else:
                on_file(data)

        self.device.pick_file(limit, lambda data: self.run(partial(receive, data)))

    def announce(self, text: str) -> None:
        self._announcements.append(text)

    def sound(self, name: Sound) -> None:
        if self.settings.get("sound", True):
            self.device.sound(name)

    def tell(self, text: str) -> None:
        """A few words that go away by themselves."""
        self._toast = text
        self._toasts += 1
        self.announce(text)
        self.later(_TOAST_SECONDS, partial(self._drop_toast, self._toasts))

    def refuse(self, reason: str) -> None:
        self.sound("refuse")
        self.tell(translate(reason))

    def report(self, title: str, *lines: str) -> None:
        """Something to be read before going on."""
        self.dialog = partial(overlays.report, title, lines)

    def ask(self, title: str, detail: str, yes: str, on_yes: Callable[[], None]) -> None:
        self._on_yes = on_yes
        self.dialog = partial(overlays.question, title, detail, yes)

    def knows(self, lesson: str) -> bool:
        return lesson in self.settings.get("learnt", [])

    def tip(self, lesson: str, text: str) -> Markup | None:
        """One line of teaching, until it is dismissed or `on_learn` is told that the player has done it."""
        return None if self.knows(lesson) else overlays.tip(lesson, text)

    # Actions that work on every screen

    def on_go(self, route: str = "") -> None:
        self.go(route)

    def on_open(self, game: str) -> None:
        save = self.autosave(game).peek()
        self.go(game if save and not typed(save.extra, "finished", False) else f"{game}/new")

    def on_close(self) -> None:
        self.dialog = self._on_yes = None

    def on_yes(self) -> None:
        confirmed = self._on_yes
        self.on_close()
        if confirmed:
            confirmed()

    def on_language(self, code: str) -> None:
        self.settings.set("language", code)
        i18n.use(code, self.site.catalogs)

    def on_toggle_sound(self) -> None:
        self.settings.set("sound", not self.settings.get("sound", True))
        self.sound("step")

    def on_learn(self, lesson: str) -> None:
        if not self.knows(lesson):
            self.settings.set("learnt", [*self.settings.get("learnt", []), lesson])

    def on_dismiss_notice(self) -> None:
        del self._notices[:1]

    def on_backup(self) -> None:
        from app import backup

        self.device.download(f"kelgu-{self.device.today()}.json", backup.dumps(self.store))

    def on_recover(self) -> None:
        self._crash = None
        self._screens.clear()
        self.screen = self._screen("")
        self.go("")

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refusal as refusal:
            self.refuse(refusal.reason)

    def _enter(self, route: str) -> None:
        name, *path = route.split("/")
        self._route = route
        self._crash = None
        self.on_close()
        self.screen.hide()
        self.screen = self._screen(name if name in GAMES or name == "settings" else "")
        self.screen.enter(path)

    def _screen(self, name: str) -> Screen:
        if name not in self._screens:
            if name in GAMES:
                self._screens[name] = import_module(f"app.{name}.table").SCREEN(self)
            else:
                self._screens[name] = import_module("app.settings").Settings(self) if name else Home(self)
        return self._screens[name]

    def _set_aside(self, name: str, error: BadSave | None = None) -> None:
        if self.store.set_aside(name):
            self._notices.append(partial(overlays.set_aside_notice, name, error))

    def _drop_toast(self, number: int) -> None:
        if number == self._toasts:
            self._toast = ""

    def _render(self) -> Markup:
        if self._crash is not None:
            return overlays.crash(self._crash)
        screen = self.screen.render()
        notice = self._notices[0]() if self._notices else ""
        return join(
            el(
                "div.stage",
                overlays.notices(notice, self.store.failing),
                screen,
                id="stage",
                inert=bool(self.dialog),
            ),
            el("div.backdrop", self.dialog(), id="backdrop", data_backdrop=True) if self.dialog else None,
            el("p.toast", self._toast, id=f"toast-{self._toasts}", aria_hidden=True) if self._toast else None,
        )
