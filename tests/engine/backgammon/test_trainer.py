"""The trainer still compiles the player's features, and writes what the player reads."""

import pytest

from kelgu.backgammon.network import Network
from tests.engine.backgammon.boards import side

pytest.importorskip("numba")


def test_a_short_training_is_seeded_keeps_a_checkpoint_and_learns_who_is_winning(tmp_path):
    from kelgu.tools.backgammon.train import train

    checkpoint = tmp_path / "checkpoint"
    weights = train(1500, 3, checkpoint).export()
    assert train(1500, 4, checkpoint).export() == weights
    assert train(1, 3, None).export() == train(1, 3, None).export()
    ahead, behind = side({1: 2}), side({6: 5, 5: 5, 4: 5})
    network = Network(weights)
    assert network.chances(ahead, behind, False)[0] > 0.6 > 0.4 > network.chances(behind, ahead, False)[0]
