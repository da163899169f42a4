"""Every labeling as a small picture. Only those in view are ever drawn."""

from math import ceil
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from erm_gui.results.shatter import sentences
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import Conflict
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot.canvas import Canvas, Surface
from erm_gui.ui.plot.marks import Mark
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

    def inputs(self, results: ShatterResults) -> object:
        return results.scene, results.answers

    def draw(self, results: ShatterResults, theme: Theme) -> None:
        self.tiles.display(results)


class _Tile(NamedTuple):
    labeling: int
    rect: QRect
    marks: list[Mark]
    is_impossible: bool


class Tiles(QAbstractScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__()
        having(self, frameShape=QFrame.Shape.NoFrame, accessibleName="Labelings")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._session = session
        self._results: ShatterResults | None = None
        self._columns, self._side = 1, 1.0
        self._tiles: list[_Tile] = []  # those in view
        self._box = Box(0, 1, 0, 1)

    def display(self, results: ShatterResults) -> None:
        before, self._results = self._results, results
        self._lay_out()
        if before is None or before.labeling != results.labeling:
            self._reveal(int(np.searchsorted(results.listed, results.labeling)))
        self._fill()

    def tile_rect(self, place: int) -> QRect:
        """On whole pixels, so that all tiles are alike and their frames sharp."""
        row, column = divmod(place, self._columns)
        left = (self.viewport().width() - self._columns * self._side) / 2
        spare = self.height() - ceil(self._count / self._columns) * self._side
        top = max(spare / 2, 0) + row * self._side - self.verticalScrollBar().value()
        gap = self._session.theme.px(3)
        side = round(self._side) - 2 * gap
        return QRect(round(left + column * self._side) + gap, round(top) + gap, side, side)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self._fill()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._fill()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._session.theme
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), theme.paper)
            if self._results is None or not self._tiles:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            side = self._tiles[0].rect.width()
            canvas = Canvas(painter, Surface(side, side, self._box, theme))
            for tile in self._tiles:
                painter.save()
                painter.setClipRect(tile.rect)
                painter.translate(tile.rect.topLeft())
                for mark in tile.marks:
                    mark.paint(canvas)
                painter.restore()
                _frame(painter, tile, tile.labeling == self._results.labeling, theme)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for tile in self._tiles:
            if tile.rect.contains(event.position().toPoint()):
                self._session.change(self._session.scene.with_placement(labeling=tile.labeling))

    def _fill(self) -> None:
        results, theme, places = self._results, self._session.theme, self._places_in_view()
        self._tiles = []
        if results and places:
            around = Box.bounding(results.points)
            self._box = around.grown(*((max(*around.size, 1) * 1.45 - around.size) / 2).tolist())
            radius = min(self._side / theme.scale / (13 + len(results.points) * 0.8), 9)
            labelings = results.listed[places.start : places.stop].tolist()
            pictures = labeling_marks(results, labelings, theme, self._box, radius)
            impossible = (isinstance(each, Conflict) for each in results.outcomes(labelings))
            rects = map(self.tile_rect, places)
            self._tiles = list(map(_Tile, labelings, rects, pictures, impossible))
        self.viewport().update()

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


def _frame(painter: QPainter, tile: _Tile, is_chosen: bool, theme: Theme) -> None:
    color, width = (theme.impossible, 2) if tile.is_impossible else (theme.rule, 1)
    ink, width, side = QColor(color), theme.px(width), tile.rect.width()
    left, top = tile.rect.left(), tile.rect.top()
    for far in (0, side - width):  # quicker than a pen
        painter.fillRect(left, top + far, side, width, ink)
        painter.fillRect(left + far, top, width, side, ink)
    if is_chosen:
        out = 1.5 * theme.scale
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(theme.ink), 2 * out))
        painter.drawRoundedRect(QRectF(tile.rect).adjusted(-out, -out, out, out), out, out)
