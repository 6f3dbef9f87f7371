"""Positions a second, in perft and in the search. It also runs under `in_pyodide`."""

import sys
from time import process_time

import kelgu
from kelgu.checkers.computer import search_of
from kelgu.checkers.moves import routes
from kelgu.checkers.rulesets import RULE_SETS
from kelgu.checkers.search import Limits

NODES = 50_000
PLIES = (4, 16, 28)


def processor_seconds():
    """Unlike the clock, this leaves out other programs. Pyodide has no such timer, but Node does."""
    if sys.platform != "emscripten":
        return process_time()
    from js import process

    usage = process.cpuUsage()
    return (usage.user + usage.system) / 1e6


def positions(rules):
    """An opening and two middle games, where the side to move has a choice of plain moves."""
    match = kelgu.Match.new("checkers", rules=rules)
    for ply in PLIES:
        while len(match.moves) < ply or match.view(None).must_capture:
            match.play(kelgu.best_move(match, level=3, seed=len(match.moves)))
        yield match.view(None)


def main():
    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    for name, rules in RULE_SETS.items():
        start = processor_seconds()
        leaves = kelgu.perft(kelgu.Match.new("checkers", rules=name), 7 if rules.size == 8 else 6)
        perft_speed = leaves / (processor_seconds() - start)
        nodes, seconds, depths = 0, 0.0, []
        for view in positions(name):
            start = processor_seconds()
            search = search_of(view, Limits(nodes=NODES))
            search.best(routes(rules, view.bitboards))
            seconds += processor_seconds() - start
            nodes += search.nodes
            depths.append(search.depth)
        print(
            f"{name:14} perft {perft_speed:>9,.0f} leaves/s, search {nodes / seconds:>7,.0f} positions/s,"
            f" depths after {NODES:,} {depths}"
        )


if __name__ == "__main__":
    main()
