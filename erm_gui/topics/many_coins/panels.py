"""Many coins: three of them side by side, and the union bound against k."""

from functools import partial
from math import exp, log, log10, sqrt

import numpy as np

from erm_gui.charts import DASHED, DOTTED, Chart, Dots, Label, Line, Size, Theme, curve, scales
from erm_gui.charts.shared_marks import (
    LEAST_PEAK,
    bars,
    beyond,
    decades,
    measured_rates,
    named,
    says_nothing,
)
from erm_gui.experiments.evidence import STANDARD_ERRORS, highest_rate
from erm_gui.scene.layers import BOUND, EXACT, INEQUALITY, RUNS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.many_coins.results import ManyCoinsResults
from erm_gui.topics.one_coin.settings import CHOSEN
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import chance, percent, scientific
from erm_gui.words.phrases import counted

NEARLY_TIGHT = log(1.25)


def _three_coins(results: ManyCoinsResults, theme: Theme, size: Size) -> Chart:
    gamma, edges = results.gamma, results.edges
    box = Box(-results.reach, results.reach, -3, 0.22)
    marks = beyond(theme, box, -gamma, gamma)
    for place, text in ((-gamma, "−<tolerance>"), (gamma, "+<tolerance>")):
        marks.append(Label(say(text), theme.bound, curve(place, box.top), None, backing=1))
    names = "the first {noun}", "a random {noun}", "the best-looking of {k:,}"
    for row, template in enumerate(names):
        base, color = -row - 1, theme.pick if row == 2 else theme.bayes
        name = say(template, noun=results.noun, k=results.k)
        text = say("{name}: ?", name=name)
        marks.append(Line(curve(box[:2], base), theme.muted, 1))
        if results.shows_runs and (row < 2 or results.scene.shows(CHOSEN)):
            values = results.runs[:, row]
            every, off = (np.histogram(v, edges)[0] for v in (values, values[results.off[:, row]]))
            unit = 0.72 / max(every.max(), LEAST_PEAK)
            marks += [
                bars(edges, every * unit, color, 0.4, base),
                bars(edges, off * unit, color, 0.9, base),
                Dots(curve(values[-1], base + 0.04), theme.ink, 6, "triangle"),
                Line(curve(results.single_means[row], [base, base + 0.74]), theme.ink, 1.5, DOTTED),
                Label(_mean(results, row), color, curve(box.right, base + 0.86), None, False),
            ]
            text = say("{name}: off in {rate}", name=name, rate=percent(results.single_rates[row]))
        marks.append(Label(text, color, curve(box.left, base + 0.86), None, backing=0.85))
    title = say(
        "<training error> − <true error>" if results.are_lines else "share of heads − <chance>"
    )
    axes = scales.linear, scales.unmarked
    return Chart(box, (title, ""), axes, marks, below=[results.inequality()])


def _mean(results: ManyCoinsResults, row: int) -> str:
    mean = float(results.single_means[row])
    if results.are_lines:
        return say("mean gap {gap}", gap=f"{mean:+.3f}".replace("-", "−"))
    return say("mean share {share:.3f}", share=abs(results.phi + mean))


def _about_coins(results: ManyCoinsResults) -> str:
    """The bound is said to fail only where the runs show it."""
    shows, noun, runs = results.scene.shows, results.noun, len(results.runs)
    heads = "mistakes" if results.are_lines else "heads"
    if not (shows(RUNS) and shows(CHOSEN)):
        question = "Now pick the {noun} with the fewest {heads}. How often will it be off?"
        return say(question, noun=noun, heads=heads)
    if not runs:
        return RUNNING
    rate, single = results.single_rates[-1], results.log_bound(1)
    promise, seen = "", "The one with the fewest {heads} was off in {rate} of {runs}."
    if single < 0 and shows(BOUND):
        promise = "For a {noun} fixed beforehand, Hoeffding allows {bound}."
        if rate > exp(single) + STANDARD_ERRORS * sqrt(max(exp(single), 1 / runs) / runs):
            seen = (
                "The one with the fewest {heads} was off in {rate} of {runs}: "
                "it was chosen after looking."
            )
        elif results.are_lines and results.k > 1 and highest_rate(rate, runs) <= exp(single):
            seen = (
                "The one with the fewest {heads} was off in {rate} of {runs}: "
                "similar lines fail together, so choosing costs little."
            )
    return in_a_row(
        say(promise, noun=noun, bound=chance.up.of_log(single)),
        say(seen, heads=heads, rate=percent(rate), runs=counted(runs, "run")),
    )


def _coins_columns(results: ManyCoinsResults) -> Sheet:
    names = "first_deviation", "random_deviation", "best_looking_deviation"
    return list(zip(names, results.runs.T, strict=False))


COINS_PANEL = Panel(
    "coins",
    "Many coins",
    draw=_three_coins,
    sentence=_about_coins,
    columns=_coins_columns,
    statements=["hoeffding", "union-bound"],
    layers=[RUNS, EXACT, CHOSEN, BOUND, INEQUALITY],
)


def _union(results: ManyCoinsResults, theme: Theme, size: Size) -> Chart:
    shows, x, right = results.scene.shows, np.log10(results.sizes), max(log10(results.k), 1)
    lowest, highest = (results.log_bound(k) / log(10) for k in (1, 10**right))
    box = Box(-0.04 * right, 1.04 * right, min(1.1 * lowest, 0) - 1.8, max(highest + 0.3, 0.6))
    band, note = says_nothing(theme, box)
    marks = [band]
    for layer, logs, name, color, dash, at in (
        (BOUND, results.log_bounds, "union bound", theme.bound, (), 0.6),
        (EXACT, results.log_sums, "sum of chances", theme.best, DASHED, 0.75),
        (EXACT, results.log_exact, "exact", theme.ink, (), 0.9),
    ):
        if logs is not None and shows(layer):
            path = curve(x, decades(logs, box))
            line, *label = named(Line(path, color, 2.7, dash), box, name, at)
            marks += [line if len(x) > 1 else Dots(path, color, 5), *label]
    if results.shows_runs:
        marks += measured_rates(theme, box, x, results.any_rates)
    title = say("number of lines <coins>" if results.are_lines else "number of coins <coins>")
    axes = scales.log_ten, scales.log_ten
    return Chart(box, (title, "chance"), axes, [*marks, note], readout=partial(_readout, results))


def _readout(results: ManyCoinsResults, point: Floats) -> str:
    column = int(np.abs(np.log10(results.sizes) - point[0]).argmin())
    lines = [say("<coins> = {k:,}", k=results.sizes[column])]
    for layer, logs, template, style in (
        (BOUND, results.log_bounds, "union bound: {chance}", scientific.up),
        (EXACT, results.log_sums, "sum of chances: {chance}", scientific),
        (EXACT, results.log_exact, "exact: {chance}", scientific),
    ):
        if logs is not None and results.scene.shows(layer):
            lines.append(say(template, chance=style.of_log(logs[column])))
    if results.shows_runs:
        lines.append(say("measured: {rate} of the runs", rate=percent(results.any_rates[column])))
    return "\n".join(lines)


def _about_union(results: ManyCoinsResults) -> str:
    sums, exact = results.log_sums, results.log_exact
    if not (results.scene.shows(EXACT) and results.scene.shows(RUNS)):
        return say("How does the chance grow with <coins>?")
    if sums is None or not len(results.runs):
        return RUNNING
    if sums[-1] == -np.inf:
        return "No estimate can be off by that much."
    if exact is None:
        rate = results.any_rates[-1]
        is_loose = sums[-1] > log(2 * highest_rate(rate, len(results.runs)))
        seen = "Some line was off in {rate} of the runs; the single chances add up to {total}."
        seen = say(seen, rate=percent(rate), total=scientific.of_log(sums[-1]))
        return in_a_row(seen, "Similar lines fail together." if is_loose else "")
    last = int((sums - exact <= NEARLY_TIGHT).sum()) - 1
    if results.sizes[last] == results.k:
        return "Independent coins seldom fail together, so the sum is nearly tight."
    return say(
        "For independent coins the sum is nearly tight while it is small: "
        "at <coins> = {k:,}, {total} against {exact}.",
        k=results.sizes[last],
        total=scientific.of_log(sums[last]),
        exact=scientific.of_log(exact[last]),
    )


def _union_columns(results: ManyCoinsResults) -> Sheet:
    logs = {"ln_exact": results.log_exact, "ln_sum_of_chances": results.log_sums}
    return [
        ("k", results.sizes),
        ("measured_rate", results.any_rates),
        *((name, values) for name, values in logs.items() if values is not None),
        ("ln_union_bound", results.log_bounds),
    ]


UNION_PANEL = Panel(
    "union",
    "The union bound",
    draw=_union,
    sentence=_about_union,
    columns=_union_columns,
    statements=["union-bound"],
    height_share=1,
)
