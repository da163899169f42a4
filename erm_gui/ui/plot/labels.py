"""Words on a picture. Each takes the clearest place it may have, and none covers another."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF

from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.geometry import Box
from erm_gui.ui.plot.marks import Canvas, Mark, resampled
from erm_gui.ui.style.theme import tinted

CLUTTER_CELLS = 160
ROOM_FOR_BOLD = 300
ABOVE = np.array([[0.0, -1], [1, -1], [-1, -1]])
BELOW = ABOVE * [1, -1]
AROUND = np.vstack([ABOVE, BELOW, [[1, 0], [-1, 0]]])


@dataclass(frozen=True, eq=False)
class Label(Mark):
    text: str
    color: str
    anchors: Floats  # the favorite first
    distance: float | None = 6  # from its anchor, or None to sit on it
    bold: bool = True
    size: float = 1.0
    backing: float = 0.7  # the opacity of the paper behind it
    sides: Floats = field(default_factory=lambda: AROUND)

    @classmethod
    def along(cls, paths: Sequence[Floats], box: Box, text: str, color: str, at: float) -> "Label":
        """Beside the visible part of some paths, ideally the share `at` of the way along."""
        spots = np.vstack([np.empty((0, 2)), *(resampled(p / box.size, 0.04) for p in paths)])
        spots = spots[box.contains(spots * box.size)] * box.size
        order = np.argsort(np.abs(np.linspace(0, 1, len(spots)) - at), kind="stable")
        return cls(text, color, spots[order[:: len(order) // 30 + 1]])

    def kept(self, sides: Floats) -> "Label":
        return replace(self, sides=sides)

    def paint(self, canvas: Canvas) -> None:
        """Labels are painted together, by `paint_labels`."""


class _Clutter:
    """Counts the marks in any rectangle at once, from a summed-area table."""

    def __init__(self, canvas: Canvas, marks: Sequence[Mark]) -> None:
        self._cell = max(canvas.rect.width(), canvas.rect.height()) / CLUTTER_CELLS
        spots = np.vstack([np.empty((0, 2)), *(mark.footprint(canvas) for mark in marks)])
        side = CLUTTER_CELLS + 2
        x, y = self._cells(spots) + 1
        self._sums = np.bincount(x * side + y, None, side**2).reshape(side, -1).cumsum(0).cumsum(1)

    def within(self, low: Floats, high: Floats) -> Ints:
        (left, top), (right, bottom), sums = self._cells(low), self._cells(high) + 1, self._sums
        return sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top]

    def _cells(self, pixels: Floats) -> Ints:
        return (pixels.T / self._cell).clip(0, CLUTTER_CELLS).astype(np.intp)


def paint_labels(canvas: Canvas, marks: Sequence[Mark]) -> list[tuple[str, QRectF]]:
    """Earlier labels choose first. One that finds no room is left out."""
    painter, theme = canvas.painter, canvas.theme
    clutter = _Clutter(canvas, marks)
    placed: list[tuple[str, QRectF]] = []
    for label in (mark for mark in marks if isinstance(mark, Label)):
        font = theme.font(label.size, label.bold and canvas.rect.width() > theme.px(ROOM_FOR_BOLD))
        text = QFontMetricsF(font).size(0, label.text)
        half = np.array([text.width() + theme.px(6), text.height() + theme.px(3)]) / 2
        rect = _place(canvas, label, half, clutter, [rect for _, rect in placed])
        if rect is not None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tinted(theme.paper, label.backing))
            painter.drawRoundedRect(rect, theme.px(4), theme.px(4))
            painter.setFont(font)
            painter.setPen(QColor(label.color))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, label.text)
            placed.append((label.text, rect))
    return placed


def _place(
    canvas: Canvas, label: Label, half: Floats, clutter: _Clutter, taken: list[QRectF]
) -> QRectF | None:
    anchors = canvas.pixels(label.anchors.reshape(-1, 2))
    middle = np.array([canvas.rect.center().x(), canvas.rect.center().y()])
    room = np.array([canvas.rect.width(), canvas.rect.height()]) / 2 - half - 2
    if label.distance is None:
        centers = np.clip(anchors, middle - room, middle + room)
    else:
        reach = half + label.distance * canvas.theme.scale / np.hypot(*label.sides.T)[:, None]
        centers = (anchors[:, None] + label.sides * reach).reshape(-1, 2)

    free = (np.abs(centers - middle) <= room + 1e-6).all(axis=1)
    for rect in taken:
        apart = np.abs(centers - [rect.center().x(), rect.center().y()])
        free &= (apart >= half + np.array([rect.width(), rect.height()]) / 2).any(axis=1)
    if not free.any():
        return (
            None
            if label.sides is AROUND
            else _place(canvas, label.kept(AROUND), half, clutter, taken)
        )
    preference = np.linspace(0, 1.5, len(centers))[free]
    centers = centers[free]
    covered = clutter.within(centers - half, centers + half)
    (x, y), (width, height) = centers[(covered + preference).argmin()] - half, 2 * half
    return QRectF(x, y, width, height)
