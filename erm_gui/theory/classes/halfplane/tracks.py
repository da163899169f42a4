"""Sample points as straight tracks in the plane of direction and threshold.

In each quadrant the normals are (±(1 − t), ±t) for t from 0 to 1, so a point's projection is
start + t · slope. A 1 is right where the threshold is below its track, and a 0 where it is above.
"""

from dataclasses import dataclass

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints

QUADRANTS = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]], dtype=float)
SWEEP_BLOCK = 100_000  # crossings at a time


@dataclass(frozen=True)
class Tracks:
    """Each array has a row for each quadrant and a column for each point."""

    start: Floats
    slope: Floats
    weight: Ints
    positive: Bools

    @classmethod
    def of(cls, points: Floats, blur: Floats, votes: Floats) -> "Tracks":
        # Each point moves to the corner of its box that is worst for it. That closes every gap
        # that rounding opened, and the searches need no further care for ties.
        x, y = QUADRANTS.T[..., None] * points.T[:, None] - (np.sign(votes) * blur.T)[:, None]
        return cls(x, y - x, np.array([np.abs(votes)] * 4, np.intp), np.array([votes > 0] * 4))


def normal_at(quadrant: int, t: float) -> Floats:
    return np.asarray(QUADRANTS[quadrant] * [1 - t, t])


def sweep(tracks: Tracks) -> tuple[float, Floats]:
    """The fewest mistakes and a normal that makes them, in O(m² log m) whatever the points.

    A threshold can rise at no cost until it meets the track of a 1, so it is enough to walk along
    just below each of those and count the crossings.
    """
    weight, positive = tracks.weight[0], tracks.positive[0]
    votes = np.where(positive, weight, -weight)
    ones = np.flatnonzero(positive)
    fewest, normal = np.inf, normal_at(0, 0)
    for pivots in np.array_split(ones, min(len(ones) * len(votes) // SWEEP_BLOCK + 1, len(ones))):
        for quadrant, (start, slope) in enumerate(zip(tracks.start, tracks.slope, strict=True)):
            above, climb = start - start[pivots, None], slope - slope[pivots, None]
            starts_below, ends_below = above < 0, above + climb < 0
            crosses = starts_below != ends_below
            t = np.divide(-above, climb, out=np.ones_like(above), where=crosses)
            order = np.argsort(t)
            changes = np.take_along_axis(crosses * np.where(ends_below, votes, -votes), order, 1)
            at_start = weight[~positive].sum() + (starts_below * votes).sum(axis=1)
            mistakes = np.column_stack([at_start, changes]).cumsum(axis=1, dtype=float)
            edges = np.insert(np.take_along_axis(t, order, 1), [0, len(votes)], [0, 1], axis=1)
            mistakes[np.diff(edges) <= 0] = np.inf
            row, column = np.unravel_index(mistakes.argmin(), mistakes.shape)
            if mistakes[row, column] < fewest:
                fewest = mistakes[row, column]
                normal = normal_at(quadrant, edges[row, column : column + 2].mean())
    return float(fewest), normal
