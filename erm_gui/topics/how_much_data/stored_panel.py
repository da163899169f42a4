"""Few bits, few lines: all that can be stored with 2, 3 and 4 bits for each parameter."""

import numpy as np
from PySide6.QtCore import QLineF

from erm_gui.results.bounds import sentences
from erm_gui.results.bounds.data import DataResults
from erm_gui.results.bounds.stored import STORED, WINDOW
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.bounds.diagram import DiagramPanel, fitting, line_height
from erm_gui.ui.plot.canvas import Canvas, Surface
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import Line, Mark
from erm_gui.ui.style.theme import Theme

PENS = (2.0, 1.0), (0.8, 0.55), (0.45, 0.17)  # width and opacity: finer as the lines multiply
LARGE = 1.4


class Segments(Line):
    """Each two points are a line of its own. A mark for each would be ten times slower."""

    def paint(self, canvas: Canvas) -> None:
        canvas.painter.setPen(self.pen(canvas.theme.scale))
        ends = canvas.surface.pixels(self.points).reshape(-1, 4)
        for each in ends.tolist():  # in a PDF, one `drawLines` would not darken where they cross
            canvas.painter.drawLine(QLineF(*each))

    def footprint(self, surface: Surface) -> Floats:
        return np.empty((0, 2))


class StoredPanel(DiagramPanel[DataResults]):
    name, page, title = "stored", "data", "The lines that bits can store"
    sentence = staticmethod(sentences.about_stored)

    def inputs(self, results: DataResults) -> object:
        return results.scene.shows("sentences"), list(map(len, results.stored_lines))

    def draw(self, results: DataResults, theme: Theme) -> None:
        sheet = self.sheet(theme)
        column = sheet.right / len(STORED)
        size = LARGE if fitting(theme, column, STORED[-1].written, "", size=LARGE) else 1
        line, heading = line_height(theme), line_height(theme, size)
        side = max(min(0.94 * column, sheet.top - 2 * line - heading - 6), 1)
        middle = (sheet.top - heading) / 2
        lines: list[Mark] = []
        labels: list[Mark] = []
        for index, (stored, (width, opacity)) in enumerate(zip(STORED, PENS, strict=True)):
            x = (index + 0.5) * column
            box = Box(x, x, middle, middle).grown(side / 2, side / 2)
            ends = box.center + results.stored_lines[index] / WINDOW.size * side
            thickness = width * min(side / theme.px(200), 1)
            lines += [Segments(ends, theme.bound, thickness, opacity=opacity)] if len(ends) else []
            lines.append(Line(box.corners[[0, 1, 2, 3, 0]], theme.ink, 1.5))
            bits, most = f"{stored.bits} bits", f"{stored.patterns:,}"
            for texts, color, y, scale in (
                (
                    (f"{bits} per parameter", f"{bits} each", bits),
                    theme.ink,
                    box.top + heading + line / 2,
                    1,
                ),
                ((stored.written, stored.power), theme.bound, box.top + heading / 2, size),
                (
                    (f"at most {most} classifiers", f"≤ {most} classifiers", f"≤ {most}"),
                    theme.ink,
                    box.bottom - line / 2,
                    1,
                ),
            ):
                text = fitting(theme, column, *texts, size=scale)
                labels.append(Label(text, color, np.array([x, y]), None, size=scale, backing=0))
        self.plot.display(labels, lines)
