"""Over the plane, where only x₁ matters: the chance of label 1 along it, and ĥ's answer."""

import numpy as np
from PySide6.QtCore import QPointF

from erm_gui.results.learn.results import LearnResults
from erm_gui.theory.geometry import Box
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.figures import labeled_points, thinned
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DOTTED, Area, Line, Mark, curve
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.theme import Theme

LOW, HIGH = -0.16, 1.16
MOST_POINTS = 300


def _halves(low: float, high: float, room: float) -> scales.Ticks:
    return [(0, "0"), (0.5, "½"), (1, "1")]


class ChanceStrip(Plot):
    def __init__(self) -> None:
        super().__init__(scales.unmarked, _halves)

    def draw(self, results: LearnResults, theme: Theme, plane: Plot) -> None:
        """Each x₁ lies straight above the same x₁ of the plane."""
        edges = (self.position_of(corner).x() for corner in self.box.corners[:2])
        left, right = (float(plane.point_at(QPointF(edge, 0))[0]) for edge in edges)
        box = self.frame(theme, Box(left, right, LOW, HIGH), ("", "label"))
        marks: list[Mark] = [Line(curve(np.array(box[:2]), 0.5), theme.muted, 1.5, DOTTED)]
        labels: list[Mark] = []
        if results.scene.shows("density"):
            paths = results.chance_along(left, right)
            marks += [Area.between(p[:, 0], 0, p[:, 1], theme.labels[1], 0.25) for p in paths]
            marks += [Line(path, theme.label_texts[1], 2.5) for path in paths]
            labels.append(Label.along(paths, box, "chance of ▲ 1", theme.label_texts[1], 0.5))
        if (answer := results.answer_along(left, right)) is not None:
            color = theme.ink if results.searching else theme.pick
            marks.append(Line(answer, color, 3))
        if results.scene.shows("sample"):
            sample = thinned(results.drawn_sample, MOST_POINTS)
            places = curve(sample.points[:, 0], sample.labels)
            marks += labeled_points(theme, places, sample.labels, 4.5)
        self.display(marks + labels)
