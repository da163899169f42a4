"""How much data: the calculator, and a measurement beside it."""

from functools import partial
from math import ceil, log, log10

import numpy as np

from erm_gui.charts import Chart, Dots, Equation, Label, Line, Mark, Size, Theme, curve, scales
from erm_gui.charts.panel_parts import Term
from erm_gui.charts.shared_marks import guide, named
from erm_gui.experiments.evidence import LEAST_TRIALS
from erm_gui.scene.layers import BOUND, INEQUALITY, RUNS
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.how_much_data.results import VC_DIMENSIONS, DataResults, huge_count
from erm_gui.words.notation import in_a_row, say, worded
from erm_gui.words.number_styles import number, scientific, small_number
from erm_gui.words.phrases import counted

SIZE_TITLES = {"VC": "VC dimension", "k": "hypotheses <members>", "d": "parameters <parameters>"}
SIZE_TERMS = {
    "VC": Term("", "VC dimension", "<vc>", "The most points that the class can shatter."),
    "k": Term("", "hypotheses", "<members>", "The number of members of the class."),
    "d": Term(
        "",
        "parameters",
        "<parameters>",
        "With <bits> bits each, they name at most 2^(<bits>·<parameters>) hypotheses.",
    ),
}
GIVEN_TERMS = {
    "m": Term("  ", "points", "<size>", "The size of the sample."),
    "gamma": Term(
        "  ",
        "largest gap",
        "<tolerance>",
        "How far any <training error> may be from the <true one>.",
    ),
    "delta": Term("  ", "may fail", "<failure>", "The chance of a sample with a larger gap."),
}
REALIZABLE_TERMS = GIVEN_TERMS | {
    "gamma": Term(
        "  ", "<true error>", "<tolerance>", "The most for a hypothesis without training mistakes."
    ),
    "delta": Term(
        "  ", "may fail", "<failure>", "The chance of a sample on which a worse one has none."
    ),
}
VC_RANGE = 0, float(VC_DIMENSIONS[-1] + 1)
GROWTH = {
    "finite": "<size> grows only with the logarithm of <members>.",
    "bits": "<size> is linear in the number of parameters.",
}


def _calculator(results: DataResults, theme: Theme, size: Size) -> Chart:
    measure, path = SIZE_TERMS[results.measure], results.curve
    box = Box(0, path[-1, 0], 0, 1.12 * path[-1, 1])
    title = say(SIZE_TITLES[results.measure])
    marks: list[Mark] = []
    if results.scene.shows(BOUND):
        here = np.array([results.size, results.m_for(results.size)])
        gamma, delta = map(scientific.up, results.curve_setting)
        name = say(
            "enough for <tolerance> = {gamma}, <failure> = {delta}", gamma=gamma, delta=delta
        )
        marks = [
            guide(theme, np.array([[0, here[1]], here, [here[0], 0]])),
            Line(path, theme.bound, 3.5),
            Dots(here, theme.bound, 8),
            Label(name, theme.bound, box.corners[3], None),
            Label("this class", theme.ink, here, 10, bold=False),
        ]
    return Chart(
        box,
        (title, say("points <size>")),
        (scales.log_ten if results.measure == "k" else scales.whole, scales.linear),
        marks,
        readout=lambda point: _readout(results, measure, point) if marks else "",
        below=[results.inequality(), _answer(results, measure, theme)],
    )


def _readout(results: DataResults, size: Term, point: Floats) -> str:
    whole = max(round(point[0]), int(results.curve[0, 0]))
    count = scientific.of_log(whole * log(10)) if results.measure == "k" else f"{whole:,}"
    m = scientific.up(ceil(results.m_for(whole)))
    return say("{symbol} = {count}: <size> ≈ {m}", symbol=worded(size.symbol), count=count, m=m)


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
    colors = (theme.ink,) * 3 + (theme.bound,)
    return Equation("The calculator’s answer", list(map(Term.worded, terms)), row, colors)


def _about_calculator(results: DataResults) -> str:
    if not results.scene.shows(BOUND):
        return "How does the number of points grow with the class?"
    if results.says_nothing:
        return say("With <size> = {m:,} this bound says nothing.", m=results.m)
    if results.given.kind == "rectangle":
        return say(
            "If a rectangle is perfect, <size> = {m} keeps the tightest one’s <true error> to "
            "{gamma}, but for a chance of at most {delta}. The line is for boxes with <vc> sides.",
            **results.written,
        )
    if results.is_realizable:
        return say(
            "With <size> = {m}, every hypothesis without training mistakes has <true error> at "
            "most {gamma}, but for a chance of at most {delta}. That covers ERM if <true>(<best>) "
            "= 0.",
            **results.written,
        )
    promise = (
        "With <size> = {m}, every <training error> is within {gamma} of the <true one>, "
        "but for a chance of at most {delta}."
    )
    growth = GROWTH.get(results.given.kind, "<size> is about linear in the VC dimension.")
    return in_a_row(say(promise, **results.written), say(growth))


def _calculator_columns(results: DataResults) -> Sheet:
    name = {"k": "log10_k", "d": "d", "VC": "vc"}[results.measure]
    return list(zip((name, "m"), results.curve.T, strict=True))


CALCULATOR_PANEL = Panel(
    "calculator",
    "How much data?",
    draw=_calculator,
    sentence=_about_calculator,
    columns=_calculator_columns,
    statements=["sample-complexity", "bits", "vc-bound", "realizable", "realizable-vc"],
    layers=[RUNS, BOUND, INEQUALITY],
)


def _needed(results: DataResults, theme: Theme, size: Size) -> Chart:
    top = max(0.7 * VC_RANGE[1] / results.target, 1.1 * results.needed.max(initial=0))
    marks: list[Mark] = []
    if results.shows_needed:
        marks = [
            guide(theme, curve(VC_RANGE, np.multiply(VC_RANGE, results.slope))),
            Dots(results.needed, theme.pick, 6),
            Label("measured", theme.pick, results.needed[::-1], 9),
        ]
    return _against_vc(results, Box(*VC_RANGE, 0, top), scales.whole, marks)


def _against_vc(results: DataResults, box: Box, scale: scales.Scale, marks: list[Mark]) -> Chart:
    titles = say("VC dimension <dimensions> + 1"), say("points <size>")
    return Chart(box, titles, (scales.whole, scale), marks, readout=partial(_vc_readout, results))


def _vc_readout(results: DataResults, point: Floats) -> str:
    if not results.shows_needed:
        return ""
    vc, m = results.needed[np.abs(results.needed[:, 0] - point[0]).argmin()]
    lines = [say("<dimensions> = {n:.0f}, <vc> = {vc:.0f}", n=vc - 1, vc=vc)]
    lines.append(say("measured: <size> ≈ {m:,.0f}", m=m))
    if results.scene.shows(BOUND):
        promised = ceil(results.promised(int(vc)))
        lines.append(say("{bound}: <size> ≈ {m:,}", bound=results.bound_title, m=promised))
    return "\n".join(lines)


def _about_needed(results: DataResults) -> str:
    target = number(results.target)
    if results.target_is_promised:
        target = say("{symbol} = {target}", symbol=results.allowance_name, target=target)
    if not results.scene.shows(RUNS):
        return say("How many points will ERM need to come within {gap} of <best>?", gap=target)
    if not len(results.needed):
        return RUNNING
    text = (
        "So far {runs}: too few to say how many points bring ERM within {gap} of <best>."
        if len(results.runs) < LEAST_TRIALS
        else "For hyperplanes on separable data, about {slope} × <vc> points bring ERM "
        "within {gap} of <best> (mean of {runs})."
    )
    runs = counted(len(results.runs), "run")
    return say(text, runs=runs, gap=target, slope=small_number(results.slope))


def _needed_columns(results: DataResults) -> Sheet:
    vc, m = results.needed.T
    return [("vc", vc), ("measured_m", m), ("bound_m", map(results.promised, map(int, vc)))]


NEEDED_PANEL = Panel(
    "needed",
    "What ERM really needs",
    draw=_needed,
    sentence=_about_needed,
    columns=_needed_columns,
    statements=["linear-vc", "vc-sample-complexity"],
)


def _against_bound(results: DataResults, theme: Theme, size: Size) -> Chart:
    path = np.array([(vc, log10(results.promised(vc))) for vc in range(2, int(VC_RANGE[1]))])
    box = Box(*VC_RANGE, 0, path[-1, 1] + 1.2)
    marks: list[Mark] = []
    if results.scene.shows(BOUND):
        marks += named(Line(path, theme.bound, 3), box, results.bound_title, 0.6)
    if results.shows_needed:
        dots = curve(results.needed[:, 0], np.log10(results.needed[:, 1]))
        marks += [Dots(dots, theme.pick, 5), Label("measured", theme.pick, dots[::-1], 8)]
    return _against_vc(results, box, scales.log_ten, marks)


def _about_looseness(results: DataResults) -> str:
    if not (results.scene.shows(RUNS) and results.scene.shows(BOUND)):
        return "How much more will the bound ask for?"
    if not len(results.needed):
        return RUNNING
    if len(results.runs) < LEAST_TRIALS:
        return "More runs will show how many times too much the bound asks for."
    vc, m = results.needed[-1]
    return say(
        "For the same error the VC bound asks {factor} times as many: "
        "it must cover every <distribution>.",
        factor=number(float(f"{results.promised(int(vc)) / m:.2g}")),
    )


AGAINST_BOUND_PANEL = Panel(
    "against-bound",
    "Against the VC bound",
    draw=_against_bound,
    sentence=_about_looseness,
    columns=_needed_columns,
    statements=["growth-bound", "vc-bound", "vc-sample-complexity"],
)
