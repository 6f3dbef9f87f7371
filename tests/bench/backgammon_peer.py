"""GNU Backgammon (`gnubg-nn`) as the judge of the backgammon benchmarks."""

from functools import cache

import gnubg_nn

from kelgu.backgammon.board import OFF, PIECES, defeat


def to_peer(board):
    """The peer lists the side on roll last, and leaves out the pieces that are off."""
    return [list(board[1][1:]), list(board[0][1:])]


def peer_outcomes(board, dice):
    keys = gnubg_nn.moves(to_peer(board), *dice)
    boards = (gnubg_nn.board_from_position_key(key) for key in keys)
    return {tuple((PIECES - sum(side), *side) for side in reversed(after)) for after in boards} or {board}


@cache
def equity(after, plies):
    """Cubeless money equity, for the side whose play left this board."""
    own, other = after
    if own[OFF] == PIECES:
        return defeat(other)
    win, gammon, backgammon, lose_gammon, lose_backgammon = gnubg_nn.probabilities(
        to_peer((other, own)), plies
    )
    return 1 - 2 * win - gammon - backgammon + lose_gammon + lose_backgammon
