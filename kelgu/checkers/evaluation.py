"""What a quiet position is worth: material, plus weights that `kelgu.tools.checkers.train` learns.

A window is six squares, three rows by four columns, and has a weight for each way that men can fill it.
The windows of White's half are those of Black's half, turned round with the colours swapped. Every weight
has an early and a late value, blended by the number of pieces left.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from kelgu.checkers.board import Board, each
from kelgu.checkers.memo import Memo
from kelgu.checkers.rulesets import RuleSet

Evaluate = Callable[[int, int, int, int], int]
"""From White's pieces, Black's, the kings and the side to move, to the score for that side."""

MAN = 100
SCALE = 150
"""`tanh(score / SCALE)` is the expected result, from -1 to 1."""
FILLINGS = 3**6

# Black's pieces ride this far above White's in one integer, where they hash apart from them.
_BLACK = 77
# The early value rides above the late one in one integer, so that one addition serves both.
_EARLY = 16
_HALF = 1 << _EARLY - 1


class Window(NamedTuple):
    squares: tuple[int, ...]
    top_row: int
    table: int
    sign: int


class Weights(NamedTuple):
    """The order of a weights file, which holds the early values and then the late ones, a byte each."""

    windows: Sequence[int]
    """`FILLINGS` for each table."""
    king_squares: Sequence[int]
    """For a white king, by square number."""
    first_king: int
    turn: int


def windows(board: Board) -> list[Window]:
    turned = dict(zip(board.places, reversed(board.places), strict=True))
    corners = [(left, top) for top in range(board.size // 2 - 1) for left in range(0, board.size - 2, 2)]
    found = []
    for table, (left, top) in enumerate(corners):
        squares = tuple(at for at, (x, y) in board.places.items() if 0 <= x - left < 4 and 0 <= y - top < 3)
        found.append(Window(squares, top, table, 1))
        found.append(Window(tuple(turned[at] for at in squares), board.size - 3 - top, table, -1))
    return found


def king_bonus(rules: RuleSet) -> int:
    """What a king is worth above a man, before the learned part."""
    return 130 if rules.flying_kings else 40


def damping(rules: RuleSet, white: int, black: int, kings: int) -> int:
    """What to divide a score by: a flying king holds the draw against more than its own worth."""
    if not (rules.flying_kings and white & kings and black & kings):
        return 1
    weaker, stronger = (white, black) if white.bit_count() < black.bit_count() else (black, white)
    diagonal = rules.board.long_diagonal
    count = stronger.bit_count()
    if count <= 2 or (count == 3 and (rules.size > 8 or (weaker & diagonal and not stronger & diagonal))):
        return 8
    return 2 if count - weaker.bit_count() <= 1 else 1


def weights_file(rules: RuleSet) -> Path:
    return Path(__file__).with_name("weights") / f"{rules.name}.bin"


@cache
def trained(rules: RuleSet) -> Evaluate:
    return evaluator(rules, weights_file(rules).read_bytes())


def evaluator(rules: RuleSet, data: bytes) -> Evaluate:
    board = rules.board
    weights = _unpack(board, data)
    bands = _bands(board, weights)
    crowns = Memo(partial(_kings_worth, rules, weights))
    full = 2 * board.armies[0].bit_count()
    turn, flying = (weights.turn + _HALF, -weights.turn + _HALF), rules.flying_kings

    def evaluate(white: int, black: int, kings: int, side: int) -> int:
        men = white | black << _BLACK
        both = turn[side]
        if kings:
            crowned = men & (kings | kings << _BLACK)
            both += crowns[crowned]
            men ^= crowned
        for shift, mask, band in bands:
            both += band[men >> shift & mask]
        whites, blacks = white.bit_count(), black.bit_count()
        late = (both & 2 * _HALF - 1) - _HALF
        score = MAN * (whites - blacks) + late + ((both >> _EARLY) - late) * (whites + blacks) // full
        if kings:
            if flying:
                score //= damping(rules, white, black, kings)
            elif whites > blacks:
                score += _pursuit(board, white & kings, black)
            elif blacks > whites:
                score -= _pursuit(board, black & kings, white)
        return -score if side else score

    return evaluate


def _unpack(board: Board, data: bytes) -> Weights:
    values = array("b", data)
    half = len(values) // 2
    both = [(early << _EARLY) + late for early, late in zip(values[:half], values[half:], strict=True)]
    kings_at = half - 2 - len(board.places)
    return Weights(both[:kings_at], both[kings_at:-2], *both[-2:])


def _bands(board: Board, weights: Weights) -> list[tuple[int, int, Memo[int]]]:
    """Few men move in a search, so the windows of three whole rows are summed once and remembered."""

    def window_worth(window: Window, men: int) -> int:
        ours, theirs = (men, men >> _BLACK)[:: window.sign]
        filling = 0
        for square in window.squares:
            filling = 3 * filling + (1 if square & ours else 2 if square & theirs else 0)
        return window.sign * weights.windows[window.table * FILLINGS + filling]

    def band_worth(shift: int, parts: list[tuple[int, Memo[int]]], men: int) -> int:
        men <<= shift
        return sum([known[men & mask] for mask, known in parts])

    bands = []
    every = windows(board)
    for top in range(board.size - 2):
        rows = board.rows(top, top + 3)
        shift = (rows & -rows).bit_length() - 1
        parts = [(_both(sum(w.squares)), Memo(partial(window_worth, w))) for w in every if w.top_row == top]
        bands.append((shift, _both(rows >> shift), Memo(partial(band_worth, shift, parts))))
    return bands


def _both(squares: int) -> int:
    return squares | squares << _BLACK


def _kings_worth(rules: RuleSet, weights: Weights, kings: int) -> int:
    board = rules.board
    white, black = kings & board.squares, kings >> _BLACK
    bonus = king_bonus(rules) * (white.bit_count() - black.bit_count())
    return (
        (bonus << _EARLY)
        + bonus
        + weights.first_king * (bool(white) - bool(black))
        + sum([weights.king_squares[int(board.numbers[king]) - 1] for king in each(white)])
        - sum([weights.king_squares[-int(board.numbers[king])] for king in each(black)])
    )


def _pursuit(board: Board, hunters: int, prey: int) -> int:
    """One-step kings win only by closing in and trading, which is too far off for the search to see."""
    if not (hunters and prey):
        return 0
    places = board.places
    targets = [places[square] for square in each(prey)]
    score = 120 // len(targets)
    for king in each(hunters):
        x, y = places[king]
        score += 2 * (board.size - min([abs(x - a) + abs(y - b) for a, b in targets]))
    return score
