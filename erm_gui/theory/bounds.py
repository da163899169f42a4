"""Uniform convergence bounds.

Each gives a γ such that, for an i.i.d. sample of m points and with probability at least 1 − δ,
|ε(h) − ε̂(h)| ≤ γ for every h in the class at once. ERM's estimation error is then at most 2γ.
"""

from collections.abc import Callable
from math import log, sqrt
from typing import NamedTuple

import numpy as np

BITS_PER_PARAMETER = 64
MIN_DELTA = 1e-12
MAX_DELTA = 0.999


class Capacity(NamedTuple):
    """The measures of a class's size that the bounds use."""

    vc: int
    parameters: int


def finite_gamma(log_k: float, m: float, delta: float) -> float:
    """Hoeffding's inequality, and the union bound over k hypotheses fixed before the sample."""
    return sqrt((log_k + log(2 / delta)) / (2 * m))


def bits_gamma(capacity: Capacity, m: float, delta: float) -> float:
    """The finite bound: d parameters of b bits can name at most k = 2^(b·d) hypotheses."""
    return finite_gamma(BITS_PER_PARAMETER * capacity.parameters * log(2), m, delta)


def vc_gamma(capacity: Capacity, m: float, delta: float) -> float | None:
    """Mohri, Rostamizadeh and Talwalkar, 2nd ed., Cor. 3.19, with δ/2 a side. Needs m ≥ VC."""
    if m < capacity.vc:
        return None
    return sqrt(2 * capacity.vc * (1 + log(m / capacity.vc)) / m) + finite_gamma(0, m, delta)


def classic_vc_gamma(capacity: Capacity, m: float, delta: float) -> float:
    """Abu-Mostafa, Magdon-Ismail and Lin's form, with (2m)^VC + 1 for the growth function."""
    log_growth = np.logaddexp(capacity.vc * log(2 * m), 0)
    return sqrt(8 / m * (log(4 / delta) + log_growth))


class Bound(NamedTuple):
    title: str
    gamma: Callable[[Capacity, float, float], float | None]
    template: str  # LaTeX, with room for the numbers

    def latex(self, capacity: Capacity, m: int, delta: float) -> str:
        return self.template % {
            "vc": capacity.vc,
            "d": capacity.parameters,
            "b": BITS_PER_PARAMETER,
            "m": f"{m:,}".replace(",", "{,}"),
            "delta": np.format_float_positional(delta),
        }


BOUNDS = {
    "vc": Bound(
        "VC bound",
        vc_gamma,
        r"\sqrt{\frac{2 \cdot %(vc)s \ln(e \cdot %(m)s / %(vc)s)}{%(m)s}}"
        r" + \sqrt{\frac{\ln(2 / %(delta)s)}{2 \cdot %(m)s}}",
    ),
    "bits": Bound(
        "Bit-counting bound",
        bits_gamma,
        r"\sqrt{\frac{\ln(2 \cdot 2^{%(b)s \cdot %(d)s} / %(delta)s)}{2 \cdot %(m)s}}",
    ),
    "vc-classic": Bound(
        "Classic VC bound",
        classic_vc_gamma,
        r"\sqrt{\frac{8}{%(m)s} \ln \frac{4 ((2 \cdot %(m)s)^{%(vc)s} + 1)}{%(delta)s}}",
    ),
}
