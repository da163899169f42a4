"""D as a class on a line sees it: the chance of label 1 at each x₁, whatever x₂ is."""

from functools import lru_cache
from math import isqrt

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.table import Table

STEPS = 400
MOST_BINS = 40


def chance_of_one(distribution: Distribution, x: Floats) -> Floats:
    """P(label 1 | x₁) with label noise, and NaN where D has no mass.

    For a table it is the share of 1s among the rows in the same bin of x₁.
    """
    if distribution.table:
        edges, shares = _bins(distribution.table)
        inside = (edges[0] <= x) & (x <= edges[-1])
        return distribution.noisy(np.where(inside, shares[edges[1:-1].searchsorted(x)], np.nan))
    densities, far = np.zeros((2, len(x))), np.full(len(x), np.inf)
    for share, part in zip(distribution.shares, distribution.components, strict=True):
        densities[part.label] += share * part.slice_mass(x, -far, far)
    total = densities.sum(axis=0)
    return distribution.noisy(densities[1] / np.where(total > 0, total, np.nan))


def chance_paths(distribution: Distribution, left: float, right: float) -> list[Floats]:
    """The curve of (x₁, that chance), with upright steps, broken where D has no mass."""
    table, parts = distribution.table, distribution.components
    knots = _bins(table)[0] if table else np.concatenate([part.x_knots() for part in parts])
    sides = np.nextafter(knots, -np.inf), np.nextafter(knots, np.inf)
    x = np.unique(np.concatenate([np.linspace(left, right, STEPS), *sides]).clip(left, right))
    path = np.column_stack([x, chance_of_one(distribution, x)])
    pieces = np.split(path, np.flatnonzero(np.diff(np.isnan(path[:, 1]))) + 1)
    return [piece for piece in pieces if len(piece) > 1 and not np.isnan(piece[0, 1])]


@lru_cache(maxsize=4)
def _bins(table: Table) -> tuple[Floats, Floats]:
    """Their edges, and the share of 1s in each. They hold about equally many rows.

    Equal values stay together, and a column with few values gets a bin for each.
    """
    rows = table.rows
    values, value_of, counts = np.unique(rows.points[:, 0], return_inverse=True, return_counts=True)
    most = min(isqrt(len(rows)), MOST_BINS)
    bins = np.arange(len(values))
    if len(values) > most:
        bins = np.unique((counts.cumsum() - counts) * most // len(rows), return_inverse=True)[1]
    cuts = ((values[:-1] + values[1:]) / 2)[np.diff(bins) > 0]
    shares = np.bincount(bins[value_of], rows.labels) / np.bincount(bins[value_of])
    return np.concatenate([[table.frame.left], cuts, [table.frame.right]]), shares
