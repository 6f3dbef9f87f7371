"""A review of a game: the coach's verdicts as they arrive, and the moves that cost most."""

import json
from typing import NamedTuple

_COSTLY = 0.08
_MOST_MARKED = 4


class Verdict(NamedTuple):
    before: int
    """The length of the log before the move."""
    seat: int
    best: str
    loss: float
    balance: float


class Review:
    def __init__(self, length: int, computer: int | None) -> None:
        self.length = length
        self.judged = 0
        self.verdicts: list[Verdict] = []
        self.costliest: list[Verdict] = []
        self._computer = computer

    @property
    def finished(self) -> bool:
        return self.judged >= self.length

    def take(self, answer: str) -> None:
        part = json.loads(answer)
        self.judged = part["next"]
        self.verdicts += [Verdict(*verdict) for verdict in part["verdicts"]]
        if self.finished:
            # Nobody asks a coach about the computer's mistakes.
            costly = (v for v in self.verdicts if v.loss >= _COSTLY and v.seat != self._computer)
            self.costliest = sorted(sorted(costly, key=lambda verdict: -verdict.loss)[:_MOST_MARKED])

    def mistake_at(self, count: int) -> Verdict | None:
        return next((verdict for verdict in self.costliest if verdict.before == count), None)
