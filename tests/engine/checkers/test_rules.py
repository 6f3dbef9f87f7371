"""How pieces move and capture: the leaflet's rules, and where the other rule sets differ."""

import pytest

import kelgu
from tests.engine.checkers.setups import ROUND_TRIP, TWO_ROUTES, after, legal


def position(fen, rules="leaflet"):
    return after("", rules, fen).position


def test_c1_twelve_men_each_stand_on_the_dark_squares_and_the_sides_alternate():
    view = kelgu.Match.new("checkers").view(None)
    assert (view.rules, view.size, len(view.squares)) == ("leaflet", 8, 32)
    assert all((column + row) % 2 for _name, column, row in view.squares)
    rows = [(view.pieces[name], row) for name, _column, row in view.squares if name in view.pieces]
    assert rows == [((row < 3, False), row) for row in (0, 1, 2, 5, 6, 7) for _man in range(4)]
    assert [after(moves).turn for moves in ("", "22-18", "22-18 9-13")] == [0, 1, 0]


def test_c2_a_man_moves_and_captures_only_forward():
    assert legal("W:Wd4:Bc3") == {"d4-c5", "d4-e5"}
    assert legal("B:Wd4:Bc3") == {"c3-b2", "c3-d2"}
    assert legal("W:Wd4:Bc3,e5") == {"d4xf6"}


def test_c3_a_capture_goes_on_while_it_can_and_its_victims_leave():
    assert legal("W:Wa1:Bb2,d4,f6,g7") == {"a1xc3xe5"}
    assert after("a1xc3xe5", position="W:Wa1:Bb2,Kd4,f6,g7").position == position("B:We5:Bf6,g7")


def test_c4_capturing_is_compulsory_and_the_choice_is_free():
    assert legal("W:Wa1,h2,e1:Bb2,d4,g3") == {"a1xc3xe5", "h2xf4"}


def test_c5_a_man_is_crowned_on_the_far_row():
    match = after("a7-b8 h2-g1", position="W:Wa7:Bh2")
    assert match.position == position("W:WKb8:BKg1")
    assert match.view(0).last.crowns


def test_c6_a_king_moves_either_way_over_any_number_of_empty_squares():
    assert legal("W:WKb2,e5:Bh8") == {"b2-a1", "b2-c1", "b2-a3", "b2-c3", "b2-d4", "e5-d6", "e5-f6"}


def test_c7_a_side_with_no_pieces_or_no_move_loses():
    taken, blocked = after("c3xe5", position="W:Wc3:Bd4"), after("a1-b2", position="W:Wa1,c1:Ba3")
    assert (taken.result.places, taken.result.reason) == ((1, 2), "no-pieces")
    assert (blocked.result.places, blocked.result.reason) == ((1, 2), "no-moves")


def test_c8_white_starts_and_crowning_ends_the_move():
    assert after().turn == 0
    assert legal("W:Wb6:Bc7,e7") == {"b6xd8"}


def test_c8_a_king_captures_from_afar_and_lands_where_it_can_go_on():
    assert legal("W:WKa1:Be5") == {"a1xf6", "a1xg7", "a1xh8"}
    assert legal("W:WKa1:Bc3,g5") == {"a1xf6xh4"}


def test_c8_captured_pieces_stay_until_the_move_ends_and_none_is_jumped_twice():
    # Were d4 lifted at once, the king could turn round and take b2 as well.
    assert legal("W:WKc3:Bb2,d4") == {"c3xa1", "c3xe5", "c3xf6", "c3xg7", "c3xh8"}


def test_two_routes_with_the_same_ends_are_both_playable():
    assert legal(TWO_ROUTES) == {"d2xb4xd6", "d2xf4xd6"}
    assert after("d2xb4xd6", position=TWO_ROUTES).position == position("B:Wd6:Be3,e5")
    assert after("d2xf4xd6", position=TWO_ROUTES).position == position("B:Wd6:Bc3,c5")


def test_a_capture_may_end_where_it_began_and_perft_counts_each_way_round():
    assert legal(ROUND_TRIP, "english") == {"d2xb4xd6xf4xd2", "d2xf4xd6xb4xd2"}
    assert after("d2xd2", "english", ROUND_TRIP).position == "B:WK26:B"
    assert kelgu.perft(after("", "english", ROUND_TRIP), 1) == 2


def test_in_english_black_starts_and_kings_take_one_step():
    assert after("", "english").turn == 1
    assert legal("W:WKb2:Be5", "english") == {"b2-a1", "b2-c1", "b2-a3", "b2-c3"}
    assert legal("W:Wb6:Bc7,e7", "english") == {"b6xd8"}


@pytest.mark.parametrize(
    ("rules", "moves"),
    [("russian", {"a1xc3xe1", "h4xf6"}), ("brazilian", {"a1xc3xe1"}), ("international", {"a1xc3xe1"})],
)
def test_men_capture_back_and_some_rule_sets_demand_the_most(rules, moves):
    assert legal("W:Wa1,h4:Bb2,d2,g5", rules) == moves


def test_on_the_far_row_a_russian_man_goes_on_as_a_king_and_a_brazilian_as_a_man():
    assert legal("W:Wb6:Bc7,f6", "russian") == {"b6xd8xg5", "b6xd8xh4"}
    assert after("b6xf6", "russian", "W:Wb6:Bc7,e7,h2").position == "B:WKf6:Bh2"
    assert after("b6xf6", "brazilian", "W:Wb6:Bc7,e7,h2").position == "B:Wf6:Bh2"
    assert after("b6xd8", "brazilian", "W:Wb6:Bc7,f6").position == "B:WKd8:Bf6"


@pytest.mark.parametrize(
    ("rules", "depth", "lines"),
    [
        ("leaflet", 7, 179_740),
        ("leaflet", 9, 3_963_671),
        ("english", 7, 179_740),
        ("english", 9, 3_963_680),
        ("russian", 7, 190_146),
        ("brazilian", 7, 187_302),
        ("international", 6, 167_140),
    ],
)
def test_perft_from_the_start(rules, depth, lines):
    assert kelgu.perft(after("", rules), depth) == lines
