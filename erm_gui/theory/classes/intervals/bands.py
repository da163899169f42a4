"""Hypotheses that see one number for each point: x₁, or the distance from the origin."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from math import isfinite
from typing import Self

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.disc.shape import Disc
from erm_gui.theory.classes.local_search import spread_over
from erm_gui.theory.components import Blobs, Component
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, convex_hull, unit_vectors
from erm_gui.theory.regions import Drawing, Hypothesis, Slices
from erm_gui.theory.rounding import TYPED, Levels, axis_levels, distance_levels, step_aside
from erm_gui.theory.rules import Names, Rule, between, open_ended

ORIGIN = np.zeros(2)
FULL_TURN = np.linspace(0, 2 * np.pi, 97)
SCOUTS = 16  # in each component


@dataclass(frozen=True)
class Bands(Hypothesis):
    """Answers 1 where a point's value lies strictly inside one of some intervals.

    The static methods are all that the searches know about that value.
    """

    ends: tuple[float, ...]  # rising, two for each interval; the outermost may be infinite

    @classmethod
    def switching_at(cls, cuts: Iterable[float], first: bool) -> Self:
        """Answers `first` up to the lowest cut. Two cuts in one place undo each other."""
        ends = [-np.inf] * first + list(cuts)
        places, counts = np.unique(ends + [np.inf] * (len(ends) % 2), return_counts=True)
        return cls(tuple(places[counts % 2 == 1].tolist()))

    @property
    def intervals(self) -> list[tuple[float, float]]:
        return list(zip(self.ends[::2], self.ends[1::2], strict=True))

    def contains(self, points: Floats) -> Bools:
        values, ends = self.values(points), np.array([*self.ends, np.inf])
        passed = ends.searchsorted(values)
        return np.asarray((passed & 1 == 1) & (values < ends[passed]))

    def rule(self, names: Names, points: Floats) -> Rule:
        if not any(map(isfinite, self.ends)):
            return Rule.constant(bool(self.ends))
        ends = self._shortened(self.ends, lambda *ends: type(self)(ends), points)
        name, intervals = self.value_name(names), type(self)(tuple(ends)).intervals
        text = " or ".join(between(name, *interval) for interval in intervals)
        return Rule(f"where {text}", self._fields())

    @abstractmethod
    def _fields(self) -> dict[str, object]: ...

    @staticmethod
    @abstractmethod
    def value_name(names: Names) -> str: ...

    @staticmethod
    @abstractmethod
    def values(points: Floats) -> Floats: ...

    @staticmethod
    @abstractmethod
    def levels(points: Floats) -> Levels: ...

    @staticmethod
    def cuts(level: Levels) -> Floats:
        """Where a boundary goes in each gap."""
        return level.cuts

    @staticmethod
    @abstractmethod
    def mass_below(part: Component | Blobs, values: Floats) -> Floats: ...

    @staticmethod
    @abstractmethod
    def landmarks(part: Component) -> Floats:
        """Values that span a component's mass, with some inside it."""

    @staticmethod
    @abstractmethod
    def crossing(box: Box) -> Floats:
        """The ends of a segment along which the value rises through all that a box has."""

    @staticmethod
    @abstractmethod
    def outline(low: float, high: float, points: Floats) -> Floats:
        """The band between two values, as a polygon or segment that reaches the points."""


class Stripes(Bands):
    """Intervals of x₁."""

    def mixture_error(self, distribution: Distribution) -> float:
        below = distribution.cost_of(lambda part: self.mass_below(part, np.array(self.ends)))
        return float(distribution.error(below[1::2].sum() - below[::2].sum()))

    def drawing(self, box: Box) -> Drawing:
        boundary, positive = [], []
        for low, high in self.intervals:
            left, right = max(low, box.left), min(high, box.right)
            if left < right:
                corners = Box(left, right, box.bottom, box.top).corners
                positive.append(corners)
                boundary += [corners[[3, 0]]] if low > box.left else []
                boundary += [corners[[1, 2]]] if high < box.right else []
        return Drawing(boundary, positive)

    def steps(self, left: float, right: float) -> Floats:
        """The path of (x₁, the answer) between two values of x₁."""
        x = np.concatenate([[left], np.clip(self.ends, left, right).repeat(2), [right]])
        path = np.column_stack([x, np.arange(len(x)) // 2 % 2])
        return np.asarray(path[(x[::2] < x[1::2]).repeat(2)])

    def _fields(self) -> dict[str, object]:
        return {"kind": "intervals", "x1": list(map(open_ended, self.intervals))}

    @staticmethod
    def value_name(names: Names) -> str:
        return names[0]

    @staticmethod
    def values(points: Floats) -> Floats:
        return points[..., 0]

    @staticmethod
    def levels(points: Floats) -> Levels:
        return axis_levels(points[:, 0])

    @staticmethod
    def mass_below(part: Component | Blobs, values: Floats) -> Floats:
        return part.halfplane_mass(np.array([-1.0, 0.0]), -values)

    @staticmethod
    def landmarks(part: Component) -> Floats:
        return part.x_knots()

    @staticmethod
    def crossing(box: Box) -> Floats:
        return np.column_stack([box[:2], np.full(2, box.center[1])])

    @staticmethod
    def outline(low: float, high: float, points: Floats) -> Floats:
        return convex_hull(Box(low, high, *Box.bounding(points)[2:]).corners)


class Ring(Bands):
    """At most one interval of the distance from the origin."""

    def slices(self, x: Floats) -> Slices:
        inner, outer = (
            np.sqrt(np.maximum(radius - np.abs(x), 0) * np.maximum(radius + np.abs(x), 0))
            for radius in np.maximum(self.ends or (0, 0), 0)
        )
        line = np.tile(np.arange(len(x)), 2)
        return Slices(line, np.append(-outer, inner), np.append(-inner, outer))

    def x_knots(self, frame: Box) -> Floats:
        rims = (Disc.around(ORIGIN, radius) for radius in filter(isfinite, self.ends))
        return np.concatenate([[], *(rim.x_knots(frame) for rim in rims)])

    def drawing(self, box: Box) -> Drawing:
        inner, outer = (
            Drawing([], [box.corners])
            if radius == np.inf
            else Disc.around(ORIGIN, radius).drawing(box)
            for radius in self.ends or (0, 0)
        )
        around_hole = [path[::-1] for path in inner.boundary]
        return Drawing(outer.boundary + around_hole, outer.positive + inner.positive)

    def _fields(self) -> dict[str, object]:
        inner, outer = open_ended(self.ends)
        if inner is None:
            return {"kind": "disc", "center": [0.0, 0.0], "radius": outer}
        return {"kind": "ring", "inner": inner, "outer": outer}

    @staticmethod
    def value_name(names: Names) -> str:
        return f"√(({names[0]})² + ({names[1]})²)"

    @staticmethod
    def values(points: Floats) -> Floats:
        return np.asarray(np.hypot(points[..., 0], points[..., 1]))

    @staticmethod
    def levels(points: Floats) -> Levels:
        return distance_levels(points)

    @staticmethod
    def cuts(level: Levels) -> Floats:
        """Rows on one circle round to different distances, so a rim must not run through them."""
        room = level.low[1:] - level.high[:-1]
        return level.cuts + step_aside(TYPED * level.cuts, room)

    @staticmethod
    def mass_below(part: Component | Blobs, values: Floats) -> Floats:
        masses, real = np.zeros(len(values)), values > 0
        masses[real] = part.disc_mass(np.zeros((real.sum(), 2)), values[real])
        return masses

    @staticmethod
    def landmarks(part: Component) -> Floats:
        reach = Ring.crossing(part.extent.grown(*part.extent.size))
        return Ring.values(np.vstack([reach, spread_over(part, SCOUTS)]))

    @staticmethod
    def crossing(box: Box) -> Floats:
        corners = box.corners[[2, 1, 3, 0]]  # of equally far ones, the top right
        return np.array([ORIGIN.clip(*box.corners[::2]), corners[Ring.values(corners).argmax()]])

    @staticmethod
    def outline(low: float, high: float, points: Floats) -> Floats:
        """A hole is joined to the rim by a seam, which runs through the first point."""
        circle = unit_vectors(np.arctan2(points[0, 1], points[0, 0]) + FULL_TURN)
        return np.vstack([high * circle, low * circle[::-1]]) if low > 0 else high * circle
