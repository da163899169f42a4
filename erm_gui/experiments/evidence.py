"""What a number of trials is enough to say."""

from math import sqrt

import numpy as np

from erm_gui.theory.arrays import Bools, Floats

LEAST_TRIALS = 8  # with fewer, even the spread is not known
STANDARD_ERRORS = 3  # by which a measured difference must clear zero


def clearly_worse(errors: Floats) -> Bools:
    """For each column, whether its mean lies above the least mean by more than chance.

    A row is one trial: its columns share a sample, so they are compared in pairs.
    """
    if len(errors) < LEAST_TRIALS:
        return np.zeros(errors.shape[1], dtype=bool)
    excess = errors - errors[:, [errors.mean(axis=0).argmin()]]
    spread = excess.std(axis=0, ddof=1) / sqrt(len(errors))
    return np.asarray(excess.mean(axis=0) > STANDARD_ERRORS * spread)


def highest_rate(rate: float, trials: int) -> float:
    """The upper end of Wilson's interval around a measured share."""
    weight = STANDARD_ERRORS**2 / trials
    reach = sqrt(weight * rate * (1 - rate) + weight**2 / 4)
    return (rate + weight / 2 + reach) / (1 + weight)
