"""The log as numbered pairs of moves. It follows the match move by move, and is read a few rows at a time."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from kelgu import Match

_BLOCK = 12


class Line(NamedTuple):
    end: int
    """The length of the log after this move."""
    seat: int
    game: int
    ply: int
    """From 0 in each game of a match."""

    @property
    def number(self) -> int:
        return self.ply // 2 + 1


class Scoresheet:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._read = 0

    def follow(self, match: Match, log: Sequence[str]) -> None:
        """Call it after every change, so that the log has only grown or only shrunk."""
        del self.lines[bisect_right(self.lines, len(log), key=_end) :]
        fresh = range(min(self._read, len(log)), len(log))
        past, seats = match.at(len(log)), []
        for _index in fresh:
            past.undo()
            seats.append(past.turn)
        for index, seat in zip(fresh, reversed(seats), strict=True):
            if log[index].split()[0] not in ("roll", "next", "resign", "draw"):
                last = self.lines[-1] if self.lines else Line(0, 0, 1, -1)
                begun = log[last.end : index].count("next")
                self.lines.append(Line(index + 1, seat, last.game + begun, 0 if begun else last.ply + 1))
        self._read = len(log)

    def played(self, count: int) -> int:
        """How many lines are written once the log is `count` long."""
        return bisect_right(self.lines, count, key=_end)

    def before(self, count: int) -> int:
        earlier = bisect_left(self.lines, count, key=_end)
        return self.lines[earlier - 1].end if earlier else 0

    def after(self, count: int) -> int:
        """The last line leads to the very end, past a throw or a resignation."""
        later = self.played(count)
        return self.lines[later].end if later < len(self.lines) - 1 else self._read

    def rows_around(self, count: int) -> list[list[Line]]:
        block = self.played(count) // _BLOCK
        rows: list[list[Line]] = []
        start = max(0, block - 2) * _BLOCK
        start -= self.lines[start].ply % 2 if start else 0
        for line in self.lines[start : (block + 2) * _BLOCK]:
            if line.ply % 2:
                rows[-1].append(line)
            else:
                rows.append([line])
        return rows


def _end(line: Line) -> int:
    return line.end
