"""The three error terms as stacked bands against m."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
    BELOW,
    DASHED,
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
from erm_gui.charts.pieces import band_names, error_bands
from erm_gui.experiments.curves import Curves
from erm_gui.scene.layers import TERMS, TRAINING_ERROR, TRUE_ERROR
from erm_gui.theory.arrays import Floats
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
from erm_gui.topics.learn.columns import decomposition_columns
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import GUARANTEE, SPLIT
from erm_gui.words.phrases import in_a_sentence


def _decomposition(results: LearnResults, theme: Theme, size: Size) -> Chart:
    curves, floors, shows = results.curves, results.floors, results.scene.shows
    rival = results.rival_curves
    # In steps of 0.05, so that the axis holds still while trials come in.
    highest = max((_highest(each) for each in (curves, rival) if each), default=0.3)
    guaranteed = shows(GUARANTEE) and results.method.is_erm and bool(results.bound)
    box = box_over_m(results, 0, float(np.ceil(highest * 20 + 0.5 + 4 * guaranteed) / 20))
    marks: list[Mark] = []
    backdrop: list[Mark] = []
    if curves and floors:
        x, true = np.log10(curves.sizes), curves.true.mean(axis=0)
        if shows(TERMS):
            backdrop, marks = error_bands(theme, box, x, (*floors[:2], true), _names(results))
        if shows(TRUE_ERROR):
            backdrop.append(Line(curve(x, true), theme.pick, 3))
            name = "ERM" if results.experiment.rival else "true error"
            marks.append(Label.along([curve(x, true)], box, name, theme.pick, 0.7).kept(ABOVE))
        if shows(TRUE_ERROR) and len(path := _unseen_path(curves)):
            backdrop += _beaded(path, theme.pick)
            # It runs close to true error, so a key in the corner is clearer than a label on it.
            color = theme.ink if results.experiment.rival else theme.pick
            marks.append(Label("○ unseen error", color, box.corners[2:], None))
        if shows(TRAINING_ERROR):
            path = curve(x, curves.training.mean(axis=0))
            backdrop.append(Line(path, theme.ink, 2.2, DASHED))
            marks.append(Label.along([path], box, "training error", theme.ink, 0.3).kept(BELOW))
    if rival and results.experiment.rival:
        x, name = np.log10(rival.sizes), results.experiment.rival.learner.title
        if shows(TRAINING_ERROR):
            backdrop.append(Line(curve(x, rival.training.mean(axis=0)), theme.rival, 1.6, DASHED))
        if shows(TRUE_ERROR):
            path = curve(x, rival.true.mean(axis=0))
            backdrop.append(Line(path, theme.rival, 3))
            marks.insert(0, Label.along([path], box, name, theme.rival, 0.9).kept(ABOVE))
            backdrop += _beaded(_unseen_path(rival), theme.rival)
    if guaranteed and floors:
        path = traced(results.guarantee, box)
        backdrop.append(Line(path, theme.bound, 3))
        name = results.bound.guarantee_name
        above = Label(f"↑ {name}", theme.bound, box.corners[2], None)
        in_view = len(path) and box.contains(path).any()
        marks.append(Label.along([path], box, name, theme.bound, 0.2) if in_view else above)
    here = results.true_error if shows(TRUE_ERROR) else None
    marks += marker(
        results,
        theme,
        box,
        size,
        here,
        f"{here or 0:.{min(results.digits_of(results.fit), 3)}f}",
    )
    return Chart(
        box,
        (M_TITLE, "error"),
        (scales.log_ten, scales.linear),
        marks,
        backdrop,
        readout=partial(_readout, results),
        widest_tick=WIDEST_TICK,
    )


def _inputs(results: LearnResults) -> object:
    rival = results.rival_study
    return curve_inputs(results), rival and rival.curves and (rival.curves.trials, rival.floors)


def _highest(curves: Curves) -> float:
    return float(max([*curves.true.mean(axis=0), *_unseen_path(curves)[:, 1]]))


def _unseen_path(curves: Curves) -> Floats:
    """It ends where the samples leave too few rows."""
    return curve(np.log10(curves.sizes), curves.unseen.means)[curves.unseen.steady]


def _beaded(path: Floats, color: str) -> list[Mark]:
    return [Line(path, color, 1.5), Dots(path, color, 3.5, hollow=True)] if len(path) else []


def _names(results: LearnResults) -> tuple[str, ...]:
    return band_names(results.best_is_exact, results.experiment.has_class)


def _readout(results: LearnResults, point: Floats) -> str:
    curves, floors, shows = results.curves, results.floors, results.scene.shows
    if curves is None or floors is None:
        return ""
    column = nearest_column(curves.sizes, point)
    digits = curves.digits(4)
    true, *terms = floors.split(float(curves.true[:, column].mean()), digits, curves.accuracy)
    lines = [f"m = {curves.sizes[column]:,}, mean of {curves.trials:,} trials"]
    if shows(TRAINING_ERROR):
        lines.append(f"{curves.training[:, column].mean():.4f}  training error")
    if shows(TRUE_ERROR):
        lines.append(f"{true:.{digits}f}  true error")
        if curves.unseen.telling[column]:
            lines.append(f"{curves.unseen.means[column]:.{digits}f}  unseen error")
    if shows(TERMS):
        named = zip(terms, _names(results), strict=True)
        lines += [f"{term:.{digits}f}  {name}" for term, name in named if name]
    if results.rival_curves and results.experiment.rival and shows(TRUE_ERROR):
        title = in_a_sentence(results.experiment.rival.learner.title)
        true, digits = results.rival_curves.true[:, column].mean(), results.rival_curves.digits(4)
        lines.append(f"{true:.{digits}f}  true error of {title}")
        if (unseen := results.rival_curves.unseen).telling[column]:
            lines.append(f"{unseen.means[column]:.{digits}f}  unseen error of {title}")
    return "\n".join(lines)


DECOMPOSITION_PANEL = Panel(
    "decomposition",
    "Where the error comes from",
    draw=_decomposition,
    sentence=sentences.about_decomposition,
    columns=decomposition_columns,
    statements=["bayes", "best-in-class", "decomposition"],
    layers=[TRAINING_ERROR, TRUE_ERROR, TERMS, SPLIT],
    inputs=_inputs,
    height_share=0.55,
)
