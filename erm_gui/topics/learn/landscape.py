"""Training error over the whole class, beside true error over the same class."""

from dataclasses import replace
from functools import partial

import numpy as np

from erm_gui.charts import STALE, Chart, Dots, Label, Mark, Shape, Size, Theme, scales
from erm_gui.charts.marks import Bitmap
from erm_gui.charts.theme import rgb
from erm_gui.jobs.instant import Latest
from erm_gui.scene.layers import BEST, PICK, TRAINING_ERROR, TRUE_ERROR
from erm_gui.scene.scene import Layer
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import ClassMap
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
from erm_gui.topics.common.topic import Panel, known
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import OWN
from erm_gui.words.notation import in_a_row, say, worded
from erm_gui.words.number_styles import small_number

SHADES = ("#0d1b3d", "#27547d", "#7fa6bd", "#dde7ec", "#ffffff")  # from error 0 to error 1
BANDS = 20  # steps, not a blend, make the two maps easy to compare
SHADE_STOPS = (0, 0.2, 0.42, 0.62, 1)


def _landscapes(results: LearnResults, theme: Theme, size: Size) -> Chart:
    if results.hypotheses.chart is None:
        return Chart(size.sheet, beside=Chart(size.sheet))
    atlas = results.hypotheses.chart(results.distribution.frame)
    pins = _pins(results, theme, atlas)

    def landscape(layer: Layer, name: str, errors: Latest[Floats | None]) -> Chart:
        box, shown = atlas.box, results.scene.shows(layer)
        title = Label(name if shown else f"{name}: ?", theme.ink, box.corners[3], None)
        is_known = shown and errors.latest is not None
        return Chart(
            box,
            (worded(atlas.axis_titles[0]), worded(atlas.axis_titles[1])),
            (scales.degrees, scales.linear),
            [title, *pins] if shown else [title],
            [_shaded(known(errors.latest), errors.is_current, box, theme)] if is_known else [],
            readout=partial(_readout, name, errors.current if shown else None, box),
        )

    training = landscape(TRAINING_ERROR, say("<training error>"), results.training_chart)
    return replace(training, beside=landscape(TRUE_ERROR, say("<true error>"), results.true_chart))


def _pins(results: LearnResults, theme: Theme, chart: ClassMap) -> list[Mark]:
    def pin(hypothesis: Hypothesis, name: str, color: str, shape: Shape) -> list[Mark]:
        place = chart.locate(hypothesis)
        return [Dots(place, color, 5.5, shape), Label(name, color, place, distance=9, backing=0.92)]

    shows, fit, pins = results.scene.shows, results.pick.current, []
    if shows(BEST) and results.best:
        pins += pin(results.best, say("<best>"), theme.best, "cross")
    if results.tour and results.searching:
        pins += pin(results.tour.candidates[results.tour_step], "now", theme.ink, "circle")
    elif fit and shows(PICK):
        pins += pin(fit.hypothesis, say("<pick>"), theme.pick, "circle")
    if shows(OWN):
        pins += pin(results.own.hypothesis, "yours", theme.own, "square")
    return pins


def _shaded(errors: Floats, is_current: bool, box: Box, theme: Theme) -> Bitmap:
    channels = np.transpose([rgb(shade) for shade in SHADES])
    table = np.column_stack(
        [np.interp(np.linspace(0, 1, BANDS + 1), SHADE_STOPS, c) for c in channels]
    )
    if not is_current:
        table += (1 - 2 * STALE) * (rgb(theme.paper) - table)
    return Bitmap(table.astype(np.uint8).take((errors * BANDS + 1e-9).astype(np.intp), axis=0), box)


def _readout(name: str, errors: Floats | None, box: Box, point: Floats) -> str:
    if errors is None:
        return ""
    cell = (point - box.corners[0]) / box.size * errors.shape[::-1]
    column, row = np.minimum(cell.astype(int), np.array(errors.shape[::-1]) - 1)
    return f"{name} {errors[row, column]:.3f}"


def _sentence(results: LearnResults) -> str:
    if results.hypotheses.chart is None:
        return "Only for lines does the whole class fit on one map."
    training, true = results.training_chart.current, results.true_chart.current
    tell = partial(say, member=results.hypotheses.words.member, m=results.draw.size)
    key = tell("Each pixel is one {member}; each shade darker is 0.05 less error.")
    if not results.scene.shows(TRUE_ERROR):
        return in_a_row(key, "ERM finds the least error, even between pixels.")
    if training is None or true is None:
        return tell("Each pixel is one {member}; each shade darker is 0.05 less error…")
    gap = small_number(float(np.abs(training - true).max()))
    return in_a_row(key, tell("At <size> = {m:,} the two maps differ by up to {gap}.", gap=gap))


LANDSCAPE_PANEL = Panel(
    "landscape",
    "Error over all lines",
    draw=_landscapes,
    sentence=_sentence,
    statements=["training-error", "true-error"],
    height_share=0.38,
    side="bottom",
    starts_shown=False,
)
