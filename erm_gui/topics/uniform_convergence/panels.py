"""Uniform convergence: every line as a dot in the tube, on the plane, and over many samples."""

import numpy as np

from erm_gui.experiments.uniform import Errors
from erm_gui.number_styles import percent, thousandths
from erm_gui.results.bounds import sentences
from erm_gui.results.bounds.tube import TubeResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.hoeffding import is_off
from erm_gui.ui.bounds import chain
from erm_gui.ui.bounds.page_panel import LEAST_PEAK, CentralPanel, beyond
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.figures import labeled_points, sides, staircase
from erm_gui.ui.plot.labels import ABOVE, BELOW, Label
from erm_gui.ui.plot.marks import DASHED, DOTTED, SOLID, Area, Dots, Line, Mark, curve
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.equation import Equation

GAP_BARS = 36
MOST_FAINT_LINES = 256


class TubePanel(CentralPanel[TubeResults]):
    name, page, title = "tube", "tube", "Uniform convergence"
    sentence = staticmethod(sentences.about_tube)
    axes = scales.shares, scales.shares

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.chain = Equation("The chain from ε(ĥ) to ε(h*) + 2γ")
        self.add(self.chain)

    def inputs(self, results: TubeResults) -> object:
        return results.scene, results.errors.is_current or results.errors

    def shows_formula(self, results: TubeResults) -> bool:
        return super().shows_formula(results) and not results.chain_step

    def draw(self, results: TubeResults, theme: Theme) -> None:
        errors, gamma, shows = results.errors.latest, results.gamma, results.scene.shows
        stepping = errors and results.chain_step
        box = chain.close_up(errors, gamma) if errors and stepping else Box(0, 1, 0, 1)
        self.plot.frame(theme, box, ("true error ε(h)", "training error ε̂(h)"))
        self.plot.readout = lambda point: self._point_at(results, point)
        ends = np.array(box[:2])
        backdrop: list[Mark] = [Line(curve(ends, ends), theme.muted, 1.5, DOTTED)]
        marks: list[Mark] = []
        labels: list[Mark] = []
        if shows("bound"):
            backdrop.append(Area.between(ends, ends - gamma, ends + gamma, theme.bound, 0.11))
            for side, name, outside in ((1, "ε + γ", ABOVE), (-1, "ε − γ", BELOW)):
                edge = curve(ends, ends + side * gamma)
                backdrop.append(Line(edge, theme.bound, 2.5))
                label = Label.along([edge], box, name, theme.bound, 0.8).kept(outside)
                labels += [label] if len(label.anchors) else []
        if errors and shows("true-error") and shows("runs"):
            marks = _dots(results, errors, theme)
            if stepping and results.errors.is_current:
                marks = [*chain.marks(errors, gamma, results.chain_step, box, theme), *marks]
        self.plot.display(marks + labels, backdrop)
        self.chain.setVisible(bool(stepping))
        if stepping:
            chain.write(self.chain, results, theme)

    def _point_at(self, results: TubeResults, point: Floats) -> str:
        errors, member = results.errors.current, None
        if errors and results.scene.shows("true-error") and results.scene.shows("runs"):
            member = self.plot.nearest(curve(errors.true, errors.training)[: results.dots], point)
        if member != self.session.scene.view.member:
            self.session.change(self.session.scene.with_view(member=member))
        return "" if member is None else f"line {member + 1:,}"


def _dots(results: TubeResults, errors: Errors, theme: Theme) -> list[Mark]:
    dots = curve(errors.true, errors.training)[: results.dots]
    radius = float(np.clip(5 * (64 / max(len(dots), 1)) ** 0.22, 1.8, 6))
    if not results.errors.is_current:
        return [Dots(dots, theme.rule, radius)]
    outside = is_off(errors.deviations[: len(dots)], results.gamma) & results.scene.shows("bound")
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


class LinePanel(PlotPanel[TubeResults]):
    name, page, title = "line", "tube", "The lines on the plane"
    sentence = staticmethod(sentences.about_line)
    axes = scales.unmarked, scales.unmarked

    def inputs(self, results: TubeResults) -> object:
        return results.scene, results.errors.is_current or results.errors

    def draw(self, results: TubeResults, theme: Theme) -> None:
        frame, sample = results.draw.distribution.frame, results.drawn_sample
        self.plot.equal_units = bool((frame.units == 1).all())
        box, errors = self.plot.frame(theme, frame, ("", "")), results.errors.current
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
                errors.best if errors and results.scene.shows("best") else None,
                "h*",
                theme.best,
                DASHED,
                0.1,
            ),
        ):
            for path in () if member is None else results.line(member).drawing(box).boundary:
                marks.append(Line(path, color, 3, dash, combed=dash == SOLID))
                marks.append(Label.along([path], box, name, color, at))
        self.plot.display(behind + labeled_points(theme, sample.points, sample.labels, 3.2) + marks)


def _lines_so_far(results: TubeResults, box: Box, theme: Theme) -> list[Mark]:
    """The latest of them, faint, and what the one that is singled out says on each side."""
    members = range(results.dots)[-MOST_FAINT_LINES:]
    paths = (path for member in members for path in results.line(member).drawing(box).boundary)
    marks: list[Mark] = [Line(path, theme.bayes, 1.2, opacity=0.3) for path in paths]
    if (member := results.singled_out) is not None:
        marks += sides(theme, results.line(member).drawing(box), box, 0.12)
    return marks


class GapsPanel(PlotPanel[TubeResults]):
    name, page, title = "gaps", "tube", "The largest gap"
    sentence = staticmethod(sentences.about_gaps)
    axes = scales.linear, scales.unmarked

    def inputs(self, results: TubeResults) -> object:
        return results.scene, len(_gaps(results))

    def draw(self, results: TubeResults, theme: Theme) -> None:
        gamma, shows = results.gamma, results.scene.shows
        gaps = _gaps(results)
        box = Box(0, max(1.3 * gamma, 1.05 * gaps.max(initial=0)), 0, 1.35)
        self.plot.frame(theme, box, ("largest |ε − ε̂|", "how often"))
        marks: list[Mark] = []
        backdrop = beyond(theme, box, -1, gamma) if shows("bound") else []
        if shows("bound"):
            marks.append(
                Label(
                    f"γ = {thousandths.up(gamma)}",
                    theme.bound,
                    curve(gamma, box.top),
                    None,
                    backing=1,
                )
            )
        counts, edges = np.histogram(gaps, GAP_BARS, box[:2])
        marks.append(
            Area(staircase(edges, counts / max(counts.max(), LEAST_PEAK)), theme.pick, 0.5)
        )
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
        self.plot.display(marks, backdrop)


def _gaps(results: TubeResults) -> Floats:
    shows = results.scene.shows
    return results.runs if shows("runs") and shows("true-error") else np.empty(0)
