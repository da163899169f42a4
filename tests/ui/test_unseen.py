import pytest

from erm_gui.scene.scene import TRUTH
from erm_gui.topics.trade_off.class_bars import CLASSES_PANEL
from erm_gui.topics.trade_off.settings import Ladder
from tests.experiments.test_unseen import NEAREST, SCENE, by_hand


def test_learn_shows_the_unseen_error_on_a_table_only(user):
    assert not user.equation().rows
    user.set(NEAREST.with_experiment(erm_beside=True))
    own, rival = user.equation().rows
    assert own.name == "unseen error"
    assert float(rival.numbers[1]) == pytest.approx(by_hand(1, 1000, 3, 1), abs=1e-4)
    assert "○ unseen error" in user.labels(user.panel("decomposition").plot)
    user.set(user.scene.hiding(TRUTH))
    assert "○ unseen error" not in user.labels(user.panel("decomposition").plot)


def test_the_ladder_names_a_best_size_only_while_rows_are_left(user):
    scene = SCENE.with_view(workspace="trade-off").hiding(CLASSES_PANEL)
    user.set(scene.having(Ladder, m=300, trials=8))
    assert {"○ unseen error", "best: N = 64"} <= {*user.labels()}
    user.set(scene.having(Ladder, m=10_000, trials=8))
    assert not any(label.startswith(("best", "○")) for label in user.labels())
    assert "no unseen row is left" in user.sentence
