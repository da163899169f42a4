"""The rectangle game, and the margin in Learn."""

from itertools import product

import numpy as np
import pytest

from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.scene.source import Source
from erm_gui.theory.geometry import Box
from erm_gui.topics.learn.settings import MARGIN
from erm_gui.topics.pac.settings import Game
from tests.sweeps import diagonal
from tests.ui.conftest import QUICK_SCENE
from tests.ui.test_bounds import SCENE, assert_sound
from tests.ui.test_lecture_pictures import faults, projecting, show

GAME = SCENE.with_view(page="pac").with_experiment(seed=3)


def test_play_adds_points_until_the_strips_are_hit(open_window, qtbot):
    user = open_window(GAME)
    assert f"{(user.results.runs > 0.1).sum()} of 200" in user.panel("game-errors").caption.text()
    user.press("T")
    assert not {"hit", "empty"} & {*user.labels()} and "0.1" not in user.sentence
    assert user.panel("game-errors").caption.text().endswith("?")
    user.press("T", "R")
    assert user.labels().count("empty") >= 2
    user.press("P")
    qtbot.waitUntil(lambda: user.scene[Game.game_m] > 2)
    user.press("PgDown")
    assert user.scene[Game.game_m] == 176 and user.labels().count("hit") == 4


def test_the_target_is_moved_and_stretched_within_the_board(open_window):
    user = open_window(GAME)
    user.drag((0.5, 0.5), (0.9, 0.4))
    assert user.scene[Game.game_target] == pytest.approx((0.4, 1, 0.1, 0.7), abs=0.01)
    user.drag((0.4, 0.7), (0.6, 0.01))
    assert user.scene[Game.game_target] == pytest.approx((0.6, 1, 0.1, 0.14), abs=0.01)
    assert "cannot fail" in user.sentence or "No point is a" in user.sentence


def test_the_game_at_its_limits(open_window, sweep):
    user = open_window(GAME)
    targets = Box(0, 1, 0, 1), Box(0, 0.04, 0, 0.04)
    limits = (1, 10_000), (0.01, 0.5), (1e-12, 0.999), targets, (False, True)
    for m, gamma, delta, target, uneven in sweep(product(*limits), short=diagonal(*limits)):
        given = {"game_m": m, "game_gamma": gamma, "game_target": target, "uneven": uneven}
        user.set(GAME.with_experiment(delta=delta).having(Game, runs=1, **given))
        assert_sound(user)


@pytest.mark.long
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_no_label_of_the_lesson_is_struck(open_window, size):
    user = projecting(open_window, size)
    for step in built_in("pac").steps:
        show(user, "pac", step.id)
        assert faults(user) == [], step.id


def test_the_margin_is_that_of_the_drawn_line_or_its_absence_is_explained(open_window):
    user = open_window(QUICK_SCENE.with_source(Source("square")).showing(MARGIN))
    line, sample = user.results.pick.current.hypothesis, user.results.draw.sample()
    start, end = line.drawing(user.results.view).boundary[0]
    across = (end - start)[::-1] * [1, -1] / np.linalg.norm(end - start)
    assert f"margin {np.abs((sample.points - start) @ across).min():.3g}" in user.labels()
    assert "hard-margin SVM" in user.sentence
    for scene, words in (
        (user.scene.with_source(Source("xor")), "none has a margin"),
        (user.scene.with_experiment(class_id="rectangle"), "choose ERM and the class Lines"),
        (user.scene.with_experiment(m=1), "one label"),
    ):
        user.set(scene)
        assert words in user.sentence and "support vector" not in user.labels()
