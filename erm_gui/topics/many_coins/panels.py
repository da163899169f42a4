"""Many coins: three of them side by side, and the union bound against k."""

from functools import partial
from math import log, log10

import numpy as np

from erm_gui.charts import (
    DASHED,
    DOTTED,
    Area,
    Chart,
    Dots,
    Label,
    Line,
    Size,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.chances import LEAST_PEAK, beyond, decades, measured_rates
from erm_gui.charts.pieces import says_nothing, staircase
from erm_gui.scene.layers import BOUND, EXACT, INEQUALITY, RUNS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.many_coins import sentences
from erm_gui.topics.many_coins.results import ManyCoinsResults
from erm_gui.topics.one_coin.settings import CHOSEN
from erm_gui.words.number_styles import percent, scientific


def _three_coins(results: ManyCoinsResults, theme: Theme, size: Size) -> Chart:
    shows, gamma, noun = results.scene.shows, results.flipping.gamma, results.noun
    box = Box(-results.reach, results.reach, -3, 0.22)
    title = "training error − true error" if noun == "line" else "share of heads − φ"
    marks = beyond(theme, box, -gamma, gamma)
    for place, text in ((-gamma, "−γ"), (gamma, "+γ")):
        marks.append(Label(text, theme.bound, curve(place, box.top), None, backing=1))
    names = (
        f"the first {noun}",
        f"a random {noun}",
        f"the best-looking of {results.settings.coins:,}",
    )
    for row, name in enumerate(names):
        base, color = -row - 1, theme.pick if row == 2 else theme.bayes
        verdict = "?"
        marks.append(Line(curve(box[:2], base), theme.muted, 1))
        if len(results.runs) and shows(RUNS) and (row < 2 or shows(CHOSEN)):
            values, edges = results.runs[:, row], results.edges
            every, off = (np.histogram(v, edges)[0] for v in (values, values[results.off[:, row]]))
            unit = 0.72 / max(every.max(), LEAST_PEAK)
            marks.append(Area(staircase(edges, every * unit, base), color, 0.4))
            marks.append(Area(staircase(edges, off * unit, base), color, 0.9))
            marks.append(Dots(curve(values[-1], base + 0.04), theme.ink, 6, "triangle"))
            verdict = f"off in {percent(results.single_rates[row])}"
            mean = curve(results.single_means[row], [base, base + 0.74])
            corner = curve(box.right, base + 0.86)
            marks.append(Line(mean, theme.ink, 1.5, DOTTED))
            marks.append(Label(results.written_mean(row), color, corner, None, False))
        marks.append(
            Label(f"{name}: {verdict}", color, curve(box.left, base + 0.86), None, backing=0.85)
        )
    return Chart(
        box, (title, ""), (scales.linear, scales.unmarked), marks, below=[results.inequality()]
    )


def _union(results: ManyCoinsResults, theme: Theme, size: Size) -> Chart:
    shows, x = results.scene.shows, np.log10(results.sizes)
    right = max(log10(results.settings.coins), 1)
    lowest, highest = (results.log_bound(k) / log(10) for k in (1, 10**right))
    box = Box(-0.04 * right, 1.04 * right, min(1.1 * lowest, 0) - 1.8, max(highest + 0.3, 0.6))
    band, note = says_nothing(theme, box)
    marks = [band]
    bound = np.array([results.log_bound(k) for k in results.sizes.tolist()])
    for shown, logs, name, color, dash, at in (
        (shows(BOUND), bound, "union bound", theme.bound, (), 0.6),
        (shows(EXACT), results.log_sums, "sum of chances", theme.best, DASHED, 0.75),
        (shows(EXACT), results.log_exact, "exact", theme.ink, (), 0.9),
    ):
        if logs is not None and shown:
            path = curve(x, decades(logs, box))
            label = Label.along([path], box, name, color, at)
            marks.append(Line(path, color, 2.7, dash) if len(x) > 1 else Dots(path, color, 5))
            marks += [label] if len(label.anchors) else []
    if shows(RUNS) and len(results.runs):
        marks += measured_rates(theme, box, x, results.any_rates)
    return Chart(
        box,
        (f"number of {results.noun}s k", "chance"),
        (scales.log_ten, scales.log_ten),
        [*marks, note],
        readout=partial(_readout, results),
    )


def _readout(results: ManyCoinsResults, point: Floats) -> str:
    column, shows = int(np.abs(np.log10(results.sizes) - point[0]).argmin()), results.scene.shows
    lines = [f"k = {results.sizes[column]:,}"]
    if shows(BOUND):
        lines.append(
            f"union bound: {scientific.up.of_log(results.log_bound(results.sizes[column]))}"
        )
    for name, logs in (("sum of chances", results.log_sums), ("exact", results.log_exact)):
        if logs is not None and shows(EXACT):
            lines.append(f"{name}: {scientific.of_log(logs[column])}")
    if shows(RUNS) and len(results.runs):
        lines.append(f"measured: {percent(results.any_rates[column])} of the runs")
    return "\n".join(lines)


def _coins_columns(results: ManyCoinsResults) -> Sheet:
    names = "first_deviation", "random_deviation", "best_looking_deviation"
    return list(zip(names, results.runs.T, strict=False))


def _union_columns(results: ManyCoinsResults) -> Sheet:
    logs = {"ln_exact": results.log_exact, "ln_sum_of_chances": results.log_sums}
    return [
        ("k", results.sizes),
        ("measured_rate", results.any_rates),
        *((name, values) for name, values in logs.items() if values is not None),
        ("ln_union_bound", map(results.log_bound, results.sizes.tolist())),
    ]


COINS_PANEL = Panel(
    "coins",
    "Many coins",
    draw=_three_coins,
    sentence=sentences.about_coins,
    columns=_coins_columns,
    statements=["hoeffding", "union-bound"],
    layers=[RUNS, EXACT, CHOSEN, BOUND, INEQUALITY],
)


UNION_PANEL = Panel(
    "union",
    "The union bound",
    draw=_union,
    sentence=sentences.about_union,
    columns=_union_columns,
    statements=["union-bound"],
    height_share=1,
)
