"""One coin: its histogram, its tail against m, and its last flips."""

from functools import partial
from math import ceil, log, sqrt

import numpy as np

from erm_gui.charts import ABOVE, Chart, Dots, Label, Line, Mark, Size, Theme, curve, scales
from erm_gui.charts.shared_marks import (
    bars,
    beyond,
    decades,
    guide,
    judged_points,
    measured_rates,
    named,
    says_nothing,
    sides,
    staircase,
)
from erm_gui.scene.layers import BOUND, EXACT, INEQUALITY, RUNS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.hoeffding import is_off
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.one_coin.results import OneCoinResults
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import number, percent, scientific
from erm_gui.words.phrases import counted

MOST_FLIPS_DRAWN = 400
FULL_RUNS = 100  # until then the bars grow, one run at a time


def _histogram(results: OneCoinResults, theme: Theme, size: Size) -> Chart:
    shows, phi, gamma = results.scene.shows, results.coin.phi, results.settings.gamma
    edges, chances = results.bars
    widths, runs = np.diff(edges), max(len(results.runs), FULL_RUNS)
    exact, middles = chances / widths, edges[:-1] + widths / 2
    every, off = (
        np.histogram(values, edges)[0] / runs / widths
        for values in (results.estimates, results.estimates[results.off])
    )
    box = Box(edges[0], edges[-1], 0, max(1.45 * exact.max(), 1.1 * every.max()))
    view = box.grown(0.01 * box.size[0], 0)
    truth = say("<true>(<hypothesis>)" if results.fixed_line else "<chance>")
    marks = [*beyond(theme, view, phi - gamma, phi + gamma), guide(theme, curve(phi, box[2:]))]
    for place, text, color in (
        (phi, say("{truth} = {phi:.3g}", truth=truth, phi=phi), theme.ink),
        (phi - gamma, say("{truth} − <tolerance>", truth=truth), theme.bound),
        (phi + gamma, say("{truth} + <tolerance>", truth=truth), theme.bound),
    ):
        if box.left <= place <= box.right:
            spots = curve(place, [box.top, 0.88 * box.top])
            marks.append(Label(text, color, spots, None, backing=1))
    if results.shows_runs:
        marks += [bars(edges, every - off, theme.pick, 0.4), bars(edges, off, theme.pick, 0.9)]
        last = curve(results.estimates[-1], 0.025 * box.top)
        marks.append(Dots(last, theme.ink, 7, "triangle"))
        marks.append(Label("last run", theme.ink, last, 10, False).kept(ABOVE))
        if len(results.runs) > 1:
            tops = curve(middles, every)[np.argsort(-every)[:12]]
            marks.append(Label("measured", theme.pick, tops[tops[:, 1] > 0]).kept(ABOVE))
    if shows(EXACT):
        marks.insert(0, bars(edges, exact * is_off(middles - phi, gamma), theme.bound, 0.45))
        outline = staircase(edges, exact)
        flank = outline[np.argsort(np.abs(outline[:, 1] - exact.max() / 2))[:12]]
        marks += [Line(outline, theme.ink, 2), Label("exact binomial", theme.ink, flank)]
    title = (
        say("<training error> <training>(<hypothesis>)")
        if results.fixed_line
        else "share of heads <estimate>"
    )
    return Chart(
        view,
        (say(title), "how often"),
        (scales.shares, scales.unmarked),
        marks,
        readout=partial(_bar_readout, results),
        below=[results.inequality()],
    )


def _bar_readout(results: OneCoinResults, point: Floats) -> str:
    (edges, chances), m = results.binomial, results.coin.m
    bar = int(np.clip(edges.searchsorted(point[0]) - 1, 0, len(chances) - 1))
    low, high = (edges[bar : bar + 2] * m + [0.5, -0.5]).round().astype(int)
    heads = "{low:,} to {high:,} of {m:,}" if high > low else "{low:,} of {m:,}"
    lines = [say(heads, low=low, high=high, m=m)]
    if results.scene.shows(RUNS):
        counts, _ = np.histogram(results.estimates, edges)
        lines.append(say("in {count:,} of the runs", count=counts[bar]))
    if results.scene.shows(EXACT):
        lines.append(say("exact chance {chance:.3g}", chance=chances[bar]))
    return "\n".join(lines)


def _about_coin(results: OneCoinResults) -> str:
    shows, gamma = results.scene.shows, number(results.settings.gamma)
    estimate = say(
        "<hypothesis>’s <training error>" if results.fixed_line else "the share of heads"
    )
    if not shows(RUNS):
        question = "How often will {estimate} be off by more than <tolerance> = {gamma}?"
        return say(question, estimate=estimate, gamma=gamma)
    if not len(results.runs):
        return RUNNING
    seen = "In {off:,} of {runs}, {estimate} was off by more than <tolerance>."
    runs = counted(len(results.runs), "run")
    sentences = [say(seen, off=results.off.sum(), runs=runs, estimate=estimate)]
    if shows(EXACT):
        sentences.append(say("The exact chance is {chance}.", chance=scientific(results.exact)))
    if shows(BOUND) and results.log_bound(results.coin.m) >= 0:
        sentences.append("Hoeffding’s bound is above 1, and says nothing.")
    elif shows(BOUND):
        sentences.append(say("Hoeffding allows {bound}.", bound=scientific.up(results.bound)))
    return in_a_row(*sentences)


COIN_PANEL = Panel(
    "coin",
    "One coin",
    draw=_histogram,
    sentence=_about_coin,
    columns=lambda results: results.run_columns("estimate", results.estimates),
    statements=["hoeffding", "hoeffding-for-h"],
    layers=[RUNS, EXACT, BOUND, INEQUALITY],
)


def _tails(results: OneCoinResults, theme: Theme, size: Size) -> Chart:
    shows, sizes = results.scene.shows, results.coin.sizes
    depth = max(1.5 - results.log_bound(sizes[-1]) / log(10), 3)
    box = Box(0, 1.03 * sizes[-1], -depth, max(0.6, 0.15 * depth))
    band, note = says_nothing(theme, box)
    marks = [band, Line(curve(results.coin.m, box[2:]), theme.ink, 1.5, opacity=0.4)]
    if shows(BOUND):
        path = np.array([(m, results.log_bound(m) / log(10)) for m in box[:2]])
        marks += named(Line(path, theme.bound, 3), box, "Hoeffding", 0.75)
    if shows(EXACT):
        flips, tails = results.exact_tails
        marks += named(Line(curve(flips, decades(tails, box)), theme.ink, 2), box, "exact", 0.7)
    if results.shows_runs:
        marks += measured_rates(theme, box, sizes.astype(float), results.rates)
    titles = say("points <size>" if results.fixed_line else "flips <size>"), "chance"
    axes = scales.whole, scales.log_ten
    return Chart(box, titles, axes, [*marks, note], readout=partial(_tail_readout, results))


def _tail_readout(results: OneCoinResults, point: Floats) -> str:
    column, shows = int(np.abs(results.coin.sizes - point[0]).argmin()), results.scene.shows
    m = int(results.coin.sizes[column])
    lines = [say("<size> = {m:,}", m=m)]
    if shows(BOUND):
        bound = scientific.up.of_log(results.log_bound(m))
        lines.append(say("Hoeffding: at most {bound}", bound=bound))
    if shows(EXACT):
        lines.append(say("exact: {chance}", chance=scientific.of_log(results.log_exact(m))))
    if results.shows_runs:
        lines.append(say("measured: {rate} of the runs", rate=percent(results.rates[column])))
    return "\n".join(lines)


def _about_tails(results: OneCoinResults) -> str:
    if not results.scene.shows(BOUND):
        return say("How fast does the chance fall as <size> grows?")
    return say(
        "Hoeffding’s bound is a straight line here: "
        "it falls exponentially in <size>, whatever <chance> is."
    )


def _tails_columns(results: OneCoinResults) -> Sheet:
    sizes = results.coin.sizes.tolist()
    return [
        ("m", sizes),
        ("measured_rate", results.rates),
        ("ln_exact", map(results.log_exact, sizes)),
        ("ln_hoeffding", map(results.log_bound, sizes)),
    ]


TAILS_PANEL = Panel(
    "tails",
    "The chance of being off",
    draw=_tails,
    sentence=_about_tails,
    columns=_tails_columns,
    statements=["hoeffding"],
    height_share=0.62,
)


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
        marks += judged_points(theme, sample, np.ones_like(heads), heads, radius, theme.ink)
    for path in drawing.boundary:
        marks += named(Line(path, theme.own, 3), box, say("<hypothesis>"), 0.9)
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


def _about_flips(results: OneCoinResults) -> str:
    if not results.scene.shows(RUNS):
        return "Each run starts afresh."
    if results.last_run is None:
        return RUNNING
    heads, m = int(results.last_run[0].sum()), results.coin.m
    cut = say(" (first {most} shown)", most=MOST_FLIPS_DRAWN) if m > MOST_FLIPS_DRAWN else ""
    if results.fixed_line:
        text = "<hypothesis> was fixed first. Its mistakes are the heads: {heads:,} of {m:,}{cut}."
        return say(text, heads=heads, m=m, cut=cut)
    return say(
        "{heads} (●) in {m}{cut}.", heads=counted(heads, "head"), m=counted(m, "flip"), cut=cut
    )


FLIPS_PANEL = Panel(
    "flips",
    "The last run",
    draw=_last_run,
    sentence=_about_flips,
    statements=["hoeffding", "hoeffding-for-h"],
    height_share=0.38,
)
