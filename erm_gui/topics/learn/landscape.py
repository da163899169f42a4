"""Training error over the whole class, beside true error over the same class."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QHBoxLayout, QWidget

from erm_gui.documents.layers import ERROR_LAYERS
from erm_gui.results.learn import sentences
from erm_gui.results.learn.results import LearnResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import Chart
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import Dots, Mark, Picture, Shape, rgb
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.theme import STALE, Theme

SHADES = ("#0d1b3d", "#27547d", "#7fa6bd", "#dde7ec", "#ffffff")  # from error 0 to error 1
BANDS = 20  # steps, not a blend, make the two maps easy to compare
SHADE_STOPS = (0, 0.2, 0.42, 0.62, 1)


class LandscapePanel(Panel[LearnResults]):
    name = "landscape"
    title = "Error over all lines"
    sentence = staticmethod(sentences.about_landscape)
    height_share = 0.38

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        plots = Plot(scales.degrees), Plot(scales.degrees)
        pair = QWidget()
        row = QHBoxLayout(pair)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for plot in plots:
            row.addWidget(plot)
        self.add(pair, stretch=1)

    def draw(self, results: LearnResults, theme: Theme) -> None:
        if results.hypotheses.chart is None:
            for plot in self.plots:
                plot.display([])
                plot.readout = lambda point: ""
            return
        chart = results.hypotheses.chart(results.distribution.frame)
        pins = _pins(results, theme, chart)
        maps = results.training_chart, results.true_chart
        for plot, layer, errors in zip(self.plots, ERROR_LAYERS, maps, strict=True):
            plot.frame(theme, chart.box, chart.axis_titles)
            name, shown = layer.replace("-", " "), results.scene.shows(layer)
            title = Label(name if shown else f"{name}: ?", theme.ink, chart.box.corners[3], None)
            backdrop = []
            if shown and errors.latest is not None:
                backdrop = [_shaded(errors.latest, errors.is_current, chart.box, theme)]
            plot.readout = partial(_readout, name, errors.current if shown else None, chart.box)
            plot.display([title, *pins] if shown else [title], backdrop)


def _pins(results: LearnResults, theme: Theme, chart: Chart) -> list[Mark]:
    def pin(hypothesis: Hypothesis, name: str, color: str, shape: Shape) -> list[Mark]:
        place = chart.locate(hypothesis)
        return [Dots(place, color, 5.5, shape), Label(name, color, place, distance=9, backing=0.92)]

    shows, fit, pins = results.scene.shows, results.pick.current, []
    if shows("best") and results.best:
        pins += pin(results.best, "h*", theme.best, "cross")
    if results.tour and results.searching:
        pins += pin(results.tour.candidates[results.tour_step], "now", theme.ink, "circle")
    elif fit and shows("pick"):
        pins += pin(fit.hypothesis, "ĥ", theme.pick, "circle")
    if shows("own"):
        pins += pin(results.own.hypothesis, "yours", theme.own, "square")
    return pins


def _shaded(errors: Floats, is_current: bool, box: Box, theme: Theme) -> Picture:
    channels = np.transpose([rgb(shade) for shade in SHADES])
    table = np.column_stack(
        [np.interp(np.linspace(0, 1, BANDS + 1), SHADE_STOPS, c) for c in channels]
    )
    if not is_current:
        table += (1 - 2 * STALE) * (rgb(theme.paper) - table)
    return Picture(
        table.astype(np.uint8).take((errors * BANDS + 1e-9).astype(np.intp), axis=0), box
    )


def _readout(name: str, errors: Floats | None, box: Box, point: Floats) -> str:
    if errors is None:
        return ""
    cell = (point - box.corners[0]) / box.size * errors.shape[::-1]
    column, row = np.minimum(cell.astype(int), np.array(errors.shape[::-1]) - 1)
    return f"{name} {errors[row, column]:.3f}"
