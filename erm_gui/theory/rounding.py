"""How far a coordinate may lie from the number that was typed.

(0.1, 0.2), (0.2, 0.3), (0.3, 0.4) are collinear, but their doubles are not. So each point stands
for a tiny box, and a boundary separates points only if it clears their boxes.
"""

from math import ceil, log2
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Floats, Ints

EPSILON = float(np.finfo(np.float64).eps)
TYPED = 2 * EPSILON  # of a coordinate's size: typing it, then scaling or shifting it
COMPUTED = 64 * EPSILON  # of its distance from the center: our own arithmetic
STEP_ASIDE = 1000  # times the blur, and as many times less than the room
LEAST_SCALE = 1e-150  # its square must not underflow


def step_aside(blur: Floats | float, room: Floats | float) -> Floats:
    """How far to move a boundary that has this much room: unseen, but well beyond the blur.

    Rows of a table often lie exactly halfway between sample points. Rounding would scatter them
    to both sides, as no member of the class can, and a pick might seem to beat h*.
    """
    return np.asarray(np.minimum(STEP_ASIDE * blur, room / STEP_ASIDE))


class Centered(NamedTuple):
    points: Floats  # relative to `center`, in the original units
    blur: Floats  # half the sides of each point's box
    center: Floats
    scale: Floats  # each axis's typical distance from the center


def centered(points: Floats) -> Centered:
    """Center and scale come in coarse steps, so that moving one point rarely changes them."""
    center, scale = np.array([_center_and_scale(axis) for axis in points.T]).T
    offsets = points - center
    blur = TYPED * np.abs(points) + COMPUTED * (np.abs(offsets) + scale)
    return Centered(offsets, blur, center, scale)


def _center_and_scale(values: Floats) -> tuple[float, float]:
    median = _middle(values)
    distances = np.abs(values - median)
    distances = distances[distances > COMPUTED * distances.max()]  # the rest may be rounding
    if len(distances) == 0:
        return median, abs(median) or 1.0
    scale = 2.0 ** ceil(log2(max(_middle(distances), LEAST_SCALE)))
    return round(median / scale) * scale, scale


def _middle(values: Floats) -> float:
    half = (len(values) - 1) // 2
    return float(np.partition(values, half)[half])


def shared_line(points: Floats, blur: Floats) -> Floats | None:
    """The direction of a line that meets every point's box, if the outermost two lie on one."""
    across, up = (np.ptp(points[:, each]) / blur[:, each].max() for each in range(2))
    axis = int(up > across)
    start, end = points[points[:, axis].argmin()], points[points[:, axis].argmax()]
    along: Floats = end - start
    normal = along[::-1] * [-1, 1]
    return along if (np.abs((points - start) @ normal) <= blur @ np.abs(normal)).all() else None


class Levels(NamedTuple):
    """The values on one axis, with those that only rounding parts counted as one."""

    rank: Ints  # each point's level
    low: Floats  # where each level begins and ends, blur included
    high: Floats

    @property
    def cuts(self) -> Floats:
        """The middle of each gap between two levels."""
        return (self.high[:-1] + self.low[1:]) / 2


def levels(points: Floats) -> tuple[Levels, Levels]:
    """Across and up, for at least one point."""
    return axis_levels(points[:, 0]), axis_levels(points[:, 1])


def axis_levels(values: Floats) -> Levels:
    return _levels(values, centered(values[:, None]).blur[:, 0])


def distance_levels(points: Floats) -> Levels:
    """From the origin: (0.3, 0.4) and (0.5, 0) share a level. Taking the root adds to the blur."""
    distances = np.hypot(points[:, 0], points[:, 1])
    return _levels(distances, 2 * TYPED * distances + LEAST_SCALE)


def tells_distances_apart(points: Floats) -> bool:
    """False if one coordinate is lost beside the other, as in (1e-6, 1e9) and (2e-6, 1e9).

    Points that really share a distance and one of |x₁| and |x₂| share the other too.
    """
    rank = distance_levels(points).rank
    across, up = (rank * len(points) + level.rank for level in levels(np.abs(points)))
    return len({len(np.unique(keys)) for keys in (across, up, across + 1j * up)}) == 1


def _levels(values: Floats, blur: Floats) -> Levels:
    order = np.argsort(values)
    high = np.maximum.accumulate((values + blur)[order])
    low = np.minimum.accumulate((values - blur)[order][::-1])[::-1]
    gap = high[:-1] < low[1:]
    rank = np.empty_like(order)
    rank[order] = np.append(0, gap.cumsum())
    return Levels(rank, low[np.append(True, gap)], high[np.append(gap, True)])
