"""What the network is told about a position.

The trainer compiles these very functions with Numba, so they keep to integers and tuples. A mask has bit n
for point n, as the side in question counts its points.
"""

from collections.abc import Sequence

Outline = tuple[int, int, int, int, int, int]

_BAR_BIT = 1 << 25
_POINTS = _BAR_BIT - 2
_SIX_POINTS = 0b1111110
_UNEQUAL_ROLLS = tuple((high, low) for high in range(2, 7) for low in range(1, high))

# Each input is a small whole number. The network learns its effect at these knots, and joins them by lines.
_STACK_KNOTS = (0, 1, 2, 3, 4, 6, 15)
SIDE_KNOTS = (tuple(range(16)), *[_STACK_KNOTS] * 25)
_PROSPECT_KNOTS = (
    (0, 2, 6, 11, 15, 20, 27, 36),  # rolls that hit
    (0, 2, 5, 10, 16, 24, 34, 48),  # half-pips that the enemy loses to an average roll
    (0, 4, 8, 14, 20, 28, 36),  # rolls that the last piece cannot run with
    (0, 2, 3, 4, 5, 6),  # the longest wall in front of the last piece
    tuple(range(7)),  # points closed against a piece on the bar
    tuple(range(7)),  # points that would be closed to one
    (0, 3, 6, 9, 13, 18, 20, 22, 23, 24, 25),  # where the last piece stands
    tuple(range(8)),  # how far forward the best anchor is
)
CONTACT_KNOTS = (
    *_PROSPECT_KNOTS,
    *_PROSPECT_KNOTS,
    (0, 1, 2, 4, 7, 12, 18, 25),  # how far the two sides overlap
    (0, 40, 70, 85, 100, 115, 130, 160, 200),  # the lead in the race, while there is contact
    (0, 40, 70, 85, 100, 115, 130, 160, 200),  # the same, once there is none
    (0, 1),  # whether the rules are the leaflet's
)


def outline(side: Sequence[int]) -> Outline:
    """A side's occupied points, its made points, the enemy's view of those and of its blots, bar and pips."""
    occupied = made = walls = blots = pips = bar = 0
    for point in range(1, 25):
        count = side[point]
        if count:
            occupied |= 1 << point
            pips += point * count
            if count > 1:
                made |= 1 << point
                walls |= _BAR_BIT >> point
            else:
                blots |= _BAR_BIT >> point
    bar += side[25]
    return occupied, made, walls, blots, bar, pips + 25 * bar


def contact(own: Outline, other: Outline, leaflet: int) -> tuple[int, ...]:
    """The inputs that depend on both sides, in the order of `CONTACT_KNOTS`. `own` is about to roll."""
    overlap = max(0, last_point(own) + last_point(other) - 25)
    # Being on roll is worth four pips, and a lead counts for less the longer the race is.
    lead = (other[5] - own[5] + 4) / (own[5] + other[5] + 8) ** 0.5
    race = min(200, max(0, int(100.5 + 20 * lead)))
    shared = (overlap, race if overlap else 100, 100 if overlap else race, leaflet)
    return prospects(own, other, overlap) + prospects(other, own, overlap) + shared


def last_point(side: Outline) -> int:
    return 25 if side[4] else (side[0] | 1).bit_length() - 1


def prospects(own: Outline, other: Outline, overlap: int) -> tuple[int, ...]:
    """How well one side can hit, enter and escape."""
    last = last_point(own)
    if not overlap:
        return 0, 0, 0, 0, 0, 0, last, 0
    occupied, made, _, _, bar, _ = own
    ahead = (1 << last) - 1
    walls, blots = other[2], other[3] & ahead
    hits, cost = shots(occupied, bar, _POINTS ^ walls, blots) if blots else (0, 0)
    closed = (walls >> 19).bit_count()
    wall, rest = 0, walls & ahead
    while rest and wall < 6:
        rest &= rest >> 1
        wall += 1
    anchors = made >> 18
    anchor = 8 - (anchors & -anchors).bit_length() if anchors else 0
    stuck = blocked_rolls(other[1] >> (25 - last))
    return hits, cost // 18, stuck, wall, closed if bar else 0, closed, last, anchor


def shots(occupied: int, bar: int, free: int, blots: int) -> tuple[int, int]:
    """How many of the 36 rolls hit a blot, and the pips that the best hit costs, summed over those rolls."""
    first = _BAR_BIT if bar else occupied
    # Where each die lands when it is played first.
    by = (
        0,
        first >> 1 & free,
        first >> 2 & free,
        first >> 3 & free,
        first >> 4 & free,
        first >> 5 & free,
        first >> 6 & free,
    )
    rolls = cost = 0
    for high, low in _UNEQUAL_ROLLS:
        by_high, by_low = by[high], by[low]
        reach = by_high | by_low
        if not bar:
            reach |= by_high >> low | by_low >> high
        elif bar == 1:
            reach |= (by_high and (by_high | occupied) >> low) | (by_low and (by_low | occupied) >> high)
        hits = reach & blots
        if hits:
            rolls += 2
            cost += 2 * hits.bit_length() - 2
    for die in range(1, 7):
        reach = by[die]
        if reach:
            if bar < 4:
                reach |= (reach | occupied) >> die & free
            if bar < 3:
                reach |= reach >> die & free
            if bar < 2:
                reach |= reach >> die & free
            hits = reach & blots
            if hits:
                rolls += 1
                cost += hits.bit_length() - 1
    return rolls, cost


def blocked_rolls(walls: int) -> int:
    """How many of the 36 rolls one piece cannot play both dice of. Bit n of `walls` is n pips ahead of it."""
    blocked = 0
    for die in range(1, 7):
        second = walls >> die | walls if walls >> die & 1 else walls >> die
        blocked += (second & _SIX_POINTS).bit_count()
    return blocked
