"""Fitting noise: ERM on random labels, its training errors, and classes compared by them."""

import numpy as np

from erm_gui.charts import (
    DASHED,
    STALE,
    Area,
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
from erm_gui.charts.shared_marks import (
    LEAST_PEAK,
    bars,
    judged_points,
    labeled_points,
    mistakes_cue,
    sides,
)
from erm_gui.scene.layers import BOUND, INEQUALITY, PICK, RUNS, TRUE_ERROR
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.fitting_noise.results import ComparedClass, NoiseResults
from erm_gui.topics.learn.results import view_of
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import percent
from erm_gui.words.phrases import counted


def _last_run(results: NoiseResults, theme: Theme, size: Size) -> Chart:
    distribution, run = results.plan.distribution, results.last_run
    box = view_of(results.scene.with_view(zoom=None, blob=None))
    box = size.with_equal_units(box) if (distribution.frame.units == 1).all() else box
    if run.latest is None:
        return Chart(box, below=[results.inequality(RUNS)])
    (sample, fit), strength = run.latest, 1 if run.is_current else STALE
    radius = float(np.clip(8 * (20 / len(sample)) ** 0.3, 2.5, 8))
    places = np.clip(sample.points, *box.grown(*(-0.02 * box.size).tolist()).corners[[0, 2]])
    inside = (places == sample.points).all(axis=1)
    points = labeled_points(theme, places[inside], sample.labels[inside], radius, strength)
    template = "run {run:,}" if inside.all() else "run {run:,}, {outside:,} out of view"
    note = say(template, run=results.wanted, outside=(~inside).sum())
    labels = [Label(note, theme.ink, box.corners[3], None, bold=False)]
    if run.is_current and results.scene.shows(PICK):
        drawing, wrong = fit.hypothesis.drawing(box), fit.hypothesis.wrong(sample) & inside
        outline = (Line(path, theme.pick, 3.5, combed=True) for path in drawing.boundary)
        points = judged_points(theme, sample, inside, wrong, radius, theme.ink)
        points = [*sides(theme, drawing, box, 0.12), *outline, *points]
        cue = mistakes_cue(len(sample)) if fit.mistakes else ""
        name = say("<pick>: {wrong:,} wrong{cue}", wrong=fit.mistakes, cue=cue)
        labels.append(Label(name, theme.pick, box.corners[2], None))
    return Chart(box, marks=[*points, *labels], below=[results.inequality(RUNS)])


def _about_noise(results: NoiseResults) -> str:
    start = "Each label is a coin flip, so there is nothing to learn."
    if not results.scene.shows(PICK):
        member = results.hypotheses.words.member
        return in_a_row(start, say("How many can the best {member} get right?", member=member))
    if results.last_run.current is None:
        return RUNNING
    _, fit = results.last_run.current
    seen = "ERM gets {right:,} of {m:,} right."
    if results.scene.shows(TRUE_ERROR):
        seen = "ERM gets {right:,} of {m:,} right; of new points it would get half."
    return in_a_row(start, say(seen, right=fit.size - fit.mistakes, m=fit.size))


def _noise_columns(results: NoiseResults) -> Sheet:
    if (run := results.last_run.current) is None:
        return []
    (x1, x2), labels = run[0].points.T, run[0].labels.astype(int)
    answers = run[1].hypothesis.contains(run[0].points).astype(int)
    return [("x1", x1), ("x2", x2), ("random_label", labels), ("answer", answers)]


NOISE_PANEL = Panel(
    "noise",
    "Fitting noise",
    draw=_last_run,
    sentence=_about_noise,
    columns=_noise_columns,
    statements=["rademacher", "rademacher-bound"],
    layers=[PICK, TRUE_ERROR, RUNS, BOUND, INEQUALITY],
    inputs=lambda results: (
        results.scene,
        results.last_run.is_current or results.last_run,
        results.inequality(RUNS),
    ),
)


def _fits(results: NoiseResults, theme: Theme, size: Size) -> Chart:
    shows = results.scene.shows
    errors = results.runs if shows(RUNS) else np.empty(0)
    box = Box(-0.03, max(0.65, errors.max(initial=0) + 0.05), 0, 1.6)
    marks: list[Mark] = []
    if shows(TRUE_ERROR):
        marks.append(Line(curve(0.5, box[2:]), theme.ink, 2, DASHED))
        marks.append(Label(say("<true error>"), theme.ink, curve(0.5, box.top), None, backing=1))
    if len(errors):
        (edges, counts), mean = results.histogram, float(errors.mean())
        name = say("mean {mean:.2f}", mean=mean)
        marks.append(bars(edges, counts / max(counts.max(), LEAST_PEAK), theme.pick, 0.45))
        marks.append(Line(curve(mean, [0, 1.12]), theme.pick, 2.5))
        marks.append(Label(name, theme.pick, curve(mean, [1.12, 1.0]), 3))
        marks.append(Dots(curve(errors[-1], 0.06), theme.ink, 6, "triangle"))
        if shows(TRUE_ERROR) and mean < 0.5:
            span = curve([mean, 0.5], 1.12)
            marks.append(Line(span, theme.bound, 4))
            marks.append(Label(say("<rademacher>/2"), theme.bound, span.mean(axis=0), 4))
    titles = say("<training error> <training>(<pick>)"), "how often"
    return Chart(box, titles, (scales.shares, scales.unmarked), marks)


def _about_fits(results: NoiseResults) -> str:
    if not results.scene.shows(RUNS):
        return say("How far below ½ will ERM’s <training error> be?")
    if results.complexity is None:
        return RUNNING
    return say(
        "Mean of {runs}: ERM gets {mean} wrong, so <rademacher> ≈ {complexity:.2f}. "
        "A class that fits any labels has <rademacher> = 1.",
        runs=counted(len(results.runs), "run"),
        mean=percent(round(results.runs.mean(), 2)),
        complexity=results.complexity,
    )


FITS_PANEL = Panel(
    "fits",
    "How well ERM fits noise",
    draw=_fits,
    sentence=_about_fits,
    columns=lambda results: results.run_columns("training_error", results.runs),
    statements=["rademacher"],
)


def _classes(results: NoiseResults, theme: Theme, size: Size) -> Chart:
    compared, shown = results.compared, results.scene.shows(RUNS)
    box = Box(0, 1.2, -len(compared), 0)
    marks: list[Mark] = []
    for row, each in enumerate(compared):
        chosen, y = each.hypotheses is results.hypotheses, -row - 0.5
        color, end = theme.pick if chosen else theme.muted, (shown and each.complexity) or 0
        marks.append(Area.between(np.array([0, end]), y - 0.42, y + 0.42, color, 0.25))
        value = _written_complexity(each) if shown else "?"
        text = say("{name}: {value}", name=each.hypotheses.words.short_title, value=value)
        ink = theme.pick if chosen else theme.ink
        marks.append(Label(text, ink, curve(0, y), None, chosen, backing=0))
    titles = say("Rademacher complexity <rademacher>"), ""
    return Chart(box, titles, (scales.shares, scales.unmarked), marks)


def _written_complexity(each: ComparedClass) -> str:
    if each.errors is None:
        return say("<size> ≤ {most:,} only", most=each.hypotheses.brisk_m)
    return "…" if each.complexity is None else f"{each.complexity:.2f}"


def _about_classes(results: NoiseResults) -> str:
    if not results.scene.shows(RUNS):
        return "Which class will fit noise best?"
    runs, leaders = results.leaders
    if not runs:
        return RUNNING
    text = (
        "Means of {runs} on the same labels. "
        "The longer the bar, the less a low <training error> proves."
        if len(leaders) > 1
        else "Means of {runs} on the same labels: {members} fit noise best, "
        "so their <training error> proves least."
    )
    return say(text, runs=counted(runs, "run"), members=leaders[0].words.members)


def _noise_classes_columns(results: NoiseResults) -> Sheet:
    return [
        ("class", [each.hypotheses.words.title for each in results.compared]),
        ("runs", [0 if each.errors is None else len(each.errors) for each in results.compared]),
        ("rademacher_complexity", [each.complexity for each in results.compared]),
    ]


NOISE_CLASSES_PANEL = Panel(
    "noise-classes",
    "Classes compared on noise",
    draw=_classes,
    sentence=_about_classes,
    columns=_noise_classes_columns,
    statements=["rademacher"],
)
