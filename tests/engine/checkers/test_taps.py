"""The view, and the taps that build a move."""

import pytest

from kelgu.checkers.rulesets import RULE_SETS
from kelgu.checkers.taps import gesture, tap
from kelgu.checkers.view import Move
from tests.engine.checkers.setups import ROUND_TRIP, TWO_ROUTES, after, random_game


def tapped(fen, squares, rules="russian"):
    view = after("", rules, fen).view(None)
    now = gesture(view)
    for square in squares.split():
        now = tap(view, now.path, square)
    return now


def test_the_view_has_the_last_move_and_the_pieces_that_must_capture():
    view = after("a1xe5", "russian", "W:Wa1,h2:Bb2,d4,f6,g7,b8").view(0)
    assert view.last == Move("a1xc3xe5", ("a1", "c3", "e5"), ("b2", "d4"), crowns=False)
    assert view.must_capture == ("f6",)


def test_a_piece_is_picked_up_changed_and_put_down():
    assert set(tapped(None, "").steps) == {"a3", "c3", "e3", "g3"}
    assert set(tapped(None, "c3").steps) == {"b4", "d4"}
    assert tapped(None, "c3 e3 f4").move == "e3-f4"
    assert tapped(None, "c3 c3").path == ()


def test_a_capture_is_entered_jump_by_jump_or_by_its_end():
    fen = "W:Wa1:Bb2,d4,f6"
    half = tapped(fen, "a1 c3")
    assert (half.steps, half.ends, half.captured, half.move) == (("e5",), ("g7",), ("b2",), None)
    assert tapped(fen, "a1 c3 e5 g7").move == tapped(fen, "a1 g7").move == "a1xc3xe5xg7"


def test_an_end_with_two_routes_needs_its_jumps():
    refused = tapped(TWO_ROUTES, "26 10", "leaflet")
    assert (refused.path, refused.ends) == (("26",), ())
    assert "Several routes" in refused.refusal
    assert tapped(TWO_ROUTES, "26 17 10", "leaflet").move == "26x17x10"
    assert tapped(ROUND_TRIP, "26 19 26", "english").move == "26x19x10x17x26"


def test_where_a_king_pauses_on_one_line_is_not_another_route():
    assert tapped("W:WKa1:Bb2,g7", "a1 h8").captured == ("b2", "g7")


@pytest.mark.parametrize(
    ("fen", "squares", "reason"),
    [
        ("W:Wc3,h2:Bd4", "h2", "You must capture."),
        ("W:Wc3,h2:Bd4", "c3 h2", "You must capture."),
        ("W:Wc3,h2:Bd4", "c3 b4", "You must capture."),
        ("W:Wa1:Bb2,d4", "a1 c3 b4", "The capture must go on."),
        (None, "a1", "The piece on a1 cannot move."),
        (None, "b6", "The piece on b6 is not yours."),
        (None, "c3 e5", "A man moves one square diagonally forward."),
        (None, "c3 c4", "Only the dark squares are used."),
        ("W:Wc3:B", "c3", "The game is over."),
    ],
)
def test_a_refused_tap_says_why_and_keeps_the_piece(fen, squares, reason):
    refused = tapped(fen, squares)
    assert (refused.refusal, refused.path) == (reason, tuple(squares.split()[:-1]))


def test_a_path_left_over_from_another_position_is_dropped():
    view = after("", "russian").view(0)
    assert gesture(view, ["d4", "f6"]) == gesture(view)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_legal_move_can_be_tapped_and_every_other_tap_is_answered(rules):
    match = random_game(rules, 3)
    for ply in range(0, len(match.moves), 3):
        view = match.at(ply).view(None)
        for move in view.moves:
            now = gesture(view)
            for square in move.path:
                now = tap(view, now.path, square)
            assert (now.move, now.captured) == (move.text, move.captured)
        path = view.moves[0].path[:-1]
        for square in view.squares:
            answer = tap(view, path, square.name)
            assert bool(answer.refusal) == (answer.path == path)
