"""Each backgammon level against the one below it, and level 1 against a child's rules of thumb.

python -m tests.bench.backgammon_levels [--matches 200]

Levels 4 and 5 are too close for 200 matches to tell apart; `backgammon_strength` compares them.
"""

import argparse
import sys

from kelgu import Match, best_move
from kelgu.backgammon.board import BAR, HOME, OFF
from kelgu.backgammon.notation import write_play
from kelgu.backgammon.view import plays_of
from kelgu.chance import Chance

TARGET = 0.65


def level(number):
    return lambda match, seed: best_move(match, number, seed=seed)


def by_chance(match, seed):
    return Chance(seed).pick(match.legal_moves())


def child(match, seed):
    """Bears off, hits, and keeps pieces in pairs. Otherwise it moves anything that is not yet home."""

    def liking(board):
        own, other = board
        return own[OFF], other[BAR], -own[1:BAR].count(1), -sum(own[HOME + 1 :])

    plays = plays_of(match.view(None))
    return write_play(plays[max(Chance(seed).shuffled(plays), key=liking)]) if plays else "roll"


def share(first, second, matches, **options):
    """Of the matches that `first` wins. Each set of dice is played from both seats."""
    wins = 0
    for number in range(matches):
        match, seat = Match.new("backgammon", seed=number // 2, **options), number % 2
        while not match.result:
            player = first if match.turn == seat else second
            match.play(player(match, number * 100_000 + len(match.moves)))
        wins += match.result.places[seat] == 1
    return wins / matches


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--matches", type=int, default=200)
    matches = parser.parse_args().matches
    for name, player in (("random plays", by_chance), ("a child's rules", child)):
        print(
            f"{name} against level 1, single leaflet games: {share(player, level(1), matches):.1%}",
            flush=True,
        )
    shares = []
    for number in (2, 3, 4):
        shares.append(share(level(number), level(number - 1), matches, rules="standard", to=7))
        print(f"level {number} against level {number - 1}, 7-point matches: {shares[-1]:.1%}", flush=True)
    return min(shares) < TARGET


if __name__ == "__main__":
    sys.exit(main())
