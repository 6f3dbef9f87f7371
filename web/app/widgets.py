"""Controls and frames that all screens share."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from app.i18n import LANGUAGES, _, language
from app.markup import Content, el, icon
from app.site import Site

_PIPS = {1: "e", 2: "ai", 3: "aei", 4: "acgi", 5: "acegi", 6: "acdfgi"}


class Option(NamedTuple):
    value: object
    title: Content
    detail: str = ""


def button(text: Content, do: str, kind: str = "", symbol: str = "", **attributes: object) -> Markup:
    """`kind` is a class or two: `primary`, `quiet`, `danger`, `wide`."""
    selector = f"button.button.{kind}" if kind else "button.button"
    return el(selector, icon(symbol) if symbol else None, el("span", text), do=do, **attributes)


def icon_button(symbol: str, label: str, do: str, **attributes: object) -> Markup:
    return el("button.icon-button", icon(symbol), do=do, label=label, title=label, **attributes)


def choice(label: str, do: str, options: Iterable[Option], chosen: object, kind: str = "segments") -> Markup:
    """One of several, as `segments` or as `tiles` with a line of detail. A tap sends `do` and the value."""
    buttons = (
        el(
            "button",
            el("b", option.title),
            el("small", option.detail) if option.detail else None,
            do=f"{do} {option.value}",
            aria_pressed=option.value == chosen,
        )
        for option in options
    )
    return el(f"div.{kind}", buttons, role="group", label=label)


def switch(title: str, do: str, on: bool, detail: str = "") -> Markup:
    text = el("span", el("b", title), el("small", detail) if detail else None)
    return el("button.switch", text, el("i", icon("check")), do=do, role="switch", aria_checked=on)


def section(title: str, *content: Content) -> Markup:
    return el("section.field", el("h2", title), content)


def language_choice() -> Markup:
    options = (Option(code, el("span", name, lang=code)) for code, name in LANGUAGES.items())
    return choice(_("Language"), "language", options, language())


def level_choice(do: str, chosen: int) -> Markup:
    return choice(_("Computer’s level"), do, (Option(level, level) for level in range(1, 6)), chosen)


def name_field(label: str, do: str, name: str, placeholder: str) -> Markup:
    return el(
        "input.name-field",
        id=do.replace(" ", "-"),
        value=name,
        placeholder=placeholder,
        label=label,
        maxlength=16,
        autocomplete="off",
        spellcheck="false",
        data_input=do,
    )


def die(number: int, colour: str, **attributes: object) -> Markup:
    """A die's face. One that gets a new `id` and the class `thrown` tumbles."""
    pips = (el("i", style=f"grid-area:{place}") for place in _PIPS[number])
    return el(f"span.die.{colour}", pips, **attributes)


def picture(site: Site, *names: str) -> Markup:
    """The first of these pictures that the site has."""
    url = next((site.art[name] for name in names if name in site.art), None)
    return el("img.picture", src=url, alt="", draggable="false") if url else el("span.picture")


def bar(lead: Content, title: str, *rest: Content) -> Markup:
    return el("header.bar", lead, el("h1", title), rest)


def page(title: str, back: str, *content: Content, foot: Content = None, kind: str = "plain") -> Markup:
    """A page that scrolls between its title and an optional foot. `back` is the action of its arrow."""
    return el(
        f"div.page.page-{kind}",
        bar(icon_button("arrow-left", _("Back"), back), title),
        el(
            "main",
            el(
                "div.scroll",
                el("div.column", content),
                tabindex=0,
                role="group",
                label=title,
                data_focus=True,
            ),
            el("div.foot", foot) if foot else None,
        ),
        id=f"page-{kind}",
    )


def dialog(title: str, *content: Content, actions: Content = None, kind: str = "small") -> Markup:
    return el(
        f"div.dialog.paper.{kind}",
        el("div.dialog-head", el("h2", title, id="dialog-title"), icon_button("x", _("Close"), "close")),
        el("div.dialog-body", content, tabindex=0, role="group", label=title, data_focus=True),
        el("div.actions", actions) if actions else None,
        role="dialog",
        aria_modal=True,
        aria_labelledby="dialog-title",
    )


def rule(figure: Content, title: str, *paragraphs: str, ruling: str = "") -> Markup:
    """One illustrated step of a rules page. `ruling` is marked as ours, not the printed rules'."""
    ours = el("p.ruling", el("b", _("Our ruling")), " ", ruling) if ruling else None
    text = el("div", el("h2", title), (el("p", paragraph) for paragraph in paragraphs), ours)
    return el("section.rule.paper", el("div.figure", figure, aria_hidden=True), text)
