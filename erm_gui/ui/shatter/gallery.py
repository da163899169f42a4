"""Every labeling as a small picture. Only those in view are ever drawn."""

from math import ceil

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from erm_gui.results.shatter import sentences
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.theory.geometry import Box
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot.marks import Canvas
from erm_gui.ui.shatter.figure import labeling_marks
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.theme import Theme

SMALLEST_TILE = 62
SCROLLING_TILE = 90  # when they cannot all fit, they may as well be legible
MOST_COLUMNS = 5  # while scrolling; keeps a drag quick on a large screen


class GalleryPanel(Panel[ShatterResults]):
    name = "gallery"
    title = "Every labeling"
    sentence = staticmethod(sentences.about_gallery)
    height_share = 0.58

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tiles = Tiles(session)
        self.add(self.tiles, stretch=1)

    def draw(self, results: ShatterResults, theme: Theme) -> None:
        self.tiles.display(results)


class Tiles(QAbstractScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__()
        having(self, frameShape=QFrame.Shape.NoFrame, accessibleName="Labelings")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._session = session
        self._results: ShatterResults | None = None
        self._columns, self._side = 1, 1.0

    def display(self, results: ShatterResults) -> None:
        before, self._results = self._results, results
        self._lay_out()
        if before is None or before.labeling != results.labeling:
            self._reveal(int(np.searchsorted(results.listed, results.labeling)))
        self.viewport().update()

    def tile_rect(self, place: int) -> QRectF:
        row, column = divmod(place, self._columns)
        left = (self.viewport().width() - self._columns * self._side) / 2
        spare = self.height() - ceil(self._count / self._columns) * self._side
        top = max(spare / 2, 0) + row * self._side - self.verticalScrollBar().value()
        gap = 3 * self._session.theme.scale
        cell = QRectF(left + column * self._side, top, self._side, self._side)
        return cell.adjusted(gap, gap, -gap, -gap)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        results, theme = self._results, self._session.theme
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), theme.paper)
            if results is None or len(results.points) == 0:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            around = Box.bounding(results.points)
            box = around.grown(*((max(*around.size, 1) * 1.45 - around.size) / 2).tolist())
            radius = min(self._side / theme.scale / (13 + len(results.points) * 0.8), 9)
            for place in self._places_in_view():
                labeling, rect = int(results.listed[place]), self.tile_rect(place)
                painter.setClipRect(rect)
                for mark in labeling_marks(results, labeling, theme, box, radius):
                    mark.paint(Canvas(painter, rect, box, theme))
                painter.setClipping(False)
                _frame(painter, rect, results, labeling, theme)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in self._places_in_view():
            if self._results and self.tile_rect(place).contains(event.position()):
                labeling = int(self._results.listed[place])
                self._session.change(self._session.scene.with_placement(labeling=labeling))

    @property
    def _count(self) -> int:
        return len(self._results.listed) if self._results else 0

    def _lay_out(self) -> None:
        """The largest tiles that all fit; failing that, a size that scrolls."""
        theme, bar = self._session.theme, self.verticalScrollBar()
        width, height, count = self.width(), self.height(), max(self._count, 4)
        sides = {n: min(width / n, height / ceil(count / n)) for n in range(1, 17)}
        columns = max(sides, key=sides.__getitem__)
        side = sides[columns]
        fits = side >= theme.px(SMALLEST_TILE)
        if not fits:
            width -= bar.sizeHint().width()
            columns = min(max(width // theme.px(SCROLLING_TILE), 2), MOST_COLUMNS)
            side = width / columns
        self._columns, self._side = columns, max(side, 1.0)
        bar.setRange(0, 0 if fits else ceil(ceil(count / columns) * side - height))
        bar.setSingleStep(round(side / 3))
        bar.setPageStep(height)

    def _places_in_view(self) -> range:
        top = self.verticalScrollBar().value()
        first, last = int(top / self._side), ceil((top + self.viewport().height()) / self._side)
        return range(first * self._columns, min(last * self._columns, self._count))

    def _reveal(self, place: int) -> None:
        bar, top = self.verticalScrollBar(), place // self._columns * self._side
        bar.setValue(round(min(max(bar.value(), top + self._side - self.height()), top)))


def _frame(
    painter: QPainter, rect: QRectF, results: ShatterResults, labeling: int, theme: Theme
) -> None:
    impossible = results.answers and labeling not in results.answers.witnesses
    painter.setBrush(Qt.BrushStyle.NoBrush)
    color, width = (theme.impossible, 2) if impossible else (theme.rule, 1)
    inset = width * theme.scale / 2
    painter.setPen(QPen(QColor(color), width * theme.scale))
    painter.drawRect(rect.adjusted(inset, inset, -inset, -inset))
    if labeling == results.labeling:
        out = 1.5 * theme.scale
        painter.setPen(QPen(QColor(theme.ink), 2 * out))
        painter.drawRoundedRect(rect.adjusted(-out, -out, out, out), out, out)
