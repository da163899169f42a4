"""Numbers as a student types them."""

import re
from math import inf, isfinite

from erm_gui.errors import InputError
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened
from erm_gui.words.typed_numbers import typed_value

GROUPED = re.compile(r"[1-9][0-9]{0,2}([, ][0-9]{3})+(\.[0-9]*)?")
INFINITE = ("∞", "inf", "infinite", "infinity")


def typed(text: str) -> float:
    """0.25, 0,25, 25%, 1/4, 1,000 or 1e3."""
    plain = text.strip().lower().replace("−", "-")
    if plain in INFINITE:
        return inf
    parts = [part.strip() for part in plain.removesuffix("%").split("/", 1)]
    top, bottom, *_ = [*map(_plain_number, parts), 1]
    if top is None or not bottom or not isfinite(top / bottom):
        said = "“{text}” is not a number. Type it like 12, 0.25, 25%, 1/4 or 1e-3."
        raise InputError(say(said, text=shortened(text)))
    return top / bottom / (100 if plain.endswith("%") else 1)


def _plain_number(text: str) -> float | None:
    return typed_value(re.sub("[, ]", "", text) if GROUPED.fullmatch(text) else text, False)
