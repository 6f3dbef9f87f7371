"""Backgammon's legal plays and Position IDs against GNU Backgammon's, and the trainer's plays against ours.

python -m tests.bench.backgammon_moves
"""

import sys

import gnubg_nn
import numpy as np

from kelgu.backgammon.board import facing
from kelgu.backgammon.plays import outcomes
from kelgu.backgammon.position import write_position
from kelgu.chance import Chance
from kelgu.tools.backgammon.selfplay import MOST_PLAYS, list_plays
from tests.bench.backgammon_peer import peer_outcomes, to_peer
from tests.engine.backgammon.boards import ROLLS, random_match, scattered


def positions():
    chance = Chance(1, "moves")
    yield from (scattered(chance) for _ in range(2000))
    for seed in range(15):
        match = random_match(seed, rules="standard")
        views = (match.at(count).view(None) for count in range(len(match.moves)))
        yield from (facing(view.board, view.turn) for view in views if view.phase == "play")


def trainer_outcomes(board, dice, leaflet):
    boards, marks = np.empty((2 * MOST_PLAYS, 52), np.int8), np.empty(2 * MOST_PLAYS, np.int64)
    begin, end = list_plays(np.array(board[0] + board[1], np.int8), *dice, leaflet, boards, marks)
    return {(tuple(after[:26]), tuple(after[26:])) for after in boards[begin:end].tolist()}


def main():
    boards = list(positions())
    differences = []
    for board in boards:
        name = write_position(board)
        if name != gnubg_nn.position_id(to_peer(board)):
            differences.append(f"{name}: the Position ID")
        for dice in ROLLS:
            standard, leaflet = (set(outcomes(board, dice, leaflet)) for leaflet in (False, True))
            if standard != peer_outcomes(board, dice):
                differences.append(f"{name} {dice}: GNU Backgammon's plays")
            if [standard, leaflet] != [trainer_outcomes(board, dice, leaflet) for leaflet in (0, 1)]:
                differences.append(f"{name} {dice}: the trainer's plays")
    print(
        *differences[:20],
        f"{len(boards):,} positions, 21 rolls each: {len(differences)} differences",
        sep="\n",
    )
    return bool(differences)


if __name__ == "__main__":
    sys.exit(main())
