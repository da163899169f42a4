"""The central picture: three rungs on one sample, above the errors against class size."""

from functools import cache, partial
from math import ceil

import numpy as np

from erm_gui.charts import (
    ABOVE,
    BELOW,
    DASHED,
    DOTTED,
    STALE,
    Chart,
    Dots,
    Grip,
    Host,
    Label,
    Line,
    Mark,
    Shape,
    Size,
    Surface,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.shared_marks import band_names, dashed_name, error_bands
from erm_gui.experiments.evidence import LEAST_TRIALS
from erm_gui.scene.layers import BOUND, HINTS, TERMS, TRAINING_ERROR, TRUE_ERROR
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import bounds_for
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.trade_off import sentences
from erm_gui.topics.trade_off.portraits import has_a_u, portraits
from erm_gui.topics.trade_off.results import RungMeans, TradeOffResults
from erm_gui.topics.trade_off.rule_bars import rule_colors
from erm_gui.topics.trade_off.selection import HELD_OUT, PENALIZED, SRM, TRAINING
from erm_gui.topics.trade_off.settings import BEST_RUNG, CHOICES, VALIDATION, LadderView
from erm_gui.words.notation import in_a_row, in_force, say
from erm_gui.words.number_styles import thousandths
from erm_gui.words.phrases import with_numbers

MARKERS: dict[Shape, str] = {"square": "■", "circle": "●"}  # of the two validation curves


def _ladder(results: TradeOffResults, theme: Theme, size: Size) -> Chart:
    means, last = results.means.latest, len(results.rungs) - 1
    box = Box(0, last, 0, _top(results, means) if means else 0.6).grown(0.025 * last, 0)
    is_choosing = results.scene.shows(CHOICES)
    return Chart(
        box,
        (results.axis_title, "this sample’s error" if is_choosing else "mean error"),
        (_rung_scale(results.sizes), scales.linear),
        _marks(results, means, theme, box) if means else [],
        readout=partial(_readout, results),
        grip=_grip,
        above=[portraits(results, theme)],
    )


def _grip(host: Host, surface: Surface, point: Floats) -> Grip:
    def choose(shift: Floats, gesture: object = None) -> None:
        rung = int(np.clip(round(point[0] + shift[0]), 0, surface.box.right))
        host.change(host.scene.set(LadderView.rung, rung))

    return Grip(choose, lambda: choose(np.zeros(2)), cursor="finger")


def _top(results: TradeOffResults, means: RungMeans) -> float:
    """Room for the true error, and for the lowest part of the bound if that says much."""
    highest = max(means.true.max(), means.merit.max())
    lowest_bound = (means.training + results.gammas).min()
    if results.scene.shows(BOUND) and lowest_bound < 0.6:
        highest = max(highest, lowest_bound + 0.1)
    if results.scene.shows(VALIDATION):
        highest = max([highest, *map(np.max, results.selection.curves.values())])
    return float(max(np.ceil(highest * 10 + 0.6) / 10, 0.2))


def _marks(results: TradeOffResults, means: RungMeans, theme: Theme, box: Box) -> list[Mark]:
    shows, floors, current = results.scene.shows, results.floors, results.means.is_current
    x, opacity = np.arange(len(means.true), dtype=float), 1 if current else STALE
    true, training = curve(x, means.true), curve(x, results.training_curve(means))
    merit, has_unseen = curve(x, means.merit), means.unseen is not None and shows(TRUE_ERROR)
    marks: list[Mark] = []
    bands, band_labels = list[Mark](), list[Mark]()
    if floors and shows(TERMS):
        bayes, best, _ = np.transpose(floors)
        top = means.true if current else best
        names = band_names(results.is_exact, results.of_classes)
        bands, band_labels = error_bands(theme, box, x, (bayes, best, top), names)
    if shows(TRUE_ERROR):
        marks.append(Line(true, theme.pick, 1.5 if has_unseen else 3.5, opacity=opacity))
    if has_unseen:
        marks.append(Line(merit, theme.pick, 3.5, opacity=opacity))
    if shows(TRAINING_ERROR):
        marks.append(Line(training, theme.ink, 2.2, DASHED, opacity))
    if not current:
        return bands + marks

    if has_unseen:
        marks.append(Dots(merit, theme.pick, 4.5, hollow=True))
    portrayed = [each.rung for each in results.portraits.current or ()]
    if shows(TRUE_ERROR):
        marks.append(Dots(merit[portrayed], theme.pick, 5.5))
    elif shows(TRAINING_ERROR) and not (has_a_u(results) or shows(CHOICES)):
        marks.append(Dots(training[portrayed], theme.ink, 5.5))
    if shows(BEST_RUNG) and means.ranked_trials >= LEAST_TRIALS:
        place = merit[means.best_rung]
        text = say("best: {rung}", rung=results.rung_name(means.best_rung))
        marks.append(Dots(place, theme.pick, 8, over_labels=True))
        marks.append(Label(text, theme.pick, place, 11).kept(ABOVE))
    if not results.of_classes and shows(TRAINING_ERROR) and means.interpolation is not None:
        place = training[means.interpolation]
        marks += [Line(curve(place[0], box[2:]), theme.ink, 2, DOTTED), Dots(place, theme.ink, 6)]
        spots = curve(place[0], box.top * np.array([0.94, 0.85, 0.1]))
        marks.append(Label(say("<training error> reaches 0"), theme.ink, spots))
    if has_unseen:
        marks.append(Label.along([merit], box, "○ unseen error", theme.pick, 0.85).kept(ABOVE))
    if shows(TRUE_ERROR) and results.on_a_table:
        # Its name keeps to its own side, unless there is room between the two.
        side = BELOW if has_unseen and merit[-2, 1] - true[-2, 1] < 0.15 * box.top else ABOVE
        name = Label.along([true[-4:]], box, say("<true error>, all rows"), theme.pick, 0.5)
        marks.append(name.kept(side))
    elif shows(TRUE_ERROR):
        text = say("mean <true error>" if shows(CHOICES) else "<true error>")
        side = BELOW if shows(VALIDATION) and not bands else ABOVE  # those curves run just above it
        marks.append(Label.along([true], box, text, theme.pick, 0.85).kept(side))
    return bands + marks + band_labels + _rules(results, training, bool(bands), theme, box)


def _rules(
    results: TradeOffResults, training: Floats, in_bands: bool, theme: Theme, box: Box
) -> list[Mark]:
    """What can be known without D. A rule's choice is a dot on its curve, and part of its name."""
    shows, selection, colors = results.scene.shows, results.selection, rule_colors(results, theme)
    choices = selection.choices if shows(CHOICES) else {}
    names = {rule: f"{rule}: {results.rung_name(rung)}" for rule, rung in choices.items()}
    marks: list[Mark] = []
    curves = selection.curves if shows(VALIDATION) else {}
    for (rule, errors), at, shape in zip(curves.items(), (0.55, 0.9), MARKERS, strict=False):
        path = curve(np.arange(len(errors)), errors)
        marks += [Line(path, colors[rule], 2.5), Dots(path, colors[rule], 3.5, shape)]
        text = in_a_row(MARKERS[shape], names.pop(rule, rule))
        marks.append(Label.along([path], box, text, colors[rule], at))
    if shows(BOUND) and results.rungs[0].has_class:
        bound = curve(training[:, 0], np.minimum(training[:, 1] + results.gammas, 10))
        text = names.pop(
            SRM if results.ladder.shares_delta else say(PENALIZED), _bound_name(results)
        )
        name = Label.along([bound], box, text, theme.bound, 0.7)
        if not box.contains(bound).any():
            name = Label(f"↑ {name.text}", theme.bound, box.corners[2:], None)
        marks += [Line(bound, theme.bound, 2.5), name]
    if shows(TRAINING_ERROR):
        text = names.pop(say(TRAINING), say(TRAINING))
        marks.append(dashed_name(Line(training, theme.ink), box, text, in_bands, 0.6))
    for rule, rung in choices.items():
        place = curve(rung, min(selection.here[rule][rung], box.top))
        marks.append(Dots(place, colors[rule], 8))
        marks += [Label(names[rule], colors[rule], place, 11)] if rule in names else []
    return marks


def _bound_name(results: TradeOffResults) -> str:
    """It is "vc" in every notation, since a task may ask what choosing by it loses."""
    first = next(iter(bounds_for(results.rungs[0].hypotheses.capacity)), "")
    if first == "vc" != in_force().vc_bound:
        return say("<training error> + <tolerance> (<vc bound>)")
    return say("<training error> + <tolerance>")


@cache
def _rung_scale(sizes: tuple[float, ...]) -> scales.Scale:
    def ticks(low: float, high: float, room: float) -> scales.Ticks:
        return [(rung, f"{sizes[rung]:,g}") for rung in range(0, len(sizes), ceil(high / room))]

    return ticks


def _readout(results: TradeOffResults, point: Floats) -> str:
    means, rung, shows = results.means.current, round(point[0]), results.scene.shows
    if means is None:
        return ""
    numbers = []
    if shows(TRAINING_ERROR):
        numbers.append((thousandths(results.training_curve(means)[rung]), say("<training error>")))
    if shows(TRUE_ERROR):
        pattern = "≈{:.2f}" if results.learner.is_traced else "{:.3f}"
        numbers.append((pattern.format(means.true[rung]), say("<true error>")))
        if means.unseen is not None:
            numbers.append((pattern.format(means.unseen[rung]), "unseen error"))
    if shows(VALIDATION):
        numbers += [(thousandths(x[rung]), rule) for rule, x in results.selection.curves.items()]
    if shows(TERMS) and results.floors and results.of_classes:
        best = "best in class" if results.is_exact else "best found"
        numbers.append((thousandths(results.floors[rung].best_in_class), best))
    if shows(BOUND) and np.isfinite(results.gammas[rung]):
        numbers.append((thousandths.up(results.gammas[rung]), say("<tolerance>")))
    hint = "(click to see it)" if shows(HINTS) else ""
    return with_numbers(in_a_row(results.rung_name(rung), hint), numbers)


def _columns(results: TradeOffResults) -> Sheet:
    means, floors = results.means.current, results.floors
    if means is None or floors is None:
        return []
    sheet: Sheet = [
        (results.column, results.sizes),
        ("training_error", means.training),
        ("true_error", means.true),
        ("bayes_error", [each.bayes for each in floors]),
    ]
    if results.on_a_table:
        unseen = [None] * len(means.true) if means.unseen is None else means.unseen
        sheet = [*sheet, ("unseen_error", unseen)]
    if results.scene.shows(VALIDATION) and (scores := results.selection.in_trials):
        rules = {"held_out_error": HELD_OUT, "k_fold_error": results.selection.cross}
        sheet = [*sheet, *((name, scores[rule].mean(axis=0)) for name, rule in rules.items())]
    if not results.of_classes:
        return sheet
    best = "best_in_class_error" if results.is_exact else "best_found_error"
    return [*sheet, (best, [each.best_in_class for each in floors]), ("gamma", results.gammas)]


LADDER_PANEL = Panel(
    "ladder",
    "Error against class size",
    draw=_ladder,
    sentence=sentences.about_ladder,
    columns=_columns,
    statements=["decomposition", "bias-variance"],
    layers=[BEST_RUNG, TRAINING_ERROR, TRUE_ERROR, TERMS, BOUND],
)
