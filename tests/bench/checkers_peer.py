"""The move generator against py-draughts: the same legal moves, and the speed of perft."""

import sys
from time import process_time

import draughts

import kelgu
from kelgu.chance import Chance
from kelgu.checkers.board import Position
from kelgu.checkers.fen import write_fen
from kelgu.checkers.rulesets import RULE_SETS

BOARDS = {
    "russian": draughts.RussianBoard,
    "brazilian": draughts.BrazilianBoard,
    "international": draughts.StandardBoard,
}
POSITIONS = 4000
PERFT_DEPTH = 7


def from_games(rules, chance):
    while True:
        match = kelgu.Match.new("checkers", rules=rules.name)
        while not match.result:
            yield match.position
            match.play(chance.pick(match.legal_moves()))


def scattered(rules, chance):
    """Pieces anywhere, half of them kings, where long and branching captures are common."""
    board = rules.board
    while True:
        squares = chance.shuffled(board.places)
        counts = [1 + chance.below(board.armies[0].bit_count()) for _side in range(2)]
        white, black = sum(squares[: counts[0]]), sum(squares[-counts[1] :])
        kings = sum(square for square in squares if chance.below(2)) & (white | black)
        kings |= white & board.far_rows[0] | black & board.far_rows[1]
        yield write_fen(rules, Position(white, black, kings, chance.below(2)))


def agree(rules, fen):
    """py-draughts keeps one of several routes with the same outcome, so outcomes are what must be equal."""
    view = kelgu.Match.new("checkers", rules=rules.name, position=fen).view(None)
    index = {square.name: number for number, square in enumerate(view.squares)}
    ours = {
        tuple(index[name] for name in move.path): frozenset(index[name] for name in move.captured)
        for move in view.moves
    }
    theirs = {
        tuple(move.square_list): frozenset(move.captured_list)
        for move in BOARDS[rules.name].from_fen(fen).legal_moves
    }

    def outcomes(moves):
        return {(path[0], path[-1], captured) for path, captured in moves.items()}

    return theirs.items() <= ours.items() and outcomes(theirs) == outcomes(ours)


def peer_perft(board, depth):
    moves = board.legal_moves
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        board.push(move)
        total += peer_perft(board, depth - 1)
        board.pop()
    return total


def timed(count):
    """The count, and the least processor time of three runs."""
    times = []
    for _run in range(3):
        start = process_time()
        leaves = count()
        times.append(process_time() - start)
    return leaves, min(times)


def main():
    faults = 0
    for name in BOARDS:
        rules = RULE_SETS[name]
        for source in (from_games, scattered):
            fens = source(rules, Chance(1, name))
            differing = [fen for fen in (next(fens) for _ in range(POSITIONS)) if not agree(rules, fen)]
            print(f"{name}, {source.__name__}: {len(differing)} of {POSITIONS} differ", *differing[:3])
            faults += len(differing)
    leaves, ours = timed(lambda: kelgu.perft(kelgu.Match.new("checkers", rules="russian"), PERFT_DEPTH))
    peer_leaves, theirs = timed(lambda: peer_perft(draughts.RussianBoard(), PERFT_DEPTH))
    print(
        f"Russian perft {PERFT_DEPTH}: {leaves:,} leaves at {leaves / ours:,.0f}/s;"
        f" py-draughts {peer_leaves:,} at {peer_leaves / theirs:,.0f}/s; ratio {theirs / ours:.1f}"
    )
    return faults > 0 or leaves != peer_leaves or theirs / ours < 2


if __name__ == "__main__":
    sys.exit(main())
