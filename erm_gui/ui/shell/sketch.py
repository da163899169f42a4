"""The plane of `erm_gui.plot`, outside any window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from erm_gui.charts.theme import Theme
from erm_gui.topics.learn.sketch import Sketch
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.style_sheet import style_sheet
from erm_gui.ui.widgets.captions import Caption


class SketchView(QWidget):
    def __init__(self, sketch: Sketch, theme: Theme) -> None:
        super().__init__()
        having(self, objectName="panel", styleSheet=style_sheet(theme))
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setAccessibleDescription(sketch.sentence)
        self._sketch, self._theme = sketch, theme
        self._plot, self._caption = Plot(), Caption()
        column = QVBoxLayout(self)
        column.addWidget(self._plot, 1)
        column.addWidget(self._caption)
        self._caption.setVisible(bool(sketch.sentence))

    def draw(self) -> None:
        size = self._plot.room(self._theme)
        self._plot.display(self._sketch.chart(self._theme, size), self._theme)
        self._caption.say(self._sketch.sentence)
