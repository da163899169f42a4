"""The console's small picture of the projector."""

import time

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from erm_gui.ui.widgets.thumbnail import Thumbnail

PAUSE_MILLISECONDS = 120  # the hall's picture comes first
COPY_SHARE = 0.08  # of the time, at most, goes into copying the projector


class Mirror(Thumbnail):
    """Follows whatever a window paints, overlays included."""

    def __init__(self, original: QWidget) -> None:
        super().__init__("What the projector shows")
        self._original = original
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._copy)
        self._timer.start()
        original.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest and not self._timer.isActive():
            self._timer.start()
        return False

    def _copy(self) -> None:
        if self.isVisible():
            start = time.perf_counter()
            self.image = self._original.grab().toImage()  # at another scale, caches would be lost
            self.repaint()
            pause = round(1000 * (time.perf_counter() - start) / COPY_SHARE)
            self._timer.setInterval(min(max(pause, PAUSE_MILLISECONDS), 2000))
