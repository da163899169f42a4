"""The geometric classes side by side, each as a bar of its three error terms."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from erm_gui.charts import (
    OVER_A_BAR,
    RIGHT,
    Chart,
    Dots,
    Label,
    Line,
    Mark,
    Size,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.shared_marks import BAND_NAMES, band, band_colors, band_names
from erm_gui.scene.layers import TERMS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes import FAMILIES, class_named
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.trade_off import sentences
from erm_gui.topics.trade_off.results import Bar, TradeOffResults
from erm_gui.words.notation import in_a_row, say, worded
from erm_gui.words.number_styles import thousandths
from erm_gui.words.phrases import with_numbers

KEY_ROW = 27  # pixels for each line of the key
BAR_ROW = 38  # the least for a bar under its name; where that lacks, the key gives way


def _bars(results: TradeOffResults, theme: Theme, size: Size) -> Chart:
    bars, shown = results.bars, results.scene.shows(TERMS)
    longest = max(map(_end, bars)) if shown else 0.5
    right = float(np.ceil(longest * 10 + 0.2) / 10)
    key_rows = len(BAND_NAMES) + results.on_a_table + 0.4
    bar_row = (size.pixels[1] - key_rows * theme.px(KEY_ROW)) / len(bars)
    key_row = theme.px(KEY_ROW) / bar_row if bar_row >= theme.px(BAR_ROW) else 0
    axis = "mean error" if results.on_a_table else say("mean <true error>")
    box = Box(0, right, -len(bars), max(key_rows * key_row, 0.25))
    marks: list[Mark] = []
    for row, bar in enumerate(bars):
        title = in_a_row(
            class_named(bar.class_id).words.short_title, "" if bar.best_is_exact else "†"
        )
        words = say("{title}: {total}", title=title, total=_total(results, bar))
        label = Label(words, theme.ink, curve(0, -row - 0.62), 3, bold=False, backing=0)
        marks.append(label.kept(OVER_A_BAR))
        if shown and bar.floors and bar.true_error is not None:
            for term, ends in enumerate(pairwise([0, *bar.floors[:2], bar.true_error])):
                marks += _segment(theme, term, ends, -row - 0.78, 0.16)
        if shown and bar.unseen_error is not None:
            marks.append(_unseen_dot(theme, bar.unseen_error, -row - 0.78))
    if key_row:
        marks += _key(theme, box, key_row, results.on_a_table)
    return Chart(
        box, (axis, ""), (scales.linear, scales.unmarked), marks, readout=partial(_readout, results)
    )


def _key(theme: Theme, box: Box, key_row: float, on_a_table: bool) -> list[Mark]:
    right = box.right
    marks: list[Mark] = []
    for term, (name, color) in enumerate(zip(BAND_NAMES, band_colors(theme), strict=True)):
        height, ends = box.top - (0.6 + term) * key_row, (0.03 * right, 0.13 * right)
        marks += _segment(theme, term, ends, height, 0.3 * key_row)
        marks.append(Label(name, color, curve(ends[1], height), 3, backing=0).kept(RIGHT))
    if on_a_table:
        marks.append(_unseen_dot(theme, 0.08 * right, 0.8 * key_row))
        place = curve(0.13 * right, 0.8 * key_row)
        marks.append(Label("unseen error", theme.pick, place, 3, backing=0).kept(RIGHT))
    return marks


def _end(bar: Bar) -> float:
    return max(bar.true_error or 0, bar.unseen_error or 0)


def _unseen_dot(theme: Theme, x: float, y: float) -> Mark:
    return Dots(curve(x, y), theme.pick, 5, hollow=True)


def _segment(theme: Theme, term: int, ends: Sequence[float], y: float, reach: float) -> list[Mark]:
    area = band(theme, term, np.array(ends), y - reach, y + reach)
    return [area, Line(area.points[[0, 1, 2, 3, 0]], band_colors(theme)[term], 1)]


def _total(results: TradeOffResults, bar: Bar) -> str:
    limit = class_named(bar.class_id).max_m
    if results.ladder.m > limit:
        return say("<size> ≤ {limit:,} only", limit=limit)
    if not results.scene.shows(TERMS):
        return "?"
    if bar.unseen_error is not None:
        return say("{error:.3f} unseen", error=bar.unseen_error)
    return "…" if bar.true_error is None else f"{bar.true_error:.3f}"


def _readout(results: TradeOffResults, point: Floats) -> str:
    bar = results.bars[int(np.clip(-point[1], 0, len(results.bars) - 1))]
    if bar.floors is None or bar.true_error is None or not results.scene.shows(TERMS):
        return ""
    true, *terms = bar.floors.split(bar.true_error, 3)
    numbers = list(zip(map(thousandths, terms), band_names(bar.best_is_exact), strict=True))
    if bar.unseen_error is not None:
        numbers.append((thousandths(true), say("<true error>, all rows")))
        numbers.append((thousandths(bar.unseen_error), "unseen error"))
    return with_numbers(worded(FAMILIES[bar.class_id].title), numbers)


def _columns(results: TradeOffResults) -> Sheet:
    bars = results.bars
    sheet: Sheet = [
        ("class", [bar.class_id for bar in bars]),
        ("true_error", [bar.true_error for bar in bars]),
        ("bayes_error", [bar.floors and bar.floors.bayes for bar in bars]),
        ("best_error", [bar.floors and bar.floors.best_in_class for bar in bars]),
    ]
    if not results.on_a_table:
        return sheet
    return [*sheet, ("unseen_error", [bar.unseen_error for bar in bars])]


CLASSES_PANEL = Panel(
    "classes",
    "Classes side by side",
    draw=_bars,
    sentence=sentences.about_bars,
    columns=_columns,
    statements=["decomposition", "bias-variance"],
)
