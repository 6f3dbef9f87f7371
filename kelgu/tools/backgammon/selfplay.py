"""Many games of self-play at once, compiled with Numba.

A board is 52 counts: the side on roll, then the side that waits. The rules are those of
`kelgu.backgammon.plays`, written again over arrays; `tests/bench/backgammon_moves.py` compares the two.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

from kelgu.backgammon import features

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

KNOTS = (*features.SIDE_KNOTS, *features.SIDE_KNOTS, *features.CONTACT_KNOTS)
FIRST_ROW = np.cumsum([0, *(knots[-1] + 1 for knots in KNOTS)])
INPUTS = len(KNOTS)
WIDE, NARROW, OUTCOMES = 192, 32, 5
MOST_PLAYS = 4096


def compiled(function: Function) -> Function:
    return cast(Function, njit(fastmath=True, error_model="numpy")(function))


def borrowing(function: Function) -> Function:
    """For code that allocates nothing: it need not count references to each slice."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(Function, njit(**options)(function))


def _teach_numba_the_features() -> None:
    def population(context: Any, value: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])

    count_bits: Any = intrinsic(population)
    count_zeros: Any = leading_zeros
    overload_method(types.Integer, "bit_count")(lambda value: lambda value: count_bits(value))
    overload_method(types.Integer, "bit_length")(lambda value: lambda value: 64 - count_zeros(value))
    for name in ("outline", "contact", "last_point", "prospects", "shots", "blocked_rolls"):
        register_jitable(_nrt=False)(getattr(features, name))


_teach_numba_the_features()


@borrowing
def _copy(source: Array, target: Array) -> None:
    for index in range(52):
        target[index] = source[index]


@borrowing
def _extend(boards: Array, ceilings: Array, parent: int, end: int, die: int, spare: int, leaflet: int) -> int:
    """Append the boards that one die reaches from `parent`, from no point above its ceiling."""
    board = boards[parent]
    last = 25
    while last and not board[last]:
        last -= 1
    lowest = 1
    if last == 25 and not (leaflet and board[26 + die] > 1 and board[26 + spare] > 1):
        lowest = 25
    for start in range(min(last, ceilings[parent]), lowest - 1, -1):
        if not board[start]:
            continue
        stop = max(start - die, 0)
        if board[51 - stop] > 1 if stop else last > 6 or (start < die and start < last):
            continue
        child = boards[end]
        _copy(board, child)
        child[start] -= 1
        child[stop] += 1
        if stop and child[51 - stop]:
            child[51 - stop] = 0
            child[51] += 1
        ceilings[end] = start
        end += 1
    return end


@borrowing
def list_plays(
    board: Array, high: int, low: int, leaflet: int, boards: Array, marks: Array
) -> tuple[int, int]:
    """Fill `boards`, and return the range of it that holds each outcome of the roll once."""
    _copy(board, boards[0])
    marks[0] = 25
    if high == low:
        begin, end = 0, 1
        for _ in range(4):
            grown = end
            for parent in range(begin, end):
                grown = _extend(boards, marks, parent, grown, high, high, leaflet)
            if grown == end:
                break
            begin, end = end, grown
        return begin, end
    middle = _extend(boards, marks, 0, 1, high, low, leaflet)
    begin = end = _extend(boards, marks, 0, middle, low, high, leaflet)
    for parent in range(1, begin):
        marks[parent] = 25
        die = low if parent < middle else high
        end = _extend(boards, marks, parent, end, die, die, leaflet)
    if end > begin:
        return begin, _drop_repeats(boards, marks, begin, end)
    return (1, middle) if middle > 1 else (1, begin) if begin > 1 else (0, 1)


_SALT = np.random.default_rng(0).integers(1 << 56, size=52)


@borrowing
def _drop_repeats(boards: Array, hashes: Array, begin: int, end: int) -> int:
    kept = begin
    for index in range(begin, end):
        key = repeats = 0
        for point in range(52):
            key += boards[index, point] * _SALT[point]
        for earlier in range(begin, kept):
            repeats += hashes[earlier] == key
        if not repeats:
            hashes[kept] = key
            _copy(boards[index], boards[kept])
            kept += 1
    return kept


@borrowing
def _describe(own: Any, other: Any, leaflet: int, values: Array) -> None:
    for point in range(26):
        values[point] = own[point]
        values[26 + point] = other[point]
    for index, value in enumerate(features.contact(features.outline(own), features.outline(other), leaflet)):
        values[52 + index] = value


@borrowing
def _update(table: Array, values: Array, previous: Array, sums: Array) -> None:
    """Bring the first layer from one position to the next, which differs in few inputs."""
    for index in range(INPUTS):
        if values[index] != previous[index]:
            new = table[FIRST_ROW[index] + values[index]]
            old = table[FIRST_ROW[index] + previous[index]]
            for unit in range(WIDE):
                sums[unit] += new[unit] - old[unit]
            previous[index] = values[index]


@borrowing
def _finish(sums: Array, layers: tuple[Array, ...], narrow: Array, chances: Array) -> None:
    """The two small layers. Each has a row of weights for a unit, with the bias at its end."""
    middle, top = layers
    zero = np.float32(0)
    for unit in range(0, NARROW, 4):
        # Four sums at a time share each load of the wide layer.
        first = second = third = fourth = zero
        for source in range(WIDE):
            signal = max(sums[source], zero)
            first += signal * middle[unit, source]
            second += signal * middle[unit + 1, source]
            third += signal * middle[unit + 2, source]
            fourth += signal * middle[unit + 3, source]
        for offset, total in enumerate((first, second, third, fourth)):
            narrow[unit + offset] = max(total + middle[unit + offset, WIDE], zero)
    for outcome in range(OUTCOMES):
        total = top[outcome, NARROW]
        for source in range(NARROW):
            total += narrow[source] * top[outcome, source]
        chances[outcome] = 1 / (1 + np.exp(min(-total, np.float32(30))))


@borrowing
def _score_loss(loser: Any, chances: Array) -> None:
    gammon = loser[0] == 0
    chances[0] = chances[1] = chances[2] = 0
    chances[3] = gammon
    chances[4] = gammon and features.last_point(features.outline(loser)) > 18


@compiled
def advance(
    games: Array,
    leaflets: Array,
    dice: Array,
    whims: Array,
    table: Array,
    bias: Array,
    layers: tuple[Array, ...],
) -> tuple[Array, Array]:
    """Play one roll in each game. Return the inputs before it, and the mover's chances after the best play.

    Where `whims` is not negative it picks the play that is made instead, so that odd positions are met too.
    """
    seen = np.empty((len(games), INPUTS), np.int32)
    targets = np.empty((len(games), OUTCOMES), np.float32)
    boards, marks = np.empty((2 * MOST_PLAYS, 52), np.int8), np.empty(2 * MOST_PLAYS, np.int64)
    values, previous = np.empty(INPUTS, np.int32), np.zeros(INPUTS, np.int32)
    sums, narrow, chances = bias.copy(), np.empty(NARROW, np.float32), np.empty(OUTCOMES, np.float32)
    for game in range(len(games)):
        board, leaflet = games[game], leaflets[game]
        _describe(board[:26], board[26:], leaflet, seen[game])
        begin, end = list_plays(board, dice[game, 0], dice[game, 1], leaflet, boards, marks)
        best, lowest = begin, 9.0
        for play in range(begin, end):
            if boards[play, 0] == 15:
                _score_loss(boards[play, 26:], chances)
            else:
                _describe(boards[play, 26:], boards[play, :26], leaflet, values)
                _update(table, values, previous, sums)
                _finish(sums, layers, narrow, chances)
            win, gammon, backgammon, lose_gammon, lose_backgammon = chances
            # The leaflet pays nothing for gammons, but a trace of them keeps decided games moving.
            equity = 2 * win + (0.01 if leaflet else 1) * (
                gammon + backgammon - lose_gammon - lose_backgammon
            )
            if equity < lowest:
                best, lowest = play, float(equity)
                target = targets[game]
                target[0], target[1], target[2] = 1 - win, lose_gammon, lose_backgammon
                target[3], target[4] = gammon, backgammon
        if whims[game] >= 0:
            best = begin + whims[game] % (end - begin)
        for point in range(26):
            board[point], board[26 + point] = boards[best, 26 + point], boards[best, point]
    return seen, targets


@compiled
def spread(seen: Array, first_ramp: Array, ramps: Array) -> Array:
    """The inputs as the learner takes them: for each pair of knots, how far along it the value is."""
    dense = np.zeros((len(seen), first_ramp[-1]), np.float32)
    for game in range(len(seen)):
        for index in range(INPUTS):
            if seen[game, index]:
                row = FIRST_ROW[index] + seen[game, index]
                for ramp in range(first_ramp[index], first_ramp[index + 1]):
                    dense[game, ramp] = ramps[row, ramp - first_ramp[index]]
    return dense


@compiled
def tabulate(slopes: Array, ramp_of_row: Array, table: Array) -> None:
    """Fill in what each value of each input adds to the first layer."""
    for index in range(INPUTS):
        for row in range(FIRST_ROW[index] + 1, FIRST_ROW[index + 1]):
            below, slope, here = table[row - 1], slopes[ramp_of_row[row]], table[row]
            for unit in range(WIDE):
                here[unit] = below[unit] + slope[unit]


@compiled
def adam(weights: Array, gradient: Array, moments: Array, rate: float) -> None:
    """One step of AdamW on flat arrays."""
    single = np.float32
    mean, square = moments[0], moments[1]
    for index in range(len(weights)):
        # The tiny terms keep idle weights out of the subnormal numbers, which are slow.
        slope = gradient[index] + single(1e-12)
        mean[index] += single(0.1) * (slope - mean[index])
        square[index] += single(0.002) * (slope * slope - square[index])
        step = mean[index] / (np.sqrt(square[index]) + single(1e-4)) + single(0.01) * weights[index]
        weights[index] -= single(rate) * step
