"""Exact ERM: find a best direction, then place the line in the middle of the room it has."""

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.halfplane.search import best_direction
from erm_gui.theory.rounding import Centered, centered
from erm_gui.theory.sample import Sample

MARGIN_STEPS = 40  # far more than a plane needs; any step's line would do


def fewest_mistakes(sample: Sample) -> HalfPlane:
    locations, votes = sample.merged()
    voting = votes != 0  # a location with as many 0s as 1s costs the same on either side
    if not (votes > 0).any() or not (votes < 0).any():
        return HalfPlane.constant(votes.sum() > 0)
    everything = centered(locations)
    points, blur, scale = everything.points[voting], everything.blur[voting], everything.scale
    direction = best_direction(points / scale, blur / scale, votes[voting])
    if direction is None:
        return HalfPlane.constant(votes.sum() > 0)

    found = direction / scale
    above = _best_split(points @ found, blur @ np.abs(found), votes[voting])
    widest = _widest_direction(points[above], points[~above], found)
    heights, slack = points @ widest, blur @ np.abs(widest)
    # On wildly unequal axes the widest gap in raw units can be one that rounding blurs.
    clear = (heights - slack)[above].min() > (heights + slack)[~above].max()
    return _in_the_gap(everything, widest if clear else found, points[above], points[~above])


def _best_split(heights: Floats, slack: Floats, votes: Floats) -> Bools:
    """Which points lie above the best threshold, with each at the worse end of its slack."""
    worst = heights - np.sign(votes) * slack
    order = np.argsort(worst)
    return np.asarray(worst > worst[order[votes[order].cumsum().argmin()]])


def _widest_direction(above: Floats, below: Floats, direction: Floats) -> Floats:
    """The normal of the widest strip between two separable sets.

    That is the point nearest to zero among all differences of their hulls, found as in
    Gilbert, Johnson and Keerthi's distance algorithm.
    """

    def narrowest(normal: Floats) -> Floats:
        return np.asarray(above[(above @ normal).argmin()] - below[(below @ normal).argmax()])

    start = end = narrowest(direction)
    distance, direction = _nearest(start, end)
    for _ in range(MARGIN_STEPS):
        corner = narrowest(direction)
        options = [(*_nearest(kept, corner), kept) for kept in (start, end)]
        nearer, normal, kept = min(options, key=lambda option: option[0])
        if nearer >= distance:
            break
        distance, direction, start, end = nearer, normal, kept, corner
    return direction


def _nearest(start: Floats, end: Floats) -> tuple[float, Floats]:
    """The distance and direction from zero to a segment."""
    along = end - start
    if start @ along < 0 < end @ along:
        normal = np.array([-along[1], along[0]]) / np.hypot(*along)
        return abs(float(normal @ start)), normal * np.sign(normal @ start)
    corner = min(start, end, key=lambda point: np.hypot(*point))
    return float(np.hypot(*corner)), corner / np.hypot(*corner)


def _in_the_gap(everything: Centered, normal: Floats, above: Floats, below: Floats) -> HalfPlane:
    """Locations whose labels cancel may lie in the gap: the line takes the widest part."""
    low, high = (below @ normal).max(), (above @ normal).min()
    heights = everything.points @ normal
    stops = np.sort(np.append(heights[(low < heights) & (heights < high)], [low, high]))
    widest = np.diff(stops).argmax()
    return HalfPlane.through(everything.center, normal, stops[widest : widest + 2].mean())
