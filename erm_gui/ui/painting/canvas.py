"""Where marks are painted."""

import numpy as np
from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap, QPolygonF

from erm_gui.charts import Surface
from erm_gui.theory.arrays import Bools, Floats

_FRAGMENTS = PrimitiveArray(QPainter.PixmapFragment, 10)
_LINES = PrimitiveArray(QLineF, 4)


class Canvas:
    """A painter on a surface. What lies outside the exposed part may be left unpainted."""

    def __init__(self, painter: QPainter, surface: Surface, exposed: QRectF | None = None) -> None:
        self.painter, self.surface, self.theme = painter, surface, surface.theme
        self.is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        # Not the device's ratio: in an export, that is still the screen's.
        self.ratio = painter.deviceTransform().m11()
        self.exposed = exposed or rect_of(surface)
        self._middle = np.array([self.exposed.center().x(), self.exposed.center().y()])
        self._half = np.array([self.exposed.width(), self.exposed.height()]) / 2

    def exposes(self, centers: Floats, reach: Floats | float) -> Bools:
        """For each rectangle that reaches so far from its center."""
        near = np.abs(centers - self._middle) <= self._half + reach
        return near[:, 0] & near[:, 1]

    def stroke(self, ends: Floats) -> None:
        """A line for each row. Where they cross, they darken."""
        if self.is_raster:
            _LINES.resize(len(ends))
            _LINES.ndarray()[:] = ends
            self.painter.drawLines(*_LINES.drawargs())
        else:  # in a PDF, one `drawLines` is one shape
            for each in ends.tolist():
                self.painter.drawLine(QLineF(*each))

    def stamp(self, sprite: QPixmap, centers: Floats) -> None:
        """All in one call, as pyqtgraph's scatter plot does, and each on whole device pixels."""
        ratio, side, placing = self.ratio, sprite.width(), self.painter.deviceTransform()
        origin = np.array([placing.dx(), placing.dy()])
        _FRAGMENTS.resize(len(centers))
        fragments = _FRAGMENTS.ndarray()
        fragments[:, :2] = (np.rint(centers * ratio) + (np.rint(origin) - origin)) / ratio
        # The source rectangle, the scales, the rotation and the opacity.
        fragments[:, 2:] = 0, 0, side, side, 1 / ratio, 1 / ratio, 0, 1
        first, count = _FRAGMENTS.drawargs()
        self.painter.drawPixmapFragments(first, count, sprite)


def rect_of(surface: Surface) -> QRectF:
    return QRectF(0, 0, surface.width, surface.height)


def polygon(pixels: Floats) -> QPolygonF:
    result: QPolygonF = create_qpolygonf(len(pixels))
    if len(pixels):
        ndarray_from_qpolygonf(result)[:] = pixels
    return result


def blank(sprite: QPixmap, ratio: float) -> QPainter:
    sprite.fill(Qt.GlobalColor.transparent)
    painter = QPainter(sprite)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(ratio, ratio)
    return painter
