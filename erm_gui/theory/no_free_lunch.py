"""A problem that no learner solves much faster than ERM.

There are N equally likely cells. In each, a fair coin makes the chance of label 1 either ½ + b or
½ − b. Given the sample, the label with more votes in a cell is the likelier truth there, so on
average over the coins no learner beats that vote, which is ERM on the unions of cells.
"""

from math import sqrt

import numpy as np

from erm_gui.theory.hoeffding import log_binomial

NOISELESS = 0.5  # as a value of b
HARDEST = 0.38  # times √(N/m): a larger b is easy to see, and a smaller one costs little


def hard_bias(cells: int, m: int) -> float:
    """About the b at which the least error is largest."""
    return min(HARDEST * sqrt(cells / m), NOISELESS)


def least_error(cells: int, m: int, bias: float) -> float:
    """The vote's mean estimation error: 2b times the chance that it gets a cell wrong."""
    from scipy.special import bdtr  # slow to import

    mean = m / cells
    reach = 10 * sqrt(mean) + 20  # counts farther from their mean add nothing to a double
    counts = np.arange(max(int(mean - reach), 0), min(int(mean + reach), m) + 1)
    half, right = counts // 2, 0.5 + bias
    tied = np.exp(log_binomial(half, right, counts)) * (counts % 2 == 0)
    wrong = bdtr(half, counts, right) - tied / 2
    return float(2 * bias * np.exp(log_binomial(counts, 1 / cells, m)) @ wrong)
