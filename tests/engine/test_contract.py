"""What holds for every game and rule set, shown on seeded random games."""

import dataclasses
import random

import pytest

import kelgu

SETUPS = [
    ("tictactoe", {}),
    *(
        ("checkers", {"rules": name})
        for name in ("leaflet", "english", "russian", "brazilian", "international")
    ),
    ("backgammon", {"rules": "leaflet"}),
    ("backgammon", {"rules": "standard"}),
    ("backgammon", {"rules": "standard", "to": 3}),
    ("detective", {}),
    ("detective", {"players": 3, "variant": 2, "quick": True}),
]


@pytest.fixture(scope="module", params=[(*setup, seed) for setup in SETUPS for seed in (1, 2)], ids=str)
def finished(request):
    game, options, seed = request.param
    match, chooser = kelgu.Match.new(game, seed=seed, **options), random.Random(seed)
    while not match.result:
        assert len(match.moves) < 20_000
        match.play(chooser.choice(match.legal_moves()))
    return match


def moments(match):
    length = len(match.moves)
    return [match.at(count) for count in sorted({0, 1, length // 3, length // 2, length - 1, length})]


def state(match):
    views = [match.view(seat) for seat in (None, *range(match.seats))]
    return match.moves, match.turn, match.position, match.result, match.legal_moves(), views


def test_a_finished_game_has_places_and_takes_no_more_moves(finished):
    assert len(finished.result.places) == finished.seats and finished.result.reason
    assert finished.legal_moves() == []
    for attempt in (lambda: finished.play("roll"), lambda: finished.resign(0), finished.agree_draw):
        with pytest.raises(kelgu.IllegalMove, match="over"):
            attempt()


def test_a_save_comes_back_to_the_same_state_and_text(finished):
    for match in moments(finished):
        match.extra["names"] = ["Õie <b>", "Ülo"]
        loaded = kelgu.Match.loads(match.dumps())
        assert state(loaded) == state(match)
        assert loaded.dumps() == match.dumps()


def test_each_legal_move_is_listed_once_and_can_be_played(finished):
    for match in moments(finished):
        moves = match.legal_moves()
        assert len(set(moves)) == len(moves)
        for move in moves:
            copy = match.at(len(match.moves))
            copy.play(move)
            assert copy.moves[:-1] == match.moves


def test_undo_comes_back_to_the_same_state(finished):
    for match in moments(finished)[1:]:
        before, earlier = state(match), state(match.at(len(match.moves) - 1))
        if match.game == "detective" and not match.moves[-1].startswith("mark"):
            with pytest.raises(kelgu.IllegalMove):
                match.undo()
            assert state(match) == before
        else:
            match.undo()
            assert state(match) == earlier


@pytest.mark.parametrize(
    "move", ["", "nonsense", "roll 7 1", "99-98", "mark lab", "resign 9 1", "x" * 999, None]
)
def test_a_refused_move_has_a_reason_and_changes_nothing(finished, move):
    match = finished.at(1)
    before = match.dumps()
    with pytest.raises(kelgu.IllegalMove) as refusal:
        match.play(move)
    assert refusal.value.reason and match.dumps() == before


def test_a_record_comes_back_to_the_same_state(finished):
    if finished.game not in ("checkers", "backgammon"):
        with pytest.raises(ValueError, match="record format"):
            finished.export()
        return
    records = kelgu.read_games(finished.export())
    (match,) = records.matches
    assert records.problems == []
    assert (match.position, match.result) == (finished.position, finished.result)


def test_a_view_is_frozen(finished):
    view = finished.view(0)
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(view, dataclasses.fields(view)[0].name, None)


def test_a_resignation_is_logged_but_never_listed(finished):
    match = finished.at(len(finished.moves) // 4)
    assert not [move for move in match.legal_moves() if move.startswith(("resign", "draw"))]
    if match.game == "backgammon" and match.legal_moves() == ["next"]:
        match.play("next")
    match.resign(0)
    assert match.moves[-1] == "resign 0 1"
    assert state(kelgu.Match.loads(match.dumps())) == state(match)


@pytest.mark.parametrize("level", [1, 3, 5])
def test_the_computer_plays_a_legal_move_and_leaves_the_match_alone(finished, level):
    match = finished.at(len(finished.moves) // 2)
    before = match.dumps()
    assert kelgu.best_move(match, level, seconds=0.05, seed=1) in match.legal_moves()
    assert match.dumps() == before
