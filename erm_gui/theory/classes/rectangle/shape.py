"""One axis-aligned rectangle."""

from dataclasses import dataclass
from math import isfinite

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.shapes import polygon_drawing
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.rules import Names, Rule, between, open_ended


@dataclass(frozen=True)
class Rectangle(Hypothesis):
    """Answers 1 strictly inside. Edges may lie at infinity."""

    edges: Box

    @classmethod
    def constant(cls, label: bool) -> "Rectangle":
        return cls(Box(-np.inf, np.inf, -np.inf, np.inf) if label else Box(0.0, 0.0, 0.0, 0.0))

    def contains(self, points: Floats) -> Bools:
        (left, right, bottom, top), x, y = self.edges, points[..., 0], points[..., 1]
        return (left < x) & (x < right) & (bottom < y) & (y < top)

    def mixture_error(self, distribution: Distribution) -> float:
        return float(distribution.error(rectangle_costs(distribution, np.array([self.edges]))[0]))

    def drawing(self, box: Box) -> Drawing:
        corners = self.edges.corners.clip(*box.corners[::2])
        return polygon_drawing(corners, box) if (corners[0] < corners[2]).all() else Drawing([], [])

    def rule(self, names: Names, points: Floats) -> Rule:
        inside = self.edges.left < self.edges.right and self.edges.bottom < self.edges.top
        if not inside or not any(map(isfinite, self.edges)):
            return Rule.constant(inside)
        edges = self._shortened(self.edges, lambda *edges: Rectangle(Box(*edges)), points)
        ranges = filter(None, [between(names[0], *edges[:2]), between(names[1], *edges[2:])])
        ends = open_ended(self.edges)
        fields = {"kind": "rectangle", "x1": ends[:2], "x2": ends[2:]}
        return Rule(f"where {' and '.join(ranges)}", fields)


def corner_costs(distribution: Distribution, x: Floats, y: Floats) -> Floats:
    """What it adds to the error to answer 1 left of x and below y."""
    parts = zip(distribution.costs, distribution.components, strict=True)
    return np.asarray(sum(cost * part.corner_mass(x, y) for cost, part in parts))


def rectangle_costs(distribution: Distribution, edges: Floats) -> Floats:
    """The same for rectangles, each a row of left, right, bottom and top."""
    corners = np.ascontiguousarray(edges[:, [0, 2, 0, 3, 1, 2, 1, 3]], dtype=np.float64)
    # The neighbors in a search share most of their corners.
    distinct, which = np.unique(corners.view(np.complex128), return_inverse=True)
    costs = corner_costs(distribution, distinct.real, distinct.imag)
    return costs[which].reshape(-1, 4) @ np.array([1, -1, -1, 1])
