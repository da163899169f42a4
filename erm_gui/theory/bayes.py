"""g, the Bayes classifier: at each point, the likelier label."""

from dataclasses import dataclass

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.regions import Region, Slices

BISECTIONS = 14  # the labels are equally likely at the boundary, so its error enters squared
LINES_AT_ONCE = 128


@dataclass(frozen=True)
class BayesRegion(Region):
    distribution: Distribution

    def contains(self, points: Floats) -> Bools:
        return self._prefers_one(points[:, 0], points[:, 1])

    def slices(self, x: Floats) -> Slices:
        starts = range(0, len(x), LINES_AT_ONCE)
        parts = [self._slices(x[start : start + LINES_AT_ONCE], start) for start in starts]
        return Slices(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def _prefers_one(self, x: Floats, y: Floats) -> Bools:
        zero, one = self.distribution.log_densities(x, y)
        return np.asarray(one > zero)

    def _slices(self, x: Floats, first_line: int) -> Slices:
        probes = np.sort(np.hstack([part.y_probes(x) for part in self.distribution.components]))
        distinct = np.diff(probes, prepend=-np.inf) > 0
        line, y = np.nonzero(distinct)[0], probes[distinct]
        inside = self._prefers_one(x[line], y)

        # A run of probes inside is an interval. It ends between two probes, or at infinity.
        same_line = line[1:] == line[:-1]
        change = np.flatnonzero(same_line & (inside[1:] != inside[:-1]))
        below, above = y[change], y[change + 1]
        for _ in range(BISECTIONS):
            middle = (below + above) / 2
            like_below = self._prefers_one(x[line[change]], middle) == inside[change]
            below, above = np.where(like_below, middle, below), np.where(like_below, above, middle)
        low, high = np.full(len(y), -np.inf), np.full(len(y), np.inf)
        low[change + 1] = high[change] = (below + above) / 2

        joined = same_line & inside[1:] & inside[:-1]
        first, last = inside & ~np.append(False, joined), inside & ~np.append(joined, False)
        return Slices(line[first] + first_line, low[first], high[last])
