"""One disc."""

from dataclasses import dataclass
from math import hypot

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.shapes import polygon_drawing
from erm_gui.theory.geometry import Box, Point, as_point, unit_vectors
from erm_gui.theory.regions import Drawing, Hypothesis, Slices, where_positive
from erm_gui.theory.rules import Names, Rule, minus, numeral

ARC_STEPS = 120
KNOT_HEIGHTS = 16
HUGE = 1e11  # times the short side of a view: points on such a rim have too few digits


@dataclass(frozen=True)
class Disc(Hypothesis):
    """Answers 1 strictly inside.

    Measuring from an anchor near the data keeps the digits that matter when the disc is huge.
    """

    anchor: Point
    to_center: Point
    reach: float  # how far inside the rim the anchor lies

    @classmethod
    def around(cls, center: Floats, radius: float) -> "Disc":
        return cls(as_point(center), (0.0, 0.0), float(radius))

    @property
    def center(self) -> Floats:
        return np.add(self.anchor, self.to_center)

    @property
    def radius(self) -> float:
        return max(hypot(*self.to_center) + self.reach, 0.0)

    def contains(self, points: Floats) -> Bools:
        return remoteness(points - self.anchor, np.array(self.to_center)) < self.reach

    def slices(self, x: Floats) -> Slices:
        (across, up), radius = self.center, self.radius
        line = np.flatnonzero(np.abs(x - across) < radius)
        half = np.sqrt((radius - (x[line] - across)) * (radius + (x[line] - across)))
        return Slices(line, up - half, up + half)

    def x_knots(self, frame: Box) -> Floats:
        """Its ends, and where its rim passes some heights of the frame."""
        rises = np.append(np.linspace(frame.bottom, frame.top, KNOT_HEIGHTS) - self.center[1], 0)
        halves = np.sqrt(((self.radius - rises) * (self.radius + rises)).clip(0))
        return np.asarray(self.center[0] + np.append(-halves, halves))

    def drawing(self, box: Box) -> Drawing:
        if self.radius == 0:
            return Drawing([], [])
        if self.radius > HUGE * box.size.min():
            x, y = np.linspace(box.corners[0], box.corners[2], ARC_STEPS).T
            points = np.dstack(np.meshgrid(x, y)) - self.anchor
            return where_positive(x, y, self.reach - remoteness(points, np.array(self.to_center)))
        away = box.center - self.center
        distance, view = hypot(*away), hypot(*box.size)
        if distance <= view:
            angles = np.linspace(0, 2 * np.pi, 2 * ARC_STEPS, endpoint=False)
            return polygon_drawing(self.center + self.radius * unit_vectors(angles), box)
        # From afar only the sector that faces the box matters, and it gets all the steps.
        turns = np.linspace(-1, 1, ARC_STEPS) * np.arcsin(0.51 * view / distance)
        arc = self.center + self.radius * unit_vectors(np.arctan2(away[1], away[0]) + turns)
        return polygon_drawing(np.vstack([self.center, arc]), box)

    def rule(self, names: Names, points: Floats) -> Rule:
        x, y, radius = self._shortened(
            [*self.center, self.radius], lambda x, y, r: Disc.around(np.array([x, y]), r), points
        )
        return Rule(
            f"where ({minus(names[0], x)})² + ({minus(names[1], y)})² < {numeral(radius)}²",
            {"kind": "disc", "center": self.center.tolist(), "radius": self.radius},
        )


def remoteness(points: Floats, centers: Floats) -> Floats:
    """How much farther from a center each point is than zero is, without subtracting the two."""
    x, y, across, up = points[..., 0], points[..., 1], centers[..., 0], centers[..., 1]
    both = np.hypot(x - across, y - up) + np.hypot(across, up)
    return (x * (x - 2 * across) + y * (y - 2 * up)) / np.maximum(both, 1e-300)
