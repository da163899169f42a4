"""Numbers as a student types them, and as a caption writes them."""

import re
from math import inf, isfinite
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.typed_numbers import typed_value
from erm_gui.wording import SUPERSCRIPTS, shortened

RAISED = {raised: plain for plain, raised in SUPERSCRIPTS.items()}
GROUPED = re.compile(r"[1-9][0-9]{0,2}([, ][0-9]{3})+(\.[0-9]*)?")
WRITTEN = re.compile(r"(?:\w+ = )?[≈ ]*([0-9][0-9,]*)(?:\.([0-9]+))?(%| × 10)?([⁻⁰¹²³⁴-⁹]*)")
INFINITE = ("∞", "inf", "infinite", "infinity")


class Quoted(NamedTuple):
    value: float
    rounding: float  # how far the unrounded number may be from it


def typed(text: str) -> float:
    """0.25, 0,25, 25%, 1/4, 1,000 or 1e3."""
    plain = text.strip().lower().replace("−", "-")
    if plain in INFINITE:
        return inf
    parts = [part.strip() for part in plain.removesuffix("%").split("/", 1)]
    top, bottom, *_ = [*map(_plain_number, parts), 1]
    if top is None or not bottom or not isfinite(top / bottom):
        raise InputError(
            f"“{shortened(text)}” is not a number. Type it like 12, 0.25, 25%, 1/4 or 1e-3."
        )
    return top / bottom / (100 if plain.endswith("%") else 1)


def quoted(text: str) -> Quoted | None:
    """None if the text is no number, as the name of a class is not."""
    if text in INFINITE:
        return Quoted(inf, 0)
    if not (match := WRITTEN.fullmatch(text)):
        return None
    whole, decimals, unit, raised = match.groups("")
    value, power = float(f"{whole.replace(',', '')}.{decimals}"), raised.translate(RAISED)
    if unit == "%":
        return Quoted(value / 100, 0.005 / 10 ** max(len(decimals), value < 10))
    if unit:
        return Quoted(float(f"{value}e{power}"), float(f"0.05e{power}"))
    if power:
        return Quoted(value ** int(power), 0) if len(power) < 4 else None
    # Zeros at the end may have been dropped from three digits.
    return Quoted(value, 0.5 / 10 ** max(len(decimals), 3 if value < 1 else 2) * bool(decimals))


def _plain_number(text: str) -> float | None:
    return typed_value(re.sub("[, ]", "", text) if GROUPED.fullmatch(text) else text, False)
