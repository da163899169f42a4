"""A gallery of small pictures. Only those in view are ever drawn."""

from collections.abc import Callable, Iterable
from math import ceil

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from erm_gui.charts import Host, Surface
from erm_gui.charts.description import about_tile
from erm_gui.charts.marks import Mark
from erm_gui.charts.panel_parts import TileLook, Tiles
from erm_gui.charts.shared_marks import labeled_points
from erm_gui.charts.theme import Theme
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.painting.canvas import Canvas
from erm_gui.ui.painting.cursor import ARROWS
from erm_gui.ui.painting.painters import paint, paint_copies
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.narrator import Audible
from erm_gui.words.speech import spoken

SMALLEST_TILE = 62
SCROLLING_TILE = 90  # when they cannot all fit, they may as well be legible
MOST_COLUMNS = 5  # while scrolling; keeps a drag quick on a large screen


class Gallery(QAbstractScrollArea, Audible):
    """The arrows, Home and End choose a tile."""

    spoken_role, is_picture = QAccessible.Role.Chart, True

    def __init__(self, host: Host) -> None:
        super().__init__()
        having(self, frameShape=QFrame.Shape.NoFrame, accessibleName="Labelings")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._host, self._theme = host, Theme()
        self.surroundings: Callable[[], Iterable[str]] = list  # what its panel shows besides
        self._tiles: Tiles | None = None
        self._columns, self._side = 1, 1.0
        self._looks: list[tuple[TileLook, list[QRect]]] = []  # of the tiles in view
        self._dots: list[Mark] = []  # of them all, in pixels
        self._chosen: QRect | None = None
        self._tile = Surface(1, 1, Box(0, 1, 0, 1), self._theme)

    def display(self, tiles: Tiles, theme: Theme) -> None:
        before, self._tiles, self._theme = self._tiles, tiles, theme
        self._lay_out()
        if tiles.chosen is not None and not (before and before.chosen == tiles.chosen):
            self._reveal(tiles.chosen)
        self._fill()

    def spoken(self) -> list[str]:
        return [*map(spoken, self.surroundings()), *self.news()]

    def news(self) -> list[str]:
        tiles = self._tiles
        if not (self.hasFocus() and tiles and tiles.chosen is not None):
            return []
        return [spoken(about_tile(tiles, tiles.chosen))]

    def spoken_help(self) -> str:
        return "The arrows choose a labeling."

    def tile_rect(self, place: int) -> QRectF:
        """On whole pixels, so that all tiles are alike and their frames sharp."""
        row, column = divmod(place, self._columns)
        left = (self.viewport().width() - self._columns * self._side) / 2
        spare = self.height() - ceil(self._count / self._columns) * self._side
        top = max(spare / 2, 0) + row * self._side - self.verticalScrollBar().value()
        gap = self._theme.px(4)
        side = round(self._side) - 2 * gap
        return QRectF(round(left + column * self._side) + gap, round(top) + gap, side, side)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self._fill()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._fill()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (width, height) = self._theme, (self.width(), self.height())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), theme.paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            canvas = Canvas(painter, Surface(width, height, Box(0, width, height, 0), theme))
            for look, rects in self._looks:
                paint_copies(look.under, canvas, self._tile, _corners(rects))
            paint(self._dots, canvas)
            for look, rects in self._looks:
                paint_copies(look.over, canvas, self._tile, _corners(rects))
                _frame(painter, rects, look.is_impossible, theme)
            if self._chosen:
                out = 1.5 * theme.scale
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(theme.ink), 2 * out))
                painter.drawRoundedRect(
                    QRectF(self._chosen).adjusted(-out, -out, out, out), out, out
                )
            if self.hasFocus():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(theme.pick), theme.px(4)))
                painter.drawRect(self.viewport().rect())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        strides = {key: right - up * self._columns for key, (right, up) in ARROWS.items()}
        strides |= {Qt.Key.Key_Home: -self._count, Qt.Key.Key_End: self._count}
        if not (self._tiles and self._count and event.key() in strides):
            event.ignore()
            return
        chosen = -1 if self._tiles.chosen is None else self._tiles.chosen
        place = min(max(chosen + strides[Qt.Key(event.key())], 0), self._count - 1)
        self._host.change(self._tiles.choose(self._host.scene, place))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in self._places_in_view():
            if self._tiles and self.tile_rect(place).contains(event.position()):
                self._host.change(self._tiles.choose(self._host.scene, place))

    def _fill(self) -> None:
        tiles, theme, places = self._tiles, self._theme, self._places_in_view()
        self._looks, self._dots, self._chosen = [], [], None
        self.viewport().update()
        if tiles is None or not places:
            return
        rects = [self.tile_rect(place).toRect() for place in places]
        radius = min(self._side / theme.scale / (13 + len(tiles.points) * 0.8), 9)
        self._tile = Surface(rects[0].width(), rects[0].height(), tiles.box, theme)
        self._chosen = next(
            (r for at, r in zip(places, rects, strict=True) if at == tiles.chosen), None
        )
        alike: dict[int, tuple[TileLook, list[QRect]]] = {}
        for look, rect in zip(tiles.looks(places, radius), rects, strict=True):
            alike.setdefault(id(look), (look, []))[1].append(rect)
        self._looks = list(alike.values())
        spots = _corners(rects)[:, None] + self._tile.pixels(tiles.points)
        self._dots = labeled_points(
            theme, spots.reshape(-1, 2), tiles.labels(places).ravel(), radius
        )

    @property
    def _count(self) -> int:
        return self._tiles.length if self._tiles else 0

    def _lay_out(self) -> None:
        """The largest tiles that all fit; failing that, a size that scrolls."""
        theme, bar = self._theme, self.verticalScrollBar()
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


def _frame(painter: QPainter, rects: list[QRect], is_impossible: bool, theme: Theme) -> None:
    color, weight = (theme.impossible, 2) if is_impossible else (theme.muted, 1)
    ink, width = QColor(color), theme.px(weight)
    for rect in rects:
        left, top, side = rect.left(), rect.top(), rect.width()
        for far in (0, side - width):  # quicker than a pen
            painter.fillRect(left, top + far, side, width, ink)
            painter.fillRect(left + far, top, width, side, ink)
