"""The five rule sets, as data."""

from dataclasses import dataclass

from kelgu.checkers.board import BLACK, WHITE, Board, Position, board_of
from kelgu.checkers.draws import ENDINGS_64, ENDINGS_100, Ending
from kelgu.errors import Refusal
from kelgu.message import Message, excerpt


@dataclass(frozen=True, eq=False)
class RuleSet:
    """The defaults are the leaflet's rules."""

    name: str
    game_type: str
    """The value of PDN's GameType tag."""
    size: int = 8
    starts: int = WHITE
    flying_kings: bool = True
    men_capture_back: bool = False
    longest_capture: bool = False
    crowns_in_passing: bool = False
    """A man that touches the far row in mid-capture goes on as a king."""
    algebraic: bool = False
    king_moves: int = 40
    """It is a draw after this many moves each with no capture and no man moved."""
    endings: tuple[Ending, ...] = ()

    @property
    def board(self) -> Board:
        return board_of(self.size)

    @property
    def names(self) -> dict[int, str]:
        return self.board.letters if self.algebraic else self.board.numbers

    @property
    def opening(self) -> Position:
        return Position(*self.board.armies, 0, self.starts)


RULE_SETS = {
    rules.name: rules
    for rules in (
        # PDN has no number for the leaflet's game. English with White to start is the nearest.
        RuleSet("leaflet", "21,W,8,8,N2,0"),
        RuleSet("english", "21", starts=BLACK, flying_kings=False),
        RuleSet(
            "russian",
            "25",
            men_capture_back=True,
            crowns_in_passing=True,
            algebraic=True,
            king_moves=15,
            endings=ENDINGS_64,
        ),
        RuleSet(
            "brazilian",
            "26",
            men_capture_back=True,
            longest_capture=True,
            algebraic=True,
            king_moves=15,
            endings=ENDINGS_64,
        ),
        RuleSet(
            "international",
            "20",
            size=10,
            men_capture_back=True,
            longest_capture=True,
            king_moves=25,
            endings=ENDINGS_100,
        ),
    )
}


def rule_set(name: object) -> RuleSet:
    if not isinstance(name, str) or name not in RULE_SETS:
        raise Refusal(
            Message(
                "Checkers has no rule set “{name}”. Choose from {known}.",
                name=excerpt(name),
                known=", ".join(RULE_SETS),
            )
        )
    return RULE_SETS[name]
