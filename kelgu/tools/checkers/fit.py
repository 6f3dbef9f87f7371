"""The evaluation's weights that best predict the values of self-play positions."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from kelgu.checkers.evaluation import FILLINGS, MAN, SCALE, damping, king_bonus, windows
from kelgu.checkers.rulesets import RuleSet
from kelgu.tools.checkers.selfplay import Sample

Floats = NDArray[np.float64]

_STEPS = 120
_RATE = 2.0
_SHRINKAGE = 2.5e-4
# Fillings that differ on few squares share their evidence: most are too rare to be learned alone.
_KINSHIP = 0.25
_SQUARE_SPREAD = (np.eye(3) + _KINSHIP * (1 - np.eye(3))) / 1.2
_SPREAD = reduce(lambda left, right: np.kron(left, right).astype(np.float64), [_SQUARE_SPREAD] * 6)
# From a weight's mean and its drift through the game to its early and late values.
_PHASES = np.array([[1.0, 0.7], [1.0, -0.7]])
# The few weights that are not windows are well supported, so they may move further.
_FREEDOM = 4.0


class Model:
    """`evaluation.evaluator` over many positions at once, with its gradient. It leaves out the pursuit."""

    def __init__(self, rules: RuleSet, samples: list[Sample]) -> None:
        board = rules.board
        positions = np.array([sample.position for sample in samples], dtype=np.int64).reshape(-1, 4)
        squares = np.array(list(board.places), dtype=np.int64)
        white, black, kings = ((positions[:, [n]] & squares != 0).astype(np.int8) for n in range(3))
        column = {square: index for index, square in enumerate(board.places)}
        men = {1: (white + 2 * black) * (1 - kings), -1: (black + 2 * white) * (1 - kings)}
        digits = 3 ** np.arange(5, -1, -1)
        self._windows = [
            (w.table, w.sign, men[w.sign][:, [column[square] for square in w.squares]] @ digits)
            for w in windows(board)
        ]
        self.tables = len(self._windows) // 2
        first_king = (white & kings).max(1) - (black & kings).max(1)
        king_squares = (white & kings) - (black & kings)[:, ::-1]
        self._others = np.column_stack([king_squares, first_king, 1 - 2 * positions[:, 3]]).astype(float)
        self.size = self.tables * FILLINGS + self._others.shape[1]
        self._material = MAN * (white - black).sum(1) + king_bonus(rules) * king_squares.sum(1)
        early = (white + black).sum(1) / (2 * board.armies[0].bit_count())
        self._blend = np.stack([early, 1 - early])
        self._damping = np.array([damping(rules, *sample.position[:3]) for sample in samples])
        self._values = np.array([sample.value for sample in samples])

    def scores(self, weights: Floats) -> Floats:
        """For White. `weights` has a row of early values and a row of late ones."""
        both = weights[:, self.tables * FILLINGS :] @ self._others.T
        for table, sign, fillings in self._windows:
            both += (sign * weights[:, table * FILLINGS : (table + 1) * FILLINGS]).take(fillings, axis=1)
        return np.asarray((self._material + (both * self._blend).sum(0)) / self._damping)

    def error(self, weights: Floats) -> float:
        return float(np.sqrt(np.mean((np.tanh(self.scores(weights) / SCALE) - self._values) ** 2)))

    def gradient(self, weights: Floats) -> Floats:
        """Of half the summed squared error."""
        expected = np.tanh(self.scores(weights) / SCALE)
        slopes = (expected - self._values) * (1 - expected**2) / SCALE / self._damping * self._blend
        tables = np.zeros((2, self.tables, FILLINGS))
        for table, sign, fillings in self._windows:
            for phase in range(2):
                tables[phase, table] += sign * np.bincount(fillings, slopes[phase], FILLINGS)
        return np.hstack([tables.reshape(2, -1), slopes @ self._others])


def fit(model: Model) -> Floats:
    """Ridge regression by Adam, on parameters that `_spread` turns into weights."""
    parameters, mean, square = np.zeros((3, 2, model.size))
    for step in range(1, _STEPS + 1):
        slope = _PHASES.T @ _spread(model, model.gradient(_spread(model, _PHASES @ parameters)))
        slope += _SHRINKAGE * parameters
        mean += 0.15 * (slope - mean)
        square += 0.02 * (slope**2 - square)
        rate = _RATE * min(step / 20, 1 - step / (_STEPS + 1))
        parameters -= rate * (mean / (1 - 0.85**step)) / (np.sqrt(square / (1 - 0.98**step)) + 1e-3)
    return _spread(model, _PHASES @ parameters)


def pack(weights: Floats) -> bytes:
    return bytes(np.clip(np.rint(weights), -127, 127).astype(np.int8).tobytes())


def _spread(model: Model, values: Floats) -> Floats:
    """A symmetric map, so it also carries a gradient back."""
    split = model.tables * FILLINGS
    tables = values[:, :split].reshape(-1, FILLINGS) @ _SPREAD
    return np.hstack([tables.reshape(2, -1), _FREEDOM * values[:, split:]])
