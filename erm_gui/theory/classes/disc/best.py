"""h*: a global search for the disc with the least true error."""

from typing import Any

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.disc.shape import Disc
from erm_gui.theory.classes.halfplane.best import best_line
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.local_search import least_error, spread_over
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import unit_vectors
from erm_gui.theory.regions import Hypothesis

SCOUTS = 2_400
CENTERS = 160  # at each zoom
ZOOMS = (1, 2, 4, 12)
STARTS = 10
SAME_VALLEY = 0.2  # of the mass on the smaller side of the rim
FLATTEST = 1e-5  # curvature, in units of what the rim passes
NUDGE = 1e-3  # for slopes by differences


def best_disc(distribution: Distribution) -> Hypothesis:
    """Polish the best discs around many centers, and the best line, which is a limit of discs."""
    line = best_line(distribution)
    middles = np.array([part.extent.center for part in distribution.components])
    found = []
    for center, radius in _valleys(distribution):
        inward = unit_vectors(np.arctan2(*(center - middles).T[::-1]))
        found.append(_polished(distribution, center - radius * inward, inward, radius))
    if np.isfinite(line.offset):
        inward = np.tile(line.normal, (len(middles), 1))
        feet = middles - line.heights(middles)[:, None] * inward
        found.append(_polished(distribution, feet, inward, np.inf))
    discs = [disc for _, disc in sorted(found, key=lambda each: each[0])[:3]]
    return least_error([HalfPlane.constant(False), line, *discs], distribution)


def _costs(distribution: Distribution, centers: Floats, radii: Floats) -> Floats:
    return distribution.cost_of(lambda part: part.disc_mass(centers, radii))


def _valleys(distribution: Distribution) -> list[tuple[Floats, float]]:
    """Good discs that differ clearly. Weighted points choose a radius for each of many centers."""
    parts = distribution.components

    def spread(count: int, zooms: tuple[int, ...]) -> Floats:
        offsets = [(p.extent.center, spread_over(p, count) - p.extent.center) for p in parts]
        return np.vstack([middle + zoom * each for middle, each in offsets for zoom in zooms])

    # A scout carries the balance of both labels at its place, which is far steadier than one label.
    scouts = spread(max(SCOUTS // len(parts), 100), (1,))
    logs = np.array([part.log_density(*scouts.T) for part in parts])
    densities = np.exp(logs - logs.max(axis=0))
    weights = distribution.costs @ densities / densities.sum(axis=0)
    far = unit_vectors(np.arange(48) * np.pi / 24) * distribution.frame.size.max()
    rings = [distribution.frame.center + zoom * far for zoom in (0.4, 0.8, 2)]
    centers = np.vstack([*rings, spread(max(CENTERS // len(parts), 8), ZOOMS)])

    radii, sides = np.empty(len(centers)), np.empty((len(centers), len(scouts)), dtype=bool)
    for index, center in enumerate(centers):
        distances = np.sqrt(((scouts - center) ** 2) @ np.ones(2))
        order = np.argsort(distances)
        apart = np.diff(distances[order]) > 0  # twin components have twin scouts
        last = np.where(apart, weights[order[:-1]].cumsum(), np.inf).argmin()
        radii[index] = distances[order[last : last + 2]].mean()
        sides[index] = distances < radii[index]

    waiting = np.argsort(_costs(distribution, centers, radii))
    starts: list[tuple[Floats, float]] = []
    while len(waiting) and len(starts) < STARTS:
        first = waiting[0]
        starts.append((centers[first], float(radii[first])))
        smaller = min(sides[first].sum(), (~sides[first]).sum())
        waiting = waiting[(sides[waiting] != sides[first]).sum(axis=1) > SAME_VALLEY * smaller]
    return starts


def _polished(
    distribution: Distribution, feet: Floats, inward: Floats, radius: float
) -> tuple[float, Disc]:
    """From a rim, given by its nearest point to each component and its inward normal there.

    The rim shifts, turns and bends about the smallest component that it passes. In those terms a
    line is no special case, and a small component does not make the valley narrow.
    """
    from scipy.optimize import minimize  # slow to import

    extents = [part.extent for part in distribution.components]
    sizes = np.array([np.hypot(*extent.size) for extent in extents])
    misses = np.hypot(*(feet - [extent.center for extent in extents]).T) / sizes
    passed = np.flatnonzero(misses <= max(misses.min(), 0.7))
    pivot = passed[np.lexsort([misses[passed], sizes[passed]])[0]]
    long = min((np.hypot(*(feet[passed] - feet[pivot]).T) + sizes[passed] / 4).max(), radius)
    units = 0.1 * np.array([min(sizes[pivot] / 4, radius), 1, 1 / long])
    start = np.array([0, np.arctan2(*inward[pivot, ::-1]), 1 / radius]) / units

    def discs(settings: Floats) -> tuple[Floats, Floats]:
        shift, angle, curvature = (settings * units).T
        radii = 1 / curvature
        return feet[pivot] + (shift + radii)[:, None] * unit_vectors(angle), radii

    def cost_and_slope(setting: Floats) -> tuple[float, Floats]:
        nudges = np.diag([NUDGE, NUDGE, min(NUDGE, setting[2] / 2)])
        costs = _costs(
            distribution, *discs(np.vstack([setting, setting + nudges, setting - nudges]))
        )
        return costs[0], (costs[1:4] - costs[4:]) / (2 * nudges.diagonal())

    start[2] = max(start[2], 100 * FLATTEST)
    bounds: Any = [(None, None), (None, None), (10 * FLATTEST, None)]
    options: Any = {"ftol": 1e-11, "gtol": 1e-8, "maxfun": 100}
    end = minimize(
        cost_and_slope, start, method="L-BFGS-B", jac=True, bounds=bounds, options=options
    )
    (center,), (radius,) = discs(end.x[None])
    return float(end.fun), Disc.around(center, radius)
