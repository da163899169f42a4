"""A pointer for the keyboard."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPen

from erm_gui.charts.marks import Dots, Mark
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.painting.canvas import Canvas, rect_of

Key = Qt.Key
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}
JUMPS = {Key.Key_J: 1, Key.Key_K: -1, Key.Key_L: 1}
STRIDE, FINE_STRIDE = 16, 2  # pixels
SAME_PLACE = 0.003  # of the plot: a point put here was rounded, and lies just beside the cursor


class Cursor:
    def __init__(self) -> None:
        self.share = np.full(2, 0.5)  # of the plot, so that it stays put while the view pans

    def point(self, box: Box) -> Floats:
        return np.asarray(box.corners[0] + self.share * box.size)

    def walk(self, event: QKeyEvent, pixels: Floats) -> None:
        fine = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        stride = np.multiply(ARROWS[Key(event.key())], FINE_STRIDE if fine else STRIDE)
        self.share = np.clip(self.share + stride / pixels, 0.001, 0.999)

    def jump(self, key: Key, marks: Sequence[Mark], box: Box) -> None:
        """To the next marker from left to right, going round at the ends. L takes only handles."""
        direction, dots = JUMPS[key], (mark for mark in marks if isinstance(mark, Dots))
        dots = (each for each in dots if key != Key.Key_L or each.shape == "square")
        points = np.vstack([np.empty((0, 2)), *(each.points.reshape(-1, 2) for each in dots)])
        shares = ((points[box.contains(points)] - box.corners[0]) / box.size).round(9)
        shares = shares[np.abs(shares - self.share).max(axis=1) > SAME_PLACE]
        stops = sorted(map(tuple, (direction * shares).tolist()))
        here = tuple((direction * self.share).tolist())
        if stops:
            self.share = direction * np.array(next((s for s in stops if s > here), stops[0]))

    def paint(self, canvas: Canvas) -> None:
        painter, theme = canvas.painter, canvas.theme
        center = QPointF(*canvas.surface.pixels(self.point(canvas.surface.box)).tolist())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for color, width in ((theme.paper, 5), (theme.ink, 2)):
            painter.setPen(QPen(QColor(color), theme.px(width)))
            for arm in ARROWS.values():
                inner, outer = (center + QPointF(*arm) * theme.px(far) for far in (8, 22))
                painter.drawLine(inner, outer)
        painter.setPen(QPen(QColor(theme.pick), theme.px(4)))
        painter.drawRect(rect_of(canvas.surface))
