"""What can be laid over the whole window: black, or a spotlight."""

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QCursor,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRadialGradient,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

FOLLOW_MILLISECONDS = 16
SPOT_SHARE = 0.15  # its radius against the window's height
SHADE = QColor(0, 0, 0, 130)


class Overlay(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()

    def toggle(self) -> None:
        self.setGeometry(self.window().rect())
        self.setVisible(self.isHidden())
        self.raise_()


class Blackout(Overlay):
    def paintEvent(self, event: QPaintEvent) -> None:
        self.setCursor(Qt.CursorShape.BlankCursor)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Spotlight(Overlay):
    """The mouse works through it."""

    def __init__(self, window: QWidget) -> None:
        self._spot = QRect()
        self._timer = QTimer(window, interval=FOLLOW_MILLISECONDS)
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer.timeout.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        light = QRadialGradient(QPointF(self._spot.center()), self._spot.width() / 2)
        light.setColorAt(0.9, Qt.GlobalColor.transparent)
        light.setColorAt(1, SHADE)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), light)

    def _follow(self) -> None:
        center = self.mapFromGlobal(QCursor.pos())
        reach = QPoint(1, 1) * round(SPOT_SHARE * self.height())
        before, self._spot = self._spot, QRect(center - reach, center + reach)
        if before != self._spot:
            self.update(before.united(self._spot))
