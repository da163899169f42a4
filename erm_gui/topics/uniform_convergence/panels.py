"""Uniform convergence: every line as a dot in the tube, on the plane, and over many samples."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
    BELOW,
    DASHED,
    SOLID,
    Area,
    Chart,
    Dots,
    Host,
    Label,
    Line,
    Mark,
    Size,
    Surface,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.shared_marks import (
    LEAST_PEAK,
    bars,
    beyond,
    guide,
    labeled_points,
    named,
    sides,
)
from erm_gui.experiments.uniform import LineErrors
from erm_gui.scene.layers import BEST, BOUND, HINTS, INEQUALITY, RUNS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.hoeffding import is_off
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.uniform_convergence import chain
from erm_gui.topics.uniform_convergence.results import TubeResults
from erm_gui.topics.uniform_convergence.settings import TubeView
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import chance, hundredths, percent, thousandths
from erm_gui.words.phrases import counted

GAP_BARS = 36
MOST_FAINT_LINES = 256
TUBE_EDGES = (1, "<true> + <tolerance>", ABOVE), (-1, "<true> − <tolerance>", BELOW)
RARE = "That has a chance of at most <failure>."
CHAIN = (
    "How large can <pick>’s <true error> be? Find it on the axis.",
    "<pick> is in the tube, so its <true error> is at most its <training error> plus <tolerance>.",
    "ERM picked <pick>, so <best> fits the sample no better: its dot is no lower.",
    "<best> is in the tube too. So ERM loses at most 2<tolerance> against the best in the class.",
)


def _tube(results: TubeResults, theme: Theme, size: Size) -> Chart:
    errors, gamma = results.errors.latest, results.gamma
    stepping = errors and results.chain_step
    box = chain.close_up(errors, gamma) if errors and stepping else Box(0, 1, 0, 1)
    surface = Surface(size.width, size.height, box, theme)
    ends = np.array(box[:2])
    backdrop: list[Mark] = [guide(theme, curve(ends, ends))]
    marks: list[Mark] = []
    labels: list[Mark] = []
    if results.scene.shows(BOUND):
        backdrop.append(Area.between(ends, ends - gamma, ends + gamma, theme.bound, 0.11))
        for side, name, outside in TUBE_EDGES:
            edge = curve(ends, ends + side * gamma)
            backdrop.append(Line(edge, theme.bound, 2.5))
            label = Label.along([edge], box, say(name), theme.bound, 0.8).kept(outside)
            labels += [label] if len(label.anchors) else []
    if errors and results.shows_gaps:
        marks = _dots(results, errors, theme)
        if stepping and results.errors.is_current:
            marks = [*chain.marks(errors, gamma, results.chain_step, box, theme), *marks]
    inequality = None if results.chain_step else results.inequality()
    return Chart(
        box,
        (
            say("<true error> <true>(<hypothesis>)"),
            say("<training error> <training>(<hypothesis>)"),
        ),
        (scales.shares, scales.shares),
        marks + labels,
        backdrop,
        readout=partial(_readout, results, surface),
        hover=partial(_point_at, results, surface),
        below=[inequality, chain.equation(results, theme) if stepping else None],
    )


def _dots(results: TubeResults, errors: LineErrors, theme: Theme) -> list[Mark]:
    dots = curve(errors.true, errors.training)[: results.dots]
    radius = float(np.clip(5 * (64 / max(len(dots), 1)) ** 0.22, 1.8, 6))
    if not results.errors.is_current:
        return [Dots(dots, theme.rule, radius)]
    outside = is_off(errors.deviations[: len(dots)], results.gamma) & results.scene.shows(BOUND)
    marks: list[Mark] = [
        Dots(dots.compress(~outside, axis=0), theme.bayes, radius),
        Dots(dots[outside], theme.impossible, 6, "cross"),
    ]
    if not results.is_complete:
        member = results.singled_out
        return marks if member is None else marks + _named_dot(member, dots[member], theme)
    marks += [
        Dots(dots[errors.best], theme.best, 10, "square"),
        Dots(dots[errors.pick], theme.pick, 7.5),
        Label(say("<pick>"), theme.pick, dots[errors.pick], 11, size=1.2),
        Label(say("<best>"), theme.best, dots[errors.best], 11, size=1.2),
    ]
    if results.member is not None:
        marks.append(Dots(dots[results.member], theme.own, 11, "ring"))
    return marks


def _named_dot(member: int, dot: Floats, theme: Theme) -> list[Mark]:
    """With a guide to each axis, where its two errors are read."""
    true, training = dot
    template = "line {number:,}\n<true error> {true:.3f}\n<training error> {training:.3f}"
    text = say(template, number=member + 1, true=true, training=training)
    return [
        Line(np.array([[true, 0], dot, [0, training]]), theme.own, 2, DASHED),
        Dots(dot, theme.own, 9),
        Label(text, theme.own, dot, 16, backing=0.85),
    ]


def _readout(results: TubeResults, surface: Surface, point: Floats) -> str:
    member = _member_at(results, surface, point)
    return "" if member is None else say("line {number:,}", number=member + 1)


def _member_at(results: TubeResults, surface: Surface, point: Floats) -> int | None:
    if (errors := results.errors.current) and results.shows_gaps:
        return surface.nearest(curve(errors.true, errors.training)[: results.dots], point)
    return None


def _point_at(results: TubeResults, surface: Surface, host: Host, point: Floats) -> None:
    if (member := _member_at(results, surface, point)) != host.scene[TubeView.member]:
        host.change(host.scene.set(TubeView.member, member))


def _about_tube(results: TubeResults) -> str:
    errors, gamma = results.errors.current, results.gamma
    if not results.shows_gaps:
        return "Each line will be a dot. How far from the diagonal will the farthest be?"
    if errors is None:
        return RUNNING
    if step := results.chain_step:
        if broken := [link for link in errors.broken_links(gamma) if link < step]:
            text = "On this sample {culprit} is out of the tube, and the chain breaks."
            culprit = say("<pick>" if broken[0] == 1 else "<best>")
            return in_a_row(say(text, culprit=culprit), say(RARE))
        return say(CHAIN[step - 1])
    k = len(errors.true)
    if not results.is_complete:
        return say("Each line becomes a dot: {dots:,} of {k:,} so far.", dots=results.dots, k=k)
    if not results.scene.shows(BOUND):
        seen = say("The largest gap is {gap:.3f}.", gap=abs(errors.deviations).max())
    elif gamma >= 1:
        text = "With so few points <tolerance> is {gamma}, which says nothing."
        seen = say(text, gamma=hundredths.up(gamma))
    elif outside := int(is_off(errors.deviations, gamma).sum()):
        seen = in_a_row(say("On this sample {dots:,} left the tube.", dots=outside), say(RARE))
    else:
        seen = say("All are in the tube at once; the chance of that is at least 1 − <failure>.")
    return in_a_row(say("Each dot is one of {lines}.", lines=counted(k, "line")), seen)


def _tube_columns(results: TubeResults) -> Sheet:
    errors = results.errors.current
    return [("true_error", errors.true), ("training_error", errors.training)] if errors else []


def _inputs(results: TubeResults) -> object:
    return results.scene, results.errors.is_current or results.errors


TUBE_PANEL = Panel(
    "tube",
    "Uniform convergence",
    draw=_tube,
    sentence=_about_tube,
    columns=_tube_columns,
    statements=["uniform-convergence", "guarantee"],
    layers=[RUNS, HINTS, BOUND, INEQUALITY],
    inputs=lambda results: (_inputs(results), results.inequality()),
)


def _largest_gaps(results: TubeResults, theme: Theme, size: Size) -> Chart:
    gamma, gaps = results.gamma, _gaps(results)
    box = Box(0, max(1.3 * gamma, 1.05 * gaps.max(initial=0)), 0, 1.35)
    counts, edges = np.histogram(gaps, GAP_BARS, box[:2])
    marks: list[Mark] = [bars(edges, counts / max(counts.max(), LEAST_PEAK), theme.pick, 0.5)]
    backdrop = []
    if results.scene.shows(BOUND):
        backdrop = beyond(theme, box, -1, gamma)
        text = say("<tolerance> = {gamma}", gamma=thousandths.up(gamma))
        marks.append(Label(text, theme.bound, curve(gamma, box.top), None, backing=1))
    if len(gaps) and (quantile := results.quantile) is not None:
        text = say("{share}: {gap}", share=percent(1 - results.delta), gap=thousandths.up(quantile))
        marks.append(Line(curve(quantile, [0, 1.08]), theme.ink, 2))
        marks.append(Label(text, theme.ink, curve(quantile, [1.08, 0.8, 0.5]), 3))
    titles = say("largest |<true> − <training>|"), "how often"
    return Chart(box, titles, (scales.linear, scales.unmarked), marks, backdrop)


def _gaps(results: TubeResults) -> Floats:
    return results.runs if results.shows_gaps else np.empty(0)


def _about_gaps(results: TubeResults) -> str:
    if not results.shows_gaps:
        return "How often will some dot leave the tube?"
    if not len(results.runs):
        return RUNNING
    samples = counted(len(results.runs), "sample")
    if not results.scene.shows(BOUND):
        return say("Measured on {samples}.", samples=samples)
    text = "A dot left the tube in {escapes:,} of {samples}; <failure> allows {delta}."
    seen = say(text, escapes=results.escapes, samples=samples, delta=chance.up(results.delta))
    if not (enough := results.quantile):
        return seen
    return in_a_row(
        seen, say("<A tolerance> of {gap} would have done.", gap=thousandths.up(enough))
    )


GAPS_PANEL = Panel(
    "gaps",
    "The largest gap",
    draw=_largest_gaps,
    sentence=_about_gaps,
    columns=lambda results: results.run_columns("largest_gap", results.runs, "sample"),
    statements=["uniform-convergence"],
    inputs=lambda results: (results.scene, len(_gaps(results))),
)


def _lines(results: TubeResults, theme: Theme, size: Size) -> Chart:
    frame, sample = results.draw.distribution.frame, results.drawn_sample
    box = size.with_equal_units(frame) if (frame.units == 1).all() else frame
    single, errors = results.singled_out, results.errors.current if results.is_complete else None
    single_name = (
        "this dot" if results.is_complete else say("line {number:,}", number=(single or 0) + 1)
    )
    best = errors.best if errors and results.scene.shows(BEST) else None
    marks = [] if results.is_complete else _lines_so_far(results, box, theme)
    marks += labeled_points(theme, sample.points, sample.labels, 3.2)
    for member, name, color, dash, at in (
        (single, single_name, theme.own, SOLID, 0.5),
        (errors.pick if errors else None, say("<pick>"), theme.pick, SOLID, 0.9),
        (best, say("<best>"), theme.best, DASHED, 0.1),
    ):
        for path in () if member is None else results.line(member).drawing(box).boundary:
            marks += named(Line(path, color, 3, dash, combed=dash == SOLID), box, name, at)
    return Chart(box, marks=marks)


def _lines_so_far(results: TubeResults, box: Box, theme: Theme) -> list[Mark]:
    """The latest of them, faint, and what the one that is singled out says on each side."""
    members = range(results.dots)[-MOST_FAINT_LINES:]
    paths = (path for member in members for path in results.line(member).drawing(box).boundary)
    marks: list[Mark] = [Line(path, theme.bayes, 1.2, opacity=0.3) for path in paths]
    if (member := results.singled_out) is not None:
        marks += sides(theme, results.line(member).drawing(box), box, 0.12)
    return marks


def _about_line(results: TubeResults) -> str:
    errors, member = results.errors.current, results.singled_out
    if errors is None or member is None:
        drawn, hints = len(results.drawn_sample), results.scene.shows(HINTS)
        cut = say("The first {m} points are shown.", m=drawn) if drawn < results.draw.m else ""
        start = "Point at a dot to see its line." if hints else "Each dot is a line on this plane."
        return in_a_row(start, cut)
    text = "Line {number:,}: <true error> {true:.3f}, <training error> {training:.3f}."
    return say(text, number=member + 1, true=errors.true[member], training=errors.training[member])


LINE_PANEL = Panel(
    "line",
    "The lines on the plane",
    draw=_lines,
    sentence=_about_line,
    statements=["training-error", "true-error"],
    inputs=_inputs,
)
