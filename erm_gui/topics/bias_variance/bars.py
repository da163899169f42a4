"""The right picture: the three terms stacked, for each degree or for each m."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from erm_gui.charts import (
    STALE,
    Area,
    Chart,
    Dots,
    Grip,
    Host,
    Label,
    Line,
    Mark,
    Surface,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.marks import Band, Segments
from erm_gui.charts.shared_marks import BAND_NAMES, band, band_colors, band_label
from erm_gui.scene.layers import TERMS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.regression import ORIGIN_LINE, Regression
from erm_gui.topics.bias_variance.results import (
    TERM_KEYS,
    Bars,
    FittingResults,
    accuracy_of,
    style_of,
)
from erm_gui.topics.bias_variance.settings import Fitting
from erm_gui.words.notation import say
from erm_gui.words.phrases import with_numbers

MARKS = {"infinite": "∞", "unsettled": "?"}


def term_names(by_class: bool) -> tuple[str, str, str]:
    return BAND_NAMES if by_class else ("noise", "bias²", "variance")


def term_colors(theme: Theme, by_class: bool) -> tuple[str, str, str]:
    return band_colors(theme) if by_class else (theme.bayes, *theme.label_texts)


def bars_chart(results: FittingResults, theme: Theme) -> Chart:
    bars, here = results.bars.latest, results.compared.index(results.problem)
    box = Box(-0.55, len(results.compared) - 0.45, 0, _top(results, bars, here) if bars else 1)
    backdrop: list[Mark] = [Area.between(here + np.array([-0.5, 0.5]), 0, box.top, theme.ink, 0.09)]
    marks: list[Mark] = []
    if not results.scene.shows(TERMS):
        marks = [Label("?", theme.muted, box.center, None, size=3, backing=0)]
    elif bars:
        bands, names = _stacks(bars, results.view.by_class, theme, box)
        if results.bars.is_current:
            marks = _totals(bars, here, theme, box) + names
        else:
            bands = [replace(each, opacity=each.opacity * STALE, hatching="") for each in bands]
        gaps = curve(np.repeat(np.arange(len(bars) - 1) + 0.5, 2), np.tile(box[2:], len(bars) - 1))
        backdrop += [*bands, Segments(gaps, theme.paper, 2)]
    title = "sample size <size>" if results.view.against == "m" else "degree <degree>"
    axes = (
        _Ticks(tuple(_tick(results, each) for each in results.compared), here),
        scales.linear if results.scene.shows(TERMS) else scales.unmarked,
    )
    titles, readout = (say(title), "mean squared error"), partial(_readout, results)
    return Chart(
        box, titles, axes, marks, backdrop, readout=readout, grip=_grip, widest_tick="0.00"
    )


def _top(results: FittingResults, bars: Bars, here: int) -> float:
    """Room for the dip and for the bar in view, but not for the tallest ones."""
    totals = np.array([split.total for _, split in bars])
    plain = results.problem.target.mean_square + results.problem.noise**2  # the error of saying 0
    finite = totals[np.isfinite(totals)]
    wanted = [0.05 * plain, 2 * finite.min() if len(finite) else 2 * plain]
    wanted += [totals[0]] * (results.view.against == "degree")
    wanted += [min(totals[here], 5 * plain)] * bool(np.isfinite(totals[here]))
    step = scales.round_step(max(wanted) / 10)
    return float(np.ceil(1.15 * max(wanted) / step) * step)


def _stacks(bars: Bars, by_class: bool, theme: Theme, box: Box) -> tuple[list[Area], list[Mark]]:
    """A stepped band for each term, and their names. One that is too thin to see gets none."""
    x = np.repeat(np.arange(len(bars) + 1) - 0.5, 2)[1:-1]
    levels = [(0, *split.levels(True)[:2], *split.levels(False)[1:]) for _, split in bars]
    has_value = np.isfinite(levels)
    tops = np.maximum.accumulate(np.where(has_value, levels, 0), axis=1).clip(0, box.top)
    floor, noise, best, mean, total = np.repeat(tops, 2, axis=0).T
    blue, orange = theme.faded(theme.labels[0], 0.55), theme.faded(theme.labels[1], 0.45)
    bands = [
        band(theme, 0, x, floor, noise),
        band(theme, 1, x, noise, best) if by_class else Band.between(x, noise, mean, blue, 1),
        band(theme, 2, x, mean, total) if by_class else Band.between(x, mean, total, orange, 1),
    ]
    named = zip(bands, term_names(by_class), term_colors(theme, by_class), strict=True)
    thick = (noise, (best if by_class else mean) - noise, total - mean)
    names: list[Mark] = [
        band_label(*each)
        for each, size in zip(named, thick, strict=True)
        if size.max() > 0.02 * box.top
    ]
    if by_class:
        bands.append(Band.between(x, best, mean, blue, 1))
        if (mean - best).max() > 0.002 * box.top:
            names.append(band_label(bands[-1], "sliver", theme.label_texts[0]))
    unknown = np.where(np.repeat(has_value[:, -1], 2), total, box.top)
    return [*bands, Area.between(x, total, unknown, theme.muted, 0.08)], names


def _totals(bars: Bars, here: int, theme: Theme, box: Box) -> list[Mark]:
    path = curve(range(len(bars)), np.minimum([split.total for _, split in bars], 9 * box.top))
    words = [split.obstacle(split.total) for _, split in bars]
    breaks = [place for place, word in enumerate(words) if word]
    path[breaks, 1] = np.nan
    pieces = (piece[np.isfinite(piece[:, 1])] for piece in np.split(path, breaks))
    marks: list[Mark] = [Line(piece, theme.pick, 3) for piece in pieces if len(piece) > 1]
    marks.append(Dots(path[path[:, 1] <= box.top], theme.pick, 3.5))
    if path[here, 1] <= box.top:
        marks.append(Dots(path[[here]], theme.pick, 7, over_labels=True))
    for word in dict.fromkeys(filter(None, words)):
        places = np.flatnonzero(np.array(words) == word)
        spots = curve(np.median(places), np.array([0.93, 0.83, 0.73]) * box.top)
        text = word if len(places) > 3 else MARKS[word]
        marks.append(Label(text, theme.muted, spots, None, backing=0))
    return marks


def _tick(results: FittingResults, problem: Regression) -> str:
    if results.view.against == "m":
        return str(problem.m)
    if len(results.compared) == 2 and problem.model != ORIGIN_LINE:
        return ("0, constant", "1, line")[problem.model.degree]
    return say("a<input>") if problem.model == ORIGIN_LINE else str(problem.model.degree)


@dataclass(frozen=True)
class _Ticks:
    """The bar in view always has one. Equal scales spare a plot the redrawing of its axes."""

    names: tuple[str, ...]
    here: int

    def __call__(self, low: float, high: float, room: float) -> scales.Ticks:
        every = int(np.ceil((high - low) / (2 * room)))
        ticks = [(float(place), name) for place, name in enumerate(self.names)]
        return ticks[self.here % every :: every]


def _place(results: FittingResults, point: Floats) -> int:
    return int(np.clip(round(point[0]), 0, len(results.compared) - 1))


def _readout(results: FittingResults, point: Floats) -> str:
    if not (results.bars.current and results.scene.shows(TERMS)):
        return ""
    (problem, split), by_class = results.bars.current[_place(results, point)], results.view.by_class
    numbers = split.written(by_class, style_of(split))
    names = [say("mean <true error>"), *term_names(by_class)]
    heading = say(
        "<size> = {m}, a line through the origin"
        if problem.model == ORIGIN_LINE
        else "<size> = {m}, degree {degree}",
        m=problem.m,
        degree=problem.model.degree,
    )
    accuracy = [(f"±{accuracy_of(split)}", "accuracy")] if split.trials else []
    return with_numbers(heading, [*zip(numbers, names, strict=True), *accuracy])


def _grip(host: Host, surface: Surface, point: Floats) -> Grip:
    results = FittingResults(host.scene, host.jobs)

    def choose(shift: Floats | float = 0, gesture: object = None) -> None:
        chosen = results.compared[_place(results, point + shift)]
        changes = {"m": chosen.m} if results.view.against == "m" else chosen.model._asdict()
        host.change(host.scene.having(Fitting, **changes), gesture)

    return Grip(choose, choose, cursor="slide")


def bar_columns(results: FittingResults) -> Sheet:
    if not (bars := results.bars.current):
        return []
    return [
        ("model", [problem.model.id for problem, _ in bars]),
        ("m", [problem.m for problem, _ in bars]),
        *((name, [getattr(split, name) for _, split in bars]) for name in (*TERM_KEYS, "trials")),
        ("note", [split.obstacle(split.total) for _, split in bars]),
    ]
