"""Keeps the true cards from standing out by how many other cards agree with them.

Left alone, the truth is what most cards say, and a player could count votes instead of thinking. So each true
card is dealt a rank by votes, and the harmless halves of false cards are exchanged until it comes close to it.
"""

from collections import Counter

from kelgu.chance import Chance
from kelgu.detective.board import PILE_SIZE, PILES
from kelgu.detective.generator.plot import Plot
from kelgu.detective.generator.setting import Setting

_PASSES = 2


def disguise(plot: Plot, setting: Setting, chance: Chance) -> None:
    """The chain stays as it is: no line that is added or removed can be refuted before its pile is settled."""
    ranks = {pile: chance.below(PILE_SIZE) for pile in PILES}
    best = _distance(plot, ranks)
    for pile in chance.shuffled(PILES) * _PASSES:
        clues, number = plot.piles[pile], plot.rounds[pile]
        harmless = [line for line in chance.shuffled(setting.lines[pile]) if not plot.refuted(line, number)]
        for place in range(1, PILE_SIZE):
            for spare in harmless:
                kept = clues[place]
                if any(spare in clue for clue in clues):
                    continue
                clues[place] = tuple(
                    spare if line.opens == spare.opens and line in harmless else line for line in kept
                )
                if clues[place] != kept and (distance := _distance(plot, ranks)) < best:
                    best = distance
                else:
                    clues[place] = kept


def _distance(plot: Plot, ranks: dict[str, int]) -> int:
    """How far the true cards are from their ranks. Counted in half places, since a tie shares two."""
    lead: Counter[str] = Counter()
    for clues in plot.piles.values():
        for clue in clues:
            for line in clue:
                lead[line.trait] += 1 if plot.is_true(line) else -1
    distance = 0
    for pile, clues in plot.piles.items():
        true, *false = (
            sum(lead[line.trait] if plot.is_true(line) else -lead[line.trait] for line in clue)
            for clue in clues
        )
        distance += (sum((votes > true) + (votes >= true) for votes in false) - 2 * ranks[pile]) ** 2
    return distance
