"""h*: a global search for the rectangle with the least true error."""

from itertools import product

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.local_search import between, descend, least_error, probes
from erm_gui.theory.classes.rectangle.shape import Rectangle, corner_costs, rectangle_costs
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis

PROBES = 70
MOST_PROBES = 400  # the search over a grid is cubic
STARTS = 8
SAME_VALLEY = 0.06  # of the grid's side


def best_rectangle(distribution: Distribution) -> Hypothesis:
    """Try every rectangle on a grid that follows the components, and polish the best few."""
    x, y = (probes(distribution, axis, PROBES) for axis in range(2))
    x, y = (np.append(each[: -1 : len(each) // MOST_PROBES + 1], each[-1]) for each in (x, y))

    def edges(indices: Floats) -> Floats:
        return (
            np.sort([between(x, indices[:, :2]), between(y, indices[:, 2:])])
            .swapaxes(0, 1)
            .reshape(-1, 4)
        )

    def costs(indices: Floats) -> Floats:
        return rectangle_costs(distribution, edges(indices))

    ends = descend(costs, _valleys(corner_costs(distribution, x[:, None], y)), 1.0, 1e-4)
    found = edges(ends)[costs(ends).argmin()]
    # An edge that keeps nothing out is dropped.
    far = np.array([-np.inf, np.inf] * 2)
    opened = [np.where(drop, far, found).tolist() for drop in product((True, False), repeat=4)]
    rectangles = [Rectangle.constant(False), *(Rectangle(Box(*each)) for each in opened)]
    return least_error(rectangles, distribution)


def _valleys(corners: Floats) -> Floats:
    """The grid indices of the edges of the best rectangles that differ clearly."""
    found = []
    for left in range(len(corners) - 1):
        bands = corners[left + 1 :] - corners[left]
        costs = bands[:, 1:] - np.maximum.accumulate(bands, axis=1)[:, :-1]
        top = costs.argmin(axis=1) + 1
        bottom = np.where(np.arange(bands.shape[1]) < top[:, None], bands, -np.inf).argmax(axis=1)
        right = np.arange(left + 1, len(corners))
        found.append([costs.min(axis=1), np.full(len(top), left), right, bottom, top])
    depths, *indices = np.hstack(found)
    candidates = np.transpose(indices)[np.argsort(depths, kind="stable")]
    reach = SAME_VALLEY * np.repeat(corners.shape, 2)
    starts: list[Floats] = []
    while len(candidates) and len(starts) < STARTS:
        starts.append(candidates[0])
        candidates = candidates[(np.abs(candidates - candidates[0]) > reach).any(axis=1)]
    return np.array(starts)
