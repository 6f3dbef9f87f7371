"""A seat's own scribbles, which are saved beside the match but are no part of its rules."""

from dataclasses import asdict, dataclass, field

from app.record import typed
from kelgu import Match


@dataclass
class Notebook:
    note: str = ""
    ruled_out: list[str] = field(default_factory=list)
    hints: int = 0
    """How many steps of hints have been shown. The first is always the legend's facts."""
    hint: str = ""
    """Which hint is being unfolded, so that looking at it again costs nothing."""
    hint_step: int = 0

    @staticmethod
    def of(match: Match, seat: int | None) -> "Notebook":
        stored: dict[str, object] = typed(typed(match.extra, "notebooks", {}), str(seat), {})
        symbols: list[object] = typed(stored, "ruled_out", [])
        return Notebook(
            typed(stored, "note", ""),
            [symbol for symbol in symbols if isinstance(symbol, str)],
            typed(stored, "hints", 0),
            typed(stored, "hint", ""),
            typed(stored, "hint_step", 0),
        )

    def keep(self, match: Match, seat: int) -> None:
        match.extra["notebooks"] = {**typed(match.extra, "notebooks", {}), str(seat): asdict(self)}
