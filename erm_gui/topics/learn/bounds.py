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
    Area,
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
from erm_gui.charts.pieces import says_nothing
from erm_gui.experiments.curves import round_sizes
from erm_gui.experiments.rates import Rate
from erm_gui.scene.layers import BOUND
from erm_gui.theory.arrays import Floats
from erm_gui.theory.decomposition import gap
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.learn import sentences
from erm_gui.topics.learn.against_m import (
    M_TITLE,
    WIDEST_TICK,
    box_over_m,
    curve_inputs,
    marker,
    nearest_column,
    traced,
)
from erm_gui.topics.learn.columns import bounds_columns
from erm_gui.topics.learn.decomposition import DECOMPOSITION_PANEL
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FORMULA, MEASURED, SLOPE
from erm_gui.words.number_styles import Decimals, small_number, thousandths

BAND = (0.05, 0.95)
ZERO = 1e-9  # has no logarithm, so it runs off the bottom of the plot


def _bounds(results: LearnResults, theme: Theme, size: Size) -> Chart:
    shows, estimation = results.scene.shows, results.measures_estimation
    bottom = -np.log10(results.experiment.curve_range[1]) * (0.9 if estimation else 0.6) - 0.6
    box = box_over_m(results, float(bottom), 1.5)
    marks: list[Mark] = []
    band, note = says_nothing(theme, box)
    backdrop = [band]

    if shows(BOUND) and results.bound:
        low, high = np.log10(results.experiment.curve_range).tolist()
        span = box._replace(left=low, right=high) if results.bound.trials else box
        path, name = _on_log_axes(results.limit, span), results.bound.title
        backdrop.append(Line(path, theme.bound, 3))
        label = Label.along([path], box, f"{name} {results.limit_name}", theme.bound, 0.8)
        marks.append(label.kept(BELOW) if results.bound.older else label)
        if older := results.bound.older:
            path = _on_log_axes(partial(results.bound.older_limit, estimation), box)
            backdrop.append(Line(path, theme.bound, 1.8, DASHED))
            label = Label.along([path], box, older.title, theme.bound, 0.8)
            marks.append(replace(label, bold=False).kept(ABOVE))
    if results.curves and results.measured is not None and shows(MEASURED):
        x = np.log10(results.curves.sizes)
        low, high = _log(np.quantile(results.measured, BAND, axis=0))
        mean = curve(x, _log(results.measured.mean(axis=0)))
        backdrop += [Area.between(x, low, high, theme.pick, 0.2), Line(mean, theme.pick, 3)]
        rate, name = results.rate if shows(SLOPE) else None, "measured, 5–95%"
        if rate and rate.slope is not None:
            name = f"measured: slope {Decimals(1)(rate.slope)}"
        marks += _guides(rate, theme, box) if rate else []
        marks.append(Label.along([mean], box, name, theme.pick, 0.35 if rate else 0.7))
    marks.append(note)
    here = _this_sample(results) if shows(MEASURED) else None
    height = None if here is None else float(_log(np.array(here)))
    marks += marker(results, theme, box, size, height, small_number(here or 0))
    formula = Formula(results.bound.latex, results.formula) if _has_formula(results) else None
    return Chart(
        box,
        (M_TITLE, "estimation error" if estimation else "gap |ε − ε̂|"),
        (scales.log_ten, scales.log_ten),
        marks,
        backdrop,
        readout=partial(_readout, results),
        widest_tick=WIDEST_TICK,
        below=[formula],
    )


def _inputs(results: LearnResults) -> object:
    return curve_inputs(results), results.bound.trials, _has_formula(results) and results.formula


def _on_log_axes(function: Callable[[float], float | None], box: Box) -> Floats:
    m, values = traced(function, box).T
    return curve(m, np.log10(values))


def _guides(rate: Rate, theme: Theme, box: Box) -> list[Mark]:
    """They start on the measured curve, where its slope is taken from."""
    x, marks = np.log10([rate.first, rate.last]), list[Mark]()
    for name, slope, side in (("1/√m", -0.5, ABOVE), ("1/m", -1, BELOW)):
        path = curve(x, np.log10(rate.start) + slope * (x - x[0]))
        marks.append(Line(path, theme.ink, 1.8, DOTTED))
        marks.append(Label.along([path], box, name, theme.ink, 1).kept(side))
    return marks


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
    column = nearest_column(sizes, point)
    limit, lines = results.limit(sizes[column]), [f"m = {sizes[column]:,}"]
    if results.scene.shows(BOUND) and results.bound:
        value = "says nothing" if limit is None else thousandths.up(limit)
        value = "…" if results.bound.is_pending else value
        lines.append(f"bound for δ = {results.experiment.delta:g}: {value}")
    if results.measured is not None and results.scene.shows(MEASURED):
        values = results.measured[:, column]
        low, high = map(small_number, np.quantile(values, BAND))
        lines.append(f"mean of {len(values):,} trials: {small_number(values.mean())}")
        lines.append(f"5–95% of them: {low} to {high}")
    return "\n".join(lines)


BOUNDS_PANEL = Panel(
    "bounds",
    "What theory promises",
    "Open the plot of the bound, above what really happens",
    draw=_bounds,
    sentence=sentences.about_bound,
    columns=bounds_columns,
    statements=["twice-gamma", "vc-bound", "rademacher-bound", "realizable"],
    layers=[BOUND, MEASURED, SLOPE],
    inputs=_inputs,
    height_share=0.45,
    goes_with=DECOMPOSITION_PANEL,
)
