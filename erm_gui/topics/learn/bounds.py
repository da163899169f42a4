"""What theory promises, above what really happens."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
    BELOW,
    DASHED,
    DOTTED,
    Chart,
    Formula,
    Label,
    Line,
    Mark,
    Size,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.marks import Band
from erm_gui.charts.shared_marks import says_nothing
from erm_gui.experiments.curves import round_sizes
from erm_gui.experiments.rates import Rate
from erm_gui.scene.layers import BOUND
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.decomposition import gap
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners.protocol import NO_THEORY
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.learn import against_m
from erm_gui.topics.learn.decomposition import DECOMPOSITION_PANEL
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FORMULA, MEASURED, SLOPE
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import Decimals, hundredths, scientific, small_number, thousandths

BAND = (0.05, 0.95)
ZERO = 1e-9  # has no logarithm, so it runs off the bottom of the plot
PROMISES = {  # by what the bound covers, and its factor on γ unless it says nothing
    ("pick", "empty"): "With {sure} confidence, <pick>’s <true error> is at most {gamma}{basis}; "
    "{limit} still says nothing.",
    ("pick", 1): "With {sure} confidence, <pick>’s <true error> is at most {gamma}{basis}.",
    ("class", "empty"): "With {sure} confidence, no <training error> is off by more than "
    "{gamma}{basis}; {limit} still says nothing.",
    ("class", 1): "With {sure} confidence, no <training error> is off by more than {gamma}{basis}.",
    ("class", 2): "With {sure} confidence, no <training error> is off by more than {gamma}{basis}, "
    "so <pick> is within 2<tolerance> of <best>.",
}


def _bounds(results: LearnResults, theme: Theme, size: Size) -> Chart:
    shows, estimation = results.scene.shows, results.measures_estimation
    bottom = -np.log10(results.experiment.curve_range[1]) * (0.9 if estimation else 0.6) - 0.6
    box = against_m.box(results, float(bottom), 1.5)
    marks: list[Mark] = []
    band, note = says_nothing(theme, box)
    backdrop = [band]

    if shows(BOUND) and results.bound:
        low, high = np.log10(results.experiment.curve_range).tolist()
        span = box._replace(left=low, right=high) if results.bound.trials else box
        path, name = _on_log_axes(results.limit, span), results.bound.title
        backdrop.append(Line(path, theme.bound, 3))
        label = Label.along([path], box, f"{name} {_limit_name(results)}", theme.bound, 0.8)
        marks.append(label.kept(BELOW) if results.bound.older else label)
        if older := results.bound.older:
            path = _on_log_axes(partial(results.bound.older_limit, estimation), box)
            backdrop.append(Line(path, theme.bound, 1.8, DASHED))
            label = Label.along([path], box, say(older.title), theme.bound, 0.8)
            marks.append(replace(label, bold=False).kept(ABOVE))
    if results.curves and results.measured is not None and shows(MEASURED):
        x = np.log10(results.curves.sizes)
        low, high = _log(np.quantile(results.measured, BAND, axis=0))
        mean = curve(x, _log(results.measured.mean(axis=0)))
        spread = Band.between(x, low, high, theme.pick, 0.2)
        backdrop += [spread, Line(mean, theme.pick, 3)]
        rate, name = results.rate if shows(SLOPE) else None, "measured, 5–95%"
        if rate and rate.slope is not None:
            name = say("measured: slope {slope}", slope=Decimals(1)(rate.slope))
        marks += _guides(rate, theme, box) if rate else []
        label = Label.along([mean], box, name, theme.pick, 0.35 if rate else 0.7)
        marks.append(replace(label, band=spread))
    marks.append(note)
    here = _this_sample(results) if shows(MEASURED) else None
    height = None if here is None else float(_log(np.array(here)))
    marks += against_m.marker(results, theme, box, size, height, small_number(here or 0))
    formula = Formula(results.bound.latex, results.formula) if _has_formula(results) else None
    return Chart(
        box,
        (
            say(against_m.M_TITLE),
            "estimation error" if estimation else say("gap |<true> − <training>|"),
        ),
        (scales.log_ten, scales.log_ten),
        marks,
        backdrop,
        readout=partial(_readout, results),
        widest_tick=against_m.WIDEST_TICK,
        below=[formula],
    )


def _inputs(results: LearnResults) -> object:
    return (
        against_m.inputs(results),
        results.bound.trials,
        _has_formula(results) and results.formula,
    )


def _on_log_axes(function: Callable[[float], float | None], box: Box) -> Floats:
    m, values = against_m.traced(function, box).T
    return curve(m, np.log10(values))


def _guides(rate: Rate, theme: Theme, box: Box) -> list[Mark]:
    """They start on the measured curve, where its slope is taken from."""
    x, marks = np.log10([rate.first, rate.last]), list[Mark]()
    for name, slope, side in ((say("1/√<size>"), -0.5, ABOVE), (say("1/<size>"), -1, BELOW)):
        path = curve(x, np.log10(rate.start) + slope * (x - x[0]))
        marks.append(Line(path, theme.ink, 1.8, DOTTED))
        apart = np.array([path.mean(axis=0), path[1]])  # the two start as one
        marks.append(Label.along([apart], box, name, theme.ink, 1).kept(side))
    return marks


def _limit_name(results: LearnResults) -> str:
    return say("2<tolerance>" if results.limit_factor == 2 else "<tolerance>")


def _has_formula(results: LearnResults) -> bool:
    return results.scene.shows(FORMULA) and bool(results.bound)


def _log(values: Floats) -> Floats:
    return np.log10(np.maximum(values, ZERO))


def _this_sample(results: LearnResults) -> float | None:
    fit, floors = results.fit, results.floors
    if fit is None or floors is None:
        return None
    if results.measures_estimation:
        return float(gap(fit.true_error, floors.best_in_class, fit.accuracy))
    return round(abs(fit.true_error - fit.training_error), 12)  # an integral may just miss 0


def _readout(results: LearnResults, point: Floats) -> str:
    sizes = round_sizes(*results.experiment.curve_range)
    column = against_m.nearest_column(sizes, point)
    limit, lines = results.limit(sizes[column]), [say("<size> = {m:,}", m=sizes[column])]
    if results.scene.shows(BOUND) and results.bound:
        value = "says nothing" if limit is None else thousandths.up(limit)
        value = "…" if results.bound.is_pending else value
        delta = results.experiment.delta
        lines.append(say("bound for <failure> = {delta:g}: {value}", delta=delta, value=value))
    if results.measured is not None and results.scene.shows(MEASURED):
        values = results.measured[:, column]
        mean, low, high = map(small_number, [values.mean(), *np.quantile(values, BAND)])
        lines.append(say("mean of {count:,} trials: {mean}", count=len(values), mean=mean))
        lines.append(say("5–95% of them: {low} to {high}", low=low, high=high))
    return "\n".join(lines)


def about_bound(results: LearnResults) -> str:
    return in_a_row(_about_limit(results), _about_rate(results))


def _about_rate(results: LearnResults) -> str:
    shows = results.scene.shows
    if not (shows(SLOPE) and shows(MEASURED) and (rate := results.rate)):
        return ""
    if rate.slope is None:
        return "These trials show no steady slope."
    template = "From <size> = {first:,} to {last:,} the slope is {slope} ± {margin:.2f}."
    slope, margin = hundredths(rate.slope), max(rate.margin, 0.01)
    return say(template, first=rate.first, last=rate.last, slope=slope, margin=margin)


def _about_limit(results: LearnResults) -> str:
    bound, m, (low, high) = results.bound, results.experiment.m, results.experiment.curve_range
    if results.draw.edits:
        return "These curves are for random samples, so they do not cover the edited one."
    if not results.scene.shows(BOUND):
        if results.measures_estimation:
            return "How large could estimation error be?"
        return "How large could the gap be?"
    if not results.method.has_class:
        return say(NO_THEORY)
    if not bound:
        return "No measure of this class’s size is known, so no bound applies."
    if bound.is_pending:
        return "Running trials…"
    if (gamma := bound.gamma(m)) is not None:
        return _about_gamma(results, gamma)
    if bound.trials:
        return say("<rademacher> is measured only from <size> = {a:,} to {b:,}.", a=low, b=high)
    return say("At <size> = {m:,} this bound says nothing: it needs <size> ≥ <vc>.", m=m)


def _about_gamma(results: LearnResults, gamma: float) -> str:
    bound, factor = results.bound, results.limit_factor
    equation = say("<tolerance> = {value}", value=scientific.up(gamma))
    if bound.trials:
        equation = say("<tolerance> ≈ {value}", value=hundredths.up(gamma))
    tell = partial(say, sure=bound.confidence, gamma=equation, basis=bound.basis)
    if not results.draw.whole:
        covered = "pick" if bound.id == "realizable" else "class"
        template = PROMISES[covered, "empty" if gamma * factor >= 1 else factor]
        return tell(template, limit=_limit_name(results))
    # A table fitted whole is itself a sample, of the population that its rows came from.
    if not bound.is_blind_to_d:
        return "This bound is tied to the table’s own rows, so it does not cover their population."
    return tell(
        "If the rows were drawn independently, then with {sure} confidence no "
        "<training error> is more than {gamma} from the error in their population."
    )


def _columns(results: LearnResults) -> Sheet:
    curves, measured = results.curves, results.measured
    if curves is None or measured is None:
        return []
    name = "estimation" if results.measures_estimation else "gap"
    bound = "2gamma" if results.limit_factor == 2 else "gamma"
    return [
        ("m", curves.sizes),
        (f"{results.bound.id}_{bound}".lstrip("_"), map(results.limit, curves.sizes)),
        (f"{name}_mean", measured.mean(axis=0)),
        *((f"{name}_q{q:02}", np.percentile(measured, q, axis=0)) for q in (5, 95)),
    ]


BOUNDS_PANEL = Panel(
    "bounds",
    "What theory promises",
    "Open the plot of the bound, above what really happens",
    draw=_bounds,
    sentence=about_bound,
    columns=_columns,
    statements=["twice-gamma", "vc-bound", "rademacher-bound", "realizable"],
    layers=[BOUND, MEASURED, SLOPE],
    inputs=_inputs,
    height_share=0.45,
    goes_with=DECOMPOSITION_PANEL,
)
