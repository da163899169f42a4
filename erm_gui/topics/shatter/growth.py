"""The growth function against 2ᵐ."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    DASHED,
    DOTTED,
    SOLID,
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
from erm_gui.scene.layers import CHALLENGE
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import sauer_bound
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.shatter import sentences
from erm_gui.topics.shatter.columns import growth_columns
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import GROWTH_CURVE, SAUER, Placement


def _growth(results: ShatterResults, theme: Theme, size: Size) -> Chart:
    m = len(results.points)
    sizes = range(1, max(m + 1, 8) + 1)
    box = Box(0.7, sizes[-1] + 0.2, 0, sizes[-1] + 0.3)
    marks: list[Mark] = []
    if results.verdict:
        place = curve(m, np.log2(len(results.verdict.possible)))
        marks += [Dots(place, theme.pick, 7), Label("your points", theme.pick, place, 10)]

    styles = [(theme.muted, DOTTED, 0.7), (theme.best, SOLID, 0.9), (theme.bound, DASHED, 0.9)]
    backdrop: list[Mark] = []
    rows = [_counts(results, count) for count in sizes]
    for name, (color, dash, at) in zip(rows[0], styles, strict=True):
        if None not in (counts := [row[name] for row in rows]):
            path = curve(np.array(sizes), np.log2(np.array(counts)))
            backdrop.append(Line(path, color, 2.8, dash))
            marks.append(Label.along([path], box, name, color, at))
    return Chart(
        box,
        ("number of points m", "labelings"),
        (scales.whole, scales.log_two),
        marks,
        backdrop,
        readout=partial(_readout, results),
    )


def _inputs(results: ShatterResults) -> object:
    """Not where the points lie, only how many labelings they get."""
    count = len(results.verdict.possible) if results.verdict else None
    record = results.record if results.scene.shows(CHALLENGE) else None
    return results.scene.set(Placement.points, ()), len(results.points), count, record


def _counts(results: ShatterResults, m: int) -> dict[str, int | None]:
    """None for a curve that is hidden."""
    hypotheses, shows = results.hypotheses, results.scene.shows
    vc, growth = results.vc, hypotheses.growth(m)
    # Where the growth function has no formula, Sauer's bound stands in for it.
    sauer = shows(SAUER) or (growth is None and shows(GROWTH_CURVE))
    return {
        "all 2ᵐ": 2**m,
        "most possible": growth if shows(GROWTH_CURVE) else None,
        "Sauer’s bound": sauer_bound(vc, m) if sauer and vc is not None else None,
    }


def _readout(results: ShatterResults, point: Floats) -> str:
    m = max(round(point[0]), 1)
    lines = [f"{name}: {count:,}" for name, count in _counts(results, m).items() if count]
    return "\n".join([f"m = {m}", *lines])


GROWTH_PANEL = Panel(
    "growth",
    "Growth function",
    draw=_growth,
    sentence=sentences.about_growth,
    columns=growth_columns,
    statements=["vc-dimension", "sauer"],
    layers=[GROWTH_CURVE, SAUER],
    inputs=_inputs,
    height_share=0.42,
)
