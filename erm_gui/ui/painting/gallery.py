"""Every labeling as a small picture. Only those in view are ever drawn."""

from math import ceil
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from erm_gui.results.shatter import sentences
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import Conflict, bits
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot.canvas import Canvas, Surface
from erm_gui.ui.plot.figures import labeled_points
from erm_gui.ui.plot.marks import Mark, paint_copies
from erm_gui.ui.shatter.figure import outcome_marks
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


class _Kind(NamedTuple):
    """Tiles with one outcome, which differ only in their points' labels."""

    under: list[Mark]
    over: list[Mark]
    is_impossible: bool
    rects: list[QRect]


class Tiles(QAbstractScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__()
        having(self, frameShape=QFrame.Shape.NoFrame, accessibleName="Labelings")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._session = session
        self._results: ShatterResults | None = None
        self._columns, self._side = 1, 1.0
        self._kinds: list[_Kind] = []  # of the tiles in view
        self._dots: list[Mark] = []  # of them all, in pixels
        self._chosen: QRect | None = None
        self._tile = Surface(1, 1, Box(0, 1, 0, 1), session.theme)

    def display(self, results: ShatterResults) -> None:
        before, self._results = self._results, results
        self._lay_out()
        if before is None or before.labeling != results.labeling:
            self._reveal(int(np.searchsorted(results.listed, results.labeling)))
        self._fill()

    def tile_rect(self, place: int) -> QRectF:
        """On whole pixels, so that all tiles are alike and their frames sharp."""
        row, column = divmod(place, self._columns)
        left = (self.viewport().width() - self._columns * self._side) / 2
        spare = self.height() - ceil(self._count / self._columns) * self._side
        top = max(spare / 2, 0) + row * self._side - self.verticalScrollBar().value()
        gap = self._session.theme.px(3)
        side = round(self._side) - 2 * gap
        return QRectF(round(left + column * self._side) + gap, round(top) + gap, side, side)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self._fill()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._fill()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (width, height) = self._session.theme, (self.width(), self.height())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), theme.paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            canvas = Canvas(painter, Surface(width, height, Box(0, width, height, 0), theme))
            for kind in self._kinds:
                paint_copies(canvas, kind.under, self._tile, _corners(kind.rects))
            for dots in self._dots:
                dots.paint(canvas)
            for kind in self._kinds:
                paint_copies(canvas, kind.over, self._tile, _corners(kind.rects))
                _frame(painter, kind, theme)
            if self._chosen:
                out = 1.5 * theme.scale
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(theme.ink), 2 * out))
                painter.drawRoundedRect(
                    QRectF(self._chosen).adjusted(-out, -out, out, out), out, out
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in self._places_in_view():
            if self._results and self.tile_rect(place).contains(event.position()):
                labeling = int(self._results.listed[place])
                self._session.change(self._session.scene.with_placement(labeling=labeling))

    def _fill(self) -> None:
        results, theme, places = self._results, self._session.theme, self._places_in_view()
        self._kinds, self._dots, self._chosen = [], [], None
        self.viewport().update()
        if results is None or not places:
            return
        points, labelings = results.places, results.listed[places.start : places.stop].tolist()
        rects, around = [self.tile_rect(place).toRect() for place in places], Box.bounding(points)
        box = around.grown(*(((around.size.max() or 1) * 1.45 - around.size) / 2).tolist())
        if results.hypotheses.on_a_line:
            box = Box(around.left, around.right, -0.5, 0.5).grown(0.2 * around.size[0] or 1, 0)
        radius = min(self._side / theme.scale / (13 + len(points) * 0.8), 9)
        self._tile = Surface(rects[0].width(), rects[0].height(), box, theme)
        self._chosen = dict(zip(labelings, rects, strict=True)).get(results.labeling)

        kinds: dict[int, _Kind] = {}
        for outcome, rect in zip(results.outcomes(labelings), rects, strict=True):
            if id(outcome) not in kinds:
                under, over = outcome_marks(outcome, results, theme, box, radius)
                kinds[id(outcome)] = _Kind(under, over, isinstance(outcome, Conflict), [])
            kinds[id(outcome)].rects.append(rect)
        self._kinds = list(kinds.values())
        spots = _corners(rects)[:, None] + self._tile.pixels(points)
        labels = bits(np.array(labelings)[:, None], len(points))
        self._dots = labeled_points(theme, spots.reshape(-1, 2), labels.ravel(), radius)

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


def _corners(rects: list[QRect]) -> Floats:
    return np.array([(rect.left(), rect.top()) for rect in rects], dtype=float)


def _frame(painter: QPainter, kind: _Kind, theme: Theme) -> None:
    color, weight = (theme.impossible, 2) if kind.is_impossible else (theme.rule, 1)
    ink, width = QColor(color), theme.px(weight)
    for rect in kind.rects:
        left, top, side = rect.left(), rect.top(), rect.width()
        for far in (0, side - width):  # quicker than a pen
            painter.fillRect(left, top + far, side, width, ink)
            painter.fillRect(left + far, top, width, side, ink)
