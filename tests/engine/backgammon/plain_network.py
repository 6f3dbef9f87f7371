"""The shipped network as plain loops over floats, to check and to time the big-integer one against."""

from itertools import islice, pairwise
from math import exp
from struct import iter_unpack

from kelgu.backgammon import features
from kelgu.backgammon.network import WEIGHT_SCALE

KNOTS = (*features.SIDE_KNOTS, *features.SIDE_KNOTS, *features.CONTACT_KNOTS)


class PlainNetwork:
    def __init__(self, data):
        numbers = (number for (number,) in iter_unpack("<h", data))
        sizes = sum(len(knots) - 1 for knots in KNOTS), *islice(numbers, 3)
        self.layers = [
            [[number / WEIGHT_SCALE for number in islice(numbers, units)] for _ in range(sources + 1)]
            for sources, units in pairwise(sizes)
        ]

    def chances(self, own, other, leaflet):
        values = *own, *other, *features.contact(features.outline(own), features.outline(other), leaflet)
        signals = [
            min(max(value - low, 0), high - low)
            for value, knots in zip(values, KNOTS, strict=True)
            for low, high in pairwise(knots)
        ]
        for *rows, sums in self.layers:
            for signal, row in zip(signals, rows, strict=True):
                if signal > 0:
                    sums = [total + signal * weight for total, weight in zip(sums, row, strict=True)]
            signals = sums
        return [1 / (1 + exp(-total)) for total in signals]
