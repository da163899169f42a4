"""Beyond the plane: how often a hyperplane in ℝⁿ can give m points random labels."""

from bisect import bisect_left

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.shattering import cover_count

MULTIPLES = (0.5, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 3.5, 4)  # of the VC dimension
MOST_STEPS = 50  # for each point; the usual 3 may end in an error
ROUNDING = 1e-9


def cover_share(n: int, m: int) -> float:
    """The share of all labelings of m points in general position."""
    return cover_count(n + 1, m) / (1 << m)


def cover_sizes(n: int) -> tuple[int, ...]:
    return tuple(sorted({1, *(round(multiple * (n + 1)) for multiple in MULTIPLES)}))


def separable_trial(n: int, index: int) -> Floats:
    """For each of `cover_sizes`, 1 if that many of one draw's points are separable, else 0."""
    from scipy.optimize import nnls

    sizes, random = cover_sizes(n), np.random.default_rng([n, index])
    points = np.column_stack([random.normal(size=(sizes[-1], n)), np.ones(sizes[-1])])
    signed = points * random.choice([-1, 1], (sizes[-1], 1))

    def inseparable(m: int) -> bool:
        # Gordan's theorem: no weights score every row above 0 just if some mix of the rows is 0.
        mixing = np.vstack([signed[:m].T, np.ones(m)])
        return bool(nnls(mixing, np.eye(n + 2)[-1], maxiter=MOST_STEPS * m)[1] < ROUNDING)

    # More points never make a set separable again.
    return (np.arange(len(sizes)) < bisect_left(sizes, True, key=inseparable)).astype(float)
