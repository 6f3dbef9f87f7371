"""Rebuild the checkers weights from nothing: `python -m kelgu.tools.checkers.train [RULES ...]`."""

import argparse
from collections.abc import Iterator, Sequence

from kelgu.chance import Chance
from kelgu.checkers.evaluation import evaluator, weights_file
from kelgu.checkers.rulesets import RULE_SETS, RuleSet
from kelgu.checkers.search import Limits
from kelgu.tools.checkers.fit import Model, fit, pack
from kelgu.tools.checkers.selfplay import Sample, play_game

SEED = 1
ROUNDS = ((15_000, 1), (20_000, 1), (45_000, 2), (55_000, 2))
"""The positions to gather in each round, and the depth of the search that plays them."""
# Limits in nodes, never in seconds, so that a busy machine learns the same weights.
_MOST_NODES = 1500
_ROUNDS_REMEMBERED = 3


def train(rules: RuleSet, rounds: Sequence[tuple[int, int]] = ROUNDS) -> Iterator[tuple[bytes, str]]:
    """After each round, the weights so far and a line of progress. The first round counts only material."""
    data = bytes(2 * Model(rules, []).size)
    gathered: list[list[Sample]] = []
    for number, (positions, depth) in enumerate(rounds, 1):
        evaluate, limits = evaluator(rules, data), Limits(depth, _MOST_NODES)
        chance = Chance(SEED, rules.name, number)
        fresh: list[Sample] = []
        while len(fresh) < positions:
            fresh += play_game(rules, evaluate, limits, chance)
        gathered.append(fresh)
        model = Model(rules, [sample for samples in gathered[-_ROUNDS_REMEMBERED:] for sample in samples])
        weights = fit(model)
        data = pack(weights)
        errors = f"error {model.error(weights):.3f}, by material alone {model.error(0 * weights):.3f}"
        yield data, f"{rules.name}, round {number}: {errors}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the checkers evaluation on self-play.")
    parser.add_argument("rules", nargs="*", help=f"any of {', '.join(RULE_SETS)}; all by default")
    names = parser.parse_args().rules or list(RULE_SETS)
    if unknown := set(names) - set(RULE_SETS):
        parser.error(f"no rule set {', '.join(sorted(unknown))}")
    for name in names:
        data = b""
        for data, progress in train(RULE_SETS[name]):  # noqa: B007
            print(progress, flush=True)
        weights_file(RULE_SETS[name]).write_bytes(data)


if __name__ == "__main__":
    main()
