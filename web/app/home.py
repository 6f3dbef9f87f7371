"""The home screen, which the build also renders into `index.html`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from markupsafe import Markup

from app.games import GAMES
from app.i18n import _, plural
from app.markup import Content, el, icon
from app.progress import Progress
from app.record import typed
from app.screen import Screen
from app.site import Site
from app.widgets import button, icon_button, language_choice, picture


@dataclass(frozen=True)
class Visitor:
    """What the home screen knows of this browser. The build knows nothing."""

    unfinished: Mapping[str, bool] = field(default_factory=dict)
    streak: int = 0
    solved_today: bool = False
    offline_ready: bool = False
    banners: Content = None


class Home(Screen):
    def render(self) -> Markup:
        app = self.app
        saves = {game: app.autosave(game).peek() for game in GAMES}
        unfinished = {game: not typed(save.extra, "finished", False) for game, save in saves.items() if save}
        progress, today = Progress(app.progress), app.device.today()
        visitor = Visitor(
            unfinished,
            progress.streak(today),
            progress.solved_on(today),
            app.device.updates.offline_ready,
            [self._update_offer(), self._keeping_advice(bool(unfinished))],
        )
        return _screen(app.site, visitor)

    def on_update(self) -> None:
        self.app.device.updates.apply()

    def on_install(self) -> None:
        self.app.device.install()

    def _update_offer(self) -> Content:
        # Reloading would lose whatever the storage has refused.
        if not self.app.device.updates.waiting or self.app.store.failing:
            return None
        return _banner(_("A new version is ready. Your games carry over."), button(_("Update"), "update"))

    def _keeping_advice(self, has_games: bool) -> Content:
        """Safari clears a site after seven unused days, and its installed copy starts with empty storage."""
        lesson = "carry-over" if has_games else "install"
        if self.app.knows(lesson):
            return None
        dismiss = icon_button("x", _("Dismiss"), f"learn {lesson}")
        match self.app.device.installation(), has_games:
            case "offered", False:
                text = _("Install Kelgu to open it like any other app.")
                return _banner(text, button(_("Install"), "install"), dismiss)
            case "by-hand", False:
                text = _(
                    "Before your first game, tap Share and then Add to Home Screen. "
                    "Otherwise Safari forgets your games after a week away."
                )
                return _banner(text, dismiss)
            case "by-hand", True:
                text = _(
                    "Safari forgets your games after a week away. Download a backup, "
                    "add Kelgu to the Home Screen, and restore the backup there."
                )
                return _banner(text, button(_("Download a backup"), "backup"), dismiss)
            case "installed", False:
                text = _("Played in the browser before? A backup brings your games here.")
                return _banner(text, button(_("Restore a backup"), "go settings"), dismiss)
        return None


def first_screen(site: Site) -> Markup:
    return _screen(site, Visitor())


def _screen(site: Site, visitor: Visitor) -> Markup:
    offline = el("p.offline", icon("circle-check"), _("Ready to play offline"), data_offline="ready")
    return el(
        "div.home",
        el(
            "header.bar",
            el("h1", icon("paw-print"), "Kelgu"),
            language_choice(),
            icon_button("settings", _("Settings"), "go settings"),
        ),
        el(
            "main",
            visitor.banners,
            _hero(site, visitor),
            el("div.classics", (_classic(site, game, visitor) for game in GAMES if game != "detective")),
            el("div.home-foot", offline if visitor.offline_ready else None),
        ),
        id="home",
    )


def _hero(site: Site, visitor: Visitor) -> Markup:
    lid = GAMES["detective"]
    if visitor.unfinished.get("detective"):
        play = [
            button(_("Continue"), "open detective", "primary.large", "play"),
            button(_("New game"), "go detective/new", "large"),
        ]
    else:
        play = [button(_("Play"), "open detective", "primary.large", "play")]
    if visitor.streak:
        today = plural("{count} day in a row", "{count} days in a row", visitor.streak)
    else:
        today = _("The same for everyone")
    return el(
        "section.hero",
        picture(site, "box/detective"),
        el(
            "div.hero-text",
            el("p.eyebrow", _("A detective game for 1–4 players")),
            el("h2", lid.title()),
            el("p", lid.blurb()),
            el("div.row", play),
        ),
        el(
            "div.hero-cases",
            _shortcut(
                "calendar-check" if visitor.solved_today else "calendar", _("Today’s case"), today, "today"
            ),
            _shortcut("shuffle", _("A new case"), _("Never played before"), "fresh"),
        ),
    )


def _shortcut(symbol: str, title: str, detail: str, case: str) -> Markup:
    text = el("span", el("b", title), el("small", detail))
    return el("button.shortcut", icon(symbol), text, do=f"go detective/new/{case}")


def _classic(site: Site, game: str, visitor: Visitor) -> Markup:
    lid = GAMES[game]
    unfinished = visitor.unfinished.get(game)
    line = el("small.resume", icon("play"), _("Continue")) if unfinished else el("small", lid.blurb())
    text = el("span", el("b", lid.title()), line)
    return el("button.classic", picture(site, f"box/{game}"), text, do=f"open {game}")


def _banner(text: str, *buttons: Content) -> Markup:
    return el("div.banner", el("p", text), buttons)
