"""The true error of anything that predicts, from evenly spread points.

Each point adds the chance that the answer there is wrong, from D's own odds. No label is drawn.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from math import ceil, log2, sqrt
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.distribution import Distribution

BITS = 30
BLOCKS = 8  # each is evenly spread by itself, so their disagreement shows the error of the whole
LEAST_POINTS = 2 * BLOCKS  # on a component, however light
STANDARD_ERRORS = 3
ODDS_AT_ONCE = 4_096
SOBOL_STREAM = 5  # see `FRESH_STREAM`


class Effort(NamedTuple):
    points: int  # a power of two
    stream: int = 0  # another shifts the points, so that errors cancel in a mean over trials


FINE, QUICK = Effort(2**17), Effort(2**13)


class Estimate(NamedTuple):
    error: float
    accuracy: float  # how far it may be off


class _Nodes(NamedTuple):
    points: Floats
    weights: Floats
    chances: Floats  # of label 1, before noise
    blocks: Ints


def sobol_error(
    contains: Callable[[Floats], Bools], distribution: Distribution, effort: Effort
) -> Estimate:
    points, weights, chances, blocks = _nodes(distribution.noiseless(), effort)
    wrong = np.where(contains(points), 1 - chances, chances)
    errors = distribution.noisy(BLOCKS * np.bincount(blocks, weights * wrong).astype(np.float64))
    spread = STANDARD_ERRORS * float(errors.std(ddof=1)) / sqrt(BLOCKS)
    # Blocks may agree by luck. Across one plain boundary the error falls as this power.
    return Estimate(float(errors.mean()), max(spread, 2 * effort.points**-0.75))


def sampled_error(
    contains: Callable[[Floats], Bools], distribution: Distribution, effort: Effort
) -> Estimate:
    """For a table that is too long to count in every trial."""
    random = np.random.default_rng([effort.stream, 0, SOBOL_STREAM])
    rows = distribution.noiseless().draw(effort.points, random)
    error = distribution.noisy(float(np.mean(contains(rows.points) != rows.labels)))
    return Estimate(float(error), 2.5 / sqrt(effort.points))  # five standard errors, at least


@lru_cache(maxsize=4)
def _nodes(distribution: Distribution, effort: Effort) -> _Nodes:
    """Each component gets points of its own, so none is missed for being narrow or far away."""
    random, parts = np.random.default_rng([effort.stream, 0, SOBOL_STREAM]), []
    for share, component in zip(distribution.shares, distribution.components, strict=True):
        count = 2 ** ceil(log2(max(share * effort.points, LEAST_POINTS)) - 1e-9)
        shifted = _sobol_digits(count) ^ random.integers(2**BITS, size=3)
        blocks = np.arange(count) * BLOCKS // count
        parts.append((component.draw(shifted / 2**BITS), np.full(count, share / count), blocks))
    points, weights, blocks = map(np.concatenate, zip(*parts, strict=True))
    batches = np.array_split(points, ceil(len(points) / ODDS_AT_ONCE))
    zero, one = np.hstack([distribution.log_densities(*batch.T) for batch in batches])
    return _Nodes(points, weights, 1 / (1 + np.exp(np.clip(zero - one, -50, 50))), blocks)


@cache
def _sobol_digits(count: int) -> Ints:
    from scipy.stats.qmc import Sobol

    return (Sobol(3, bits=BITS, seed=0).random(count) * 2**BITS).astype(np.intp)
