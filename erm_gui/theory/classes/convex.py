"""The class of all convex sets. It is here to be shattered: no sample is enough to learn it."""

from dataclasses import dataclass
from functools import partial
from itertools import combinations_with_replacement

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.protocol import ClassWords, Dimension, HypothesisClass
from erm_gui.theory.classes.shapes import Witnesses, polygon_drawing, trapped_zero
from erm_gui.theory.geometry import Box, Point, as_point, convex_hull, unit_vectors
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.rounding import centered, levels
from erm_gui.theory.shattering import Labelings, bits

WIDEST_MARGIN = 0.06  # of the points' span
ROUND_CORNER = unit_vectors(np.arange(24) * np.pi / 12)


@dataclass(frozen=True)
class Polygon(Hypothesis):
    corners: tuple[Point, ...]  # convex, counterclockwise from the leftmost

    def contains(self, points: Floats) -> Bools:
        ring, (x, y) = np.array([*self.corners, self.corners[0]]), points.T
        turn = ring[:, 0].argmax()
        low, high = (np.interp(x, *chain.T) for chain in (ring[: turn + 1], ring[turn:][::-1]))
        return np.asarray((ring[0, 0] < x) & (x < ring[turn, 0]) & (low < y) & (y < high))

    def drawing(self, box: Box) -> Drawing:
        return polygon_drawing(np.array(self.corners), box)


class ConvexSets(HypothesisClass):
    words = ClassWords(
        "Convex sets",
        "convex set",
        "convex sets",
        "Answer <one> inside any shape without dents or holes",
    )
    capacity = Capacity(vc=None)
    dimension = Dimension(
        tuple(map(as_point, (2.5 * ROUND_CORNER[::3]).round(2))),
        "There is no limit. However many points lie on a circle, the polygon through the ▲ "
        "is convex and holds none of the ●.",
    )

    def labelings(self, points: Floats) -> Labelings:
        explain = partial(trapped_zero, member=self.words.member)
        return Labelings(points, Witnesses(_closed(points), partial(_witness, points)), explain)


def _closed(points: Floats) -> Ints:
    """The subsets whose hull holds no other point. A hull is the union of its triangles."""
    m = len(points)
    held = np.zeros(1 << m, dtype=np.intp)
    if m:
        triangles = np.array(list(combinations_with_replacement(range(m), 3))).T
        held[np.bitwise_or.reduce(1 << triangles)] = _held(points, triangles) @ (1 << np.arange(m))
    for point in range(m):
        without, with_it = held.reshape(-1, 2, 1 << point).swapaxes(0, 1)
        with_it |= without
    return np.flatnonzero(held == np.arange(1 << m))


def _held(points: Floats, triangles: Ints) -> Bools:
    """Whether each triangle, which may be flat, holds each point or misses it only by rounding."""
    blur = centered(points).blur
    to, unsure = points[:, None] - points, blur[:, None] + blur
    turns = to[:, None, :, 0] * to[:, :, 1] - to[:, None, :, 1] * to[:, :, 0]
    slack = (np.abs(to)[:, None] * unsure[..., ::-1]).sum(axis=-1)
    sides = np.sign(turns) * (np.abs(turns) > slack + slack.swapaxes(0, 1))
    sides = sides[triangles, np.roll(triangles, 1, axis=0)]
    held = (sides >= 0).all(axis=0) | (sides <= 0).all(axis=0)
    for rank, _, _ in levels(points):
        corners = rank[triangles, None]
        held &= (corners.min(axis=0) <= rank) & (rank <= corners.max(axis=0))
    return held


def _witness(points: Floats, labeling: int) -> Hypothesis:
    """The hull of the <one>s, grown by at most half its distance from the <zero>s."""
    if labeling == 0:
        return HalfPlane.constant(False)
    labels, box = bits(labeling, len(points)), Box.bounding(points)
    apart = [len(level.low) > 1 for level in levels(points)]
    span = box.size.max() if any(apart) else max(np.abs(points).max(), 1)
    units = span * (box.units if all(apart) else np.ones(2))
    places = (points - box.center) / units @ np.array([1, 1j])
    ones, zeros = places[labels], places[~labels, None, None]
    along, to_zero = ones[:, None] - ones, zeros - ones
    share = (to_zero * along.conj()).real / (np.abs(along) ** 2).clip(1e-300)
    margin = np.abs(to_zero - share.clip(0, 1) * along).min(initial=2 * WIDEST_MARGIN) / 2
    grown = points[labels, None] + margin * units * ROUND_CORNER
    return Polygon(tuple(map(as_point, convex_hull(grown.reshape(-1, 2)))))
