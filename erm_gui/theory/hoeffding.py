"""m flips of a coin that lands heads with chance φ, and how far the share of heads strays.

Chances are natural logarithms, since a tail can be far smaller than the least double.
"""

from math import isqrt, log, sqrt

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.theory.arrays import Bools, Floats, Ints

ROUNDING = 1e-13  # 60 heads in 100 fair flips are off by exactly 0.1, whatever the doubles say


def is_off(deviation: Floats, gamma: float) -> Bools:
    """Strictly more than γ."""
    return np.abs(deviation) > gamma + ROUNDING


def counts_within(phi: ArrayLike, m: int, gamma: float) -> tuple[Ints, Ints]:
    """The least and the greatest number of heads that is not off."""
    low, high = (m * (np.asarray(phi) + side * (gamma + ROUNDING)) for side in (-1, 1))
    return np.ceil(low).astype(np.intp), np.floor(high).astype(np.intp)


def log_binomial(heads: Ints, phi: Floats | float, m: Ints | int) -> Floats:
    from scipy.special import gammaln, xlog1py, xlogy  # slow to import

    count = np.clip(heads, 0, m)
    ways = gammaln(m + 1) - gammaln(count + 1) - gammaln(m - count + 1)
    return np.where(count == heads, ways + xlogy(count, phi) + xlog1py(m - count, -phi), -np.inf)


def log_tail(phi: ArrayLike, m: int, gamma: float) -> Floats:
    """The exact chance of being off, for each φ."""
    chances = np.asarray(phi, dtype=float)[..., None]
    low, high = counts_within(chances, m, gamma)
    steps = np.arange(1, 5 * isqrt(m) + 10)  # by then the terms have fallen e⁵⁰-fold
    heads = np.concatenate([low - steps, high + steps], axis=-1)
    return np.minimum(np.logaddexp.reduce(log_binomial(heads, chances, m), axis=-1), 0)


def log_hoeffding(m: float, gamma: float, k: float = 1) -> float:
    """2k·exp(−2γ²m) bounds the chance that any of k estimates, each from m flips, is off."""
    return log(2 * k) - 2 * gamma**2 * m


def log_any(log_chance: float, k: Ints) -> Floats:
    """1 − (1 − p)ᵏ: the chance of at least one of k independent events."""
    if log_chance < -40:  # then the union bound is exact to the last digit
        return log_chance + np.log(k)
    with np.errstate(divide="ignore"):
        return np.log(-np.expm1(k * np.log1p(-np.exp(log_chance))))


def margin(n: int, delta: float) -> float:
    """The γ at which that bound is δ, for one estimate from n flips."""
    return sqrt(log(2 / delta) / (2 * n))
