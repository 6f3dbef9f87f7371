"""Nothing is lost: full storage, damaged saves, two tabs, and backups."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kelgu
from app import backup
from tests.app.fakes import FakeStorage, Player
from tests.engine.test_match import JSON

SAVE = "kelgu:game:detective"


def started(storage=None):
    return Player("detective/new", storage).tap("start", "briefed", "play roll")


def backup_of(player):
    player.app.act("backup")
    return player.device.downloads["kelgu-2026-12-25.json"]


def test_the_home_screen_offers_to_continue():
    home = Player("", started().storage)
    assert "Continue" in home.text
    assert len(home.tap("open detective").match.moves) == 1


def test_a_new_game_over_an_unfinished_one_asks_first():
    player = started()
    before = player.storage[SAVE]
    player.tap("menu", "go detective/new", "start", "close")
    assert player.storage[SAVE] == before
    assert player.tap("start", "yes").match.moves == []


def test_a_game_asks_for_lasting_storage_and_keeps_the_screen_awake():
    player = started()
    assert player.device.protected and player.device.awake
    assert not player.tap("menu", "go").device.awake


@pytest.mark.parametrize("trouble", [{"room": 0}, {"blocked": True}])
def test_without_storage_the_game_goes_on_and_can_be_downloaded(trouble):
    storage = FakeStorage()
    vars(storage).update(trouble)
    player = started(storage)
    assert "storage is full or blocked" in player.text
    elsewhere = Player("settings").give_file("restore", backup_of(player))
    assert elsewhere.tap("open detective").match.moves == player.match.moves


def test_the_warning_goes_once_the_storage_has_room_again():
    storage = FakeStorage()
    storage.room = 0
    player = started(storage)
    storage.room = None
    player.tap("menu", "toggle-sound", "close").type("note", "kept")
    assert "storage is full" not in player.text and "kept" in player.reloaded().text
    assert not [said for said in player.device.said if "another tab" in said]


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda text: text[:-9], "cannot be read"),
        (lambda text: text.replace('"moves":["roll', '"moves":["fly'), "cannot be read"),
        (lambda text: text.replace('{"format":1,"game"', '{"format":2,"game"'), "newer version"),
        (lambda text: kelgu.Match.new("tictactoe").dumps(), "cannot be read"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_can_be_downloaded(damage, told):
    storage = started().storage
    damaged = storage[SAVE] = damage(storage[SAVE])
    player = Player("detective", storage)
    assert told in player.text
    player.tap("start", "dismiss-notice", "go", "go settings", "save-out aside:1:game:detective")
    assert list(player.device.downloads.values()) == [damaged]


def test_with_no_room_to_set_it_aside_a_damaged_save_is_still_not_overwritten():
    storage = FakeStorage({SAVE: "x" * 300_000})
    storage.room = 500_000
    assert "storage is full" in started(storage).text
    assert storage[SAVE] == "x" * 300_000


def test_a_save_set_aside_opens_once_it_can_be_read():
    save = started().storage[SAVE]
    player = Player("settings", FakeStorage({"kelgu:aside:1:game:detective": save}))
    assert len(player.tap("reopen aside:1:game:detective", "open detective").match.moves) == 1


@pytest.mark.parametrize("name", ["settings", "progress"])
@pytest.mark.parametrize("text", ["{", '{"format": 2}'])
def test_unreadable_settings_and_progress_are_set_aside(name, text):
    player = Player("", FakeStorage({f"kelgu:{name}": text})).tap("language et")
    assert player.storage[f"kelgu:aside:1:{name}"] == text


def test_a_tab_that_is_behind_catches_up_instead_of_playing():
    first = started()
    second = first.reloaded()
    first.tap("play forward")
    newer = first.storage[SAVE]
    second.tap("play back")
    assert first.storage[SAVE] == newer and second.match.moves == first.match.moves
    assert "another tab" in second.text


def test_two_tabs_keep_each_others_settings():
    first = Player("settings")
    second = first.reloaded()
    first.tap("toggle-sound")
    second.tap("language en")
    assert json.loads(first.storage["kelgu:settings"]) == {"format": 1, "sound": False, "language": "en"}


def test_a_backup_holds_everything_of_ours_and_nothing_else():
    player = started(FakeStorage({"another-project": "its own"})).tap("menu", "toggle-sound")
    restored = Player("settings").give_file("restore", backup_of(player).encode("utf-16"))
    assert {**restored.storage, "another-project": "its own"} == player.storage


def test_restoring_over_another_game_asks_first():
    text, player = backup_of(started()), Player("settings", started().storage)
    before = dict(player.storage)
    assert "Kelgukoerad" in player.give_file("restore", text).text and player.storage == before
    assert player.tap("yes").storage[SAVE] == json.loads(text)["items"]["game:detective"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: text.replace('"format": 1', '"format": 2', 1),
        lambda text: text.replace('[\\"roll', '[\\"fly'),
        lambda text: text.replace('"settings"', '"stranger"'),
    ],
)
def test_a_bad_backup_changes_nothing(damage):
    player = Player("settings").give_file("restore", damage(backup_of(started())))
    assert "Nothing was changed" in player.text and not player.storage


def test_a_backup_that_does_not_fit_changes_nothing():
    text = backup_of(started(FakeStorage({"kelgu:aside:1:settings": "small, and written first"})))
    player = Player("settings")
    player.storage.room = 1000
    assert "no room" in player.give_file("restore", text).text and not player.storage


def test_a_file_past_the_limit_is_refused():
    assert "The limit is 16 MB." in Player("settings").give_file("restore", b" " * (17 << 20)).text


NAMES = st.sampled_from(["settings", "progress", "game:checkers", "game:", "case:x", "aside:1:x", ""])
BACKUPS = st.fixed_dictionaries(
    {
        "kelgu": st.just("backup"),
        "format": st.just(1) | JSON,
        "items": st.dictionaries(NAMES, JSON | JSON.map(json.dumps) | st.just('{"format": 1}')) | JSON,
    }
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.binary(max_size=40) | (BACKUPS | JSON).map(json.dumps))
def test_any_file_is_a_backup_or_raises_bad_save(data):
    try:
        items = backup.loads(data)
    except kelgu.BadSave as error:
        assert error.reason
    else:
        assert all(isinstance(text, str) for text in items.values())


@pytest.mark.parametrize(
    ("installed", "has_game", "advice"),
    [
        ("by-hand", False, "Before your first game"),
        ("by-hand", True, "Download a backup, add Kelgu"),
        ("installed", False, "A backup brings your games here"),
        ("offered", False, "Install Kelgu"),
    ],
)
def test_the_home_screen_advises_on_keeping_games_until_dismissed(installed, has_game, advice):
    player = Player("", started().storage if has_game else None)
    player.device.installed = installed
    player.app.refresh()
    assert advice in player.text
    assert advice not in player.tap(*player.actions("learn")).text


def test_a_fault_is_told_in_plain_words_and_the_game_is_still_there(monkeypatch):
    player = started()
    with monkeypatch.context() as patch:
        patch.setattr(kelgu.Match, "play", lambda *_: 1 / 0)
        player.app.act("play forward")
    assert "Something went wrong" in player.text and "ZeroDivisionError" in player.text
    assert len(player.tap("recover", "open detective").match.moves) == 1
