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
STRIPS = 48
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
    # In strips, so that a tree takes much the same branches for one point as for the last.
    across, up = ((points - distribution.frame.center) / distribution.frame.size).T
    order = np.argsort(np.floor(across * STRIPS) + up)
    points, weights, blocks = points.take(order, axis=0), weights[order], blocks[order]
    batches = np.array_split(points, ceil(len(points) / ODDS_AT_ONCE))
    zero, one = np.hstack([distribution.log_densities(*batch.T) for batch in batches])
    return _Nodes(points, weights, 1 / (1 + np.exp(np.clip(zero - one, -50, 50))), blocks)


@cache
def _sobol_digits(count: int) -> Ints:
    """The first points in three dimensions, as integers, with Matoušek's linear scramble.

    SciPy's would do, but a worker that is called off while they load gets wrong ones from then on.
    """
    powers = 1 << np.arange(BITS)[::-1]
    scrambles = np.tril(np.random.default_rng(0).integers(2, size=(3, BITS, BITS)), -1)
    scrambles += np.eye(BITS, dtype=int)
    points, numbers, following = np.zeros((1, 3), dtype=np.intp), [1, 1, 1], 3
    for place in range(1, count.bit_length()):
        digits = (np.array(numbers)[:, None] << BITS - place & powers) > 0
        direction = (scrambles @ digits[..., None] % 2)[..., 0] @ powers
        points = np.vstack([points, points ^ direction])
        # The recurrences of the polynomials x + 1 and x² + x + 1.
        _, second, third = numbers
        numbers, following = [1, 2 * second ^ second, following], 2 * following ^ 4 * third ^ third
    return points
