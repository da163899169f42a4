"""Uniform convergence bounds.

Each gives a γ such that, for an i.i.d. sample of m points and with probability at least 1 − δ,
|ε(h) − ε̂(h)| ≤ γ for every h in the class at once. ERM's estimation error is then at most 2γ.
The realizable bounds are of another kind: they limit true error, where a member has none.
"""

from collections.abc import Callable
from math import log, sqrt
from typing import NamedTuple

import numpy as np

BITS_PER_PARAMETER = 64
MIN_DELTA = 1e-12
MAX_DELTA = 0.999
RECTANGLE_SIDES = 4


class Capacity(NamedTuple):
    """The measures of a class's size that the bounds use. None: infinite, or not that kind."""

    vc: int | None
    parameters: int | None = None
    bits: int | None = None  # of a finite class: it has k = 2^bits members
    vc_is_exact: bool = True  # if not, the dimension is at most `vc`

    @property
    def written_vc(self) -> str:
        if self.vc is None:
            return "infinite"
        return f"{self.vc:,}" if self.vc_is_exact else f"at most {self.vc:,}"


def finite_gamma(bits: float, m: float, delta: float) -> float:
    """Hoeffding's inequality, and the union bound over 2^bits hypotheses fixed beforehand."""
    return sqrt((bits * log(2) + log(2 / delta)) / (2 * m))


def bits_gamma(parameters: int, m: float, delta: float) -> float:
    """The finite bound: d parameters of b bits can name at most k = 2^(b·d) hypotheses."""
    return finite_gamma(BITS_PER_PARAMETER * parameters, m, delta)


def vc_gamma(vc: int, m: float, delta: float) -> float | None:
    """Mohri, Rostamizadeh and Talwalkar, 2nd ed., Cor. 3.19, with δ/2 a side. Needs m ≥ VC."""
    if m < vc:
        return None
    return sqrt(2 * vc * (1 + log(m / max(vc, 1))) / m) + finite_gamma(0, m, delta)


def classic_vc_gamma(vc: int, m: float, delta: float) -> float:
    """Abu-Mostafa, Magdon-Ismail and Lin's form, with (2m)^VC + 1 for the growth function."""
    return sqrt(8 / m * (log(4 / delta) + np.logaddexp(vc * log(2 * m), 0)))


def rademacher_gamma(complexity: float, m: float, delta: float) -> float:
    """Mohri et al., Thm 3.5, with δ/2 a side. The complexity is a mean over samples from D."""
    return complexity + finite_gamma(0, m, delta)


def realizable_gamma(bits: float, m: float, delta: float) -> float:
    """Limits the true error of those among 2^bits hypotheses that make no training mistake.

    One with a larger error survives m points with chance at most exp(−γm). If ε(h*) = 0, ERM's pick
    is among the survivors.
    """
    return (bits * log(2) - log(delta)) / m


def realizable_vc_gamma(vc: int, m: float, delta: float) -> float:
    """Blumer, Ehrenfeucht, Haussler and Warmuth: γm = 4 log₂(2/δ) + 8 VC log₂(13/γ), for γ.

    With u = γ·scale that reads u + ln u = a constant, which Wright's omega function solves.
    """
    from scipy.special import wrightomega

    scale = m * log(2) / (8 * vc)
    return float(wrightomega(log(2 / delta) / (2 * vc) + log(13 * scale))) / scale


def tightest_box_gamma(sides: int, m: float, delta: float) -> float:
    """A strip of mass γ/sides along each side is missed with chance at most exp(−γm/sides).

    A box has as many sides as its VC dimension, and in the plane they are four.
    """
    return sides * log(sides / delta) / m


class Bound(NamedTuple):
    title: str
    measure: str  # the field of Capacity that it needs
    formula: Callable[[int, float, float], float | None]
    template: str  # LaTeX, with room for the numbers
    factor: int = 2  # ERM's estimation error is at most so many times γ

    def gamma(self, capacity: Capacity | None, m: float, delta: float) -> float | None:
        return self.formula(getattr(capacity, self.measure), m, delta)

    def latex(self, capacity: Capacity | None, m: int, delta: float) -> str:
        size = getattr(capacity, self.measure)
        powers = {
            "bits": f"2^{{{size}}}",
            "parameters": rf"2^{{{BITS_PER_PARAMETER} \cdot {size}}}",
        }
        return self.template % {
            "size": powers.get(self.measure, size),
            "m": f"{m:,}".replace(",", "{,}"),
            "delta": np.format_float_positional(delta),
        }


FINITE_TEMPLATE = r"\sqrt{\frac{\ln(2 \cdot %(size)s / %(delta)s)}{2 \cdot %(m)s}}"
BOUNDS = {
    "finite": Bound("Union bound", "bits", finite_gamma, FINITE_TEMPLATE),
    "vc": Bound(
        "<Vc bound>",
        "vc",
        vc_gamma,
        r"\sqrt{\frac{2 \cdot %(size)s \ln(e \cdot %(m)s / %(size)s)}{%(m)s}}"
        r" + \sqrt{\frac{\ln(2 / %(delta)s)}{2 \cdot %(m)s}}",
    ),
    "bits": Bound("Bit-counting bound", "parameters", bits_gamma, FINITE_TEMPLATE),
    "vc-classic": Bound(
        "Classic VC bound",
        "vc",
        classic_vc_gamma,
        r"\sqrt{\frac{8}{%(m)s} \ln \frac{4 ((2 \cdot %(m)s)^{%(size)s} + 1)}{%(delta)s}}",
    ),
}
REALIZABLE_TEMPLATE = r"\frac{\ln(%(size)s / %(delta)s)}{%(m)s}"
REALIZABLE = {
    "realizable": Bound("Realizable bound", "bits", realizable_gamma, REALIZABLE_TEMPLATE, 1),
    "realizable-vc": Bound(
        "Realizable VC bound",
        "vc",
        realizable_vc_gamma,
        r"\frac{4 \log_2(2 / %(delta)s) + 8 \cdot %(size)s \log_2(13 / %(gamma)s)}{%(m)s}",
        factor=1,
    ),
    "rectangle": Bound(
        "Rectangle bound", "vc", tightest_box_gamma, r"\frac{4 \ln(4 / %(delta)s)}{%(m)s}", 1
    ),
}
FORMULAS = BOUNDS | REALIZABLE  # those that need only the size of the class
RADEMACHER_TEMPLATE = r"%(size)s + \sqrt{\frac{\ln(2 / %(delta)s)}{2 \cdot %(m)s}}"


def bounds_for(capacity: Capacity | None) -> dict[str, Bound]:
    """Those that apply; the first is the one to show unless asked for another."""
    return {
        id: bound
        for id, bound in BOUNDS.items()
        if getattr(capacity, bound.measure, None) is not None
    }
