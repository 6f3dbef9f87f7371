"""The games in the box. Each has its screens in `app.<name>.table`, imported when it is first opened."""

from collections.abc import Callable
from typing import NamedTuple

from app.i18n import _


class Lid(NamedTuple):
    title: Callable[[], str]
    blurb: Callable[[], str]


GAMES = {
    "detective": Lid(
        lambda: "Kelgukoerad",
        lambda: _("Throw the dice, gather the evidence and work out which cards tell the truth."),
    ),
    "tictactoe": Lid(lambda: _("Tic-tac-toe"), lambda: _("Three in a row")),
    "backgammon": Lid(lambda: _("Backgammon"), lambda: _("Race your pieces home")),
    "checkers": Lid(lambda: _("Checkers"), lambda: _("Jump, capture, crown")),
}
