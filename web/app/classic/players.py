"""Who sits at a classic's table, as `match.extra` tells it."""

from dataclasses import dataclass

from app.i18n import _
from app.record import typed
from kelgu.computer import LEVELS

COLOURS = ("white", "brown")
_LONGEST_NAME = 40


def colour_name(colour: str) -> str:
    return _("White") if colour == COLOURS[0] else _("Brown")


def pair(record: object, key: str) -> tuple[object, object]:
    """Something stored for each seat, whatever is really there."""
    stored: list[object] = typed(record, key, [])
    first, second, *_rest = *stored, None, None
    return first, second


@dataclass(frozen=True)
class Players:
    names: tuple[str, ...] = ("", "")
    computer: int | None = None
    """The computer's seat."""
    level: int = LEVELS[0]
    swapped: bool = False
    """Seat 0 has the brown pieces, because people keep their colours when they change seats."""

    @staticmethod
    def load(extra: object) -> "Players":
        names = tuple(
            name.strip()[:_LONGEST_NAME] if isinstance(name, str) else "" for name in pair(extra, "names")
        )
        seat, level = typed(extra, "computer", -1), typed(extra, "level", 0)
        swapped = typed(extra, "swapped", False)
        if seat in (0, 1) and level in LEVELS:
            return Players(names, seat, level, swapped)
        return Players(names, swapped=swapped)

    def dump(self) -> dict[str, object]:
        extra: dict[str, object] = {"names": list(self.names)}
        if self.computer is not None:
            extra |= {"computer": self.computer, "level": self.level}
        return extra | {"swapped": True} if self.swapped else extra

    def changing_seats(self) -> "Players":
        computer = None if self.computer is None else 1 - self.computer
        return Players(self.names[::-1], computer, self.level, not self.swapped)

    def colour(self, seat: int) -> str:
        return COLOURS[seat ^ self.swapped]

    def title(self, seat: int) -> str:
        if seat == self.computer:
            return _("Computer")
        return self.names[seat] or colour_name(self.colour(seat))

    def is_you(self, seat: int) -> bool:
        """The only person at the table, who has given no name to be called by."""
        return self.computer == 1 - seat and not self.names[seat]

    @property
    def host(self) -> int:
        """The seat at the near end until the board is flipped: the only person's, or else White's."""
        return int(self.swapped) if self.computer is None else 1 - self.computer
