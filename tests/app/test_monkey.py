"""Whatever is tapped, in whatever order, no screen fails and a reload opens."""

import random

import pytest

from app.games import GAMES
from kelgu import chance
from tests.app.fakes import Player

# These end a game or leave it, and would keep the monkey from getting far into one.
RARE = ("go", "menu", "resign", "concede", "give-up", "print", "square", "idle", "step", "show", "hint")


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_random_taps_never_bring_the_fault_page(game, seed, monkeypatch):
    luck = random.Random(seed)
    monkeypatch.setattr(chance, "fresh_seed", lambda: luck.getrandbits(32))
    player = Player(game)
    for _ in range(250):
        actions = [action for action in player.actions() if action not in ("update", "install")]
        weights = [0.1 if action.startswith(RARE) else 8 if action == "start" else 1 for action in actions]
        player.tap(*luck.choices(actions, weights))
        if luck.random() < 0.3:
            player.wait()
        if luck.random() < 0.03:
            player = Player(game, player.storage)
    assert f"kelgu:game:{game}" in player.storage
    assert not [key for key in player.storage if ":aside:" in key]
