"""A plot that answers a drag, click, right-click or wheel in data units, from mouse or keys."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip

from erm_gui.theory.arrays import Floats
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.cursor import ARROWS
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.properties import ENTER_KEYS

DELETE_KEYS = Qt.Key.Key_Delete, Qt.Key.Key_Backspace
TREMBLE = 4  # pixels that a click may stray


@dataclass(frozen=True, eq=False)
class Grip:
    """What can be done with the thing under the pointer. One grip is one undo step."""

    drag: Callable[[Floats, object], None] | None = None  # given the shift so far, and the grip
    click: Callable[[], None] | None = None
    right_click: Callable[[], None] | None = None
    cursor: Qt.CursorShape = Qt.CursorShape.OpenHandCursor


class TouchPlot(Plot):
    key_hint = f"{Plot.key_hint} · Shift drags\nEnter clicks · Delete removes"

    def __init__(
        self,
        grip_at: Callable[[Floats], Grip],
        zoom_at: Callable[[Floats, float], None] | None = None,
        x_scale: scales.Scale = scales.linear,
        y_scale: scales.Scale = scales.linear,
        equal_units: bool = True,
    ) -> None:
        super().__init__(x_scale, y_scale, equal_units)
        self._grip_at, self._zoom_at = grip_at, zoom_at
        self._grip: Grip | None = None
        self._pressed_at, self._units, self._dragged = QPointF(), np.ones(2), False
        self._carried: tuple[Grip, Floats] | None = None  # by the keys, and from where

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.point_at(event.position())
        self._grip = None
        if not self.box.contains(point):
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
            self.viewport().setCursor(self._grip_at(self.point_at(event.position())).cursor)
            super().mouseMoveEvent(event)
            return
        moved = event.position() - self._pressed_at
        self._dragged |= moved.manhattanLength() > TREMBLE
        if self._dragged and self._grip.drag:
            self._grip.drag(self._units * [moved.x(), moved.y()], self._grip)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.click and not self._dragged:
            grip.click()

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
            grip.click()
        elif key in DELETE_KEYS and grip.right_click:
            grip.right_click()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._zoom_at and self._grip is None:
            self._zoom_at(self.point_at(event.position()), 0.85 ** (event.angleDelta().y() / 120))
