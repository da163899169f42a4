"""A pick's error on the test points, and what that says about its true error."""

from typing import NamedTuple

from erm_gui.experiments.draws import Score, score
from erm_gui.scene.layers import PICK, TRUE_ERROR
from erm_gui.theory import hoeffding
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FRESH, INTERVAL, LearnView, search_in


class ErrorInterval(NamedTuple):
    is_pinned: bool
    error: float  # on the test points
    margin: float
    true_error: float | None  # on a table, that on the unseen rows; None while hidden or pending

    @property
    def ends(self) -> tuple[float, float]:
        return max(self.error - self.margin, 0), min(self.error + self.margin, 1)

    @property
    def misses(self) -> bool:
        return self.true_error is not None and abs(self.true_error - self.error) > self.margin


def is_testing(results: LearnResults) -> bool:
    scene = results.scene
    is_on = scene.shows(FRESH) and scene.shows(INTERVAL) and search_in(scene) is None
    return is_on and results.test_pool is not None


def margin(results: LearnResults) -> float | None:
    count = results.scene[LearnView.fresh]
    return (
        hoeffding.margin(count, results.experiment.delta) if count and results.test_pool else None
    )


def intervals(results: LearnResults) -> list[ErrorInterval]:
    """Of the pick and the pinned one, as far as they are known and in view."""
    reach, shows, pinned = margin(results), results.scene.shows, results.pinned.current
    tested: list[tuple[bool, Score, float | None]] = []
    if results.fresh and shows(PICK):
        tested.append((False, results.fresh, results.tested_error(results.fit, results.experiment)))
    if pinned and results.scene.pinned:
        true = results.tested_error(pinned, results.scene.pinned)
        tested.append((True, score(pinned.hypothesis, results.fresh_sample), true))
    return [
        ErrorInterval(is_pinned, test.training_error, reach, true if shows(TRUE_ERROR) else None)
        for is_pinned, test, true in tested
        if reach
    ]
