"""The labelings that lines give a few points, and why they fail at the others."""

from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.shapes import Witnesses, on_one_spot
from erm_gui.theory.geometry import cross, unit_vectors
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import centered
from erm_gui.theory.shattering import Conflict, Labelings


def line_labelings(points: Floats) -> Labelings:
    """The widest strip between two sets runs along or across the segment between two points.

    So trying those directions finds every labeling, each with its clearest line.
    """
    everyone = (1 << len(points)) - 1
    constants: dict[int, Hypothesis] = {
        0: HalfPlane.constant(False),
        everyone: HalfPlane.constant(True),
    }
    if len(points) < 2:
        return Labelings(points, constants, line_conflict)

    offsets, blur, center, scale = centered(points)
    first, second = np.triu_indices(len(points), 1)
    along = offsets[first] - offsets[second]
    # Rounding may blur the widest strip yet spare another, so every other order is tried too.
    across, up = (along / scale).T
    swaps = np.sort(np.arctan2(across, -up) % np.pi)
    between = unit_vectors((swaps + np.append(swaps[1:], swaps[0] + np.pi)) / 2) / scale
    normals = np.vstack([along[:, ::-1] * [-1, 1], along, between])
    lengths = np.hypot(*normals.T)
    normals = normals[lengths > 0] / lengths[lengths > 0, None]

    heights = normals @ offsets.T
    order = np.argsort(heights)
    heights = np.take_along_axis(heights, order, axis=1)
    slack = np.take_along_axis(np.abs(normals) @ blur.T, order, axis=1)
    highest_below = np.maximum.accumulate(heights + slack, axis=1)[:, :-1]
    lowest_above = np.minimum.accumulate((heights - slack)[:, ::-1], axis=1)[:, -2::-1]
    gaps = lowest_above - highest_below
    below = np.cumsum(1 << order, axis=1)[:, :-1]

    lowers = below[gaps > 0]

    possible = np.unique(np.concatenate([lowers, everyone ^ lowers, list(constants)]))
    splits = _Splits(center, normals, heights, below, gaps, constants)
    return Labelings(points, Witnesses(possible, splits.witness), line_conflict)


class _Splits(NamedTuple):
    """A row for each direction, and a column for each gap between the points along it."""

    center: Floats
    normals: Floats
    heights: Floats
    below: Ints
    gaps: Floats
    constants: dict[int, Hypothesis]

    def witness(self, labeling: int) -> Hypothesis:
        center, normals, heights, below, gaps, constants = self
        if labeling in constants:
            return constants[labeling]
        splits = (below == labeling) | (below == max(constants) ^ labeling)
        row, cut = np.unravel_index(np.where(splits, gaps, 0).argmax(), gaps.shape)
        side = -1 if below[row, cut] == labeling else 1
        middle = (heights[row, cut] + heights[row, cut + 1]) / 2
        return HalfPlane.through(center, side * normals[row], side * middle)


def line_conflict(points: Floats, labels: Bools, names: list[str]) -> Conflict:
    """A line fails exactly when the labels' hulls meet, which two to four points show."""
    hulls = points[~labels], points[labels]
    few, many = sorted((np.flatnonzero(~labels), np.flatnonzero(labels)), key=len)
    lone, others = ("".join(names[index] for index in group) for group in (few, many))
    clash = points[few[0]]
    if len(many) == 1:
        reason = on_one_spot([lone, others], "line")
    elif len(few) == 2:
        (a, b), (c, d) = hulls
        clash = a + (b - a) * cross(c - a, d - c) / cross(b - a, d - c)
        reason = (
            f"A line that keeps {lone[0]} and {lone[1]} on one side keeps segment {lone} there, "
            f"and likewise {others}. But the two segments cross."
        )
    elif len(many) == 2:
        reason = (
            f"{lone} lies between {others[0]} and {others[1]}. A line that keeps those two "
            f"on one side keeps {lone} there too."
        )
    else:
        reason = (
            f"{lone} lies inside triangle {others}. A line that keeps the three corners "
            f"on one side keeps {lone} there too."
        )
    return Conflict(hulls, clash, reason)
