"""A bound ties m, γ and δ together, so that any two give the third.

This works in decimals: near m = 10¹², doubles can hardly tell one m from the next.
"""

from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from math import inf, log, log2, nextafter

from erm_gui.theory.bounds import FORMULAS, RECTANGLE_SIDES, finite_gamma, realizable_gamma

PRECISE = Context(prec=60)
MAX_M = 10**12
MAX_VC = MAX_PARAMETERS = 10**6
MAX_BITS = 1024
MAX_LOG2_K = 100_000
MIN_GAMMA = 1e-9
TAKES_K = "finite", "realizable"
TAKES_VC = "vc", "vc-classic", "realizable-vc"


@dataclass(frozen=True)
class Guarantee:
    """One of the bounds, for a class of some size."""

    kind: str  # a bound's id
    size: Decimal  # ln k for a finite class, and otherwise the VC dimension

    @classmethod
    def of(cls, kind: str, k: Decimal, parameters: int, bits: int, vc: int) -> "Guarantee":
        """Each kind takes only the sizes that it needs."""
        with localcontext(PRECISE):
            sizes = dict.fromkeys(TAKES_K, k.ln()) | {"bits": parameters * bits * Decimal(2).ln()}
        return cls(kind, sizes.get(kind, Decimal(vc if kind in TAKES_VC else RECTANGLE_SIDES)))

    def log_delta(self, m: int, gamma: float) -> Decimal:
        """From 0 up, the bound says nothing."""
        with localcontext(PRECISE):
            size, width, two = self.size, Decimal(repr(gamma)), Decimal(2)
            if self.kind == "realizable":
                return size - width * m
            if self.kind == "realizable-vc":
                return two.ln() * (1 - width * m / 4) + 2 * size * (13 / width).ln()
            if self.kind == "rectangle":
                return size.ln() - width * m / size
            if self.kind == "vc-classic":
                growth = size * (two * m).ln() + (1 + (two * m) ** -size).ln()
                return 2 * two.ln() + growth - width**2 * m / 8
            if self.kind == "vc":
                spent = (2 * size * (1 + (m / size).ln()) / m).sqrt() if m >= size else width
                return two.ln() - 2 * max(width - spent, Decimal(0)) ** 2 * m
            return two.ln() + size - 2 * width**2 * m

    def holds(self, m: int, gamma: float, delta: float) -> bool:
        return self.log_delta(m, gamma) <= Decimal(repr(delta)).ln(PRECISE)

    def gamma(self, m: int, delta: float) -> float | None:
        """Rounded up, so that it holds, and so that `least_m` leads back to this m."""
        gamma = self._rough_gamma(m, delta)
        while gamma is not None and not self.holds(m, gamma, delta):
            gamma = nextafter(gamma, inf)
        return gamma

    def least_m(self, gamma: float, delta: float) -> int:
        rough = self.rough_m(gamma, delta)
        too_few, enough = max(int(rough * (1 - 1e-9)) - 1, 0), int(rough * (1 + 1e-9)) + 2
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            too_few, enough = (
                (too_few, middle) if self.holds(middle, gamma, delta) else (middle, enough)
            )
        return enough

    def rough_m(self, gamma: float, delta: float) -> float:
        """Quick, and not a whole number. γ²m changes so slowly with m that repeating settles it."""
        if self.kind == "realizable-vc":
            return (4 * log2(2 / delta) + 8 * float(self.size) * log2(13 / gamma)) / gamma
        if self.kind in ("realizable", "rectangle"):  # there γm is what stays the same
            return (self._rough_gamma(1, delta) or 0) / gamma
        m = max(float(self.size), 1) * 100
        for _ in range(60):
            m *= ((self._rough_gamma(m, delta) or 0) / gamma) ** 2
        return m

    def _rough_gamma(self, m: float, delta: float) -> float | None:
        if self.kind in ("finite", "bits"):
            return finite_gamma(float(self.size) / log(2), m, delta)
        if self.kind == "realizable":
            return realizable_gamma(float(self.size) / log(2), m, delta)
        return FORMULAS[self.kind].formula(int(self.size), m, delta)
