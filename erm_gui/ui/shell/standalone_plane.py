"""The plane of `erm_gui.plot`, outside any window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from erm_gui.charts.theme import Theme
from erm_gui.topics.learn.sketch import Sketch
from erm_gui.ui.export.pictures import FORMATS, LAYOUT_ROUNDS, SLIDE
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.shell.application import application
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.style_sheet import style_sheet
from erm_gui.ui.widgets.captions import Caption


def draw(sketch: Sketch, size: tuple[int, int], suffix: str) -> bytes:
    app, theme = application(), Theme(scale=size[0] / SLIDE[0])
    view = having(QWidget(), objectName="panel", styleSheet=style_sheet(theme))
    view.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    having(view, accessibleDescription=sketch.sentence)
    plot, caption, column = Plot(), Caption(), QVBoxLayout(view)
    column.addWidget(plot, 1)
    column.addWidget(caption)
    caption.setVisible(bool(sketch.sentence))
    view.setFixedSize(*size)
    view.show()
    for _ in range(LAYOUT_ROUNDS):
        plot.display(sketch.chart(theme, plot.room(theme)), theme)
        caption.say(sketch.sentence)
        app.processEvents()
    return FORMATS[suffix](view)
