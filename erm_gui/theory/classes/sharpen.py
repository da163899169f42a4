"""A local search on the count of mistakes itself, for classifiers that are linear in features."""

import numpy as np

from erm_gui.theory.arrays import Bools, Floats

NEAREST = (8_000, 4_000, 2_000, 2_000, 1_000, 500)  # rows that each round looks at
MOVES = 60  # in a round
REAL_GAP = 1e-9  # of a move's length; rounding may have opened a narrower one


def orthonormal(features: Floats) -> tuple[Floats, Floats]:
    """A basis for the columns, and the matrix that turns positions in it into weights."""
    basis, sizes, axes = np.linalg.svd(features, full_matrices=False)
    kept = sizes > 1e-10 * sizes[0]
    return basis[:, kept], axes[kept].T / sizes[kept]


def sharpened(features: Floats, labels: Bools, starts: Floats) -> Floats:
    """Weights with no more mistakes than the best start. They answer 1 where the score is positive.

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
