"""The course of a match: the opening throw, the cube, the score, positions and saves."""

import json
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kelgu import BadSave, IllegalMove, Match
from kelgu.backgammon.board import BAR
from kelgu.backgammon.position import write_position
from kelgu.backgammon.view import Ending
from kelgu.errors import Refusal
from tests.engine.backgammon.boards import random_match, side, table


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match.view(None)


def open_game(match):
    return play(match, "roll 3 1", "8/5 6/5")


def test_b6_the_higher_die_starts_with_both_numbers_and_a_tie_is_thrown_again():
    match = Match.new("backgammon", rules="standard")
    assert play(match, "roll 4 4").phase == "opening"
    assert match.legal_moves() == ["roll"]
    assert play(match, "roll 1 3").turn == 1
    assert play(match, "8/5 6/5").board[1][5] == 2
    assert match.turn == 0


def test_b8_a_leaflet_game_is_worth_one_point_and_has_no_cube():
    match = table({1: 1}, {BAR: 15}, rules="leaflet", to=2)
    with pytest.raises(IllegalMove, match="no doubling cube"):
        match.play("double")
    with pytest.raises(IllegalMove, match="for 2 points"):
        match.resign(0, 2)
    assert play(match, "roll 2 1", "1/off").ending == Ending(0, 1, "bearoff")
    assert not play(match, "next").crawford


@pytest.mark.parametrize(
    ("loser", "points", "reason"),
    [
        ({24 - 1: 14}, 1, "bearoff"),
        ({18: 15}, 2, "gammon"),
        ({19: 1, 1: 14}, 3, "backgammon"),
        ({BAR: 15}, 3, "backgammon"),
    ],
)
def test_b9_gammons_and_backgammons_multiply_the_cube(loser, points, reason):
    match = table({1: 1}, loser)
    assert play(match, "double", "take", "roll 2 1", "1/off").score == (2 * points, 0)
    assert match.result.reason == reason
    assert match.position == write_position((side(loser), side({})))


def test_b9_the_cube_passes_to_the_taker_and_a_drop_costs_the_old_stake():
    match = Match.new("backgammon", rules="standard")
    open_game(match)
    position = match.position
    play(match, "double")
    assert (match.turn, match.legal_moves(), match.position) == (0, ["take", "drop"], position)
    view = play(match, "take")
    assert (view.cube, view.cube_owner, view.turn) == (2, 0, 1)
    with pytest.raises(IllegalMove, match="holds the cube"):
        match.play("double")
    assert play(match, "roll 3 1", "8/5 6/5", "double", "drop").ending == Ending(0, 2, "drop")


def test_b9_only_the_first_game_at_match_point_is_played_without_the_cube():
    match = Match.new("backgammon", rules="standard", to=4)
    crawfords = []
    for loser, points in ((1, 3), (0, 1), (0, 2), (0, 1)):
        view = open_game(match)
        crawfords.append(view.crawford)
        assert ("double" in match.legal_moves()) != view.crawford
        match.resign(loser, points)
        if not match.result:
            assert match.legal_moves() == ["next"]
            match.play("next")
    assert crawfords == [False, True, False, False]
    assert (match.view(0).score, match.result.places) == ((3, 4), (2, 1))


def test_a_resignation_is_paid_at_the_cube_and_only_in_a_game():
    match = table({6: 15}, {6: 15}, to=9)
    play(match, "double", "take")
    with pytest.raises(IllegalMove):
        match.resign(1, 4)
    with pytest.raises(IllegalMove, match="no draws"):
        match.agree_draw()
    match.resign(1, 2)
    assert match.view(0).ending == Ending(0, 4, "resignation")
    with pytest.raises(IllegalMove, match="next one"):
        match.resign(1)


@pytest.mark.parametrize(
    "text", ["HAAAEAAAAAAAAA", " Position ID: HAAAEAAAAAAAAA\n", "HAAAEAAAAAAAAA:cAkAAAAAAAAA"]
)
def test_a_position_id_lists_the_waiting_side_first(text):
    match = Match.new("backgammon", position=text)
    assert match.view(0).board == (side({1: 1}), side({3: 3}))
    assert (match.turn, match.position, match.options["position"]) == (0, "HAAAEAAAAAAAAA", "HAAAEAAAAAAAAA")


def test_a_final_board_loads_as_a_finished_game():
    match = table({8: 15}, {})
    assert (match.result.places, match.view(0).score) == ((2, 1), (0, 2))
    assert Match.loads(match.dumps()).view(0) == match.view(0)


CLOSED = side({BAR: 1} | dict.fromkeys(range(1, 7), 2))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"position": "4HPwATDgc/AB"}, "14 characters"),
        ({"position": "//////////////"}, "more than 15"),
        ({"position": "AAAAAAAAAAAAAA"}, "Neither side"),
        ({"position": "HAAAEAAAAAAAAQ"}, "on no point"),
        ({"position": write_position((side({5: 1}), side({20: 1})))}, "point 5"),
        ({"position": write_position((CLOSED, CLOSED)), "rules": "standard"}, "neither could ever move"),
        ({"rules": "russian"}, "no rule set"),
        ({"to": 0}, "whole number"),
        ({"to": True}, "whole number"),
        ({"to": 5, "score": [1, 1], "crawford": False}, "no option"),
    ],
)
def test_impossible_options_are_refused_with_the_reason(options, words):
    with pytest.raises(Refusal, match=words):
        Match.new("backgammon", **options)


@settings(derandomize=True, deadline=None)
@given(
    st.text()
    | st.sets(st.integers(0, 63)).map(
        lambda bits: b64encode(sum(1 << bit for bit in bits).to_bytes(10, "little")).decode()
    )
)
def test_any_position_is_loaded_or_refused(text):
    try:
        match = Match.new("backgammon", position=text)
    except Refusal:
        return
    assert match.options["position"] in text
    assert match.result or match.legal_moves() == ["roll"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 8) | st.text(max_size=3), st.lists, max_leaves=3
)


@settings(derandomize=True, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(["rules", "to", "position", "score", "crawford", "cube"]), JSON, max_size=2
    )
)
def test_a_save_with_damaged_options_opens_or_is_refused(damage):
    save = json.loads(random_match(1, 6, rules="standard", to=5).dumps())
    save["options"] |= {"score": [1, 2], "crawford": False} | damage
    try:
        match = Match.loads(json.dumps(save))
    except BadSave:
        return
    assert Match.loads(match.dumps()).view(0) == match.view(0)
