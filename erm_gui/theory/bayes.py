"""g, the Bayes classifier: at each point, the likelier label."""

from dataclasses import dataclass

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.regions import Region, Slices

BISECTIONS = 12  # the labels are equally likely at the boundary, so its error enters squared
LINES_AT_ONCE = 128


@dataclass(frozen=True)
class BayesRegion(Region):
    distribution: Distribution

    def contains(self, points: Floats) -> Bools:
        if self.distribution.table:
            return self.distribution.table.majority(points)
        return self._odds(points[:, 0], points[:, 1]) > 0

    def slices(self, x: Floats) -> Slices:
        starts = range(0, len(x), LINES_AT_ONCE)
        parts = [self._slices(x[start : start + LINES_AT_ONCE], start) for start in starts]
        return Slices(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def _odds(self, x: Floats, y: Floats) -> Floats:
        """The logarithm of the odds on label 1."""
        zero, one = self.distribution.log_densities(x, y)
        return np.clip(one - zero, -1e3, 1e3)

    def _probe(self, x: Floats) -> tuple[Ints, Floats, Bools]:
        """Points up each vertical line: which line, how high, and whether g says 1 there."""
        probes = np.sort(np.hstack([part.y_probes(x) for part in self.distribution.components]))
        distinct = np.diff(probes, prepend=-np.inf) > 0
        line, y = np.nonzero(distinct)[0], probes[distinct]
        odds = self._odds(x[line], y)

        # Where the odds come near even and turn back, a thin strip may lie between two probes.
        # A parabola through three of them says where to look.
        size = np.abs(odds)
        dips = (size[1:-1] < size[:-2]) & (size[1:-1] <= size[2:]) & (line[:-2] == line[2:])
        dip = np.flatnonzero(dips) + 1
        down, up = y[dip] - y[dip - 1], y[dip + 1] - y[dip]
        fall, rise = (size[dip - 1] - size[dip]) / down, (size[dip + 1] - size[dip]) / up
        vertex = y[dip] - down / 2 + (down + up) / 2 * fall / (fall + rise)
        place = dip + (vertex > y[dip])
        odds = np.insert(odds, place, self._odds(x[line[dip]], vertex))
        return np.insert(line, place, line[dip]), np.insert(y, place, vertex), odds > 0

    def _slices(self, x: Floats, first_line: int) -> Slices:
        line, y, inside = self._probe(x)

        # A run of probes inside is an interval. It ends between two probes, or at infinity.
        same_line = line[1:] == line[:-1]
        change = np.flatnonzero(same_line & (inside[1:] != inside[:-1]))
        below, above = y[change], y[change + 1]
        for _ in range(BISECTIONS):
            middle = (below + above) / 2
            like_below = (self._odds(x[line[change]], middle) > 0) == inside[change]
            below, above = np.where(like_below, middle, below), np.where(like_below, above, middle)
        low, high = np.full(len(y), -np.inf), np.full(len(y), np.inf)
        low[change + 1] = high[change] = (below + above) / 2

        joined = same_line & inside[1:] & inside[:-1]
        first, last = inside & ~np.append(False, joined), inside & ~np.append(joined, False)
        return Slices(line[first] + first_line, low[first], high[last])
