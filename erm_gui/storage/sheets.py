"""Columns of numbers as CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from math import isfinite
from typing import Any

import numpy as np

from erm_gui.documents.names import PanelName
from erm_gui.documents.source import Source
from erm_gui.theory.sample import Sample

Sheet = Sequence[tuple[str, Iterable[object]]]  # each column with its heading
Sheets = dict[PanelName, Callable[[Any], Sheet]]  # the numbers behind each panel, from its results
FORMULA_STARTS = tuple("=+-@＝＋－＠")


def sample_sheet(sample: Sample, source: Source) -> Sheet:
    names = source.axis_names if source.table else ("x1", "x2")
    labels = sample.labels.astype(int)
    sheet = [*zip(names, sample.points.T, strict=True), ("label", labels)]
    if source.table and source.label_names != ("0", "1"):
        sheet.append(("meaning", [source.label_names[label] for label in labels]))
    return sheet


def csv_bytes(sheet: Sheet) -> bytes:
    text = io.StringIO()
    columns = [[heading, *values] for heading, values in sheet]
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_cell, row) for row in zip(*columns, strict=True)
    )
    return text.getvalue().encode("utf-8-sig", "replace")  # without the mark Excel guesses wrong


def _cell(value: object) -> object:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return None if isinstance(value, float) and not isfinite(value) else value
