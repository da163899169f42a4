"""The three error terms as stacked bands against m."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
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
from erm_gui.charts.shared_marks import band_names, dashed_name, error_bands, key
from erm_gui.experiments.curves import ErrorCurves
from erm_gui.scene.layers import TERMS, TRAINING_ERROR, TRUE_ERROR
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.learners.protocol import NO_THEORY
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.common.trial_results import TrialResults
from erm_gui.topics.learn import against_m
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import GUARANTEE, SPLIT
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import Decimals, small_number
from erm_gui.words.phrases import counted, in_a_sentence, stopped_early, with_numbers

ROOM_BESIDE_THE_CURVES = 240


def _decomposition(results: LearnResults, theme: Theme, size: Size) -> Chart:
    curves, floors, shows = results.curves, results.floors, results.scene.shows
    rival = results.rival_curves
    highest = max((_highest(each) for each in (curves, rival) if each), default=0.3)
    is_narrow = size.width < theme.px(ROOM_BESIDE_THE_CURVES)
    if is_narrow:  # the names need rows above the curves
        rows = 2 + results.on_a_table
        highest /= 1 - min(rows * size.line_height() / size.height, 0.4)
    guaranteed = shows(GUARANTEE) and results.learner.has_guarantee and bool(results.bound)
    # In steps of 0.05, so that the axis holds still while trials come in.
    box = against_m.box(results, 0, float(np.ceil(highest * 20 + 0.5 + 4 * guaranteed) / 20))
    marks: list[Mark] = []
    backdrop: list[Mark] = []
    keys: list[Mark] = []
    if curves and floors:
        x, true = np.log10(curves.sizes), curves.true.mean(axis=0)
        if shows(TERMS):
            backdrop, marks = error_bands(theme, box, x, (*floors[:2], true), _names(results))
            if is_narrow and results.experiment.rival:  # the two learners' names matter more
                marks = []
        if shows(TRUE_ERROR):
            backdrop.append(Line(curve(x, true), theme.pick, 3))
            name = "ERM" if results.experiment.rival else say("<true error>")
            marks.append(Label.along([curve(x, true)], box, name, theme.pick, 0.7).kept(ABOVE))
        if shows(TRUE_ERROR) and len(path := _unseen_path(curves)):
            backdrop += _beaded(path, theme.pick)
            # It runs close to true error, so a key in the corner is clearer than a label on it.
            color = theme.ink if results.experiment.rival else theme.pick
            keys.append(key(box, "○ unseen error", color))
        if shows(TRAINING_ERROR):
            line = Line(curve(x, curves.training.mean(axis=0)), theme.ink, 2.2, DASHED)
            backdrop.append(line)
            keys.append(dashed_name(line, box, say("<training error>"), shows(TERMS), 0.3))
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
        path = against_m.traced(results.guarantee, box)
        backdrop.append(Line(path, theme.bound, 3))
        name = results.bound.guarantee_name
        above = Label(f"↑ {name}", theme.bound, box.corners[2], None)
        in_view = len(path) and box.contains(path).any()
        marks.append(Label.along([path], box, name, theme.bound, 0.2) if in_view else above)
    here = results.true_error if shows(TRUE_ERROR) else None
    reading = f"{here or 0:.{min(results.digits_of(results.fit), 3)}f}"
    marks += against_m.marker(results, theme, box, size, here, reading) + keys
    return Chart(
        box,
        (say(against_m.M_TITLE), "error"),
        (scales.log_ten, scales.linear),
        marks,
        backdrop,
        readout=partial(_readout, results),
        widest_tick=against_m.WIDEST_TICK,
    )


def _inputs(results: LearnResults) -> object:
    rival = results.rival_trials
    return against_m.inputs(results), rival and rival.curves and (rival.curves.trials, rival.floors)


def _highest(curves: ErrorCurves) -> float:
    return float(max([*curves.true.mean(axis=0), *_unseen_path(curves)[:, 1]]))


def _unseen_path(curves: ErrorCurves) -> Floats:
    """It ends where the samples leave too few rows."""
    return curve(np.log10(curves.sizes), curves.unseen.means)[curves.unseen.steady]


def _beaded(path: Floats, color: str) -> list[Mark]:
    return [Line(path, color, 1.5), Dots(path, color, 3.5, hollow=True)] if len(path) else []


def _names(results: LearnResults) -> tuple[str, ...]:
    return band_names(results.best_is_exact, results.method.has_class)


def _readout(results: LearnResults, point: Floats) -> str:
    curves, floors, shows = results.curves, results.floors, results.scene.shows
    if curves is None or floors is None:
        return ""
    column = against_m.nearest_column(curves.sizes, point)
    written = Decimals(curves.digits(4))
    true, *terms = floors.split(curves.true[:, column].mean(), written.digits, curves.accuracy)
    numbers = []
    if shows(TRAINING_ERROR):
        numbers.append((f"{curves.training[:, column].mean():.4f}", say("<training error>")))
    if shows(TRUE_ERROR):
        numbers.append((written(true), say("<true error>")))
        if curves.unseen.telling[column]:
            numbers.append((written(curves.unseen.means[column]), "unseen error"))
    if shows(TERMS):
        named = zip(terms, _names(results), strict=True)
        numbers += [(written(term), name) for term, name in named if name]
    if (rival := results.rival_curves) and results.experiment.rival and shows(TRUE_ERROR):
        tell = partial(say, name=in_a_sentence(results.experiment.rival.learner.title))
        written = Decimals(rival.digits(4))
        numbers.append((written(rival.true[:, column].mean()), tell("<true error> of {name}")))
        if rival.unseen.telling[column]:
            numbers.append((written(rival.unseen.means[column]), tell("unseen error of {name}")))
    heading = say("<size> = {m:,}, mean of {n:,} trials", m=curves.sizes[column], n=curves.trials)
    return with_numbers(heading, numbers)


def about_decomposition(results: LearnResults) -> str:
    curves, floors, bound = results.curves, results.floors, results.bound
    if curves is None or floors is None:
        return "Running trials…"
    tell = partial(say, trials=counted(curves.trials, "trial"))
    if not results.scene.shows(TERMS):
        return tell("Mean of {trials}: where would you expect the <true error> to lie?")
    if results.on_a_table and (results.experiment.rival or not results.method.has_class):
        return _about_unseen(results, curves)
    first, last = _excess_at_ends(results.trial_results)
    tell = partial(tell, first=first, last=last)
    if not results.method.has_class:
        excess = tell("Mean of {trials}: excess goes from {first} to {last}.")
        return in_a_row(excess, say(NO_THEORY), stopped_early(curves.stopped_early.mean()))
    if not results.best_is_exact:
        return tell("Mean of {trials}: the excess over the best found goes from {first} to {last}.")
    if (rival := results.rival_trials) and rival.curves and rival.floors:
        comparison = tell(
            "Mean of {trials}: at <size> = {m:,}, ERM is {last} above <best>, and {name} {excess}."
            if rival.plan.method.has_class
            else "Mean of {trials}: at <size> = {m:,}, ERM is {last} above <best>, "
            "and {name} {excess} above <bayes>.",
            m=curves.sizes[-1],
            name=in_a_sentence(rival.plan.method.title),
            excess=_excess_at_ends(rival)[1],
        )
        return in_a_row(comparison, stopped_early(rival.curves.stopped_early.mean()))
    if results.scene.shows(GUARANTEE) and bound:
        template = "Mean of {trials}; at least {sure} of samples stay under {limit}{basis}."
        return tell(template, sure=bound.confidence, limit=bound.guarantee_name, basis=bound.basis)
    if first == last:
        return tell("Mean of {trials}: estimation error is {first} at both ends of the range.")
    return tell(
        "Mean of {trials}: of the three bands only estimation changes, from {first} to {last}."
    )


def _excess_at_ends(trial_results: TrialResults) -> list[str]:
    assert trial_results.curves and trial_results.floors
    is_rough = trial_results.plan.method.learner.is_traced
    written = Decimals(trial_results.curves.digits(3)) if is_rough else small_number
    return list(
        map(written, trial_results.curves.estimation(trial_results.floors).mean(axis=0)[[0, -1]])
    )


def _about_unseen(results: LearnResults, curves: ErrorCurves) -> str:
    """At the largest m that leaves rows to judge by."""
    method = results.experiment.rival
    if (rival := results.rival_curves if method else curves) is None:
        return "Running trials…"
    steady = np.flatnonzero(curves.unseen.steady & rival.unseen.steady)
    if len(steady) == 0:
        return say(
            "These samples hold nearly every row, so <true error> only shows what was memorized."
        )
    last, written = steady[-1], Decimals(rival.digits(3))
    errors = say(
        "Mean of {trials}: at <size> = {m:,}, "
        "unseen error is {unseen} for <pick> and {other} for {name}."
        if method
        else "Mean of {trials}: at <size> = {m:,}, "
        "error is {true} on all rows, and {unseen} on unseen ones.",
        trials=counted(curves.trials, "trial"),
        m=curves.sizes[last],
        true=written(curves.true[:, last].mean()),
        unseen=written(curves.unseen.means[last]),
        other=written(rival.unseen.means[last]),
        name=method and in_a_sentence(method.title),
    )
    return in_a_row(errors, stopped_early(rival.stopped_early.mean()))


def _columns(results: LearnResults) -> Sheet:
    curves, floors, rival = results.curves, results.floors, results.rival_curves
    if curves is None or floors is None:
        return []
    count, best = len(curves.sizes), "in_class" if results.best_is_exact else "found"
    sheet: Sheet = [
        ("m", curves.sizes),
        ("trials", [curves.trials] * count),
        ("training_error", curves.training.mean(axis=0)),
        ("true_error", curves.true.mean(axis=0)),
        ("bayes_error", [floors.bayes] * count),
        (f"best_{best}_error", [floors.best_in_class] * count),
    ]
    if results.on_a_table:
        sheet = [*sheet, ("unseen_error", curves.unseen.means)]
    if rival is None:
        return sheet
    name = results.experiment.learner
    errors = {"training": rival.training.mean(axis=0), "true": rival.true.mean(axis=0)}
    if results.on_a_table:
        errors["unseen"] = rival.unseen.means
    return [*sheet, *((f"{name}_{kind}_error", each) for kind, each in errors.items())]


DECOMPOSITION_PANEL = Panel(
    "decomposition",
    "Where the error comes from",
    draw=_decomposition,
    sentence=about_decomposition,
    columns=_columns,
    statements=["bayes", "best-in-class", "decomposition"],
    layers=[TRAINING_ERROR, TRUE_ERROR, TERMS, SPLIT],
    inputs=_inputs,
    height_share=0.55,
)
