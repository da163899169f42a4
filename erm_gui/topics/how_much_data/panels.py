"""How much data: the calculator, and a measurement beside it."""

from functools import partial
from math import ceil, log, log10

import numpy as np

from erm_gui.charts import (
    DOTTED,
    Chart,
    Dots,
    Equation,
    Label,
    Line,
    Mark,
    Size,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.parts import Term
from erm_gui.scene.layers import BOUND, INEQUALITY, RUNS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.how_much_data import sentences
from erm_gui.topics.how_much_data.results import VC_DIMENSIONS, DataResults, huge_count
from erm_gui.words.number_styles import number, scientific

VC_TERM = Term("", "VC dimension", "VC", "The most points that the class can shatter.")
SIZE_TERMS = {
    "k": Term("", "hypotheses", "k", "The number of members of the class."),
    "d": Term("", "parameters", "d", "With b bits each, they name at most 2^(b·d) hypotheses."),
}
GIVEN_TERMS = {
    "m": Term("  ", "points", "m", "The size of the sample."),
    "gamma": Term("  ", "largest gap", "γ", "How far any training error may be from the true one."),
    "delta": Term("  ", "may fail", "δ", "The chance of a sample with a larger gap."),
}
REALIZABLE_TERMS = GIVEN_TERMS | {
    "gamma": Term("  ", "true error", "γ", "The most for a hypothesis without training mistakes."),
    "delta": Term("  ", "may fail", "δ", "The chance of a sample on which a worse one has none."),
}
VC_TITLE = "VC dimension n + 1"
VC_RANGE = 0, float(VC_DIMENSIONS[-1] + 1)


def _calculator(results: DataResults, theme: Theme, size: Size) -> Chart:
    measure, path = SIZE_TERMS.get(results.measure, VC_TERM), results.curve
    box = Box(0, path[-1, 0], 0, 1.12 * path[-1, 1])
    title = measure.name if measure is VC_TERM else f"{measure.name} {measure.symbol}"
    marks: list[Mark] = []
    if results.scene.shows(BOUND):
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
    return Chart(
        box,
        (title, "points m"),
        (scales.log_ten if results.measure == "k" else scales.whole, scales.linear),
        marks,
        readout=lambda point: _readout(results, measure, point) if marks else "",
        below=[results.inequality(), _answer(results, measure, theme)],
    )


def _answer(results: DataResults, size: Term, theme: Theme) -> Equation:
    given = results.given
    numbers = results.written
    if not results.scene.shows(BOUND):
        numbers[given.unknown] = "?"
    known = [name for name in GIVEN_TERMS if name != given.unknown]
    words = REALIZABLE_TERMS if results.is_realizable else GIVEN_TERMS
    terms = [size, *(words[name] for name in known), words[given.unknown]._replace(sign=" → ")]
    first = huge_count(results.k) if results.measure == "k" else number(results.size)
    row = [first, *(numbers[name] for name in (*known, given.unknown))]
    return Equation("The calculator’s answer", terms, row, (theme.ink,) * 3 + (theme.bound,))


def _readout(results: DataResults, size: Term, point: Floats) -> str:
    whole = max(round(point[0]), int(results.curve[0, 0]))
    count = scientific.of_log(whole * log(10)) if size.symbol == "k" else f"{whole:,}"
    return f"{size.symbol} = {count}: m ≈ {scientific.up(ceil(results.m_for(whole)))}"


def _needed(results: DataResults, theme: Theme, size: Size) -> Chart:
    top = max(0.7 * VC_RANGE[1] / results.target, 1.1 * results.needed.max(initial=0))
    box = Box(*VC_RANGE, 0, top)
    marks: list[Mark] = []
    if len(results.needed) and results.scene.shows(RUNS):
        fitted = curve(VC_RANGE, np.multiply(VC_RANGE, results.slope))
        marks = [
            Line(fitted, theme.muted, 1.5, DOTTED),
            Dots(results.needed, theme.pick, 6),
            Label("measured", theme.pick, results.needed[::-1], 9),
        ]
    return Chart(
        box,
        (VC_TITLE, "points m"),
        (scales.whole, scales.whole),
        marks,
        readout=partial(_needed_readout, results),
    )


def _against_bound(results: DataResults, theme: Theme, size: Size) -> Chart:
    path = np.array([(vc, log10(results.promised(vc))) for vc in range(2, int(VC_RANGE[1]))])
    box = Box(*VC_RANGE, 0, path[-1, 1] + 1.2)
    marks: list[Mark] = []
    if results.scene.shows(BOUND):
        marks += [
            Line(path, theme.bound, 3),
            Label.along([path], box, "VC bound", theme.bound, 0.6),
        ]
    if len(results.needed) and results.scene.shows(RUNS):
        dots = curve(results.needed[:, 0], np.log10(results.needed[:, 1]))
        marks += [Dots(dots, theme.pick, 5), Label("measured", theme.pick, dots[::-1], 8)]
    return Chart(
        box,
        (VC_TITLE, "points m"),
        (scales.whole, scales.log_ten),
        marks,
        readout=partial(_needed_readout, results),
    )


def _needed_readout(results: DataResults, point: Floats) -> str:
    if not (len(results.needed) and results.scene.shows(RUNS)):
        return ""
    vc, m = results.needed[np.abs(results.needed[:, 0] - point[0]).argmin()]
    lines = [f"n = {vc - 1:.0f}, VC = {vc:.0f}", f"measured: m ≈ {m:,.0f}"]
    if results.scene.shows(BOUND):
        lines.append(f"VC bound: m ≈ {ceil(results.promised(int(vc))):,}")
    return "\n".join(lines)


def _calculator_columns(results: DataResults) -> Sheet:
    name = {"k": "log10_k", "d": "d", "VC": "vc"}[results.measure]
    return list(zip((name, "m"), results.curve.T, strict=True))


def _needed_columns(results: DataResults) -> Sheet:
    vc, m = results.needed.T
    return [("vc", vc), ("measured_m", m), ("bound_m", map(results.promised, map(int, vc)))]


CALCULATOR_PANEL = Panel(
    "calculator",
    "How much data?",
    draw=_calculator,
    sentence=sentences.about_calculator,
    columns=_calculator_columns,
    statements=["sample-complexity", "bits", "vc-bound", "realizable"],
    layers=[RUNS, BOUND, INEQUALITY],
)


NEEDED_PANEL = Panel(
    "needed",
    "What ERM really needs",
    draw=_needed,
    sentence=sentences.about_needed,
    columns=_needed_columns,
    statements=["linear-vc", "vc-sample-complexity"],
)


AGAINST_BOUND_PANEL = Panel(
    "against-bound",
    "Against the VC bound",
    draw=_against_bound,
    sentence=sentences.about_looseness,
    columns=_needed_columns,
    statements=["vc-bound", "vc-sample-complexity"],
)
