"""What the shell lays over a screen: notices, questions, tips, and the page shown after a fault."""

import sys
from collections.abc import Sequence

from markupsafe import Markup

from app.games import GAMES
from app.i18n import _
from app.markup import el, icon
from app.widgets import button, dialog, icon_button
from kelgu.errors import BadSave, NewerSave


def notices(notice: str, storage_failing: bool) -> Markup | None:
    banners = []
    if storage_failing:
        text = _(
            "This browser’s storage is full or blocked. Play on, but download your game before you leave."
        )
        banners.append(
            el("div.banner.warning", el("p", text), button(_("Download"), "backup", "", "download"))
        )
    if notice:
        banners.append(el("div.banner", el("p", notice), icon_button("x", _("Dismiss"), "dismiss-notice")))
    return el("div.notices", banners, id="notices", role="alert") if banners else None


def stored_thing(name: str) -> str:
    """What a name in the store means to a player."""
    game = name.removeprefix("game:")
    if game in GAMES:
        return GAMES[game].title()
    return _("Settings") if name == "settings" else _("Solved cases") if name == "progress" else name


def set_aside_notice(name: str, error: BadSave | None) -> str:
    if isinstance(error, NewerSave):
        return _(
            "{name}: the save comes from a newer version of Kelgu. It is set aside, and kept under Settings.",
            name=stored_thing(name),
        )
    return _(
        "{name}: the save cannot be read. It is set aside, and kept under Settings.", name=stored_thing(name)
    )


def question(title: str, detail: str, yes: str) -> Markup:
    return dialog(
        title, el("p", detail), actions=[button(_("Cancel"), "close"), button(yes, "yes", "primary")]
    )


def report(title: str, lines: Sequence[str]) -> Markup:
    kind = "small" if len(lines) < 3 else "medium"
    return dialog(
        title, (el("p", line) for line in lines), actions=button(_("OK"), "close", "primary"), kind=kind
    )


def tip(lesson: str, text: str) -> Markup:
    dismiss = icon_button("x", _("Dismiss"), f"learn {lesson}")
    return el("div.tip", icon("info"), el("p", text), dismiss, id=f"tip-{lesson}", role="note")


def describe(error: Exception) -> str:
    """Log the fault for a developer, and name it for a bug report."""
    sys.excepthook(type(error), error, error.__traceback__)
    return f"{type(error).__name__}: {error}"


def crash(fault: str) -> Markup:
    return el(
        "main.crash",
        el(
            "div.paper",
            el("h1", _("Something went wrong")),
            el("p", _("Kelgu ran into a fault of its own. Your games are saved up to the last move.")),
            el("p", el("code", fault)),
            el(
                "div.actions",
                button(_("Download a backup"), "backup"),
                button(_("Home screen"), "recover", "primary", data_focus=True),
            ),
        ),
        id="crash",
    )
