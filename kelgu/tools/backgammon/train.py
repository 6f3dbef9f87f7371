"""Train the backgammon network from nothing, by temporal-difference learning on its own games."""

import argparse
import os
import pickle
import time
from itertools import pairwise
from pathlib import Path

# More threads gain nothing on matrices this small, and would change the order of the sums.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from kelgu.backgammon.board import START
from kelgu.backgammon.network import WEIGHT_SCALE, WEIGHTS
from kelgu.tools.backgammon import selfplay
from kelgu.tools.backgammon.selfplay import FIRST_ROW, KNOTS, NARROW, OUTCOMES, WIDE, Array

GAMES = 1_700_000
SEED = 1
TABLES = 512
LEAFLET_SHARE = 0.25
WHIM_SHARE = 0.02
RATE = 1e-3
COOLING_SHARE = 0.6
CHECKPOINT_GAMES = 50_000

_WIDTHS = np.array([high - low for knots in KNOTS for low, high in pairwise(knots)], np.float32)[:, None]
_FIRST_RAMP = np.cumsum([0, *(len(knots) - 1 for knots in KNOTS)])
_ROLLS = np.array([(max(a, b), min(a, b)) for a in range(1, 7) for b in range(1, 7)])
_KIND_OF_ROLL, _WAYS = np.unique(_ROLLS, axis=0, return_inverse=True, return_counts=True)[1:]


def _ramps() -> tuple[Array, Array]:
    """For each value of each input: how far along each of its ramps it is, and which ramp leads up to it."""
    heights = np.zeros((FIRST_ROW[-1], max(map(len, KNOTS))), np.float32)
    leading = np.zeros(FIRST_ROW[-1], np.int64)
    for index, knots in enumerate(KNOTS):
        values, rows = np.arange(knots[-1] + 1), slice(FIRST_ROW[index], FIRST_ROW[index + 1])
        leading[rows] = _FIRST_RAMP[index] + np.searchsorted(knots, values) - 1
        for ramp, (low, high) in enumerate(pairwise(knots)):
            heights[rows, ramp] = np.clip((values - low) / (high - low), 0, 1)
    return heights, leading


_HEIGHTS, _RAMP_OF_ROW = _ramps()


class Training:
    """The network, its optimiser and the games in progress: all that a checkpoint needs."""

    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        shapes = {
            "wide": ((len(_WIDTHS), WIDE), 0.1),
            "wide_bias": ((WIDE,), 0),
            "narrow": ((WIDE, NARROW), 0.1),
            "narrow_bias": ((NARROW,), 0),
            "top": ((NARROW, OUTCOMES), 0.02),
            "top_bias": ((OUTCOMES,), 0),
            "luck": ((WIDE, len(_WAYS) * OUTCOMES), 0),
        }
        self.weights = {
            name: self.random.normal(0, spread, shape).astype(np.float32)
            for name, (shape, spread) in shapes.items()
        }
        self.moments = {name: np.zeros((2, array.size), np.float32) for name, array in self.weights.items()}
        # Learning is quicker from inputs that average zero.
        self.mean = np.zeros(len(_WIDTHS), np.float32)
        self.table = np.zeros((FIRST_ROW[-1], WIDE), np.float32)
        self.boards = np.tile(np.array(START * 2, np.int8), (TABLES, 1))
        self.leaflets = (np.arange(TABLES) < TABLES * LEAFLET_SHARE).astype(np.int64)
        self.games = self.steps = 0

    def step(self, rate: float) -> None:
        """Play one roll at every table, and learn from what it led to."""
        slopes, bias, *rest = self._layers()
        selfplay.tabulate(slopes, _RAMP_OF_ROW, self.table)
        layers = tuple(np.vstack(pair).T.copy() for pair in (rest[:2], rest[2:]))
        rolls = self.random.integers(36, size=TABLES)
        whims = np.where(
            self.random.random(TABLES) < WHIM_SHARE, self.random.integers(1 << 30, size=TABLES), -1
        )
        seen, targets = selfplay.advance(
            self.boards, self.leaflets, _ROLLS[rolls], whims, self.table, bias, layers
        )
        over = self.boards[:, 26] == 15
        self.boards[over] = START * 2
        self.games += int(over.sum())
        self.steps += 1
        inputs = selfplay.spread(seen, _FIRST_RAMP, _HEIGHTS)
        inputs -= self.mean
        warmed = rate * min(1, self.steps / 500)
        for name, gradient in self._gradients(inputs, _KIND_OF_ROLL[rolls], targets).items():
            selfplay.adam(self.weights[name].ravel(), gradient.ravel(), self.moments[name], warmed)
        self.mean += inputs.mean(0) * max(1 / self.steps, rate)

    def export(self) -> bytes:
        """The file that `kelgu.backgammon.network` reads."""
        numbers = np.rint(np.concatenate([layer.ravel() for layer in self._layers()]) * WEIGHT_SCALE)
        if np.abs(numbers).max() >= 1 << 15:
            raise OverflowError("A weight does not fit in 16 bits.")
        return np.concatenate([(WIDE, NARROW, OUTCOMES), numbers]).astype("<i2").tobytes()

    def _layers(self) -> list[Array]:
        wide, bias, *rest, _ = self.weights.values()
        return [wide / _WIDTHS, bias - self.mean @ wide, *rest]

    def _gradients(self, inputs: Array, rolls: Array, targets: Array) -> dict[str, Array]:
        """Of the cross-entropy between the chances before a roll and those after it."""
        weights, tables = self.weights, np.arange(TABLES)
        wide = np.maximum(inputs @ weights["wide"] + weights["wide_bias"], 0)
        narrow = np.maximum(wide @ weights["narrow"] + weights["narrow_bias"], 0)
        chances = 1 / (1 + np.exp(-np.clip(narrow @ weights["top"] + weights["top_bias"], -20, 20)))
        # Most of a target's surprise is the luck of the roll. A side output learns to predict that luck; it
        # averages zero over the rolls, so taking it away removes noise and adds no bias.
        shares = np.tile((-_WAYS / 36).astype(np.float32), (TABLES, 1))
        shares[tables, rolls] += 1
        by_roll = (wide @ weights["luck"]).reshape(TABLES, -1, OUTCOMES)
        luck = (shares[:, None] @ by_roll)[:, 0] * chances * (1 - chances)
        top_error = chances + luck - targets
        narrow_error = (top_error @ weights["top"].T) * (narrow > 0)
        wide_error = (narrow_error @ weights["narrow"].T) * (wide > 0)
        return {
            "wide": inputs.T @ wide_error,
            "wide_bias": wide_error.sum(0),
            "narrow": wide.T @ narrow_error,
            "narrow_bias": narrow_error.sum(0),
            "top": narrow.T @ top_error,
            "top_bias": top_error.sum(0),
            "luck": wide.T @ (shares[:, :, None] * top_error[:, None]).reshape(TABLES, -1),
        }


def train(games: int, seed: int, checkpoint: Path | None) -> Training:
    training = Training(seed)
    if checkpoint and checkpoint.exists():
        vars(training).update(pickle.loads(checkpoint.read_bytes()))
    while training.games < games:
        goal = min(games, (training.games // CHECKPOINT_GAMES + 1) * CHECKPOINT_GAMES)
        while training.games < goal:
            training.step(RATE * min(1, (1 - training.games / games) / COOLING_SHARE))
        print(f"{training.games:,} games, {time.process_time():.0f} s of processor time", flush=True)
        if checkpoint:
            unfinished = checkpoint.with_name(checkpoint.name + ".part")
            unfinished.write_bytes(pickle.dumps(vars(training)))
            unfinished.replace(checkpoint)
    return training


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--checkpoint", type=Path, help="a file to save progress in, and to resume from")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    arguments.output.write_bytes(train(arguments.games, arguments.seed, arguments.checkpoint).export())


if __name__ == "__main__":
    main()
