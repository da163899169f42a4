"""A hypothesis of which nothing is known but its answers."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.sobol import FINE, Effort, Estimate, sampled_error, sobol_error
from erm_gui.theory.tracing import trace

Predict = Callable[[Floats], ArrayLike]  # from an (n, 2) array to n answers, each 0 or 1
POINTS_AT_ONCE = 2_048  # bounds a model's memory, and how long it cannot be called off
ROWS_FOR_A_POINT = 4  # a table is counted whole unless it has more for each point of effort


@dataclass(frozen=True, eq=False)
class BlackBox(Hypothesis):
    predict: Predict
    stopped_early: bool = False

    def contains(self, points: Floats) -> Bools:
        answers = np.empty(len(points), dtype=bool)
        for start in range(0, len(points), POINTS_AT_ONCE):
            batch = slice(start, start + POINTS_AT_ONCE)
            answers[batch] = self.predict(points[batch])
        return answers

    def drawing(self, box: Box) -> Drawing:
        return trace(self.contains, box)

    def mixture_error(self, distribution: Distribution) -> float:
        return self.estimate(distribution).error

    def estimate(self, distribution: Distribution, effort: Effort = FINE) -> Estimate:
        if distribution.rows is None:
            return sobol_error(self.contains, distribution, effort)
        if _is_too_long(distribution, effort):
            return sampled_error(self.contains, distribution, effort)
        return super().estimate(distribution)

    def estimate_on_table(
        self, distribution: Distribution, unseen: Bools, effort: Effort = FINE
    ) -> tuple[Estimate, float | None]:
        if not _is_too_long(distribution, effort):
            return super().estimate_on_table(distribution, unseen)
        rest = distribution.without(~unseen)
        unseen_error = self.estimate(rest, effort).error if rest else None
        return self.estimate(distribution, effort), unseen_error


def _is_too_long(table: Distribution, effort: Effort) -> bool:
    return effort != FINE and len(table.rows or ()) > ROWS_FOR_A_POINT * effort.points
