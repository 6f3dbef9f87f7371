"""The legal plays of a roll (B2 to B5, B7, B8). The side that moves is first in every board here."""

from functools import lru_cache

from kelgu.backgammon.board import BAR, HOME, OFF, PIECES, Board, Step, last_point, moved

Dice = tuple[int, ...]
Play = tuple[Step, ...]


def to_play(dice: Dice) -> Dice:
    """The numbers that a roll gives, the larger first and doubles four times."""
    return dice * 2 if dice[0] == dice[1] else (max(dice), min(dice))


def without(dice: Dice, die: int) -> Dice:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def shut_out(board: Board, dice: Dice) -> bool:
    """Whether a piece is on the bar and none of the dice enters it."""
    return board[0][BAR] > 0 and all(board[1][die] > 1 for die in dice)


def steps_of(board: Board, die: int, unused: Dice, leaflet: bool, ceiling: int = BAR) -> list[Step]:
    """What one of the unused dice can do, from the rear forward, whatever that leaves for the others."""
    own, other = board
    last = last_point(own)
    lowest = BAR if last == BAR and not (leaflet and shut_out(board, unused)) else 1
    steps = []
    for start in range(min(last, ceiling), lowest - 1, -1):
        if not own[start]:
            continue
        if start > die:
            enemies = other[BAR - start + die]
            if enemies < 2:
                steps.append(Step(start, start - die, die, enemies == 1))
        elif last <= HOME and start in (die, last):
            steps.append(Step(start, OFF, die, False))
    return steps


def outcomes(board: Board, dice: Dice, leaflet: bool) -> dict[Board, Play]:
    """Each board that the roll can lead to, with the first play that does. A pass is the empty play.

    The first play is the one that is logged, so the order of this search is part of the save format.
    """
    high, low = max(dice), min(dice)
    if high == low:
        return _outcomes_of_doubles(board, high, leaflet)
    both: dict[Board, Play] = {}
    only: dict[int, dict[Board, Play]] = {high: {}, low: {}}
    firsts = steps_of(board, high, dice, leaflet) + steps_of(board, low, dice, leaflet)
    for first in sorted(firsts, key=lambda step: -step.start):
        middle = moved(board, first.start, first.end)
        only[first.die][middle] = (first,)
        die = high + low - first.die
        # A piece behind the first one has already been tried as the first, in an order that is no less legal.
        for second in steps_of(middle, die, (die,), leaflet, first.start):
            both.setdefault(moved(middle, second.start, second.end), (first, second))
    # The last piece need not take two steps to go where one takes it.
    both |= {after: play for after, play in only[high].items() if after[0][OFF] == PIECES and after in both}
    return both or only[high] or only[low] or {board: ()}


def _outcomes_of_doubles(board: Board, die: int, leaflet: bool) -> dict[Board, Play]:
    plays: dict[Board, Play] = {board: ()}
    for _ in range(4):
        # Moving from the rear forward meets each outcome exactly once.
        longer = {
            moved(before, step.start, step.end): (*play, step)
            for before, play in plays.items()
            for step in steps_of(before, die, (die,), leaflet, play[-1].start if play else BAR)
        }
        if not longer:
            break
        plays = longer
    return plays


legal_plays = lru_cache(maxsize=16)(outcomes)
"""For the position on the table, which a screen asks about at every tap. Never change the answer."""
