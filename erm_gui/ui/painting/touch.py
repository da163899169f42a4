"""A plot that answers a drag, click, right-click or wheel in data units, from mouse or keys."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip

from erm_gui.charts import Grip, Host
from erm_gui.charts.chart import PointerShape
from erm_gui.theory.arrays import Floats
from erm_gui.ui.painting.cursor import ARROWS
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.style.properties import ENTER_KEYS, tip_of
from erm_gui.ui.widgets.narrator import tell

DELETE_KEYS = Qt.Key.Key_Delete, Qt.Key.Key_Backspace
CURSORS: dict[PointerShape, Qt.CursorShape] = {
    "hand": Qt.CursorShape.OpenHandCursor,
    "finger": Qt.CursorShape.PointingHandCursor,
    "cross": Qt.CursorShape.CrossCursor,
    "move": Qt.CursorShape.SizeAllCursor,
    "slide": Qt.CursorShape.SizeHorCursor,
}
TREMBLE = 4  # pixels that a click may stray


class TouchPlot(Plot):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._grip: Grip | None = None
        self._pressed_at, self._units, self._dragged = QPointF(), np.ones(2), False
        self._carried: tuple[Grip, Floats] | None = None  # by the keys, and from where

    @property
    def key_hint(self) -> str:
        more = " · Shift drags\nEnter clicks · Delete removes" if self.chart.grip else ""
        return super().key_hint + more

    def spoken_help(self) -> str:
        if not self.chart.grip:
            return super().spoken_help()
        return (
            "The arrows move a cursor. J and K take it from marker to marker, and L to a square. "
            "Enter clicks, Delete right-clicks, and Shift with the arrows drags."
        )

    def explanation(self, point: Floats) -> str:
        if self.chart.hover and self.box.contains(point):
            self.chart.hover(self._host, point)
        return super().explanation(point)

    def _grip_at(self, point: Floats) -> Grip:
        return self.chart.grip(self._host, self.surface, point) if self.chart.grip else Grip()

    def _click(self, grip: Grip, point: Floats) -> None:
        if grip.click and (refusal := grip.click()):
            QToolTip.showText(self.mapToGlobal(self.position_of(point).toPoint()), tip_of(refusal))
            tell(refusal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.point_at(event.position())
        self._grip = None
        if not (self.chart.grip and self.box.contains(point)):
            return
        QToolTip.hideText()
        grip = self._grip_at(point)
        if event.button() == Qt.MouseButton.LeftButton:
            self._grip, self._pressed_at, self._dragged = grip, event.position(), False
            self._units = self.box.size / self.pixel_size * [1, -1]
        elif event.button() == Qt.MouseButton.RightButton and grip.right_click:
            grip.right_click()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            if self.chart.grip:
                grip = self._grip_at(self.point_at(event.position()))
                self.viewport().setCursor(CURSORS[grip.cursor])
            super().mouseMoveEvent(event)
            return
        moved = event.position() - self._pressed_at
        self._dragged |= moved.manhattanLength() > TREMBLE
        if self._dragged and self._grip.drag:
            self._grip.drag(self._units * [moved.x(), moved.y()], self._grip)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, self._grip = self._grip, None
        if grip and not self._dragged:
            self._click(grip, self.point_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, key = self.key_cursor, event.key()
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._carried = self._carried or (self._grip_at(cursor.point(self.box)), cursor.share)
            super().keyPressEvent(event)
            grip, start = self._carried
            if grip.drag:
                grip.drag((cursor.share - start) * self.box.size, grip)
            return
        if key == Qt.Key.Key_Shift:  # pressed anew, it goes on with the same drag
            return
        self._carried, grip = None, self._grip_at(cursor.point(self.box))
        if key in ENTER_KEYS and grip.click:
            self._click(grip, cursor.point(self.box))
        elif key in DELETE_KEYS and grip.right_click:
            grip.right_click()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.chart.zoom and self._grip is None:
            factor = 0.85 ** (event.angleDelta().y() / 120)
            self.chart.zoom.by(self._host, self.point_at(event.position()), factor)
