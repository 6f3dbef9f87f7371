"""The trainer of the evaluation."""

import pytest

from kelgu.chance import Chance
from kelgu.checkers.evaluation import trained, weights_file
from kelgu.checkers.rulesets import RULE_SETS
from kelgu.checkers.search import Limits
from kelgu.tools.checkers.selfplay import play_game

np = pytest.importorskip("numpy")

from kelgu.tools.checkers.fit import Model  # noqa: E402
from kelgu.tools.checkers.train import train  # noqa: E402


@pytest.mark.parametrize("name", ["russian", "international"])
def test_the_trainer_scores_positions_as_the_player_does(name):
    rules, evaluate = RULE_SETS[name], trained(RULE_SETS[name])
    samples = [sample for seed in range(5) for sample in play_game(rules, evaluate, Limits(1), Chance(seed))]
    weights = np.frombuffer(weights_file(rules).read_bytes(), np.int8).reshape(2, -1).astype(float)
    played = [evaluate(*position) * (1 - 2 * position.turn) for position, _value in samples]
    assert any(position.kings for position, _value in samples)
    assert list(Model(rules, samples).scores(weights)) == pytest.approx(played, abs=2)


def test_training_is_seeded_and_learns(monkeypatch):
    monkeypatch.setattr("kelgu.tools.checkers.fit._STEPS", 8)
    (first, _progress), (again, _progress) = (next(train(RULE_SETS["english"], [(300, 1)])) for _ in range(2))
    assert first == again
    assert any(first)
    assert len(first) == weights_file(RULE_SETS["english"]).stat().st_size
