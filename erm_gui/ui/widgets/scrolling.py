"""A column of controls that scrolls up and down."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from erm_gui.ui.style.properties import having

LEAST_LINES = 7  # of text; with less room, whatever holds it scrolls too


class Scroller(QScrollArea):
    """It is never narrower than what it holds."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        having(self, widgetResizable=True, frameShape=QFrame.Shape.NoFrame, widget=content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._content = content

    def minimumSizeHint(self) -> QSize:
        width = (
            self._content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
        )
        return QSize(width, LEAST_LINES * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


def scroll_to(*widgets: QWidget) -> None:
    """Once they are laid out. If not all fit, the last one wins."""
    area = widgets[0].parent()
    while area and not isinstance(area, Scroller):
        area = area.parent()
    if isinstance(area, Scroller):
        for widget in widgets:
            QTimer.singleShot(20, area, partial(area.ensureWidgetVisible, widget, 0, 0))
