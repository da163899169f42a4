"""Columns of numbers as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from math import isfinite

import numpy as np

from erm_gui.words.scripts import plain_text

Sheet = Sequence[tuple[str, Iterable[object]]]  # each column with its heading
FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_bytes(sheet: Sheet) -> bytes:
    text = io.StringIO()
    columns = [[heading, *values] for heading, values in sheet]
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_cell, row) for row in zip(*columns, strict=True)
    )
    return plain_text(text.getvalue()).encode("utf-8-sig", "replace")  # or Excel guesses wrong


def _cell(value: object) -> object:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return None if isinstance(value, float) and not isfinite(value) else value
