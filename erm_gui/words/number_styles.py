"""How numbers are written. An upper bound is rounded up and a lower one down, to stay true."""

from dataclasses import dataclass, replace
from decimal import (
    MAX_EMAX,
    MIN_EMIN,
    ROUND_CEILING,
    ROUND_FLOOR,
    ROUND_HALF_EVEN,
    Context,
    Decimal,
)
from typing import Self

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
WIDE = Context(prec=400, Emin=MIN_EMIN, Emax=MAX_EMAX)
SURE = Context(prec=14, Emin=MIN_EMIN, Emax=MAX_EMAX)  # the digits that a double's sums keep
Real = float | Decimal


def antilog(logarithm: float) -> Decimal:
    """A chance may be far too small for a double."""
    return Decimal(logarithm).exp(SURE)


@dataclass(frozen=True, kw_only=True)
class Style:
    """Call it to write a number."""

    rounding: str = ROUND_HALF_EVEN

    def __call__(self, value: Real, latex: bool = False) -> str:
        text = self.spelled(self.rounded(value), latex)
        return text.replace(",", "{,}") if latex else text.replace("-", "−")

    def of_log(self, logarithm: float, latex: bool = False) -> str:
        return self(antilog(logarithm), latex)

    @property
    def up(self) -> Self:
        return replace(self, rounding=ROUND_CEILING)

    @property
    def down(self) -> Self:
        return replace(self, rounding=ROUND_FLOOR)

    @property
    def nearest(self) -> Self:
        return replace(self, rounding=ROUND_HALF_EVEN)

    def rounded(self, value: Real) -> Decimal:
        """The value as it is written."""
        exact = value if isinstance(value, Decimal) else Decimal(float(value))
        if not exact.is_finite():
            return exact
        sure = SURE.plus(exact)  # 0.1 is a hair above a tenth, and must not become 0.11
        unit = Decimal(1).scaleb(self.last_place(sure), WIDE)
        return (exact if self.rounding == ROUND_HALF_EVEN else sure).quantize(
            unit, self.rounding, WIDE
        )

    def slack(self, value: Real) -> float:
        """How far a number may be from the written one, and still be written alike."""
        return _half_a_digit(self.rounded(value))

    def last_place(self, value: Decimal) -> int:
        """The power of ten that the last digit stands for."""
        raise NotImplementedError

    def spelled(self, value: Decimal, latex: bool) -> str:
        return f"{value:zf}"


@dataclass(frozen=True)
class Decimals(Style):
    digits: int

    def last_place(self, value: Decimal) -> int:
        return -self.digits


@dataclass(frozen=True)
class Significant(Style):
    """So many digits that count, and never an exponent."""

    digits: int

    def last_place(self, value: Decimal) -> int:
        return min(value.adjusted() + 1 - self.digits, 0) if value > 0 else 0

    def spelled(self, value: Decimal, latex: bool) -> str:
        return f"{value:f}" if value > 0 else "0"


class Plain(Style):
    """As it was typed, with its thousands grouped."""

    def last_place(self, value: Decimal) -> int:
        return scientific.last_place(value) if _is_tiny(value) else -12

    def slack(self, value: Real) -> float:
        return _half_a_digit(self.rounded(value).normalize(WIDE))

    def spelled(self, value: Decimal, latex: bool) -> str:
        if value.is_infinite():
            return "infinite"
        return scientific.spelled(value, latex) if _is_tiny(value) else _grouped(value)


class Scientific(Style):
    """Three digits, or two and a power of ten."""

    def last_place(self, value: Decimal) -> int:
        return value.adjusted() - (1 if _needs_power(value) else 2)

    def slack(self, value: Real) -> float:
        written = self.rounded(value)
        if _needs_power(written):
            return float(f"0.05e{written.adjusted()}")
        return _half_a_digit(written.normalize(WIDE))

    def spelled(self, value: Decimal, latex: bool) -> str:
        if not _needs_power(value):
            return _grouped(value)
        digits = f"{value.scaleb(-value.adjusted(), WIDE):.1f}"
        times = r"\times" if latex else "×"
        return f"{digits} {times} {power(10, value.adjusted(), latex)}"


@dataclass(frozen=True)
class Percent(Style):
    """Unless the decimals are given, only all of them are 100%, and only none 0%."""

    decimals: int | None = None  # at most

    def rounded(self, value: Real) -> Decimal:
        return super().rounded(Decimal(100 * float(value)).scaleb(-2, WIDE))

    def last_place(self, value: Decimal) -> int:
        if self.decimals is not None:
            return -2 - self.decimals
        least = min(value, 1 - value)
        return min(least.adjusted() - 1, -2) if least > 0 else -2

    def slack(self, value: Real) -> float:
        written = (100 * self.rounded(value)).normalize(WIDE)
        return (_half_a_digit(written) or (0.05 if written < 10 else 0.5)) / 100

    def spelled(self, value: Decimal, latex: bool) -> str:
        return f"{_grouped(100 * value)}%"


class Chance(Style):
    """In percent, unless it is tiny or no chance at all."""

    def __call__(self, value: Real, latex: bool = False) -> str:
        return self._style(value)(value, latex)

    def rounded(self, value: Real) -> Decimal:
        return self._style(value).rounded(value)

    def slack(self, value: Real) -> float:
        return self._style(value).slack(value)

    def _style(self, value: Real) -> Style:
        return replace(percent if 1e-4 < value <= 1 else scientific, rounding=self.rounding)


number, scientific, percent, chance = Plain(), Scientific(), Percent(), Chance()
small_number, hundredths, thousandths = Significant(2), Decimals(2), Decimals(3)
confidence = Percent(10).down


def power(base: int, exponent: int, latex: bool = False) -> str:
    return f"{base}^{{{exponent}}}" if latex else f"{base}{str(exponent).translate(SUPERSCRIPTS)}"


def _half_a_digit(written: Decimal) -> float:
    """A whole number is exact."""
    place = written.as_tuple().exponent
    return float(f"5e{place - 1}") if isinstance(place, int) and place < 0 else 0


def _grouped(value: Decimal) -> str:
    return f"{value.normalize(WIDE):z,f}"


def _is_tiny(value: Decimal) -> bool:
    return value > 0 and value.adjusted() < -6


def _needs_power(value: Decimal) -> bool:
    return bool(value) and not -4 <= value.adjusted() < 5
