"""Exact ERM: find a best direction, then place the line in the middle of the room it has."""

from itertools import pairwise

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.halfplane.search import best_direction
from erm_gui.theory.rounding import Centered, centered, step_aside
from erm_gui.theory.sample import Sample

MARGIN_STEPS = 40  # far more than a plane needs; any step's line would do


def fewest_mistakes(sample: Sample) -> HalfPlane:
    locations, votes = sample.merged()
    voting = votes != 0  # a location with as many 0s as 1s costs the same on either side
    if not (votes > 0).any() or not (votes < 0).any():
        return HalfPlane.constant(votes.sum() > 0)
    everything = centered(locations)
    points, blur, votes = (each.compress(voting, axis=0) for each in (*everything[:2], votes))
    scale = everything.scale
    # Column by column, since NumPy is slow along rows of two.
    scaled_points, scaled_blur = (np.asfortranarray(each) / scale for each in (points, blur))
    direction = best_direction(scaled_points, scaled_blur, votes)
    if direction is None:
        return HalfPlane.constant(votes.sum() > 0)

    found = direction / scale
    above = _best_split(points @ found, blur @ np.abs(found), votes)
    sides = points.compress(above, axis=0), points.compress(~above, axis=0)
    widest = _widest_direction(*sides, found)
    heights, slack = points @ widest, blur @ np.abs(widest)
    # On wildly unequal axes the widest gap in raw units can be one that rounding blurs.
    clear = (heights - slack)[above].min() > (heights + slack)[~above].max()
    return _in_the_gap(everything, widest if clear else found, *sides)


def _best_split(heights: Floats, slack: Floats, votes: Floats) -> Bools:
    """Which points lie above the best threshold, with each at the worse end of its slack."""
    worst = heights - np.sign(votes) * slack
    order = worst.argsort()
    return np.asarray(worst > worst[order[votes[order].cumsum().argmin()]])


def _widest_direction(above: Floats, below: Floats, direction: Floats) -> Floats:
    """The normal of the widest strip between two separable sets.

    That is the point nearest to zero among all differences of their hulls, found as in
    Gilbert, Johnson and Keerthi's distance algorithm.
    """

    # Points of the plane are complex numbers here: plain Python is faster for so few.
    def narrowest(normal: complex) -> complex:
        vector = np.array([normal.real, normal.imag])
        apart = above[above.dot(vector).argmin()] - below[below.dot(vector).argmax()]
        return complex(*apart.tolist())

    start = end = narrowest(complex(*direction.tolist()))
    distance, normal = _nearest(start, end)
    for _ in range(MARGIN_STEPS):
        corner = narrowest(normal)
        # The segment keeps whichever end brings it nearer.
        nearer, other = _nearest(start, corner), _nearest(end, corner)
        if other[0] < nearer[0]:
            start, nearer = end, other
        if nearer[0] >= distance:
            break
        end, (distance, normal) = corner, nearer
    return np.array([normal.real, normal.imag])


def _nearest(start: complex, end: complex) -> tuple[float, complex]:
    """The distance and direction from zero to a segment."""
    if start != end:
        along = (end - start) / abs(end - start)
        if (start / along).real < 0 < (end / along).real:
            height = (start / along).imag
            return abs(height), along * (1j if height > 0 else -1j)
    corner = min(start, end, key=abs)
    return abs(corner), corner / abs(corner)


def _in_the_gap(everything: Centered, normal: Floats, above: Floats, below: Floats) -> HalfPlane:
    """Locations whose labels cancel may lie in the gap: the line takes the widest part."""
    low, high = (below @ normal).max(), (above @ normal).min()
    heights = everything.points @ normal
    stops = [low, *sorted(heights[(low < heights) & (heights < high)]), high]
    bottom, top = max(pairwise(stops), key=lambda gap: gap[1] - gap[0])
    aside = float(step_aside((everything.blur @ np.abs(normal)).max(), top - bottom))
    return HalfPlane.through(everything.center, normal, (bottom + top) / 2 + aside)
