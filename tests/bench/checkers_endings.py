"""Three kings against one in English, from scattered positions, with level 5 on both sides."""

import argparse
import sys

import kelgu
from kelgu.chance import Chance


def positions(count):
    """The lone king starts in a double corner, its best refuge, in every second one."""
    chance = Chance(1, "three kings")
    for number in range(count):
        lone = chance.pick((1, 5, 28, 32)) if number % 2 else 1 + chance.below(32)
        three = chance.shuffled(set(range(1, 33)) - {lone})[:3]
        yield f"W:W{','.join(f'K{square}' for square in three)}:BK{lone}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.05)
    options = parser.parse_args()
    wins = []
    for fen in positions(options.games):
        match = kelgu.Match.new("checkers", rules="english", position=fen)
        while not match.result:
            match.play(kelgu.best_move(match, 5, options.seconds, seed=len(match.moves)))
        if match.result.places == (1, 2):
            wins.append((len(match.moves) + 1) // 2)
        else:
            print(f"{fen} ended by {match.result.reason}")
    print(f"Won {len(wins)} of {options.games}, the longest in {max(wins, default=0)} moves")
    return len(wins) < options.games


if __name__ == "__main__":
    sys.exit(main())
