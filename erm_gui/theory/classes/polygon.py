"""Convex polygons of K sides, which may be open. They are here to be shattered."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.halfplane.labelings import line_labelings
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.protocol import ClassWords, Dimension, HypothesisClass
from erm_gui.theory.classes.shapes import Witnesses, names_by_label, polygon_drawing, trapped_zero
from erm_gui.theory.geometry import Box, as_point, convex_hull, cut_polygon, unit_vectors
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.shattering import Conflict, Labelings, bits
from erm_gui.words.phrases import listed

NAMES = {2: "wedge", 3: "triangle", 4: "quadrilateral", 5: "pentagon", 6: "hexagon", 7: "heptagon"}
MARGIN = 0.08  # of the points' span, between the 1s and a side that cuts nothing off
BATCH = 1_000  # labelings at a time, to stay in the processor's cache


@dataclass(frozen=True)
class Intersection(Hypothesis):
    sides: tuple[HalfPlane, ...]

    def contains(self, points: Floats) -> Bools:
        return np.asarray(np.all([side.contains(points) for side in self.sides], axis=0))

    def drawing(self, box: Box) -> Drawing:
        corners = box.corners
        for side in self.sides:
            corners, _ = cut_polygon(corners, side.heights(corners))
        return polygon_drawing(corners, box)


class Polygons(HypothesisClass):
    def __init__(self, sides: int) -> None:
        self.sides, name, vc = sides, NAMES[sides], 2 * sides + 1
        self.instant_points = 16 if sides <= 3 else 14
        meaning = (
            f"Answer <one> inside {sides} half-planes at once: a convex shape, which may be open"
        )
        self.words = ClassWords(f"{name.title()}s", name, f"{name}s", meaning)
        self.capacity = Capacity(vc=vc, parameters=2 * sides)
        circle = 2.5 * unit_vectors(np.pi / 2 - 2 * np.pi * np.arange(vc) / vc)
        self.dimension = Dimension(
            tuple(map(as_point, circle.round(2) + 0.0)),
            f"Of any {vc + 1} points, one lies among the others, and a {name} that holds those "
            "holds it too. Or they form a ring: with ● and ▲ in turn, it takes "
            f"{sides + 1} sides to cut off the ●.",
        )

    def labelings(self, points: Floats) -> Labelings:
        """Each further side takes the AND of the labelings so far with those of a line."""
        lines = line_labelings(points)
        needed = np.full(lines.total, self.sides + 1, dtype=np.int8)
        needed[-1] = 0
        for count in range(self.sides):
            newest, reached = np.flatnonzero(needed == count), np.zeros(lines.total, dtype=bool)
            for start in range(0, len(newest), BATCH):
                reached[newest[start : start + BATCH, None] & lines.possible] = True
            needed[reached & (needed > count)] = count + 1
        by_sides = [np.flatnonzero(needed == count) for count in range(self.sides + 1)]
        possible = np.flatnonzero(needed <= self.sides)
        witness = partial(self._witness, lines, by_sides)
        return Labelings(points, Witnesses(possible, witness), self._conflict)

    def _witness(self, lines: Labelings, by_sides: list[Ints], labeling: int) -> Hypothesis:
        if labeling == 0:
            return HalfPlane.constant(False)
        sides = [lines.witnesses[cut] for cut in _fewest_cuts(lines.possible, by_sides, labeling)]
        cutting = [side for side in sides if isinstance(side, HalfPlane)]
        return _closed(cutting, self.sides, lines.points, bits(labeling, len(lines.points)))

    def _conflict(self, points: Floats, labels: Bools, names: list[str]) -> Conflict:
        if (~labels).sum() == 1:
            return trapped_zero(points, labels, names, self.words.member)
        # With any one of these 0s left out the sides would do, so exactly one more is needed.
        zeros, ones = map(listed, names_by_label(names, labels))
        reason = (
            f"No side may cut between {ones}. It takes {self.sides + 1} such lines to cut off "
            f"{zeros}, and a {self.words.member} has only {self.sides}."
        )
        hulls = np.empty((0, 2)), convex_hull(points[labels])
        return Conflict(hulls, points[~labels], reason, "too many ● to cut off")


def _fewest_cuts(cuts: Ints, by_sides: list[Ints], labeling: int) -> list[int]:
    """Labelings by lines whose AND is this one. `by_sides` lists those that take 0, 1, … lines."""
    count = next(count for count, each in enumerate(by_sides) if labeling in each)
    chosen = []
    for earlier in reversed(by_sides[:count]):
        usable, wider = (each[each & labeling == labeling] for each in (cuts, earlier))
        row, column = divmod(int((wider[:, None] & usable == labeling).argmax()), len(usable))
        chosen.append(int(usable[column]))
        labeling = int(wider[row])
    return chosen


def _closed(sides: list[HalfPlane], count: int, points: Floats, labels: Bools) -> Intersection:
    """Spare sides go around the <one>s where the shape is most open, so that it looks its name."""
    angles = np.sort([np.arctan2(*side.normal[::-1]) for side in sides] or [np.pi / 2])
    gaps, parts = np.diff(angles, append=angles[0] + 2 * np.pi), np.ones(len(angles), dtype=int)
    for _ in range(count - len(angles)):
        parts[(gaps / parts).argmax()] += 1
    spare = [
        angle + gap * step / steps
        for angle, gap, steps in zip(angles, gaps, parts, strict=True)
        for step in range(bool(sides), steps)
    ]
    box = Box.bounding(points)
    normals, center = unit_vectors(np.array(spare)), box.center
    offsets = ((points[labels] - center) @ normals.T).min(axis=0) - MARGIN * (box.size.max() or 1)
    added = (HalfPlane.through(center, *side) for side in zip(normals, offsets, strict=True))
    return Intersection((*sides, *added))
