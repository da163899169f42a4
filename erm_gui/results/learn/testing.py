"""A pick's error on the test points, and what that says about its true error."""

from typing import NamedTuple

from erm_gui.experiments.draws import Score, score
from erm_gui.results.learn.results import LearnResults
from erm_gui.theory import hoeffding


class Verdict(NamedTuple):
    is_pinned: bool
    error: float  # on the test points
    margin: float
    true_error: float | None  # None while it is hidden or pending

    @property
    def interval(self) -> tuple[float, float]:
        return max(self.error - self.margin, 0), min(self.error + self.margin, 1)

    @property
    def misses(self) -> bool:
        return self.true_error is not None and abs(self.true_error - self.error) > self.margin


def is_testing(results: LearnResults) -> bool:
    scene = results.scene
    return scene.shows("fresh") and scene.shows("interval") and scene.search is None


def margin(results: LearnResults) -> float | None:
    count = results.scene.view.fresh
    return hoeffding.margin(count, results.experiment.delta) if count else None


def verdicts(results: LearnResults) -> list[Verdict]:
    """Of the pick and the pinned one, as far as they are known and in view."""
    reach, shows, pinned = margin(results), results.scene.shows, results.pinned.current
    tested: list[tuple[bool, Score, float | None]] = []
    if results.fresh and shows("pick"):
        tested.append((False, results.fresh, results.true_error))
    if pinned:
        tested.append((True, score(pinned.hypothesis, results.fresh_sample), pinned.true_error))
    return [
        Verdict(is_pinned, test.training_error, reach, true if shows("true-error") else None)
        for is_pinned, test, true in tested
        if reach
    ]
