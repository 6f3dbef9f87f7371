"""Matches between two checkers players from paired openings: `checkers_matches 5 simple --rules russian`.

A player is a level from 1 to 5, py-draughts' `simple` or `turbo`, or `random` or `child`.
"""

import argparse
import os
from collections import Counter
from statistics import mean, stdev
from time import perf_counter

import kelgu
from kelgu.chance import Chance
from kelgu.checkers.moves import routes
from kelgu.checkers.notation import write_move
from kelgu.checkers.rulesets import RULE_SETS

OPENING_PLIES = 4
MOST_PLIES = 160


def level(number, seconds, chance):
    return lambda match: kelgu.best_move(match, number, seconds, seed=chance.below(1 << 32))


def peer(name, seconds):
    """The engine keeps its tables through a game, and its board has the whole history."""
    import draughts
    from loguru import logger

    logger.remove()
    engine = {"simple": draughts.SimpleEngine, "turbo": draughts.TurboEngine}[name](64, seconds)
    boards = {
        "russian": draughts.RussianBoard,
        "brazilian": draughts.BrazilianBoard,
        "international": draughts.StandardBoard,
    }
    board, known = None, 0

    def choose(match):
        nonlocal board, known
        rules = RULE_SETS[match.options["rules"]]
        board = boards[rules.name]() if board is None else board
        for ply in range(known + 1, len(match.moves) + 1):
            last = match.at(ply).view(None).last
            path, captured = (
                [int(rules.board.numbers[rules.board.named[name]]) - 1 for name in names]
                for names in (last.path, last.captured)
            )
            same = (move for move in board.legal_moves if set(move.captured_list) == set(captured))
            board.push(next(m for m in same if (m.square_list[0], m.square_list[-1]) == (path[0], path[-1])))
        known = len(match.moves)
        return str(engine.get_best_move(board))

    return choose


def child(chance):
    """A model of a child: it counts pieces, and half of the time checks what can be taken in reply."""

    def choose(match):
        view = match.view(None)
        rules, careful = RULE_SETS[view.rules], chance.below(2)

        def gain(route):
            replies = routes(rules, route.after) if careful else []
            return route.taken.bit_count() - max((reply.taken.bit_count() for reply in replies), default=0)

        return write_move(rules, max(chance.shuffled(routes(rules, view.bitboards)), key=gain))

    return choose


def player(name, seconds, chance):
    if name.isdigit():
        return level(int(name), seconds, chance)
    if name == "random":
        return lambda match: chance.pick(match.legal_moves())
    return child(chance) if name == "child" else peer(name, seconds)


def play(match, players, times):
    """The seat that wins, or `None`."""
    while not match.result and len(match.moves) < MOST_PLIES:
        seat, start = match.turn, perf_counter()
        move = players[seat](match)
        if len(match.legal_moves()) > 1:
            times[seat].append(perf_counter() - start)
        match.play(move)
    return match.result.places.index(1) if match.result and 2 in match.result.places else None


def opening(rules, pair):
    chance = Chance(pair, "opening")
    match = kelgu.Match.new("checkers", rules=rules)
    for _ply in range(OPENING_PLIES):
        match.play(chance.pick(match.legal_moves()))
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, choices=[*"12345", "simple", "turbo", "random", "child"])
    parser.add_argument(
        "--rules", nargs="+", choices=RULE_SETS, default=list(RULE_SETS), help="taken in turn"
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=0.05)
    options = parser.parse_args()
    points = {rules: [] for rules in options.rules}
    times = ([], [])
    for game in range(options.games):
        pair, seat = divmod(game, 2)
        rules = options.rules[pair % len(options.rules)]
        players = [player(name, options.seconds, Chance(game, name)) for name in options.players]
        order = 1 - 2 * seat
        winner = play(opening(rules, pair), players[::order], times[::order])
        points[rules].append(0.5 if winner is None else float(winner == seat))
    every = [point for some in points.values() for point in some]
    tally = Counter(every)
    print(
        f"{' against '.join(options.players)}: {mean(every):.1%} ± {stdev(every) / len(every) ** 0.5:.1%}"
        f" (+{tally[1]} ={tally[0.5]} -{tally[0]});",
        ", ".join(f"{rules} {mean(some):.0%}" for rules, some in points.items() if some),
    )
    for name, spent in zip(options.players, times, strict=True):
        slow = sorted(spent)[len(spent) * 99 // 100]
        print(f"  {name}: {mean(spent) * 1000:.1f} ms a move, 99% within {slow * 1000:.0f}")
    if hasattr(os, "getloadavg"):
        print(f"  load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
