"""The things a picture is made of. Places are in data units; sizes are pixels at scale 1."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen, QPixmap, QPolygonF

from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.style.theme import Theme, tinted

Shape = Literal["circle", "triangle", "square", "ring", "cross"]
SOLID, DASHED, DOTTED = (), (4.0, 1.8), (1.0, 1.4)
OUTLINES = {
    "triangle": np.array([[0, -1.35], [1.2, 0.8], [-1.2, 0.8]]),
    "square": np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * 0.9,
}


@dataclass(frozen=True)
class Canvas:
    """A painter, and the rectangle in which it shows a box of the data plane."""

    painter: QPainter
    rect: QRectF
    box: Box
    theme: Theme

    def pixels(self, points: Floats) -> Floats:
        stretch = [self.rect.width(), -self.rect.height()] / self.box.size
        corner = self.rect.left(), self.rect.bottom()
        return np.asarray((points - self.box.corners[0]) * stretch + corner)


@dataclass(frozen=True, eq=False)
class Mark:
    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def footprint(self, canvas: Canvas) -> Floats:
        """Pixels that labels should keep clear of."""
        return np.empty((0, 2))

    def __eq__(self, other: object) -> bool:
        return self is other or (
            type(self) is type(other)
            and all(
                np.array_equal(getattr(self, field.name), getattr(other, field.name))
                for field in fields(self)
            )
        )


@dataclass(frozen=True, eq=False)
class Line(Mark):
    points: Floats
    color: str
    width: float = 2.5
    dash: tuple[float, ...] = SOLID
    opacity: float = 1.0
    combed: bool = False  # with teeth on its left

    def paint(self, canvas: Canvas) -> None:
        pen = QPen(tinted(self.color, self.opacity), self.width * canvas.theme.scale)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if self.dash:
            pen.setDashPattern(self.dash)
        canvas.painter.setPen(pen)
        pixels = canvas.pixels(self.points)
        canvas.painter.drawPolyline(polygon(pixels))
        if self.combed:
            self._comb(canvas, pixels)

    def _comb(self, canvas: Canvas, pixels: Floats) -> None:
        roots = resampled(pixels, 26 * canvas.theme.scale)
        along = np.diff(roots, axis=0)
        left = along[:, ::-1] * [1, -1] / np.hypot(*along.T).clip(1e-9)[:, None]
        tips = roots[1:] + left * 9 * canvas.theme.scale
        canvas.painter.setPen(QPen(tinted(self.color, self.opacity), 2 * canvas.theme.scale))
        for ends in np.hstack([roots[1:], tips]).tolist():
            canvas.painter.drawLine(QLineF(*ends))

    def footprint(self, canvas: Canvas) -> Floats:
        if self.opacity < 0.5:
            return np.empty((0, 2))
        return resampled(canvas.pixels(self.points), 9 * canvas.theme.scale)


@dataclass(frozen=True, eq=False)
class Area(Mark):
    points: Floats
    color: str
    opacity: float

    @classmethod
    def between(
        cls, x: Floats, low: Floats | float, high: Floats | float, color: str, opacity: float
    ) -> "Area":
        return cls(np.vstack([curve(x, low), curve(x, high)[::-1]]), color, opacity)

    def paint(self, canvas: Canvas) -> None:
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        canvas.painter.setBrush(tinted(self.color, self.opacity))
        canvas.painter.drawPolygon(polygon(canvas.pixels(self.points)))


@dataclass(frozen=True, eq=False)
class Dots(Mark):
    points: Floats
    color: str
    radius: float = 6.0
    shape: Shape = "circle"

    def paint(self, canvas: Canvas) -> None:
        ratio = canvas.painter.device().devicePixelRatioF()
        radius = self.radius * canvas.theme.scale
        if canvas.painter.paintEngine().type() != QPaintEngine.Type.Raster:  # SVG or PDF
            for x, y in self._visible(canvas).tolist():
                _marker(
                    canvas.painter,
                    QPointF(x, y),
                    self.shape,
                    self.color,
                    canvas.theme.paper,
                    radius,
                )
            return
        sprite = _sprite(self.shape, self.color, canvas.theme.paper, round(radius, 1), ratio)
        corners = self._visible(canvas) - sprite.width() / ratio / 2
        draw = canvas.painter.drawPixmap
        for x, y in corners.round().astype(int).tolist():
            draw(x, y, sprite)

    def footprint(self, canvas: Canvas) -> Floats:
        centers = self._visible(canvas)
        if len(centers) > 100:
            return centers[:: len(centers) // 100]
        rim = OUTLINES["square"] * self.radius * canvas.theme.scale * 0.8
        return np.reshape(centers[:, None] + rim, (-1, 2))

    def _visible(self, canvas: Canvas) -> Floats:
        points = self.points.reshape(-1, 2)
        return canvas.pixels(points[canvas.box.grown(*canvas.box.size / 20).contains(points)])


@dataclass(frozen=True, eq=False)
class Picture(Mark):
    colors: np.typing.NDArray[np.uint8]  # RGB, with rows running upward
    box: Box

    def paint(self, canvas: Canvas) -> None:
        rows, columns, _ = self.colors.shape
        data = self.colors[::-1].tobytes()
        image = QImage(data, columns, rows, 3 * columns, QImage.Format.Format_RGB888)
        target = polygon(canvas.pixels(self.box.corners)).boundingRect()
        canvas.painter.save()
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        canvas.painter.drawImage(target, image.convertToFormat(QImage.Format.Format_RGB32))
        canvas.painter.restore()


def curve(x: ArrayLike, y: ArrayLike) -> Floats:
    return np.column_stack(np.broadcast_arrays(x, y)).astype(np.float64)


def rgb(color: str) -> Floats:
    value = QColor(color)
    return np.array([value.red(), value.green(), value.blue()], dtype=float)


def polygon(pixels: Floats) -> QPolygonF:
    result: QPolygonF = create_qpolygonf(len(pixels))
    ndarray_from_qpolygonf(result)[:] = pixels
    return result


def resampled(path: Floats, spacing: float) -> Floats:
    """Points at even distances along a path."""
    if len(path) < 2:
        return path
    distance = np.append(0, np.hypot(*np.diff(path, axis=0).T).cumsum())
    stops = np.arange(0, distance[-1] + 1e-9, max(spacing, distance[-1] / 1000))
    return np.column_stack([np.interp(stops, distance, axis) for axis in path.T])


@lru_cache(maxsize=256)
def _sprite(shape: Shape, color: str, edge: str, radius: float, ratio: float) -> QPixmap:
    """Stamping one picture is many times faster than drawing each marker."""
    half = int(1.5 * radius) + 2
    sprite = QPixmap(round(2 * half * ratio), round(2 * half * ratio))
    sprite.setDevicePixelRatio(ratio)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _marker(painter, QPointF(half, half), shape, color, edge, radius)
    return sprite


def _marker(
    painter: QPainter, center: QPointF, shape: Shape, color: str, edge: str, radius: float
) -> None:
    painter.setPen(QPen(QColor(edge), radius / 6))
    painter.setBrush(QColor(color))
    if shape == "ring":
        painter.setPen(QPen(QColor(color), max(radius / 7, 0.8)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
    if shape == "cross":
        for ink, width in ((edge, 0.7), (color, 0.4)):
            painter.setPen(QPen(QColor(ink), radius * width))
            for up in (-radius, radius):
                painter.drawLine(QLineF(-radius, -up, radius, up).translated(center))
    elif shape in OUTLINES:
        painter.drawPolygon(polygon(OUTLINES[shape] * radius).translated(center))
    else:
        painter.drawEllipse(center, radius, radius)
