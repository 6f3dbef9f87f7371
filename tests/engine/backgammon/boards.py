"""Positions for the backgammon tests, and a slow, plain reading of the rules to compare the engine with."""

from itertools import permutations

from kelgu import Match
from kelgu.backgammon.board import BAR, PIECES
from kelgu.backgammon.position import write_position
from kelgu.chance import Chance

ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


def side(points):
    return PIECES - sum(points.values()), *(points.get(point, 0) for point in range(1, BAR + 1))


def table(white, brown, roll=None, rules="standard", **options):
    """White is on roll. Each side's points are on its own numbering."""
    match = Match.new(
        "backgammon", rules=rules, position=write_position((side(white), side(brown))), **options
    )
    if roll:
        match.play(f"roll {roll}")
    return match


def scattered(chance):
    """A board that no game need reach: heaps, blots, pieces on the bar, and sides half borne off."""
    sides = [{}, {}]
    for seat in (0, 1):
        reach = chance.pick((6, 8, 25, 25))
        for _ in range(chance.pick((1, 2, 4, 9, 15, 15))):
            free = [
                point for point in range(1, reach + 1) if point == BAR or BAR - point not in sides[1 - seat]
            ]
            if sides[seat] and (not free or chance.below(2)):
                point = chance.pick(list(sides[seat]))
            else:
                point = chance.pick(free) if free and (reach < BAR or chance.below(9)) else BAR
            sides[seat][point] = sides[seat].get(point, 0) + 1
    return side(sides[0]), side(sides[1])


def random_match(seed, length=10_000, **options):
    """Seeded random moves, with few doubles and the odd resignation."""
    match, chance = Match.new("backgammon", seed=seed, **options), Chance(seed, "test")
    while not match.result and len(match.moves) < length:
        moves, view = match.legal_moves(), match.view(None)
        if not view.ending and chance.below(300) == 0:
            match.resign(chance.below(2), 1 if view.leaflet else 1 + chance.below(3))
        else:
            match.play("roll" if "roll" in moves and chance.below(30) else chance.pick(moves))
    return match


def plain_plays(board, dice, leaflet):
    """Every legal sequence of (start, end, die), with the board that it leaves."""
    numbers = dice * 2 if dice[0] == dice[1] else dice
    found = {}
    for order in set(permutations(numbers)):
        _sequences(board, order, leaflet, (), found)
    most = max(len(play) for play in found)
    larger = most == 1 and any(play and play[0][2] == max(dice) for play in found)
    full = {
        play: after
        for play, after in found.items()
        if len(play) == most and (not larger or play[0][2] == max(dice))
    }
    return full | {
        play: after for play, after in found.items() if after[0][0] == PIECES and after in full.values()
    }


def _sequences(board, dice, leaflet, play, found):
    found[play] = own, other = board
    occupied = [point for point in range(1, 26) if own[point]]
    enters = any(other[die] < 2 for die in dice)
    for start in occupied if dice else ():
        end = start - dice[0]
        if own[25] and start != 25 and (enters or not leaflet):
            continue
        if other[25 - end] > 1 if end > 0 else max(occupied) > 6 or (end < 0 and start < max(occupied)):
            continue
        mine, theirs, end = list(own), list(other), max(end, 0)
        mine[start] -= 1
        mine[end] += 1
        if end and theirs[25 - end]:
            theirs[25 - end], theirs[25] = 0, theirs[25] + 1
        _sequences((tuple(mine), tuple(theirs)), dice[1:], leaflet, (*play, (start, end, dice[0])), found)
