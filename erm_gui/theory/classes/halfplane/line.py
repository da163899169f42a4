"""One half-plane."""

from dataclasses import dataclass
from math import hypot, isinf

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, Point, cut_polygon
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.rules import Names, Rule, numeral, weighted_sum


@dataclass(frozen=True)
class HalfPlane(Hypothesis):
    """Answers 1 where normal · (point − anchor) > offset. An infinite offset makes it constant.

    An anchor near the data keeps the digits that matter when the data lie far from zero.
    """

    normal: Point  # of length 1
    offset: float
    anchor: Point = (0.0, 0.0)

    @classmethod
    def through(cls, anchor: Floats, normal: Floats, offset: float = 0.0) -> "HalfPlane":
        (a, b), (x, y) = normal.tolist(), anchor.tolist()
        length = hypot(a, b)
        if length == 0:
            return cls.constant(False)
        return cls((a / length, b / length), float(offset) / length, (x, y))

    @classmethod
    def constant(cls, label: bool) -> "HalfPlane":
        return cls((1.0, 0.0), -np.inf if label else np.inf)

    def degrees(self, units: Floats) -> float:
        """The direction of the normal, from 0 to 360, as it looks when these units look equal."""
        across, up = units * self.normal
        return float(np.degrees(np.arctan2(up, across)) % 360)

    def heights(self, points: Floats) -> Floats:
        """Signed distances from the line."""
        (a, b), (x, y) = self.normal, self.anchor
        return a * (points[..., 0] - x) + b * (points[..., 1] - y) - self.offset

    def contains(self, points: Floats) -> Bools:
        return self.heights(points) > 0

    def mixture_error(self, distribution: Distribution) -> float:
        return float(line_errors(distribution, np.array(self.normal), -self.heights(np.zeros(2))))

    def drawing(self, box: Box) -> Drawing:
        positive, cut = cut_polygon(box.corners, self.heights(box.corners))
        return Drawing(*([shape] if len(shape) else [] for shape in (cut, positive)))

    def rule(self, names: Names, points: Floats) -> Rule:
        if isinf(self.offset):
            return Rule.constant(self.offset < 0)
        weights, threshold = np.array(self.normal), -float(self.heights(np.zeros(2)))
        lead = weights[0] or weights[1]  # dividing by it leaves one column in its own unit
        a, b, c = self._shortened(
            np.append(weights, threshold) / lead,
            lambda a, b, c: HalfPlane((a * lead, b * lead), c * lead),
            points,
        )
        left = weighted_sum([(a, names[0]), (b, names[1])])
        return Rule(
            f"where {left} {'>' if lead > 0 else '<'} {numeral(c)}",
            {"kind": "halfplane", "weights": weights.tolist(), "threshold": threshold},
        )


def line_errors(distribution: Distribution, normals: Floats, offsets: Floats) -> Floats:
    """The closed form of ε for many half-planes, normal · point > offset."""
    costs = distribution.cost_of(lambda part: part.halfplane_mass(normals, np.asarray(offsets)))
    return distribution.error(costs)
