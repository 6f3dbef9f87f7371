"""The logic of a generated case: what is true, which pile unlocks which, and the lines of each card.

The chain is built forwards. A pile is settled in its round because each false card has a line that denies
something already known, and no sooner because one of them denies only what the round before revealed.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from kelgu.chance import Chance
from kelgu.detective.board import PILE_SIZE, PILES
from kelgu.detective.generator.setting import Line, Setting

CHAINS = {
    1: ((3, 3, 2), (3, 4, 1), (3, 2, 3)),
    2: ((2, 2, 2, 2), (2, 3, 2, 1), (3, 2, 2, 1), (2, 2, 3, 1), (3, 2, 1, 2)),
    3: ((2, 2, 2, 1, 1), (1, 2, 2, 2, 1), (2, 1, 2, 2, 1), (2, 2, 1, 1, 2), (1, 2, 2, 1, 1, 1)),
}
"""By difficulty, how many piles each round may settle."""

LEGEND_TRAITS = 7
FALSE_CARDS = PILE_SIZE - 1
NAMING_PILES = ("search", "interviews")
"""One leaves two suspects and the other clears one, so one of them has to wait for the last round."""

Clue = tuple[Line, ...]
"""The lines of one card, its opening first."""


@dataclass(frozen=True)
class Discovery:
    """When a trait becomes known, and from where: a pile, or the legend in round 0."""

    round: int
    source: str


@dataclass
class Plot:
    truth: dict[str, str]
    known: dict[str, Discovery] = field(default_factory=dict)
    piles: dict[str, list[Clue]] = field(default_factory=dict)
    """The card that holds comes first."""
    rounds: dict[str, int] = field(default_factory=dict)
    """The round in which each pile is settled."""

    def is_true(self, line: Line) -> bool:
        return self.truth[line.trait] == line.value

    def refuted(self, line: Line, before: int) -> bool:
        """Whether a detective can see through this line at the start of round `before`."""
        return not self.is_true(line) and line.trait in self.known and self.known[line.trait].round < before

    def flaw(self, clue: Clue) -> str:
        """The trait on which a false card falls first."""
        denied = (line.trait for line in clue if not self.is_true(line) and line.trait in self.known)
        return min(denied, key=lambda trait: self.known[trait].round)


def draw_plot(setting: Setting, difficulty: int, chance: Chance) -> Plot:
    truth = {trait: chance.pick(list(values)) for trait, values in setting.traits.items()}
    chain = chance.pick(CHAINS[difficulty])
    while True:
        plot = Plot(truth)
        if _lay_chain(plot, setting, chain, chance):
            return plot


def _lay_chain(plot: Plot, setting: Setting, chain: tuple[int, ...], chance: Chance) -> bool:
    """Fill in the plot, unless it comes to a round with too few piles that can be settled."""
    for trait in chance.shuffled(setting.traits)[:LEGEND_TRAITS]:
        plot.known[trait] = Discovery(0, "legend")
    finale = chance.pick(NAMING_PILES)
    for number, size in enumerate(chain, 1):
        waiting = [
            pile for pile in PILES if pile not in plot.piles and (pile != finale or number == len(chain))
        ]
        ready = [pile for pile in waiting if _can_settle(plot, setting.lines[pile], number)]
        if len(ready) < size:
            return False
        for pile in chance.shuffled(ready)[:size]:
            plot.piles[pile] = _deal(plot, setting.lines[pile], number, chance)
            plot.rounds[pile] = number
            for line in plot.piles[pile][0]:
                plot.known.setdefault(line.trait, Discovery(number, pile))
    return True


def _can_settle(plot: Plot, lines: list[Line], number: int) -> bool:
    flaws = [line for line in lines if plot.refuted(line, number)]
    return len(flaws) >= FALSE_CARDS and not all(plot.refuted(line, number - 1) for line in flaws)


def _deal(plot: Plot, lines: list[Line], number: int, chance: Chance) -> list[Clue]:
    """The four cards of a pile that is settled in round `number`."""
    stock = chance.shuffled(lines)

    def take(*wishes: Callable[[Line], bool]) -> Line:
        """A line that meets each wish in turn, except for a wish that would leave none."""
        choices = stock
        for wish in wishes:
            choices = [line for line in choices if wish(line)] or choices
        stock.remove(choices[0])
        return choices[0]

    def refuted(line: Line) -> bool:
        return plot.refuted(line, number)

    def paired(line: Line) -> Clue:
        partner = take(
            lambda other: other.opens != line.opens, plot.is_true, lambda other: not refuted(other)
        )
        return (line, partner) if line.opens else (partner, line)

    # The first flaw holds the pile back until this round. The others, too, fall to a card rather than to the
    # legend where they can, so that a settled pile is worth something.
    flaws = [take(refuted, lambda line: not plot.refuted(line, number - 1))]
    flaws += [take(refuted, lambda line: not plot.refuted(line, 1)) for _ in range(FALSE_CARDS - 1)]
    if any(line.opens for line in lines):
        # The stock still has true lines for the first flaw, so its card cannot fall early on its other half.
        return [paired(line) for line in (take(plot.is_true), *flaws)]
    topics = {flaw.trait for flaw in flaws}
    return [(line,) for line in (take(plot.is_true, lambda line: line.trait not in topics), *flaws)]
