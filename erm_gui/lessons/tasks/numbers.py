"""Numbers as a student types them, and how near they must come."""

import re
from math import inf, isfinite
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.topics.catalog import quantities
from erm_gui.topics.facts import Facts
from erm_gui.words.phrases import shortened
from erm_gui.words.typed_numbers import typed_value

GROUPED = re.compile(r"[1-9][0-9]{0,2}([, ][0-9]{3})+(\.[0-9]*)?")
INFINITE = ("∞", "inf", "infinite", "infinity")


class Quoted(NamedTuple):
    value: float
    rounding: float  # an answer may be off by so much for rounding alone
    written: float  # by the app, which rounds a bound to its safe side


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


def value_of(name: str, facts: Facts) -> Quoted | None:
    """None if the quantity is no number, as the name of a class is not."""
    value, style = facts.reading(name)
    if isinstance(value, str):
        return None
    nearest, written = float(style.nearest.rounded(value)), float(style.rounded(value))
    if quantities()[name][1].by_formula:
        return Quoted(float(value), abs(nearest - float(value)), written)
    return Quoted(nearest, style.nearest.slack(value), written)


def _plain_number(text: str) -> float | None:
    return typed_value(re.sub("[, ]", "", text) if GROUPED.fullmatch(text) else text, False)
