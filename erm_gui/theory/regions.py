"""A classifier is the region where it answers 1. Its true error is an integral over that region."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.quadrature import panels
from erm_gui.theory.rules import Names, Rule
from erm_gui.theory.sample import Sample
from erm_gui.theory.sobol import FINE, Effort, Estimate

ACCURACY = 1e-5  # of an integrated true error
RULE_DIGITS = range(4, 17)


class Slices(NamedTuple):
    """Disjoint intervals on vertical lines; `line` says which line each is on."""

    line: Ints
    low: Floats
    high: Floats


class Region(ABC):
    accuracy: float = ACCURACY  # of its true error

    @abstractmethod
    def contains(self, points: Floats) -> Bools: ...

    def slices(self, x: Floats) -> Slices:
        """Where the region meets the vertical line at each x. `mixture_error` integrates them."""
        raise NotImplementedError

    def x_knots(self, frame: Box) -> Floats:
        """Where the slices change so fast that a quadrature could step over it."""
        return np.empty(0)

    def wrong(self, sample: Sample) -> Bools:
        return np.asarray(self.contains(sample.points) != sample.labels)

    def true_error(self, distribution: Distribution) -> float:
        """ε(h). On a table it is a count."""
        if rows := distribution.rows:
            return float(distribution.noisy(np.count_nonzero(self.wrong(rows)) / len(rows)))
        return self.mixture_error(distribution)

    def estimate(self, distribution: Distribution, effort: Effort = FINE) -> Estimate:
        """ε(h) with its accuracy. Only a black box can trade that for time."""
        accuracy = ACCURACY if distribution.table else self.accuracy  # rows are counted
        return Estimate(self.true_error(distribution), accuracy)

    def estimate_on_table(
        self, distribution: Distribution, unseen: Bools, effort: Effort = FINE
    ) -> tuple[Estimate, float | None]:
        """ε(h), and from the same pass the error on the `unseen` rows, if there are any."""
        assert distribution.rows
        wrong = self.wrong(distribution.rows)

        def error(mistakes: Bools, rows: int) -> float:
            return float(distribution.noisy(np.count_nonzero(mistakes) / rows))

        left = int(np.count_nonzero(unseen))
        unseen_error = error(wrong & unseen, left) if left else None
        return Estimate(error(wrong, len(wrong)), ACCURACY), unseen_error

    def mixture_error(self, distribution: Distribution) -> float:
        """A region that has a closed form overrides this."""
        return integrated_error(self, distribution)


class Drawing(NamedTuple):
    """What of a hypothesis lies in a box. The rest of the box is its negative side."""

    boundary: list[Floats]  # paths that run with the region on their left
    positive: list[Floats]  # polygons; one that lies inside another is a hole in it


class Hypothesis(Region):
    """A member of a hypothesis class."""

    stopped_early: bool = False  # the solver that made it had not converged

    @abstractmethod
    def drawing(self, box: Box) -> Drawing: ...

    def x_knots(self, frame: Box) -> Floats:
        return np.concatenate([[], *(path[:, 0] for path in self.drawing(frame).boundary)])

    def rule(self, names: Names, points: Floats) -> Rule:
        """In words, with enough digits to label `points` as the hypothesis itself does."""
        return Rule("in a region for which no formula is given", {"kind": "other"})

    def _shortened(
        self, numbers: Iterable[float], build: Callable[..., Region], points: Floats
    ) -> list[float]:
        """The numbers that `build` takes, rounded as far as leaves every answer as it is."""
        exact, answers = list(map(float, numbers)), self.contains(points)
        for digits in RULE_DIGITS:
            rounded = [float(f"{number:.{digits}g}") for number in exact]
            if np.array_equal(build(*rounded).contains(points), answers):
                return rounded
        return exact


def integrated_error(region: Region, distribution: Distribution) -> float:
    """ε(h) for any region: exact along each vertical line, by quadrature across them."""

    def cost_at(x: Floats) -> Floats:
        line, low, high = region.slices(x)
        costs = np.zeros(len(line))
        for cost, component in zip(distribution.costs, distribution.components, strict=True):
            costs += cost * component.slice_mass(x[line], low, high)
        return np.bincount(line, costs, len(x)).astype(np.float64)

    knots = [component.x_knots() for component in distribution.components]
    knots.append(region.x_knots(distribution.frame))
    return float(distribution.error(panels(cost_at, np.concatenate(knots))[1].sum()))


def where_positive(x: Floats, y: Floats, values: Floats) -> Drawing:
    """From values on a lattice, with a row for each y. Between its points they are linear."""
    from contourpy import contour_generator

    contours = contour_generator(x, y, values, line_type="Separate", fill_type="OuterOffset")
    boundary = [np.asarray(path, dtype=float) for path in contours.lines(0.0)]
    positive = []
    for points, starts in zip(*contours.filled(0.0, np.inf), strict=True):
        positive += np.split(np.asarray(points, dtype=float), np.asarray(starts)[1:-1])
    return Drawing(boundary, positive)
