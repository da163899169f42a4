"""One coin: its histogram, its tail against m, and its last flips."""

from functools import partial
from math import ceil, log, sqrt

import numpy as np

from erm_gui.charts import (
    ABOVE,
    DOTTED,
    Area,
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
from erm_gui.charts.chances import beyond, decades, measured_rates
from erm_gui.charts.pieces import labeled_points, says_nothing, sides, staircase
from erm_gui.scene.layers import BOUND, EXACT, INEQUALITY, RUNS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.hoeffding import is_off
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.one_coin import sentences
from erm_gui.topics.one_coin.results import MOST_FLIPS_DRAWN, OneCoinResults
from erm_gui.words.number_styles import percent, scientific

FULL_RUNS = 100  # until then the bars grow, one run at a time


def _histogram(results: OneCoinResults, theme: Theme, size: Size) -> Chart:
    shows, phi, gamma = results.scene.shows, results.coin.phi, results.settings.gamma
    edges, chances = results.bars
    widths, runs = np.diff(edges), max(len(results.runs), FULL_RUNS)
    exact = chances / widths
    every, off = (
        np.histogram(values, edges)[0] / runs / widths
        for values in (results.estimates, results.estimates[results.off])
    )
    truth, estimate = (
        ("ε(h)", "training error ε̂(h)") if results.fixed_line else ("φ", "share of heads φ̂")
    )
    box = Box(edges[0], edges[-1], 0, max(1.45 * exact.max(), 1.1 * every.max()))
    view = box.grown(0.01 * box.size[0], 0)

    marks = beyond(theme, view, phi - gamma, phi + gamma)
    marks.append(Line(curve(phi, box[2:]), theme.muted, 1.5, DOTTED))
    for place, text, color in (
        (phi, f"{truth} = {phi:.3g}", theme.ink),
        (phi - gamma, f"{truth} − γ", theme.bound),
        (phi + gamma, f"{truth} + γ", theme.bound),
    ):
        if box.left <= place <= box.right:
            marks.append(
                Label(text, color, curve(place, box.top * np.array([1, 0.88])), None, backing=1)
            )
    if shows(RUNS) and len(results.runs):
        marks.append(Area(staircase(edges, every - off), theme.pick, 0.4))
        marks.append(Area(staircase(edges, off), theme.pick, 0.9))
        last = curve(results.estimates[-1], 0.025 * box.top)
        marks += [
            Dots(last, theme.ink, 7, "triangle"),
            Label("last run", theme.ink, last, 10, False).kept(ABOVE),
        ]
        bars = curve(edges[:-1] + widths / 2, every)[np.argsort(-every)[:12]]
        bars = bars[bars[:, 1] > 0]
        if len(results.runs) > 1:
            marks.append(Label("measured", theme.pick, bars).kept(ABOVE))
    if shows(EXACT):
        tails = exact * is_off(edges[:-1] + widths / 2 - phi, gamma)
        outline = staircase(edges, exact)
        marks.insert(0, Area(staircase(edges, tails), theme.bound, 0.45))
        marks.append(Line(outline, theme.ink, 2))
        flank = outline[np.argsort(np.abs(outline[:, 1] - exact.max() / 2))[:12]]
        marks.append(Label("exact binomial", theme.ink, flank))
    return Chart(
        view,
        (estimate, "how often"),
        (scales.shares, scales.unmarked),
        marks,
        readout=partial(_bar_readout, results),
        below=[results.inequality()],
    )


def _bar_readout(results: OneCoinResults, point: Floats) -> str:
    edges, chances = results.binomial
    bar = int(np.clip(edges.searchsorted(point[0]) - 1, 0, len(chances) - 1))
    low, high = (edges[bar : bar + 2] * results.coin.m + [0.5, -0.5]).round().astype(int)
    lines = [f"{low:,}{f' to {high:,}' if high > low else ''} of {results.coin.m:,}"]
    if results.scene.shows(RUNS):
        lines.append(f"in {np.histogram(results.estimates, edges)[0][bar]:,} of the runs")
    if results.scene.shows(EXACT):
        lines.append(f"exact chance {chances[bar]:.3g}")
    return "\n".join(lines)


def _tails(results: OneCoinResults, theme: Theme, size: Size) -> Chart:
    shows, sizes = results.scene.shows, results.coin.sizes
    depth = max(1.5 - results.log_bound(sizes[-1]) / log(10), 3)
    box = Box(0, 1.03 * sizes[-1], -depth, max(0.6, 0.15 * depth))
    band, note = says_nothing(theme, box)
    marks = [band, Line(curve(results.coin.m, box[2:]), theme.ink, 1.5, opacity=0.4)]
    if shows(BOUND):
        path = np.array([(m, results.log_bound(m) / log(10)) for m in box[:2]])
        name = Label.along([path], box, "Hoeffding", theme.bound, 0.75)
        marks += [Line(path, theme.bound, 3), name]
    if shows(EXACT):
        flips, tails = results.exact_tails
        path = curve(flips, decades(tails, box))
        name = Label.along([path], box, "exact", theme.ink, 0.7)
        marks.append(Line(path, theme.ink, 2))
        marks += [name] if len(name.anchors) else []
    if shows(RUNS) and len(results.runs):
        marks += measured_rates(theme, box, sizes.astype(float), results.rates)
    return Chart(
        box,
        ("points m" if results.fixed_line else "flips m", "chance"),
        (scales.whole, scales.log_ten),
        [*marks, note],
        readout=partial(_tail_readout, results),
    )


def _tail_readout(results: OneCoinResults, point: Floats) -> str:
    column, shows = int(np.abs(results.coin.sizes - point[0]).argmin()), results.scene.shows
    m = int(results.coin.sizes[column])
    lines = [f"m = {m:,}"]
    if shows(BOUND):
        lines.append(f"Hoeffding: at most {scientific.up.of_log(results.log_bound(m))}")
    if shows(EXACT):
        lines.append(f"exact: {scientific.of_log(results.log_exact(m))}")
    if shows(RUNS) and len(results.runs):
        lines.append(f"measured: {percent(results.rates[column])} of the runs")
    return "\n".join(lines)


def _last_run(results: OneCoinResults, theme: Theme, size: Size) -> Chart:
    run = results.last_run if results.scene.shows(RUNS) else None
    heads = run[0][:MOST_FLIPS_DRAWN] if run else np.empty(0, dtype=bool)
    if results.fixed_line is None:
        return _coins(heads, theme, size)
    frame = results.fixed_line.distribution.frame
    box = size.with_equal_units(frame) if (frame.units == 1).all() else frame
    drawing = results.fixed_line.hypothesis.drawing(box)
    marks: list[Mark] = [*sides(theme, drawing, box, 0.12)]
    if run and run[1]:
        sample = run[1].first(MOST_FLIPS_DRAWN)
        radius = max(size.pixels.min() / theme.px(80), 3.6)
        marks += labeled_points(theme, sample.points, sample.labels, radius)
        marks.append(Dots(sample.points[heads], theme.ink, 1.8 * radius, "ring"))
    marks += [Line(path, theme.own, 3) for path in drawing.boundary]
    marks += [Label.along([path], box, "h", theme.own, 0.9) for path in drawing.boundary]
    return Chart(box, marks=marks)


def _coins(heads: Bools, theme: Theme, size: Size) -> Chart:
    width, height = size.pixels
    columns = max(ceil(sqrt(len(heads) * width / height)), 1)
    columns = min(range(columns, columns + 3), key=lambda count: -len(heads) % count)
    rows = max(ceil(len(heads) / columns), 1)
    row, column = np.divmod(np.arange(len(heads)), columns)
    places = curve(column + 0.5, -row - 0.5)
    radius = min(0.42 * min(width / columns, height / rows) / theme.scale, 24)
    marks = [
        Dots(places[heads], theme.pick, radius),
        Dots(places[~heads], theme.muted, 0.85 * radius, "ring"),
    ]
    return Chart(Box(0, columns, -rows, 0), marks=marks)


def _coin_columns(results: OneCoinResults) -> Sheet:
    return [("run", range(1, len(results.runs) + 1)), ("estimate", results.estimates)]


def _tails_columns(results: OneCoinResults) -> Sheet:
    sizes = results.coin.sizes.tolist()
    return [
        ("m", sizes),
        ("measured_rate", results.rates),
        ("ln_exact", map(results.log_exact, sizes)),
        ("ln_hoeffding", map(results.log_bound, sizes)),
    ]


COIN_PANEL = Panel(
    "coin",
    "One coin",
    draw=_histogram,
    sentence=sentences.about_coin,
    columns=_coin_columns,
    statements=["hoeffding", "hoeffding-for-h"],
    layers=[RUNS, EXACT, BOUND, INEQUALITY],
)


TAILS_PANEL = Panel(
    "tails",
    "The chance of being off",
    draw=_tails,
    sentence=sentences.about_tails,
    columns=_tails_columns,
    statements=["hoeffding"],
    height_share=0.62,
)


FLIPS_PANEL = Panel(
    "flips",
    "The last run",
    draw=_last_run,
    sentence=sentences.about_flips,
    statements=["hoeffding", "hoeffding-for-h"],
    height_share=0.38,
)
