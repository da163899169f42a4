"""Numbers in sentences."""

from collections.abc import Iterable
from math import exp, floor, inf, log, log10
from typing import Literal, NamedTuple, get_args

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    """A, B and C."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def small_number(value: float) -> str:
    """Two significant digits, and never an exponent."""
    return f"{value:.{max(1 - floor(log10(value)), 0)}f}" if value > 0 else "0"


def signed(value: float, digits: int) -> str:
    """With a true minus sign, which 0 never gets."""
    return f"{value:z.{digits}f}".replace("-", "−")


def in_a_sentence(title: str) -> str:
    """Lowers the first letter alone, so that SVM stays SVM."""
    return title if title[1:2].isupper() else title[0].lower() + title[1:]


def percent(share: float) -> str:
    """Only all of them are 100%, and only none 0%."""
    if share in (0, 1):
        return f"{share:.0%}"
    digits = max(-floor(log10(min(share, 1 - share)) + 1e-9) - 1, 0)
    return f"{number(round(100 * share, digits))}%"


def stopped_early(share: float) -> str:
    """To follow a sentence about many fits."""
    return f" Of the fits, {percent(share)} stopped early." if share else ""


def chance(logarithm: float) -> str:
    """In percent, unless it is tiny or no chance at all."""
    return percent(exp(logarithm)) if log(1e-4) < logarithm <= 0 else from_log(logarithm)


def from_log(logarithm: float, latex: bool = False) -> str:
    """Three digits of a number given by its natural logarithm, however small it is."""
    if logarithm == -inf:
        return "0"
    power, rest = divmod(logarithm / log(10), 1)
    if -4 <= power < 5:
        return number(float(f"{exp(logarithm):.3g}"), latex)
    digits, carry = f"{10**rest:.1e}".split("e")
    exponent = str(int(power) + int(carry))
    if abs(power) > 1e12:  # by then a double has lost the digits
        return rf"10^{{{exponent}}}" if latex else f"10{exponent.translate(SUPERSCRIPTS)}"
    if latex:
        return rf"{digits} \times 10^{{{exponent}}}"
    return f"{digits} × 10{exponent.translate(SUPERSCRIPTS)}"


def number(value: float, latex: bool = False) -> str:
    """As it was typed, with its thousands grouped."""
    if 0 < value < 1e-6:
        return from_log(log(value), latex)
    text = f"{value:,.0f}" if value == int(value) else f"{value:,.12f}".rstrip("0")
    return text.replace(",", "{,}") if latex else text


def coordinates(point: Iterable[float], digits: int = 15) -> str:
    return f"({', '.join(f'{value + 0:.{digits}g}' for value in point)})".replace("-", "−")


def shortened(text: str, most: int = 40) -> str:
    """A user's text on one line of bounded length."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= most else f"{line[: most - 1]}…"


class Term(NamedTuple):
    """The words around one number of an equation."""

    sign: str  # before it
    name: str
    symbol: str
    meaning: str


Idea = Literal["ink", "bayes", "best", "pick", "bound", "rival", "impossible"]  # each has a color


class Words(NamedTuple):
    text: str
    idea: Idea = "ink"
    bold: bool = False


class Math(NamedTuple):
    latex: str
    svg: bytes  # with its baseline at y = 0, and each idea in its `stand_in_color`
    is_current: bool


Lines = tuple[tuple[Words | Math, ...], ...]
TYPESET_PIXELS = 16


def stand_in_color(idea: Idea) -> str:
    """Typesetting is slow, so it is done once for all themes."""
    return f"#00000{get_args(Idea).index(idea)}"


class Card(NamedTuple):
    heading: str
    idea: Idea
    lines: Lines
    numbers: Lines = ()
