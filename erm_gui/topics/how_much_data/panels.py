"""How much data: the calculator, and a measurement beside it."""

from math import ceil, log, log10

import numpy as np

from erm_gui.number_styles import number, scientific
from erm_gui.results.bounds import sentences
from erm_gui.results.bounds.data import VC_DIMENSIONS, DataResults, huge_count
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.bounds.page_panel import CentralPanel
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DOTTED, Dots, Line, Mark, curve
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.equation import Equation
from erm_gui.wording import Term

VC_TERM = Term("", "VC dimension", "VC", "The most points that the class can shatter.")
SIZE_TERMS = {
    "k": Term("", "hypotheses", "k", "The number of members of the class."),
    "d": Term("", "parameters", "d", "With b bits each, they name at most 2^(b·d) hypotheses."),
}
TERMS = {
    "m": Term("  ", "points", "m", "The size of the sample."),
    "gamma": Term("  ", "largest gap", "γ", "How far any training error may be from the true one."),
    "delta": Term("  ", "may fail", "δ", "The chance of a sample with a larger gap."),
}
REALIZABLE_TERMS = TERMS | {
    "gamma": Term("  ", "true error", "γ", "The most for a hypothesis without training mistakes."),
    "delta": Term("  ", "may fail", "δ", "The chance of a sample on which a worse one has none."),
}
VC_TITLE = "VC dimension n + 1"
VC_RANGE = 0, float(VC_DIMENSIONS[-1] + 1)


class CalculatorPanel(CentralPanel[DataResults]):
    name, page, title = "calculator", "data", "How much data?"
    sentence = staticmethod(sentences.about_calculator)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.answer = Equation("The calculator’s answer")
        self.add(self.answer)

    def draw(self, results: DataResults, theme: Theme) -> None:
        size, path = SIZE_TERMS.get(results.measure, VC_TERM), results.curve
        self.plot.x_scale = scales.log_ten if results.measure == "k" else scales.whole
        box = Box(0, path[-1, 0], 0, 1.12 * path[-1, 1])
        self.plot.frame(
            theme, box, (size.name + f" {size.symbol}" * (size is not VC_TERM), "points m")
        )
        marks: list[Mark] = []
        self.plot.readout = lambda point: ""
        if results.scene.shows("bound"):
            self.plot.readout = lambda point: _readout(results, size, point)
            here = np.array([results.size, results.m_for(results.size)])
            guide = np.array([[0, here[1]], here, [here[0], 0]])
            gamma, delta = results.curve_setting
            name = f"enough for γ = {scientific.up(gamma)}, δ = {scientific.up(delta)}"
            marks = [
                Line(guide, theme.muted, 1.5, DOTTED),
                Line(path, theme.bound, 3.5),
                Dots(here, theme.bound, 8),
                Label(name, theme.bound, box.corners[3], None),
                Label("this class", theme.ink, here, 10, bold=False),
            ]
        self.plot.display(marks)
        self._write_answer(results, size, theme)

    def _write_answer(self, results: DataResults, size: Term, theme: Theme) -> None:
        given = results.scene.calculator
        numbers = results.written
        if not results.scene.shows("bound"):
            numbers[given.unknown] = "?"
        known = [name for name in TERMS if name != given.unknown]
        words = REALIZABLE_TERMS if results.is_realizable else TERMS
        terms = [size, *(words[name] for name in known), words[given.unknown]._replace(sign=" → ")]
        first = huge_count(results.k) if results.measure == "k" else number(results.size)
        row = [first, *(numbers[name] for name in (*known, given.unknown))]
        self.answer.draw(theme, terms, row, (theme.ink,) * 3 + (theme.bound,))


def _readout(results: DataResults, size: Term, point: Floats) -> str:
    whole = max(round(point[0]), int(results.curve[0, 0]))
    count = scientific.of_log(whole * log(10)) if size.symbol == "k" else f"{whole:,}"
    return f"{size.symbol} = {count}: m ≈ {scientific.up(ceil(results.m_for(whole)))}"


class NeededPanel(PlotPanel[DataResults]):
    name, page, title = "needed", "data", "What ERM really needs"
    sentence = staticmethod(sentences.about_needed)
    axes = scales.whole, scales.whole

    def draw(self, results: DataResults, theme: Theme) -> None:
        top = max(0.7 * VC_RANGE[1] / results.target, 1.1 * results.needed.max(initial=0))
        self.plot.frame(theme, Box(*VC_RANGE, 0, top), (VC_TITLE, "points m"))
        self.plot.readout = lambda point: _needed_readout(results, point)
        marks: list[Mark] = []
        if len(results.needed) and results.scene.shows("runs"):
            fitted = curve(VC_RANGE, np.multiply(VC_RANGE, results.slope))
            marks = [
                Line(fitted, theme.muted, 1.5, DOTTED),
                Dots(results.needed, theme.pick, 6),
                Label("measured", theme.pick, results.needed[::-1], 9),
            ]
        self.plot.display(marks)


class AgainstBoundPanel(PlotPanel[DataResults]):
    name, page, title = "against-bound", "data", "Against the VC bound"
    sentence = staticmethod(sentences.about_looseness)
    axes = scales.whole, scales.log_ten

    def draw(self, results: DataResults, theme: Theme) -> None:
        path = np.array([(vc, log10(results.promised(vc))) for vc in range(2, int(VC_RANGE[1]))])
        box = Box(*VC_RANGE, 0, path[-1, 1] + 1.2)
        self.plot.frame(theme, box, (VC_TITLE, "points m"))
        self.plot.readout = lambda point: _needed_readout(results, point)
        marks: list[Mark] = []
        if results.scene.shows("bound"):
            marks += [
                Line(path, theme.bound, 3),
                Label.along([path], box, "VC bound", theme.bound, 0.6),
            ]
        if len(results.needed) and results.scene.shows("runs"):
            dots = curve(results.needed[:, 0], np.log10(results.needed[:, 1]))
            marks += [Dots(dots, theme.pick, 5), Label("measured", theme.pick, dots[::-1], 8)]
        self.plot.display(marks)


def _needed_readout(results: DataResults, point: Floats) -> str:
    if not (len(results.needed) and results.scene.shows("runs")):
        return ""
    vc, m = results.needed[np.abs(results.needed[:, 0] - point[0]).argmin()]
    lines = [f"n = {vc - 1:.0f}, VC = {vc:.0f}", f"measured: m ≈ {m:,.0f}"]
    if results.scene.shows("bound"):
        lines.append(f"VC bound: m ≈ {ceil(results.promised(int(vc))):,}")
    return "\n".join(lines)
