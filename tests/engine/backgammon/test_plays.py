"""Moving pieces: the rules, the notation and the half-played roll."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kelgu import IllegalMove, Match
from kelgu.backgammon.board import BAR, OFF, Step
from kelgu.backgammon.plays import outcomes
from kelgu.backgammon.steps import progress, refusal, routes
from kelgu.backgammon.view import View
from kelgu.chance import Chance
from tests.engine.backgammon.boards import ROLLS, plain_plays, scattered, side, table

OPENING = {6: 5, 8: 3, 13: 5, 24: 2}
FAR = {1: 2}


def reason(match, move):
    before = match.dumps()
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    assert match.dumps() == before
    return refused.value.reason


def test_b1_the_sides_start_alike_and_move_in_opposite_directions():
    match = Match.new("backgammon")
    assert match.view(0).board == (side(OPENING), side(OPENING))
    assert (match.position, match.view(0).pips, match.view(0).rules) == (
        "4HPwATDgc/ABMA",
        (167, 167),
        "leaflet",
    )
    match.play("roll 5 1")
    assert reason(match, "24/19 6/5") == "Point 19 is blocked."


def test_b2_one_piece_may_use_both_dice_only_if_it_can_land_in_between():
    assert table({20: 1}, {11: 2}, "6 5").legal_moves() == ["20/15 15/9"]
    match = table({20: 1}, {11: 2, 10: 2}, "6 5")
    assert match.legal_moves() == ["pass"]
    assert "blocked" in reason(match, "20/9")


def test_b2_doubles_are_played_four_times():
    assert table({20: 1}, FAR, "3 3").legal_moves() == ["20/17 17/14 14/11 11/8"]


def test_b3_a_single_piece_is_hit_and_starts_over():
    match = table({20: 1}, {11: 1, 10: 2}, "6 5")
    match.play("20/9")
    assert match.moves[-1] == "20/14* 14/9"
    assert match.view(0).board[1] == side({BAR: 1, 10: 2})


@pytest.mark.parametrize("rules", ["leaflet", "standard"])
def test_b4_a_piece_that_can_enter_does_so_first(rules):
    match = table({BAR: 1, 13: 1}, {6: 2}, "6 1", rules)
    assert match.legal_moves() == ["bar/24 24/18", "bar/24 13/7"]
    assert reason(match, "13/7 bar/24") == "The piece on the bar must enter first."
    assert not match.view(0).blocked


def test_b4_when_it_cannot_enter_only_the_leaflet_moves_the_others():
    position = {BAR: 1, 13: 1}, {6: 2, 1: 2}, "6 1"
    assert table(*position, "standard").legal_moves() == ["pass"]
    assert table(*position, "leaflet").legal_moves() == ["13/7 7/6"]


def test_b5_bearing_off_waits_for_the_last_piece_to_come_home():
    match = table({8: 1, 2: 1}, FAR, "2 1")
    assert "last six points" in reason(match, "2/off 8/7")
    match = table({7: 1, 2: 1}, FAR, "2 1")
    match.play("7/6 2/off")
    assert match.view(0).off == (14, 13)


def test_b5_the_first_to_bear_off_all_wins():
    match = table({3: 1}, FAR, "6 1")
    assert match.legal_moves() == ["3/off"]
    match.play("3/2 2/off")
    assert (match.result.places, match.result.reason) == ((1, 2), "bearoff")


def test_b7_both_dice_are_played_if_they_can_be():
    match = table({24: 1, 10: 1}, {7: 2, 8: 2, 22: 2}, "6 1")
    assert match.legal_moves() == ["24/23 10/4"]
    assert reason(match, "10/9") == "Both dice can be played, so both must be."
    assert "both must be" in refusal(match.view(0), (), 10, 9)
    assert reason(match, "pass") == "You can move, so you may not pass."


def test_b7_even_the_last_piece_uses_both_dice_where_that_makes_a_difference():
    match = table({3: 1}, {23: 1}, "6 1")
    assert match.legal_moves() == ["3/2* 2/off"]
    match.play("3/off")
    assert match.view(0).bar == (0, 1)


def test_b7_of_two_dice_that_exclude_each_other_the_larger_is_played():
    match = table({24: 1}, {12: 2}, "5 6")
    assert match.legal_moves() == ["24/18"]
    assert "the larger" in reason(match, "24/19")


def test_b7_a_larger_die_bears_off_from_the_highest_point_and_any_number_share_one():
    match = table({4: 14, 2: 1}, FAR, "6 5")
    assert match.legal_moves() == ["4/off 4/off"]
    assert "highest occupied point" in reason(match, "4/off 2/off")


def test_b8_the_others_must_move_once_no_unused_die_enters():
    match = table({BAR: 2, 13: 1}, {6: 2}, "6 1", "leaflet")
    assert match.legal_moves() == ["bar/24 24/18", "bar/24 13/7"]
    assert "both must be" in reason(match, "bar/24")
    assert not progress(match.view(0)).blocked
    assert progress(match.view(0), [Step(BAR, 24, 1, False)]).blocked


def test_b8_nothing_is_borne_off_from_behind_the_bar():
    match = table({BAR: 1, 3: 2}, {6: 2, 3: 2}, "6 3", "leaflet")
    assert (match.view(0).blocked, match.view(0).forced) == (True, "pass")
    assert reason(match, "3/off") == "Nothing is borne off while a piece is on the bar."


@pytest.mark.parametrize(
    ("roll", "move", "logged"),
    [
        ("6 4", "13/9 24/18", "24/18 13/9"),
        ("6 4", "24-18,  13-9", "24/18 13/9"),
        ("5 6", "24/13", "24/18 18/13"),
        ("6 5", "24/18/13", "24/18 18/13"),
        ("3 1", "6/5 8/5", "8/5 6/5"),
        ("4 4", "13/5(2)", "13/9 13/9 9/5 9/5"),
        ("1 1", "6/5 (2) 8/7(2)", "8/7 8/7 6/5 6/5"),
    ],
)
def test_usual_spellings_are_logged_alike(roll, move, logged):
    match = table(OPENING, OPENING, roll)
    assert logged in match.legal_moves()
    match.play(move)
    assert match.moves[-1] == logged


@pytest.mark.parametrize("move", ["bar/15*(2)", "25/15(2)*", "Bar/20(2) 20/15* 20/15", "b/20/15(2)"])
def test_two_pieces_enter_before_either_runs_on(move):
    match = table({BAR: 2}, {10: 1}, "5 5")
    match.play(move)
    assert match.moves[-1] == "bar/20 bar/20 20/15* 20/15"


def test_a_chained_move_hits_on_the_way_only_if_it_says_so_or_must():
    match = table({20: 1}, {11: 1, 1: 1}, "6 5")
    match.play("20/9")
    assert match.view(0).bar == (0, 0)
    match.undo()
    assert [step.end for step in routes(match.view(0), (), 20)[9]] == [15, 9]
    match.play("20/14*/9")
    assert match.view(0).bar == (0, 1)
    assert "two ways" in reason(table({20: 1}, {11: 1, 10: 1}, "6 5"), "20/9")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("20/14 13/9", "no piece on point 20"),
        ("bar/19 13/9", "no piece on the bar"),
        ("13/19 13/9", "only forward"),
        ("13/10 13/9", "that distance"),
        ("24/18 13/9 13/9", "that distance"),
        ("26/20 13/9", "is not a play"),
        (",", "is not a play"),
        ("roll", "must be played"),
    ],
)
def test_a_refused_play_says_why(move, words):
    assert words in reason(table(OPENING, OPENING, "6 4"), move)


@pytest.mark.parametrize("leaflet", [True, False])
def test_the_plays_and_their_steps_are_those_of_a_plain_reading_of_the_rules(leaflet):
    chance = Chance(3, "plays")
    for _ in range(400):
        board, dice = scattered(chance), chance.pick(ROLLS)
        expected = plain_plays(board, dice, leaflet)
        assert set(outcomes(board, dice, leaflet)) == set(expected.values())
        view = View("leaflet" if leaflet else "standard", None, board=board, phase="play", dice=dice)
        made = ()
        while (now := progress(view, made)).steps:
            so_far = tuple(step[:3] for step in made)
            following = {play[len(made)] for play in expected if play[: len(made)] == so_far}
            assert {step[:3] for step in now.steps} >= following
            start, end = chance.pick(now.steps).start, chance.below(BAR)
            assert (refusal(view, made, start, end) is None) == (end in routes(view, made, start))
            made += (chance.pick(now.steps),)
        assert now.board in expected.values()
        match = table(
            *({p: n for p, n in enumerate(s) if p} for s in board), "{} {}".format(*dice), view.rules
        )
        match.play(" ".join(f"{step.start}/{step.end}" for step in made) or "pass")
        assert (match.moves[-1], match.view(0).board) == (now.move, now.board)


def test_a_piece_is_dragged_across_both_dice_or_told_why_not():
    view = table(OPENING, OPENING, "6 5").view(0)
    assert set(routes(view, (), 24)) == {18, 13}
    assert refusal(view, (), 24, 19) == "Point 19 is blocked."
    assert refusal(view, (), 6) == "Neither die can move that piece."
    assert "last six points" in refusal(view, (), 6, OFF)
    assert refusal(view, (), 13) is None
    assert refusal(view, routes(view, (), 24)[13], 13) == "All the dice have been played."


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text() | st.from_regex(r"((bar|off|[0-9]{1,2})[/ *]{1,2}(\([0-9]\))?){1,9}", fullmatch=True))
def test_any_text_is_played_or_refused(move):
    match = table(OPENING, OPENING, "2 2")
    legal = match.legal_moves()
    try:
        match.play(move)
    except IllegalMove:
        assert len(match.moves) == 1
    else:
        assert match.moves[-1] in legal
