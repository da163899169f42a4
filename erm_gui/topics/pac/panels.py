"""Many runs of the rectangle game: their errors against γ and δ, and how often they fail."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
    DASHED,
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
from erm_gui.charts.shared_marks import bars, guide, named
from erm_gui.experiments.rectangle_game import empty_strip_bound
from erm_gui.scene.layers import BOUND, RUNS, TRUE_ERROR
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.pac.results import GameResults
from erm_gui.words.notation import say
from erm_gui.words.number_styles import chance, number, percent, thousandths
from erm_gui.words.phrases import counted, with_numbers

MOST_BARS = 400


def _errors(results: GameResults, theme: Theme, size: Size) -> Chart:
    """Sorted, so that these runs keep the promise exactly if no bar enters the shaded corner."""
    gamma, sure = results.gamma, 1 - results.delta
    errors = np.sort(results.runs) if results.shows_runs else np.empty(0)
    box = Box(0, 1, 0, max(2.6 * gamma, 1.05 * errors.max(initial=0)))
    marks: list[Mark] = [Area(Box(0, sure, gamma, box.top).corners, theme.bound, 0.09)]
    if count := len(errors):
        ends = np.linspace(0, count, min(count, MOST_BARS) + 1).astype(int)
        heights, edges = errors[ends[1:] - 1], ends / count
        marks.append(bars(edges, heights * (heights <= gamma), theme.pick, 0.35))
        marks.append(bars(edges, heights * (heights > gamma), theme.pick, 0.9))
    allowed = say("approximately: <tolerance> = {gamma}", gamma=number(gamma))
    likely = say("probably: 1 − <failure> = {sure}", sure=number.down(sure))
    marks += [
        Line(curve([0, 1], gamma), theme.bound, 2.5, DASHED),
        Line(curve(sure, box[2:]), theme.bound, 2.5, DASHED),
        Label(allowed, theme.bound, curve(np.linspace(0, 1, 21), gamma), 4).kept(ABOVE),
        Label(likely, theme.bound, curve(sure, box.top * np.linspace(1, 0.5, 21)), 5),
    ]
    if count == results.wanted:
        last = curve((errors.searchsorted(results.error) + 0.5) / count, results.error)
        marks += [Dots(last, theme.ink, 5), Label("last run", theme.ink, last, 8, bold=False)]
    titles = "share of runs, best first", say("<true error>")
    readout = partial(_error_readout, errors)
    return Chart(box, titles, (scales.shares, scales.linear), marks, readout=readout)


def _error_readout(errors: Floats, point: Floats) -> str:
    if not len(errors):
        return ""
    rank = int(np.clip(point[0] * len(errors), 0, len(errors) - 1))
    text = "{share} of the runs have <true error> at most {error}"
    return say(text, share=percent((rank + 1) / len(errors)), error=thousandths.up(errors[rank]))


def _about_errors(results: GameResults) -> str:
    if not (results.scene.shows(RUNS) and results.scene.shows(TRUE_ERROR)):
        return say("How often will the <true error> be above <tolerance>?")
    if not len(results.runs):
        return RUNNING
    rate = results.failed.mean()
    return say(
        "{failed:,} of {runs} ended above <tolerance>: {rate}, more than <failure> allows."
        if rate > results.delta
        else "{failed:,} of {runs} ended above <tolerance>: {rate}, within <failure>.",
        failed=results.failed.sum(),
        runs=counted(len(results.runs), "run"),
        rate=percent(rate),
    )


ERRORS_PANEL = Panel(
    "game-errors",
    "Probably, approximately",
    draw=_errors,
    sentence=_about_errors,
    columns=lambda results: results.run_columns("true_error", results.runs),
    statements=["pac", "agnostic-pac"],
)


def _failures(results: GameResults, theme: Theme, size: Size) -> Chart:
    shows, sizes = results.scene.shows, results.sizes
    box = Box(0, 1.02 * sizes[-1], -0.08, 1.08)
    marks: list[Mark] = [Dots(curve(results.m, box.bottom), theme.ink, 7, "triangle")]
    if shows(BOUND):
        m = np.linspace(*box[:2], 80)
        path = curve(m, empty_strip_bound(m, results.gamma))
        marks += named(Line(path, theme.bound, 3), box, "bound", 0.2)
        enough = curve(results.enough, results.delta)
        text = say("enough: {m:,}", m=results.enough)
        marks += [Dots(enough, theme.bound, 6), Label(text, theme.bound, enough, 12).kept(ABOVE)]
    if results.shows_runs and results.rates is not None:
        measured = curve(sizes, results.rates)
        marks += [Line(measured, theme.pick, 1.5), Dots(measured, theme.pick, 4.5)]
        marks.append(Label("measured", theme.pick, measured[1:], 8))
    level = curve(box[:2], results.delta)
    marks += [guide(theme, level), Label(say("<failure>"), theme.muted, level, 4).kept(ABOVE)]
    titles, axes = (say("points <size>"), "chance"), (scales.whole, scales.shares)
    return Chart(box, titles, axes, marks, readout=partial(_failure_readout, results))


def _failure_readout(results: GameResults, point: Floats) -> str:
    column = int(np.abs(np.array(results.sizes) - point[0]).argmin())
    m, numbers = results.sizes[column], []
    if results.shows_runs and results.rates is not None:
        numbers.append((percent(results.rates[column]), "measured"))
    if results.scene.shows(BOUND):
        numbers.append((chance.up(float(empty_strip_bound(m, results.gamma))), "bound"))
    return with_numbers(say("<size> = {m:,}", m=m), numbers)


def _about_failures(results: GameResults) -> str:
    if not results.scene.shows(BOUND):
        return "How many points make a failure rare?"
    return "To fail takes an empty strip. The bound is four times one strip’s chance of that."


def _failure_columns(results: GameResults) -> Sheet:
    bounds = (empty_strip_bound(m, results.gamma) for m in results.sizes)
    measured = [] if results.rates is None else [("measured_rate", results.rates)]
    return [("m", results.sizes), *measured, ("bound", bounds)]


FAILURES_PANEL = Panel(
    "game-failures",
    "The chance of failing",
    draw=_failures,
    sentence=_about_failures,
    columns=_failure_columns,
    statements=["rectangle-bound"],
)
