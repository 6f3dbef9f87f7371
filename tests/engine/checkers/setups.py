"""Matches for the checkers tests, in letters and digits whatever the rule set writes."""

import kelgu
from kelgu.chance import Chance
from kelgu.checkers.rulesets import RULE_SETS

TWO_ROUTES = "W:Wd2:Bc3,c5,e3,e5"
"""The man reaches d6 by the left or by the right."""
ROUND_TRIP = "W:WKd2:Bc3,c5,e3,e5"
"""In English the king takes all four and is back on d2, whichever way round it goes."""


def after(moves="", rules="leaflet", position=None):
    match = kelgu.Match.new("checkers", rules=rules, position=position)
    for move in moves.split():
        match.play(move)
    return match


def legal(position, rules="leaflet"):
    board = RULE_SETS[rules].board
    return {
        "-x"[bool(move.captured)].join(board.letters[board.named[name]] for name in move.path)
        for move in after("", rules, position).view(None).moves
    }


def random_game(rules, seed, plies=1000):
    match, chance = after("", rules), Chance(seed)
    while not match.result and len(match.moves) < plies:
        match.play(chance.pick(match.legal_moves()))
    return match
