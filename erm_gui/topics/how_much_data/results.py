"""How much data: what the bounds ask for, and what hyperplanes really need."""

from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from math import ceil, exp, isclose, log

import numpy as np

from erm_gui.experiments.hyperplanes import DIMENSIONS, TARGETS, hyperplane_trial, needed_sizes
from erm_gui.scene.layers import RUNS
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import FORMULAS, MAX_DELTA, MIN_DELTA, REALIZABLE
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample_complexity import PRECISE, TAKES_K, Guarantee
from erm_gui.theory.stored_lines import boundaries
from erm_gui.topics.common.batches import Rows
from erm_gui.topics.common.runs import RunResults
from erm_gui.topics.how_much_data.counts import read_k
from erm_gui.topics.how_much_data.settings import Calculator, Measurement
from erm_gui.words.notation import in_force, say
from erm_gui.words.number_styles import Real, Style, antilog, number, power, scientific

VC_DIMENSIONS = DIMENSIONS + 1
CURVE_POINTS = 25
SHORT = 10**10
STORED_BITS = 2, 3, 4  # for each parameter of a line
WINDOW = Box(-2.2, 2.2, -2.2, 2.2)  # every line of 2 bits crosses it


class HugeCount(Style):
    """In full if it is short, else as a power of two or by its first digits."""

    def rounded(self, value: Real) -> Decimal:
        count = Decimal(value)
        return count if count < SHORT or _log2(count) else scientific.rounded(count)

    def slack(self, value: Real) -> float:
        return 0 if value < SHORT or _log2(Decimal(value)) else scientific.slack(value)

    def spelled(self, value: Decimal, latex: bool) -> str:
        if value < SHORT:
            return number.spelled(value, latex)
        return power(2, bits, latex) if (bits := _log2(value)) else scientific.spelled(value, latex)


def _log2(count: Decimal) -> int | None:
    """If that is a whole number."""
    bits = round(float(count.ln()) / log(2))
    return bits if count == PRECISE.power(2, bits) else None


huge_count = HugeCount()


def _line_ends(bits: int) -> Floats:
    """Of each line that can be stored, in turn."""
    return np.vstack(boundaries(bits, WINDOW))


class DataResults(RunResults[Measurement]):
    kind = Measurement

    @property
    def given(self) -> Calculator:
        return self.scene.of(Calculator)

    @cached_property
    def guarantee(self) -> Guarantee:
        given = self.given
        return Guarantee.of(given.kind, self.k, given.parameters, given.bits, given.vc)

    @property
    def measure(self) -> str:
        """Of the class: k, d or VC."""
        kind = self.given.kind
        return "k" if kind in TAKES_K else "d" if kind == "bits" else "VC"

    @property
    def is_realizable(self) -> bool:
        return self.given.kind in REALIZABLE

    @cached_property
    def m(self) -> int:
        given = self.given
        if given.unknown != "m":
            return given.m
        return self._jobs.now(Guarantee.least_m, self.guarantee, given.gamma, self.delta)

    @cached_property
    def gamma(self) -> float | None:
        given = self.given
        if given.unknown != "gamma":
            return given.gamma
        return self._jobs.now(Guarantee.gamma, self.guarantee, given.m, self.delta)

    @cached_property
    def log_delta(self) -> float:
        given = self.given
        if given.unknown != "delta":
            return log(self.delta)
        return float(self.guarantee.log_delta(given.m, given.gamma))

    @property
    def says_nothing(self) -> bool:
        return self.gamma is None or self.gamma >= 1 or self.log_delta >= 0

    @property
    def shown_gamma(self) -> float | str:
        return self.gamma or "none"

    @property
    def shown_delta(self) -> Real | str:
        if self.given.unknown != "delta":
            return self.delta
        return antilog(self.log_delta) if self.log_delta < 0 else "≥ 1"

    def style_of(self, name: str) -> Style:
        """What was typed stands in full, and a solved γ or δ has three digits."""
        return (scientific if self.given.unknown == name else number).up

    @property
    def written(self) -> dict[str, str]:
        values = {"gamma": self.shown_gamma, "delta": self.shown_delta}
        return {"m": number(self.m)} | {
            name: value if isinstance(value, str) else self.style_of(name)(value)
            for name, value in values.items()
        }

    @property
    def curve_setting(self) -> tuple[float, float]:
        """γ and δ, brought into the range in which a bound can be solved for m."""
        delta = exp(min(max(self.log_delta, log(MIN_DELTA)), log(MAX_DELTA)))
        return min(self.gamma or 1, 1), delta

    @property
    def size(self) -> float:
        """Of the class, as its axis has it: log₁₀ k, d or VC."""
        sizes = {"k": float(self.guarantee.size) / log(10), "d": self.given.parameters}
        return sizes.get(self.measure, self.vc)

    @property
    def vc(self) -> int:
        return int(self.guarantee.size) if self.measure == "VC" else self.given.vc

    @cached_property
    def curve(self) -> Floats:
        """m against `size`, to well beyond this class."""
        first = 0 if self.measure == "k" else 1
        sizes = np.linspace(first, max(2 * self.size, 10), CURVE_POINTS)
        sizes = np.unique(sizes.round()) if first else sizes
        return np.array([(size, self.m_for(size)) for size in sizes.tolist()])

    def m_for(self, size: float) -> float:
        unit = {"k": log(10), "d": self.given.bits * log(2)}.get(self.measure, 1)
        return replace(self.guarantee, size=Decimal(size * unit)).rough_m(*self.curve_setting)

    @property
    def k(self) -> Decimal:
        return read_k(self.given.k, lenient=True)

    @property
    def latex(self) -> str:
        given = self.given
        stored = rf"2^{{{given.bits} \cdot {number(given.parameters, True)}}}"
        sizes = {"k": huge_count(self.k, latex=True), "d": stored}
        numbers = {
            "size": sizes.get(self.measure, number(given.vc, True)),
            "m": "<size>" if given.unknown == "m" else number(given.m, True),
            "delta": "<failure>" if given.unknown == "delta" else number(self.delta, True),
        }
        gamma = "<tolerance>" if given.unknown == "gamma" else number(given.gamma, True)
        if given.kind in ("finite", "bits"):
            return self._solved(numbers["size"], numbers["m"], gamma, numbers["delta"])
        left = FORMULAS[given.kind].template % (numbers | {"gamma": gamma})
        return rf"{left} \leq {gamma}"

    def _solved(self, k: str, m: str, gamma: str, delta: str) -> str:
        """2k·exp(−2γ²m) ≤ δ for the unknown: in symbols, with the numbers, and worked out."""
        unknown = self.given.unknown
        if "times" in gamma:
            gamma = f"({gamma})"
        if "times" in delta:
            delta = f"({delta})"
        if unknown == "delta":
            return (
                rf"<failure> = 2 <members> e^{{-2 <tolerance>^2 <size>}} "
                rf"= 2 \cdot {k} \cdot e^{{-2 \cdot {gamma}^2 \cdot {m}}} "
                rf"\approx {scientific.up.of_log(self.log_delta, True)}"
            )
        top = rf"\ln(2 \cdot {k} / {delta})"
        if unknown == "gamma":
            assert self.gamma
            return (
                r"<tolerance> = \sqrt{\frac{\ln(2<members> / <failure>)}{2<size>}} "
                rf"= \sqrt{{\frac{{{top}}}{{2 \cdot {m}}}}} "
                rf"\approx {scientific.up(self.gamma, True)}"
            )
        least = self.guarantee.rough_m(self.given.gamma, self.delta)
        # Rounded up, so that the next whole number is still the answer.
        value = f"{ceil(10 * least) / 10:,.1f}".replace(",", "{,}")
        return (
            r"<size> \geq \frac{\ln(2<members> / <failure>)}{2 <tolerance>^2} "
            rf"= \frac{{{top}}}{{2 \cdot {gamma}^2}} "
            rf"\approx {value if least < 1e9 else scientific.up(least, True)}"
        )

    @property
    def allowance(self) -> float:
        """How far ERM's error may be above h*'s, which is 0 on separable data."""
        return FORMULAS[self.given.kind].factor * (self.gamma or 1)

    @property
    def allowance_name(self) -> str:
        return say("<tolerance>" if self.is_realizable else "2<tolerance>")

    @property
    def target(self) -> float:
        promised = float(f"{self.allowance:.3g}")
        return self.settings.target or min(max(promised, min(TARGETS)), max(TARGETS))

    @property
    def target_is_promised(self) -> bool:
        return isclose(self.target, self.allowance, rel_tol=0.005)

    @cached_property
    def runs(self) -> Rows:
        problem = self.target, self.seed
        return np.array(self._jobs.series(hyperplane_trial, problem, self.wanted))

    @cached_property
    def needed(self) -> Floats:
        """Rows of VC and the m at which mean true error reaches the target, where that is known."""
        if not len(self.runs):
            return np.empty((0, 2))
        sizes = needed_sizes(self.runs.mean(axis=0), self.target)
        return np.column_stack([VC_DIMENSIONS, sizes])[np.isfinite(sizes)]

    @property
    def shows_needed(self) -> bool:
        return len(self.needed) > 0 and self.scene.shows(RUNS)

    @property
    def slope(self) -> float:
        """Of the line through zero that fits `needed` best."""
        vc, m = self.needed.T
        return float(vc @ m / (vc @ vc))

    @cached_property
    def stored_lines(self) -> list[Floats]:
        found = (self._jobs.ask(_line_ends, bits) for bits in STORED_BITS)
        return [np.empty((0, 2)) if ends is None else ends for ends in found]

    @property
    def vc_bound(self) -> str:
        """The usual one, unless the calculator has "vc", as a task may."""
        return "vc" if self.given.kind == "vc" else in_force().vc_bound

    @property
    def bound_title(self) -> str:
        return say(FORMULAS[self.vc_bound].title)

    def promised(self, vc: int) -> float:
        """The m at which the VC bound has 2γ at the target."""
        return Guarantee(self.vc_bound, Decimal(vc)).rough_m(self.target / 2, self.delta)
