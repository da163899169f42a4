"""What the local searches for a best member share."""

from collections.abc import Callable, Iterable
from itertools import product

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.components import Component
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.regions import Hypothesis

NEGLIGIBLE = 1e-9  # a later candidate must win by more, so ties go to the plainer one
MAX_STEPS = 150
PLASTIC = 1.2207440846  # steps by its powers fill a cube evenly
NEAREST = (8_000, 4_000, 2_000, 2_000, 1_000, 500)  # rows that each round looks at
MOVES = 60  # in a round
REAL_GAP = 1e-9  # of a move's length; rounding may have opened a narrower one


def descend(cost: Callable[[Floats], Floats], starts: Floats, step: float, finest: float) -> Floats:
    """Move each start to its cheapest neighbor, and look closer when there is none.

    Unlike a gradient, this is not misled by creases. `cost` takes one candidate a row.
    """
    places, steps = starts.astype(float), np.full(len(starts), step)
    moves = np.array(list(product((0, -1, 1), repeat=places.shape[1])))
    for _ in range(MAX_STEPS):
        active = np.flatnonzero(steps > finest)
        if len(active) == 0:
            break
        around = places[active, None] + steps[active, None, None] * moves
        costs = cost(around.reshape(-1, places.shape[1])).reshape(len(active), -1)
        moved = costs.min(axis=1) < costs[:, 0] - 1e-12
        places[active[moved]] = around[moved, costs[moved].argmin(axis=1)]
        steps[active] *= np.where(moved, 1, 0.25)
    return places


def spread_over(component: Component, count: int) -> Floats:
    """Points that follow a component more evenly than a sample would."""
    return component.draw(
        (0.5 + np.outer(np.arange(1, count + 1), PLASTIC ** -np.arange(1, 4))) % 1
    )


def probes(distribution: Distribution, axis: int, count: int) -> Floats:
    """Rising places on an axis that resolve every component, however small, and its tails."""
    each = max(count // len(distribution.components), 9)
    places = []
    for part in distribution.components:
        low, high = part.extent.corners[::2, axis]
        tails = (high - low) * np.array([0, 0.1, 0.2, 0.4, 0.8])
        quantiles = np.quantile(spread_over(part, 512)[:, axis], np.linspace(0, 1, each)[1:-1])
        places += [low - tails, high + tails, quantiles, np.linspace(low, high, each)]
    return np.unique(np.concatenate(places))


def between(places: Floats, index: Floats) -> Floats:
    """The places at fractional indices. Steps in these are small where D has fine detail."""
    return np.interp(index, np.arange(len(places)), places)


def least_error(candidates: Iterable[Hypothesis], distribution: Distribution) -> Hypothesis:
    scored = [(each.true_error(distribution), each) for each in candidates]
    least = min(error for error, _ in scored)
    return next(each for error, each in scored if error <= least + NEGLIGIBLE)


def orthonormal(features: Floats) -> tuple[Floats, Floats]:
    """A basis for the columns, and the matrix that turns positions in it into weights."""
    basis, sizes, axes = np.linalg.svd(features, full_matrices=False)
    kept = sizes > 1e-10 * sizes[0]
    return basis[:, kept], axes[kept].T / sizes[kept]


def sharpened(features: Floats, labels: Bools, starts: Floats) -> Floats:
    """Weights with no more mistakes than the best start. They answer 1 where the score is positive.

    This is a search on the count of mistakes itself, for classifiers that are linear in features.
    Small moves change only the rows near the boundary, so a round looks at those alone.
    """

    def mistakes(weights: Floats) -> int:
        return int(np.count_nonzero((features @ weights > 0) != labels))

    random, best = np.random.default_rng(0), min(starts, key=mistakes)
    to_weights = orthonormal(features[:: len(features) // NEAREST[0] + 1])[1]
    for count in NEAREST:
        near = np.argpartition(np.abs(features @ best), min(count, len(labels)) - 1)[:count]
        close, votes, weights = features[near], 2.0 * labels[near] - 1, best
        for direction in random.normal(size=(MOVES, to_weights.shape[1])) @ to_weights.T:
            weights = weights + _best_step(close @ weights, close @ direction, votes) * direction
        best = min(best, weights, key=mistakes)
    return best


def _best_step(scores: Floats, slopes: Floats, votes: Floats) -> float:
    """The t at which scores + t · slopes gets the most votes, of those that turn few rows."""
    moving = slopes != 0
    turns, gains = -scores[moving] / slopes[moving], (votes * np.sign(slopes))[moving]
    order = np.argsort(turns)
    turns, gains = turns[order], gains[order].cumsum()[:-1]
    # A longer step would also turn rows that are not in sight.
    reach = np.abs(scores).max() / (np.abs(slopes).max() or 1)
    low, high = turns[:-1].clip(-reach, reach), turns[1:].clip(-reach, reach)
    (gaps,) = np.nonzero(high - low > REAL_GAP * reach)
    if len(gaps) == 0:
        return 0.0
    gap = gaps[gains[gaps].argmax()]
    return float(low[gap] + high[gap]) / 2
