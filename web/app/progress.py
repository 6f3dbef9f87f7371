"""Which cases are solved, in how few turns, and on which days."""

from datetime import date

from app.record import Record, typed


class Progress:
    def __init__(self, record: Record) -> None:
        self._record = record

    def fewest_turns(self, case: str) -> dict[str, int]:
        """By way of playing: `1` or `2` for the variant, with `q` added under the quick rule."""
        best: dict[str, object] = typed(self._record.get("solved", {}), case, {})
        return {way: turns for way, turns in sorted(best.items()) if isinstance(turns, int)}

    def add_solved(self, case: str, way: str, turns: int) -> None:
        self._record.refresh()
        best = self.fewest_turns(case)
        if turns < best.get(way, turns + 1):
            self._record.set("solved", {**self._record.get("solved", {}), case: {**best, way: turns}})

    def add_day(self, day: str) -> None:
        """The case of this day, such as `2026-12-25`, is solved."""
        self._record.refresh()
        self._record.set("days", sorted({*self._days(), day}))

    def solved_on(self, day: date) -> bool:
        return day.isoformat() in self._days()

    def streak(self, today: date) -> int:
        """Days in a row. A streak stands until today is over, so it may end yesterday."""
        days = self._days()
        last = today.toordinal() - (not self.solved_on(today))
        length = 0
        while date.fromordinal(last - length).isoformat() in days:
            length += 1
        return length

    def _days(self) -> set[str]:
        days: list[object] = self._record.get("days", [])
        return {day for day in days if isinstance(day, str)}
