"""The plane of `erm_gui.plot`, outside any window."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from erm_gui.experiments.likenesses import slimness
from erm_gui.experiments.truth import density_map
from erm_gui.results.learn.results import MOST_POINTS_DRAWN
from erm_gui.results.learn.sketch import Sketch
from erm_gui.theory.geometry import Box
from erm_gui.ui.learn.painting import marker_radius, shading
from erm_gui.ui.plot.figures import labeled_points, sides, thinned
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DOTTED, Dots, Line, Mark
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.style_sheet import style_sheet
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.captions import Caption


class SketchView(QWidget):
    def __init__(self, sketch: Sketch, theme: Theme) -> None:
        super().__init__()
        having(self, objectName="panel", styleSheet=style_sheet(theme))
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setAccessibleDescription(sketch.sentence)
        self._sketch, self._theme = sketch, theme
        self._plot, self._caption = Plot(equal_units=sketch.needs_equal_units), Caption()
        column = QVBoxLayout(self)
        column.addWidget(self._plot, 1)
        column.addWidget(self._caption)
        self._caption.setVisible(bool(sketch.sentence))

    def draw(self) -> None:
        box = self._plot.frame(self._theme, self._sketch.view, self._sketch.axis_names)
        self._plot.display(self._truth(box) + self._learned(box))
        self._caption.say(self._sketch.sentence)

    def _truth(self, box: Box) -> list[Mark]:
        distribution, theme = self._sketch.distribution, self._theme
        if distribution is None:
            return []
        if distribution.rows:
            rows = thinned(distribution.rows, MOST_POINTS_DRAWN)
            return labeled_points(theme, rows.points, rows.labels, 4, 0.38)
        density = density_map(distribution, box)
        lines = [Line(path, theme.bayes, 2.8, DOTTED) for path in density.bayes_boundary]
        name = Label.along(density.bayes_boundary, box, "g  Bayes", theme.bayes, 0.9)
        return [shading(density, theme), *lines, name]

    def _learned(self, box: Box) -> list[Mark]:
        (distribution, sample, pick, *_), theme = self._sketch, self._theme
        radius = marker_radius(len(sample))
        points = labeled_points(theme, sample.points, sample.labels, radius)
        if pick is None:
            return points
        drawing = pick.drawing(box)
        tints = sides(theme, drawing, box, 0.12)
        if distribution and not distribution.rows:  # the labels' colors would read as density
            tints = [replace(tints[1], color=theme.pick, opacity=0.08)]
        width = 4 * slimness(pick)
        lines = [Line(path, theme.pick, width, combed=True) for path in drawing.boundary]
        rings = Dots(sample.points[pick.wrong(sample)], theme.ink, 1.75 * radius, "ring")
        name = Label.along(drawing.boundary, box, "h", theme.pick, 0.88)
        return [*tints, *lines, *points, rings, replace(name, distance=14)]
