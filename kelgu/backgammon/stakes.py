"""What a game's outcomes are worth at a score, with and without the doubling cube.

The cube follows Rick Janowski's model: the truth lies between a dead cube, which is never turned again, and a
live one, which is always turned at the very point where the other side could as well drop as take.
"""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from kelgu.backgammon.network import Chances
from kelgu.backgammon.view import View

LIVELINESS = 0.68
OWN, CENTRE, OTHER = 1, 0, -1

# Close to what the network makes of the starting position, with neither side on roll.
_NEW_GAME: Chances = (0.5, 0.135, 0.006, 0.135, 0.006)
# While both sides need more than this, a match is played like a money game.
_MONEY_BEYOND = 12
_FARTHEST = 25
_REDOUBLES = 4

Curve = list[tuple[float, float]]


class Stakes(NamedTuple):
    """A game as one side sees it. A worth is in points for money, and from -1 to 1 in a match."""

    own_needs: int
    """Points still to win; 0 for money."""
    other_needs: int
    leaflet: bool
    has_cube: bool

    @staticmethod
    def of(view: View, seat: int) -> "Stakes":
        own, other = (min(_FARTHEST, (view.to or 0) - view.score[side]) for side in (seat, 1 - seat))
        if view.to is None or min(own, other) > _MONEY_BEYOND:
            own = other = 0
        # Filling the table from the end of the match keeps its recursion shallow.
        for fewer in range(1, own + 1):
            for others in range(1, other + 1):
                match_equity(fewer, others, view.leaflet, False)
        return Stakes(own, other, view.leaflet, view.has_cube)

    def turned(self) -> "Stakes":
        return Stakes(self.other_needs, self.own_needs, self.leaflet, self.has_cube)

    def worth(self, points: int) -> float:
        """Of winning so many points, or of losing them if negative."""
        own, other, leaflet, _ = self
        if not own:
            return points
        post_crawford = min(own, other) == 1
        own, other = own - max(points, 0), other + min(points, 0)
        return 1 if own <= 0 else -1 if other <= 0 else match_equity(own, other, leaflet, post_crawford)

    def unit(self, cube: int) -> float:
        """Half the gap between a plain win and a plain loss. Dividing by it puts all scores on one scale."""
        return max(1e-9, (self.worth(cube) - self.worth(-cube)) / 2)

    def payoffs(self, cube: int) -> tuple[float, ...]:
        """The worth of a plain loss, and then what each of the five chances adds to it."""
        sizes = (1, 1, 1) if self.leaflet else (1, 2, 3)
        win, gammon, backgammon = (self.worth(size * cube) for size in sizes)
        loss, lost_gammon, lost_backgammon = (self.worth(-size * cube) for size in sizes)
        return (
            loss,
            win - loss,
            gammon - win,
            backgammon - gammon,
            lost_gammon - loss,
            lost_backgammon - lost_gammon,
        )

    def cubeless(self, chances: Chances, cube: int) -> float:
        return sum(chance * payoff for chance, payoff in zip((1, *chances), self.payoffs(cube), strict=True))

    def may_double(self, cube: int, owner: int) -> bool:
        """Whether it is allowed, and could gain anything."""
        return self.has_cube and owner != OTHER and not 0 < self.own_needs <= cube

    def holding(self, chances: Chances, cube: int, owner: int, liveliness: float) -> float:
        """The worth of playing on with the cube where it is."""
        win, gammon, backgammon, lose_gammon, lose_backgammon = chances
        wins, losses = max(win, 1e-9), max(1 - win, 1e-9)

        def line(stake: int) -> Curve:
            loss, won, *extra = self.payoffs(stake)
            low = loss + (lose_gammon * extra[2] + lose_backgammon * extra[3]) / losses
            return [(0, low), (1, loss + won + (gammon * extra[0] + backgammon * extra[1]) / wins)]

        live = _read(self._live_curve(line, cube, owner, _REDOUBLES), win)
        return liveliness * live + (1 - liveliness) * self.cubeless(chances, cube)

    def deciding(self, chances: Chances, cube: int, owner: int, liveliness: float) -> float:
        """The worth of being on roll, free to double first."""
        held = self.holding(chances, cube, owner, liveliness)
        if not self.may_double(cube, owner):
            return held
        return max(held, min(self.holding(chances, 2 * cube, OTHER, liveliness), self.worth(cube)))

    def _live_curve(self, line: Callable[[int], Curve], cube: int, owner: int, redoubles: int) -> Curve:
        """Worth against the chance to win: straight, but for a corner at each side's cashing point."""
        first, last = line(cube)
        corners = []
        for doubler, stakes in ((OTHER, self.turned()), (OWN, self)):
            if redoubles and stakes.may_double(cube, doubler * owner):
                cashed = self.worth(doubler * cube)
                taken = self._live_curve(line, 2 * cube, -doubler, redoubles - 1)
                corners.append((_read([(worth, chance) for chance, worth in taken], cashed), cashed))
        return [first, *corners, last]


def _read(curve: Curve, at: float) -> float:
    for (left, low), (right, high) in pairwise(curve):
        if at <= left:
            return low
        if at <= right:
            return low + (high - low) * (at - left) / (right - left)
    return curve[-1][1]


@cache
def match_equity(own_needs: int, other_needs: int, leaflet: bool, post_crawford: bool) -> float:
    """The worth of a score before the opening throw, from -1 to 1, between equal players."""
    if own_needs >= other_needs:
        return (
            0 if own_needs == other_needs else -match_equity(other_needs, own_needs, leaflet, post_crawford)
        )
    stakes = Stakes(own_needs, other_needs, leaflet, not leaflet and own_needs > 1)
    if stakes.has_cube:
        return stakes.holding(_NEW_GAME, 1, CENTRE, LIVELINESS)
    # After the Crawford game the trailer has nothing to lose by doubling at once.
    return stakes.cubeless(_NEW_GAME, 2 if post_crawford and not leaflet else 1)
