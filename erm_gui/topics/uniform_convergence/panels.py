"""Uniform convergence: every line as a dot in the tube, on the plane, and over many samples."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
    BELOW,
    DASHED,
    DOTTED,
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
from erm_gui.charts.chances import LEAST_PEAK, beyond
from erm_gui.charts.pieces import labeled_points, sides, staircase
from erm_gui.experiments.uniform import LineErrors
from erm_gui.scene.layers import BEST, BOUND, HINTS, INEQUALITY, RUNS, TRUE_ERROR
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.hoeffding import is_off
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.uniform_convergence import chain, sentences
from erm_gui.topics.uniform_convergence.results import TubeResults
from erm_gui.topics.uniform_convergence.settings import TubeView
from erm_gui.words.number_styles import percent, thousandths

GAP_BARS = 36
MOST_FAINT_LINES = 256


def _tube(results: TubeResults, theme: Theme, size: Size) -> Chart:
    errors, gamma, shows = results.errors.latest, results.gamma, results.scene.shows
    stepping = errors and results.chain_step
    box = chain.close_up(errors, gamma) if errors and stepping else Box(0, 1, 0, 1)
    surface = Surface(size.width, size.height, box, theme)
    ends = np.array(box[:2])
    backdrop: list[Mark] = [Line(curve(ends, ends), theme.muted, 1.5, DOTTED)]
    marks: list[Mark] = []
    labels: list[Mark] = []
    if shows(BOUND):
        backdrop.append(Area.between(ends, ends - gamma, ends + gamma, theme.bound, 0.11))
        for side, name, outside in ((1, "ε + γ", ABOVE), (-1, "ε − γ", BELOW)):
            edge = curve(ends, ends + side * gamma)
            backdrop.append(Line(edge, theme.bound, 2.5))
            label = Label.along([edge], box, name, theme.bound, 0.8).kept(outside)
            labels += [label] if len(label.anchors) else []
    if errors and shows(TRUE_ERROR) and shows(RUNS):
        marks = _dots(results, errors, theme)
        if stepping and results.errors.is_current:
            marks = [*chain.marks(errors, gamma, results.chain_step, box, theme), *marks]
    below = (
        (None, chain.equation(results, theme))
        if stepping
        else (None if results.chain_step else results.inequality(), None)
    )
    return Chart(
        box,
        ("true error ε(h)", "training error ε̂(h)"),
        (scales.shares, scales.shares),
        marks + labels,
        backdrop,
        readout=partial(_readout, results, surface),
        hover=partial(_point_at, results, surface),
        below=below,
    )


def _inputs(results: TubeResults) -> object:
    return results.scene, results.errors.is_current or results.errors


def _member_at(results: TubeResults, surface: Surface, point: Floats) -> int | None:
    errors = results.errors.current
    if errors and results.scene.shows(TRUE_ERROR) and results.scene.shows(RUNS):
        return surface.nearest(curve(errors.true, errors.training)[: results.dots], point)
    return None


def _readout(results: TubeResults, surface: Surface, point: Floats) -> str:
    member = _member_at(results, surface, point)
    return "" if member is None else f"line {member + 1:,}"


def _point_at(results: TubeResults, surface: Surface, host: Host, point: Floats) -> None:
    if (member := _member_at(results, surface, point)) != host.scene[TubeView.member]:
        host.change(host.scene.set(TubeView.member, member))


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
        Label("ĥ", theme.pick, dots[errors.pick], 11, size=1.2),
        Label("h*", theme.best, dots[errors.best], 11, size=1.2),
    ]
    if results.member is not None and results.member < len(dots):
        marks.append(Dots(dots[results.member], theme.own, 11, "ring"))
    return marks


def _named_dot(member: int, dot: Floats, theme: Theme) -> list[Mark]:
    """With a guide to each axis, where its two errors are read."""
    true, training = dot
    text = f"line {member + 1:,}\ntrue error {true:.3f}\ntraining error {training:.3f}"
    return [
        Line(np.array([[true, 0], dot, [0, training]]), theme.own, 2, DASHED),
        Dots(dot, theme.own, 9),
        Label(text, theme.own, dot, 16, backing=0.85),
    ]


def _lines(results: TubeResults, theme: Theme, size: Size) -> Chart:
    frame, sample = results.draw.distribution.frame, results.drawn_sample
    box = size.with_equal_units(frame) if (frame.units == 1).all() else frame
    errors = results.errors.current
    marks: list[Mark] = []
    behind: list[Mark] = []
    single, single_name = results.singled_out, "this dot"
    if not results.is_complete:
        errors, behind = None, _lines_so_far(results, box, theme)
        single_name = f"line {(single or 0) + 1:,}"
    for member, name, color, dash, at in (
        (single, single_name, theme.own, SOLID, 0.5),
        (errors.pick if errors else None, "ĥ", theme.pick, SOLID, 0.9),
        (
            errors.best if errors and results.scene.shows(BEST) else None,
            "h*",
            theme.best,
            DASHED,
            0.1,
        ),
    ):
        for path in () if member is None else results.line(member).drawing(box).boundary:
            marks.append(Line(path, color, 3, dash, combed=dash == SOLID))
            marks.append(Label.along([path], box, name, color, at))
    return Chart(
        box, marks=behind + labeled_points(theme, sample.points, sample.labels, 3.2) + marks
    )


def _lines_so_far(results: TubeResults, box: Box, theme: Theme) -> list[Mark]:
    """The latest of them, faint, and what the one that is singled out says on each side."""
    members = range(results.dots)[-MOST_FAINT_LINES:]
    paths = (path for member in members for path in results.line(member).drawing(box).boundary)
    marks: list[Mark] = [Line(path, theme.bayes, 1.2, opacity=0.3) for path in paths]
    if (member := results.singled_out) is not None:
        marks += sides(theme, results.line(member).drawing(box), box, 0.12)
    return marks


def _largest_gaps(results: TubeResults, theme: Theme, size: Size) -> Chart:
    gamma, shows = results.gamma, results.scene.shows
    gaps = _gaps(results)
    box = Box(0, max(1.3 * gamma, 1.05 * gaps.max(initial=0)), 0, 1.35)
    marks: list[Mark] = []
    backdrop = beyond(theme, box, -1, gamma) if shows(BOUND) else []
    if shows(BOUND):
        marks.append(
            Label(
                f"γ = {thousandths.up(gamma)}", theme.bound, curve(gamma, box.top), None, backing=1
            )
        )
    counts, edges = np.histogram(gaps, GAP_BARS, box[:2])
    marks.append(Area(staircase(edges, counts / max(counts.max(), LEAST_PEAK)), theme.pick, 0.5))
    if len(gaps) and (quantile := results.quantile) is not None:
        marks.append(Line(curve(quantile, [0, 1.08]), theme.ink, 2))
        marks.append(
            Label(
                f"{percent(1 - results.delta)}: {thousandths.up(quantile)}",
                theme.ink,
                curve(quantile, [1.08, 0.8, 0.5]),
                3,
            )
        )
    return Chart(
        box, ("largest |ε − ε̂|", "how often"), (scales.linear, scales.unmarked), marks, backdrop
    )


def _gaps(results: TubeResults) -> Floats:
    shows = results.scene.shows
    return results.runs if shows(RUNS) and shows(TRUE_ERROR) else np.empty(0)


def _tube_columns(results: TubeResults) -> Sheet:
    errors = results.errors.current
    return [("true_error", errors.true), ("training_error", errors.training)] if errors else []


def _gaps_columns(results: TubeResults) -> Sheet:
    return [("sample", range(1, len(results.runs) + 1)), ("largest_gap", results.runs)]


TUBE_PANEL = Panel(
    "tube",
    "Uniform convergence",
    draw=_tube,
    sentence=sentences.about_tube,
    columns=_tube_columns,
    statements=["uniform-convergence", "guarantee"],
    layers=[RUNS, HINTS, BOUND, INEQUALITY],
    inputs=lambda results: (_inputs(results), results.inequality()),
)


GAPS_PANEL = Panel(
    "gaps",
    "The largest gap",
    draw=_largest_gaps,
    sentence=sentences.about_gaps,
    columns=_gaps_columns,
    statements=["uniform-convergence"],
    inputs=lambda results: (results.scene, len(_gaps(results))),
)


LINE_PANEL = Panel(
    "line",
    "The lines on the plane",
    draw=_lines,
    sentence=sentences.about_line,
    statements=["training-error", "true-error"],
    inputs=_inputs,
)
