"""What a learner cannot see: D, g, h* and their errors."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from contourpy import contour_generator

from erm_gui.theory.arrays import Floats
from erm_gui.theory.bayes import BayesRegion
from erm_gui.theory.classes.protocol import NO_CLASS, HypothesisClass
from erm_gui.theory.decomposition import Floors
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis

MAP_PIXELS = 24_000


class Truth(NamedTuple):
    best: Hypothesis | None
    floors: Floors


@lru_cache(maxsize=4)  # every class on this D needs it
def bayes_error(distribution: Distribution) -> float:
    return BayesRegion(distribution.noiseless()).true_error(distribution)


def find_truth(distribution: Distribution, hypotheses: HypothesisClass) -> Truth:
    bayes = bayes_error(distribution)
    if hypotheses is NO_CLASS:  # then excess is over g
        return Truth(None, Floors(bayes, bayes))
    best, is_exact = hypotheses.best(distribution), hypotheses.best_is_exact_on(distribution)
    return Truth(best, Floors(bayes, best.true_error(distribution) if best else 1, is_exact))


def true_chart(distribution: Distribution, hypotheses: HypothesisClass) -> Floats | None:
    chart = hypotheses.chart
    return chart(distribution.frame).true_errors(distribution) if chart else None


@dataclass(frozen=True, eq=False)
class DensityMap:
    """D on a grid of pixels, for drawing. Rows run upward."""

    box: Box
    density: Floats  # relative to its peak
    share_of_ones: Floats
    bayes_boundary: list[Floats]


def density_map(distribution: Distribution, box: Box) -> DensityMap:
    shape = box.size / box.units  # unequal units must not starve one axis of pixels
    counts = np.ceil(np.sqrt(MAP_PIXELS * shape / shape[::-1])).astype(int)
    if rows := distribution.rows:
        edges = [np.linspace(box.left, box.right, counts[0] + 1)]
        edges.append(np.linspace(box.bottom, box.top, counts[1] + 1))
        everyone, ones = (
            np.histogram2d(points[:, 0], points[:, 1], edges)[0].T
            for points in (rows.points, rows.points[rows.labels])
        )
        shares = distribution.noisy(ones / everyone.clip(1))
        return DensityMap(box, everyone / max(everyone.max(), 1), shares, [])
    x, y = (
        low + (np.arange(count) + 0.5) * (size / count)
        for low, size, count in zip(box.corners[0], box.size, counts, strict=True)
    )
    zero, one = distribution.log_densities(x[None], y[:, None])
    total = np.logaddexp(zero, one)
    # The peak is D's own, so that looking at a tail does not make it look dense.
    probes = distribution.draw(200, np.random.default_rng(0)).points
    peak = max(total.max(), np.logaddexp(*distribution.log_densities(*probes.T)).max())
    odds = np.clip(one - zero, -30, 30)
    boundary = contour_generator(x, y, odds).lines(0.0) if distribution.label_noise < 0.5 else []
    share_of_ones = distribution.noisy(1 / (1 + np.exp(-odds)))
    paths = [np.asarray(path, dtype=float) for path in boundary]
    return DensityMap(box, np.exp(np.maximum(total - peak, -50)), share_of_ones, paths)
