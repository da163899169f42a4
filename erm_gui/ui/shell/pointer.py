"""Whether the pointer asks for the toolbar during a projected lesson."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QWidget

WATCH_MILLISECONDS = 120
CALLING, KEEPING = 0.04, 0.18  # shares of the height, from the top


class PointerWatch:
    def __init__(self, window: QWidget, look: Callable[[], None]) -> None:
        self._window, self._resting, self._asking = window, QPoint(), False
        self._timer = QTimer(window, interval=WATCH_MILLISECONDS)
        self._timer.timeout.connect(look)

    def wants_chrome(self, lecturing: bool) -> bool:
        """A pointer that merely rests where it pressed "Projector" asks for nothing."""
        if not lecturing or self._window.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen):
            self._timer.stop()
            return not lecturing
        if not self._timer.isActive():
            self._resting, self._asking = QCursor.pos(), False
            self._timer.start()
        if QCursor.pos() != self._resting and not QApplication.activePopupWidget():
            self._resting, place = QCursor.pos(), self._window.mapFromGlobal(QCursor.pos())
            reach = (KEEPING if self._asking else CALLING) * self._window.height()
            self._asking = self._window.rect().contains(place) and place.y() <= reach
        return self._asking
