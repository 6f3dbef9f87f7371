"""Written moves and positions, and the reasons for refusing them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kelgu
from kelgu.checkers.rulesets import RULE_SETS
from kelgu.errors import Refusal
from tests.engine.checkers.setups import TWO_ROUTES, after, random_game

fuzz = settings(derandomize=True, deadline=None, max_examples=150)
any_rules = st.sampled_from(list(RULE_SETS))


@pytest.mark.parametrize("move", ["a1xc3xe5", "a1:c3:e5", "A1-E5", "a1 x e5", "a1e5", "29x15", "29×22×15"])
def test_a_loosely_written_move_is_logged_in_full_in_the_rule_sets_own_notation(move):
    for rules, logged in (("russian", "a1xc3xe5"), ("leaflet", "29x22x15")):
        match = after("", rules, "W:Wa1:Bb2,d4,h8")
        match.play(move)
        assert match.moves == [logged]


@pytest.mark.parametrize(
    ("rules", "fen", "move", "reason"),
    [
        ("leaflet", None, "hello", "is not a move"),
        ("leaflet", None, "22", "is not a move"),
        ("leaflet", None, "22-33", "no dark square 33"),
        ("russian", None, "c3-c4", "no dark square c4"),
        ("leaflet", None, "18-14", "no piece on 18"),
        ("leaflet", None, "9-13", "on 9 is not yours"),
        ("leaflet", None, "25-22", "22 is taken"),
        ("leaflet", None, "22-15", "A man moves one square"),
        ("leaflet", "W:WK29:B1", "29-21", "A king moves along"),
        ("english", "W:WK29:B1", "29-22", "A king moves one square"),
        ("leaflet", TWO_ROUTES, "26x10", "several captures: 26x19x10, 26x17x10|26x17x10, 26x19x10"),
        ("leaflet", TWO_ROUTES, "d2xb4", "must go on"),
        ("russian", "W:Wc3,h2:Bd4", "h2-g3", "You must capture.$"),
        ("russian", "W:Wc3,h2:Bd4", "c3-b4", "You must capture.$"),
        ("russian", "W:Wc3,h2:Bd4", "c3xe5xg7", "ends on e5"),
        ("russian", "W:WKa1:Bc3,g5", "a1xd4", "must land where it can go on"),
        ("brazilian", "W:Wa1,h4:Bb2,d2,g5", "h4xf6", "as many pieces"),
        ("brazilian", "W:Wc3:Bb4,d4,f6", "c3xa5", "as many pieces"),
    ],
)
def test_a_refused_move_names_its_fault_and_changes_nothing(rules, fen, move, reason):
    match = after("", rules, fen)
    with pytest.raises(kelgu.IllegalMove, match=reason):
        match.play(move)
    assert match.moves == []


@pytest.mark.parametrize(
    "fen",
    [
        "B:W21,K22:B1,2,3",
        "B:B1-3:WK22,21.",
        ' [FEN "b:w21, k22:b01,2,3:H0:F12"]\n',
        "B:Wa3,Kc3:Bb8,d8,f8",
    ],
)
def test_positions_are_read_as_other_programs_write_them(fen):
    assert after(position=fen).position == "B:W21,K22:B1,2,3"
    assert after("", "russian", fen).position == "B:Wa3,Kc3:Bb8,d8,f8"


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("", "names the side to move"),
        (["W"], "names the side to move"),
        ("W:W21:W22", "names the side to move"),
        ("W:W21" + "," * 3000 + ":B1", "names the side to move"),
        ("W:W21,Q5:B1", "not a square"),
        ("W:W25-21:B1", "not a square or a range"),
        ("W:W33:B1", "no dark square 33"),
        ("W:W21:BK21", "two pieces on 21"),
        ("W:W2:B1", "on 2 would have been crowned"),
        ("W:W21:B32", "on 32 would have been crowned"),
        ("W:W20-32:B1", "at most 12"),
        ("W:W:B", "no pieces"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_impossible_position_is_refused_with_the_reason(fen, reason):
    with pytest.raises(ValueError, match=reason):
        after(position=fen)


@pytest.mark.parametrize(
    ("fen", "places"), [("W:W:B1", (2, 1)), ("W:W21:B", (1, 2)), ("B:W25,30:B21", (1, 2))]
)
def test_a_side_with_no_piece_or_move_loads_as_a_finished_game(fen, places):
    assert after(position=fen).result.places == places


@pytest.mark.parametrize("options", [{"rules": "polish"}, {"rules": []}, {"size": 10}, {"draws_from": 3}])
def test_an_unknown_option_is_refused(options):
    with pytest.raises(ValueError, match=r"no rule set|no option"):
        kelgu.Match.new("checkers", **options)


@fuzz
@given(
    any_rules,
    st.from_regex(r"[WB]:W(K?[1-4]?[0-9][,-]){0,5}:B(K?[a-j][0-9],){0,3}", fullmatch=True) | st.text(),
)
def test_any_text_is_a_position_or_a_refusal(rules, text):
    try:
        match = after("", rules, text)
    except Refusal as error:
        assert error.reason.template
    else:
        assert after("", rules, match.position).view(0) == match.view(0)


@fuzz
@given(any_rules, st.integers(0, 60), st.data())
def test_any_text_is_a_move_or_a_refusal(rules, plies, data):
    match = random_game(rules, plies, plies)
    squares = st.lists(st.sampled_from(list(RULE_SETS[rules].names.values())), min_size=1, max_size=3)
    starts = st.sampled_from(match.legal_moves() or ["1-5"])
    legal = match.legal_moves()
    text = data.draw(
        st.text() | squares.map("x".join) | st.builds(lambda a, b: "x".join([a, *b]), starts, squares)
    )
    try:
        match.play(text)
    except kelgu.IllegalMove as error:
        assert error.reason.template
    else:
        assert match.moves[-1] in legal


@fuzz
@given(
    st.sampled_from(["rules", "position", "draws_from", "other"]),
    st.recursive(st.none() | st.booleans() | st.integers() | st.text() | any_rules, st.lists, max_leaves=3),
)
def test_a_save_with_any_option_damaged_loads_or_is_a_bad_save(name, value):
    save = json.loads(after("22-18 11-15 18x11").dumps())
    save["options"][name] = value
    try:
        assert len(kelgu.Match.loads(json.dumps(save)).moves) == 3
    except kelgu.BadSave as error:
        assert error.reason.template
