"""Boxes and polygons in the plane."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats

Point = tuple[float, float]
SLIVER = 5


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        left, right, bottom, top = zip(*boxes, strict=True)
        return cls(min(left), max(right), min(bottom), max(top))

    @classmethod
    def bounding(cls, points: Floats) -> "Box":
        (left, bottom), (right, top) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        return cls(left, right, bottom, top)

    @property
    def center(self) -> Floats:
        return np.array([self.left + self.right, self.bottom + self.top]) / 2

    @property
    def size(self) -> Floats:
        return np.array([self.right - self.left, self.top - self.bottom])

    @property
    def corners(self) -> Floats:
        """Counterclockwise, from the bottom left."""
        left, right, bottom, top = self
        return np.array([[left, bottom], [right, bottom], [right, top], [left, top]], dtype=float)

    @property
    def units(self) -> Floats:
        """What counts as equally long on the two axes: 1 and 1, unless the box is a sliver."""
        size = self.size
        return np.ones(2) if size.max() <= SLIVER * size.min() else size / size.max()

    def grown(self, across: float, up: float) -> "Box":
        return Box(self.left - across, self.right + across, self.bottom - up, self.top + up)

    def contains(self, points: Floats) -> Bools:
        x, y = points.T
        inside: Bools = (self.left <= x) & (x <= self.right) & (self.bottom <= y) & (y <= self.top)
        return inside


def cross(a: Floats, b: Floats) -> float:
    return float(a[0] * b[1] - a[1] * b[0])


def unit_vectors(angles: Floats) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def cut_polygon(corners: Floats, heights: Floats) -> tuple[Floats, Floats]:
    """Cut a convex polygon where an affine function, given at its corners, is 0.

    Returns the positive part and the cut, which runs with that part on its left.
    """
    part: list[Floats] = []
    cut: list[Floats] = []
    for start in range(len(corners)):
        end = (start + 1) % len(corners)
        inside = heights[start] > 0
        if inside:
            part.append(corners[start])
        if inside != (heights[end] > 0):
            share = heights[start] / (heights[start] - heights[end])
            part.append(corners[start] + share * (corners[end] - corners[start]))
            cut.insert(0 if inside else 1, part[-1])
    return np.reshape(part, (-1, 2)), np.reshape(cut, (-1, 2))


def as_point(vector: Floats) -> Point:
    return float(vector[0]), float(vector[1])


def convex_hull(points: Floats) -> Floats:
    """The corners, counterclockwise from the lowest of the leftmost points."""

    def chain(ordered: list[complex]) -> list[complex]:
        kept: list[complex] = []
        for z in ordered:
            while len(kept) > 1 and ((kept[-1] - kept[-2]).conjugate() * (z - kept[-2])).imag <= 0:
                kept.pop()
            kept.append(z)
        return kept[:-1]

    ordered = np.unique(points[:, 0] + 1j * points[:, 1]).tolist()
    corners = chain(ordered) + chain(ordered[::-1]) or ordered
    return np.column_stack([np.real(corners), np.imag(corners)])
