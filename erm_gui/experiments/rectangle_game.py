"""The rectangle game: a hidden target labels the points, and the learner boxes in the 1s.

Each coordinate is measured by the share of D that lies below it. Then D is uniform on the unit
square and mass is area, whatever its two independent coordinates are like.
"""

from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.bounds import RECTANGLE_SIDES
from erm_gui.theory.geometry import Box

STREAM = 7
BATCH = 20  # runs
INWARD = np.array([1, -1, 1, -1])  # from each side, in a box's order


class RectangleGame(NamedTuple):
    """A run's result is its gaps: how far each side of the pick lies inside the target's."""

    target: Box
    sizes: tuple[int, ...]  # rising; a run is looked at after so many points
    seed: int

    @property
    def mass(self) -> float:
        return float(self.target.size.prod())

    def points(self, run: int) -> Floats:
        return self._drawn(run // BATCH)[:, run % BATCH]

    def gaps(self, points: Floats) -> Floats:
        """A row for each size. They are infinite until there is a 1."""
        depths = (points.repeat(2, axis=-1) - self.target) * INWARD
        depths[~self.target.contains(points).T] = np.inf
        return np.minimum.accumulate(np.minimum.reduceat(depths, (0, *self.sizes[:-1])))

    def batch(self, index: int) -> Floats:
        """True errors: a row for each run, and a column for each size."""
        return self.errors(self.gaps(self._drawn(index))).T

    def pick(self, gaps: Floats) -> Box | None:
        """None answers 0 everywhere."""
        return Box(*(self.target + gaps * INWARD).tolist()) if np.isfinite(gaps).all() else None

    def errors(self, gaps: Floats) -> Floats:
        """The pick lies inside the target, and errs on the rest of it."""
        sides = np.maximum(self.target.size - gaps[..., ::2] - gaps[..., 1::2], 0)
        return np.asarray(self.mass - sides.prod(axis=-1))

    def strips(self, gamma: float) -> list[Box]:
        """Each has mass γ/4. A target no heavier than γ needs none."""
        if self.mass <= gamma:
            return []
        ends = self.target + self._strip_widths(gamma) * INWARD
        far_sides = "right", "left", "top", "bottom"
        return [
            self.target._replace(**{side: end})
            for side, end in zip(far_sides, ends.tolist(), strict=True)
        ]

    def hits(self, gaps: Floats, gamma: float) -> Bools:
        """Whether each strip holds a point."""
        return (gaps <= self._strip_widths(gamma))[: len(self.strips(gamma))]

    def _drawn(self, batch: int) -> Floats:
        """A column for each run, so that a larger sample only adds to each."""
        return np.random.default_rng([self.seed, batch, STREAM]).random((self.sizes[-1], BATCH, 2))

    def _strip_widths(self, gamma: float) -> Floats:
        return gamma / RECTANGLE_SIDES / self.target.size[::-1].repeat(2)


def empty_strip_bound(m: Floats | int, gamma: float) -> Floats | float:
    """On the chance that some strip holds none of m points: the union bound over the four."""
    return RECTANGLE_SIDES * (1 - gamma / RECTANGLE_SIDES) ** m
