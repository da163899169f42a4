"""The union bound as areas: the events "coin i is off", as discs in the box of all samples."""

from dataclasses import dataclass
from math import ceil, cos, exp, log, pi, sin, sqrt

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box, unit_vectors
from erm_gui.theory.hoeffding import log_hoeffding

MOST_DISCS = 10
RIM = unit_vectors(np.linspace(0, 2 * pi, 121))
SPACING = 1.5  # between neighbors, in radii
UNIT = Box(-0.5, 0.5, -0.5, 0.5)
SLICES = 400


@dataclass(frozen=True)
class EventDiscs:
    tips: Floats  # the middle of the part of each that is in no other
    tip_size: float  # the room for a name there, as a share of the box's sides
    outlines: list[Floats]  # as far as they are in the box
    covered: float  # the share of the box that is in any of them


@dataclass(frozen=True)
class Events:
    k: int
    m: int
    gamma: float
    delta: float

    @property
    def log_each(self) -> float:
        """Hoeffding's bound on the chance of one."""
        return log_hoeffding(self.m, self.gamma)

    @property
    def log_sum(self) -> float:
        return log_hoeffding(self.m, self.gamma, self.k)

    @property
    def each(self) -> float:
        return exp(self.log_each)

    @property
    def sum(self) -> float:
        return exp(self.log_sum)

    @property
    def drawn(self) -> int:
        return min(self.k, MOST_DISCS)

    @property
    def joints(self) -> list[float]:
        """Where the drawn events' areas meet, when they are laid end to end."""
        return [index * self.each for index in range(self.drawn + 1)]

    @property
    def enough(self) -> int:
        """The least m at which the sum is down to δ."""
        return self.least_m(self.delta)

    def least_m(self, total: float) -> int:
        return ceil(log(2 * self.k / total) / (2 * self.gamma**2))

    def discs(self, box: Box) -> EventDiscs:
        """Each takes the share `each` of the box, or all of it. Where they lie is only a sketch.

        They are petals in a square, which is then stretched to the box, so its shape cuts none.
        """
        area, turn = min(self.each, 1), 2 * pi / self.drawn
        radius = sqrt(area / pi)
        ways = unit_vectors(pi / self.drawn + pi / 2 - turn * np.arange(self.drawn))
        spread = 0.0
        if self.drawn > 1:
            spread = min(SPACING * radius / (2 * sin(turn / 2)), max(0.48 - radius, 0.01))
        centers = spread * ways
        radii = _radii(centers, area, UNIT)
        outlines = list(box.center + _outlines(centers, radii, UNIT) * box.size)
        # Along a petal's own direction, its neighbors reach this far.
        shared = spread * cos(turn) + sqrt(max(radius**2 - (spread * sin(turn)) ** 2, 0))
        inner, outer = shared if spread else -radius, min(spread + radius, UNIT.right)
        tips = (inner + outer) / 2 * ways
        apart = np.abs(np.diff(tips, axis=0)).max(axis=1).min(initial=outer - inner)
        return EventDiscs(
            box.center + tips * box.size, apart, outlines, _covered(centers, radii, UNIT)
        )


def _outlines(centers: Floats, radii: Floats, box: Box) -> Floats:
    return np.clip(centers[:, None] + radii[:, None, None] * RIM, box.corners[0], box.corners[2])


def _radii(centers: Floats, area: float, box: Box) -> Floats:
    """A disc that the box cuts off is made larger, so that what is left has the area."""
    low = np.full(len(centers), sqrt(area / pi))
    high = 8 * low
    for _ in range(20):
        middle = (low + high) / 2
        x, y = (_outlines(centers, middle, box) - centers[:, None]).T
        too_small = (x[:-1] * y[1:] - x[1:] * y[:-1]).sum(axis=0) / 2 < area
        low, high = np.where(too_small, middle, low), np.where(too_small, high, middle)
    return high


def _covered(centers: Floats, radii: Floats, box: Box) -> float:
    """In thin upright slices, in each of which a disc is an interval."""
    x, y = centers.T
    left, right = max((x - radii).min(), box.left), min((x + radii).max(), box.right)
    slices = left + (np.arange(SLICES)[:, None] + 0.5) / SLICES * (right - left)
    half = np.sqrt(np.maximum(radii**2 - (slices - x) ** 2, 0))
    lows, highs = (np.sort(np.clip(y + side * half, box.bottom, box.top)) for side in (-1, 1))
    gaps = np.maximum(lows[:, 1:] - highs[:, :-1], 0).sum(axis=1)
    return float((highs[:, -1] - lows[:, 0] - gaps).mean() * (right - left) / box.size.prod())
