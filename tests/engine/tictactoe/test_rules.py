"""The rules of tic-tac-toe, and its positions."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kelgu
from kelgu.errors import Refusal


def after(moves="", **options):
    match = kelgu.Match.new("tictactoe", **options)
    for move in moves.split():
        match.play(move)
    return match


def test_t1_x_starts_and_the_players_take_turns():
    assert after().turn == 0
    match = after("a3 B2 c1")
    assert (match.position, match.turn, match.moves) == ("x...o...x", 1, ["a3", "b2", "c1"])
    assert match.legal_moves() == ["b3", "c3", "a2", "c2", "a1", "b1"]
    assert match.view(0).last == "c1"


@pytest.mark.parametrize(
    ("move", "reason"), [("b2", "b2 is taken"), ("d1", "not a cell"), ("a", "not a cell")]
)
def test_t1_a_piece_goes_on_an_empty_cell(move, reason):
    match = after("b2")
    with pytest.raises(kelgu.IllegalMove, match=reason):
        match.play(move)
    assert match.moves == ["b2"]


@pytest.mark.parametrize(
    ("moves", "places", "lines"),
    [
        ("a1 a2 b1 b2 c1", (1, 2), [("a1", "b1", "c1")]),
        ("a1 b1 a2 b2 c3 b3", (2, 1), [("b3", "b2", "b1")]),
        ("a1 a2 b2 a3 c3", (1, 2), [("c3", "b2", "a1")]),
        ("a3 b3 c3 a2 a1 c2 c1 b1 b2", (1, 2), [("a3", "b2", "c1"), ("c3", "b2", "a1")]),
        ("b2 a1 a3 c1 b1 b3 a2 c2 c3", (1, 1), []),
    ],
)
def test_t2_three_in_a_row_wins_at_once_and_a_full_grid_draws(moves, places, lines):
    match = after(moves)
    assert (match.result.places, list(match.view(None).lines), match.legal_moves()) == (places, lines, [])


def test_exactly_the_5478_reachable_positions_load():
    def loads(cells):
        try:
            return bool(after(position="".join(cells)))
        except Refusal:
            return False

    assert sum(map(loads, product("xo.", repeat=9))) == 5478


def test_there_are_255168_games():
    lines = [kelgu.perft(after(), depth) for depth in range(11)]
    # A line of n moves that is still going has 9 - n continuations; the others are whole games.
    assert sum(lines[n] - lines[n + 1] // (9 - n) for n in range(9)) + lines[9] == 255_168
    assert lines[10] == 0


@pytest.mark.parametrize(
    ("position", "reason"),
    [("xo", "nine of"), (7, "nine of"), ("o........", "x starts"), ("xxxooo...", "went on")],
)
def test_an_impossible_position_is_refused_with_the_reason(position, reason):
    with pytest.raises(ValueError, match=reason):
        after(position=position)


def test_a_resignation_or_an_agreed_draw_ends_the_game_and_is_saved():
    assert kelgu.Match.loads(after("a1", position="....x....").dumps()).position == "....x.o.."
    match = after("b2")
    match.resign(0)
    assert kelgu.Match.loads(match.dumps()).result.places == (2, 1)
    match.undo()
    with pytest.raises(kelgu.IllegalMove):
        match.resign(0, points=2)
    match.agree_draw()
    assert match.result.places == (1, 1)


@settings(derandomize=True, deadline=None)
@given(st.text("xoXO. \n", max_size=12) | st.text())
def test_any_text_is_a_position_or_a_refusal(text):
    try:
        assert after(position=text).position == "".join(text.lower().split())
    except Refusal as error:
        assert error.reason.template
