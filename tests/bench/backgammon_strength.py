"""The equity that each level loses a decision, as GNU Backgammon judges it at 2 plies.

python -m tests.bench.backgammon_strength [--decisions 1500] [--seconds 0.3] [--seed 1]

Level 5 plays whole money games against itself, with no cube. Every level is asked at each unforced play.
"""

import argparse
import os
import statistics
import sys
import time
from itertools import count

from kelgu import Match, best_move
from kelgu.backgammon.board import facing
from kelgu.backgammon.view import plays_of
from kelgu.computer import LEVELS
from tests.bench.backgammon_peer import equity

TARGET = 0.006
PEER = "GNU Backgammon, 0 plies"


def board_after(match, move):
    after = match.at(len(match.moves))
    after.play(move)
    return facing(after.view(None).board, match.turn)


def losses_at(match, moves):
    """The judge's best is the best at 2 plies of every play that was chosen and of its own first eight."""
    ranked = sorted(plays_of(match.view(None)), key=lambda board: -equity(board, 0))
    chosen = {f"level {level}": board_after(match, move) for level, move in moves.items()} | {PEER: ranked[0]}
    best = max(equity(board, 2) for board in {*ranked[:8], *chosen.values()})
    return {player: best - equity(board, 2) for player, board in chosen.items()}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--decisions", type=int, default=1500)
    parser.add_argument("--seconds", type=float, default=0.3)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rows, times = [], []
    for games in count(1):
        match = Match.new("backgammon", rules="standard", seed=arguments.seed * 10_000 + games)
        while not match.result:
            if match.view(None).phase != "play" or match.view(None).forced:
                match.play(match.legal_moves()[0])
                continue
            moves = {}
            for level in LEVELS:
                began = time.perf_counter()
                moves[level] = best_move(match, level, arguments.seconds, seed=len(rows))
            times.append(time.perf_counter() - began)
            rows.append(losses_at(match, moves))
            match.play(moves[5])
        if len(rows) >= arguments.decisions:
            break
    print(f"{len(rows):,} unforced plays from {games} games; load {os.getloadavg()[1]:.1f}")
    means = {}
    for player in rows[0]:
        losses = [row[player] for row in rows]
        means[player] = statistics.fmean(losses)
        print(f"{player:24} {means[player]:.4f} ± {statistics.stdev(losses) / len(losses) ** 0.5:.4f}")
    print(f"level 5 thought for {statistics.fmean(times):.3f} s on average, and {max(times):.3f} s at most")
    return means["level 5"] > TARGET or means["level 5"] >= means["level 4"]


if __name__ == "__main__":
    sys.exit(main())
