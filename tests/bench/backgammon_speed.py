"""Backgammon positions weighed a second, against the same network as plain loops, and the clock's precision.

python -m tests.bench.backgammon_speed
python -m tests.bench.in_pyodide tests/bench/backgammon_speed.py
"""

import statistics
import sys
from time import perf_counter

from kelgu import Match, best_move
from kelgu.backgammon.network import WEIGHTS, Network
from kelgu.backgammon.view import plays_of
from tests.engine.backgammon.plain_network import PlainNetwork


def decisions():
    for seed in range(3):
        match = Match.new("backgammon", rules="standard", seed=seed)
        while not match.result:
            if len(plays_of(match.view(None))) > 1:
                yield match.at(len(match.moves))
            match.play(best_move(match, 4) if match.view(None).phase == "play" else "roll")


def timed(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return perf_counter() - began


def weigh(network, boards):
    for own, other in boards:
        network.chances(other, own, False)


def main():
    matches, data = list(decisions()), WEIGHTS.read_bytes()
    boards = [board for match in matches for board in plays_of(match.view(None))]
    # The best of several short runs, each with empty caches, is the one least disturbed by other programs.
    batches = [boards[start : start + 20] for start in range(0, len(boards), 20)]
    runs = [[timed(weigh, network, batch) for batch in batches] for network in map(Network, [data] * 5)]
    lanes = len(boards) / sum(map(min, *runs))
    plain = PlainNetwork(data)
    loops = 1 / statistics.median(timed(weigh, plain, [board]) for board in boards[::40])
    print(f"{sys.platform}, Python {sys.version.split()[0]}")
    print(f"{lanes:,.0f} positions a second, {lanes / loops:.0f} times as many as plain loops")
    print(f"loading the weights: {1000 * min(timed(Network, data) for _ in range(5)):.0f} ms")
    for seconds, sample in ((0.05, matches), (1, matches[::8])):
        times = [timed(best_move, match, 5, seconds) for match in sample]
        print(f"level 5 given {seconds} s: mean {statistics.fmean(times):.3f} s, longest {max(times):.3f} s")


if __name__ == "__main__":
    main()
