"""The things a picture is made of. Places are in data units; sizes are pixels at scale 1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPixmap,
    QPolygonF,
)

from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.plot.canvas import Canvas, Surface
from erm_gui.ui.style.theme import tinted

Shape = Literal["circle", "triangle", "square", "ring", "cross"]
SOLID, DASHED, DOTTED = (), (4.0, 1.8), (1.0, 1.4)
OUTLINES = {
    "triangle": np.array([[0, -1.35], [1.2, 0.8], [-1.2, 0.8]]),
    "square": np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * 0.9,
}
TOOTH, HATCH = 9, 10
FEW_DOTS = 24  # that are worth repainting one by one


@dataclass(frozen=True, eq=False)
class Mark:
    """Marks that look alike are equal, so what follows from one can be cached."""

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def footprint(self, surface: Surface) -> Floats:
        """Pixels that labels should keep clear of."""
        return np.empty((0, 2))

    def extent(self, surface: Surface) -> QRectF:
        """It paints nothing outside."""
        return surface.rect

    def damage(self, earlier: "Mark", surface: Surface) -> list[QRectF]:
        """What must be repainted when it takes the place of another."""
        old, new = earlier.extent(surface), self.extent(surface)
        return [old | new] if old.intersects(new) else [old, new]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Mark) and self._key == other._key)

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def _key(self) -> tuple[object, ...]:
        values = (getattr(self, name) for name in self.__dataclass_fields__)
        return type(self), *[
            (each.shape, each.tobytes()) if isinstance(each, np.ndarray) else each
            for each in values
        ]


@dataclass(frozen=True, eq=False)
class Line(Mark):
    points: Floats
    color: str
    width: float = 2.5
    dash: tuple[float, ...] = SOLID
    opacity: float = 1.0
    combed: bool = False  # with teeth on its left

    def paint(self, canvas: Canvas) -> None:
        pixels = canvas.surface.pixels(self.points)
        if len(pixels) > 2:  # a long curve is slow, even where it is clipped
            halves = np.diff(pixels, axis=0) / 2
            reach = np.abs(halves) + self._reach(canvas.surface)
            if not canvas.exposes(pixels[:-1] + halves, reach).any():
                return
        if self.dash and canvas.is_raster:
            canvas.painter.fillPath(_dashes(self, canvas.surface), tinted(self.color, self.opacity))
        else:
            canvas.painter.setPen(self.pen(canvas.theme.scale))
            canvas.painter.drawPolyline(polygon(pixels))
        if self.combed:
            self._comb(canvas, pixels)

    def pen(self, scale: float) -> QPen:
        pen = QPen(tinted(self.color, self.opacity), self.width * scale)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if self.dash:
            pen.setDashPattern(self.dash)
        return pen

    def _comb(self, canvas: Canvas, pixels: Floats) -> None:
        roots = resampled(pixels, 26 * canvas.theme.scale)
        along = np.diff(roots, axis=0)
        left = along[:, ::-1] * [1, -1] / np.hypot(*along.T).clip(1e-9)[:, None]
        tips = roots[1:] + left * TOOTH * canvas.theme.scale
        canvas.painter.setPen(QPen(tinted(self.color, self.opacity), 2 * canvas.theme.scale))
        canvas.painter.drawLines([QLineF(*ends) for ends in np.hstack([roots[1:], tips]).tolist()])

    def footprint(self, surface: Surface) -> Floats:
        if self.opacity < 0.5:
            return np.empty((0, 2))
        return resampled(surface.pixels(self.points), 9 * surface.theme.scale)

    def extent(self, surface: Surface) -> QRectF:
        return _around(surface.pixels(self.points), self._reach(surface))

    def _reach(self, surface: Surface) -> float:
        return (self.width + self.combed * (TOOTH + 1)) * surface.theme.scale + 1


@dataclass(frozen=True, eq=False)
class Area(Mark):
    points: Floats
    color: str
    opacity: float
    hatching: str = ""  # the color of slanted lines across it

    @classmethod
    def between(
        cls, x: Floats, low: Floats | float, high: Floats | float, color: str, opacity: float
    ) -> "Area":
        return cls(np.vstack([curve(x, low), curve(x, high)[::-1]]), color, opacity)

    def paint(self, canvas: Canvas) -> None:
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        canvas.painter.setBrush(tinted(self.color, self.opacity))
        outline = polygon(canvas.surface.pixels(self.points))
        canvas.painter.drawPolygon(outline)
        if self.hatching:
            self._hatch(canvas, outline)

    def _hatch(self, canvas: Canvas, outline: QPolygonF) -> None:
        """With lines of its own, since a brush's pattern would be a bitmap in an export."""
        painter, around, inside = canvas.painter, outline.boundingRect(), QPainterPath()
        inside.addPolygon(outline)
        top, bottom, spacing = around.top(), around.bottom(), HATCH * canvas.theme.scale
        sums = np.arange(
            (around.left() + top) // spacing * spacing, around.right() + bottom, spacing
        )
        painter.save()
        painter.setClipPath(inside, Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(QColor(self.hatching), canvas.theme.scale))
        painter.drawLines([QLineF(s - top, top, s - bottom, bottom) for s in sums.tolist()])
        painter.restore()

    def extent(self, surface: Surface) -> QRectF:
        return _around(surface.pixels(self.points), 1)


@dataclass(frozen=True, eq=False)
class Dots(Mark):
    points: Floats
    color: str
    radius: float = 6.0
    shape: Shape = "circle"
    hollow: bool = False

    def paint(self, canvas: Canvas) -> None:
        if not len(self.points):
            return
        centers, theme = self._centers(canvas.surface), canvas.theme
        centers = centers.compress(canvas.exposes(centers, self._reach(canvas.surface)), axis=0)
        look = self.shape, self.hollow, self.color, theme.paper
        radius = self.radius * theme.scale
        if not canvas.is_raster:  # SVG or PDF
            for x, y in centers.tolist():
                _marker(canvas.painter, QPointF(x, y), *look, radius)
        elif len(centers):
            _stamp(canvas, _sprite(*look, round(radius, 1), canvas.ratio), centers)

    def footprint(self, surface: Surface) -> Floats:
        points = self.points.reshape(-1, 2)
        near = np.flatnonzero(surface.surroundings.contains(points))
        if len(near) > 100:
            return surface.pixels(points[near[:: len(near) // 100]])
        centers = surface.pixels(points[near])
        rim = OUTLINES["square"] * self.radius * surface.theme.scale * 0.8
        return np.reshape(centers[:, None] + rim, (-1, 2))

    def extent(self, surface: Surface) -> QRectF:
        return _around(self._centers(surface), self._reach(surface))

    def damage(self, earlier: Mark, surface: Surface) -> list[QRectF]:
        if not isinstance(earlier, Dots) or self._look != earlier._look:
            return super().damage(earlier, surface)
        old, new = earlier.points.reshape(-1, 2), self.points.reshape(-1, 2)
        shared = min(len(old), len(new))
        moved = np.flatnonzero(old[:shared] != new[:shared]) // 2  # twice, if along both axes
        if 2 * len(moved) + abs(len(old) - len(new)) > FEW_DOTS:
            return super().damage(earlier, surface)
        spots = np.concatenate([old[moved], new[moved], old[shared:], new[shared:]])
        return [_around(spot, self._reach(surface)) for spot in surface.pixels(spots)[:, None]]

    @property
    def _look(self) -> object:
        return self.color, self.radius, self.shape, self.hollow

    def _centers(self, surface: Surface) -> Floats:
        return surface.pixels(self.points.reshape(-1, 2))

    def _reach(self, surface: Surface) -> float:
        return 1.5 * self.radius * surface.theme.scale + 3


@dataclass(frozen=True, eq=False)
class Picture(Mark):
    colors: np.typing.NDArray[np.uint8]  # RGB, with rows running upward
    box: Box

    def paint(self, canvas: Canvas) -> None:
        rows, columns, _ = self.colors.shape
        data = self.colors[::-1].tobytes()
        image = QImage(data, columns, rows, 3 * columns, QImage.Format.Format_RGB888)
        target = polygon(canvas.surface.pixels(self.box.corners)).boundingRect()
        canvas.painter.save()
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        canvas.painter.drawImage(target, image.convertToFormat(QImage.Format.Format_RGB32))
        canvas.painter.restore()


def damage(old: Sequence[Mark], new: Sequence[Mark], surface: Surface) -> Iterator[QRectF]:
    """Where two pictures may differ. Order counts, since later marks cover earlier ones."""
    for before, after in zip(old, new, strict=False):
        if before != after:
            yield from after.damage(before, surface)
    for mark in (*old[len(new) :], *new[len(old) :]):
        yield mark.extent(surface)


def paint_copies(canvas: Canvas, marks: Sequence[Mark], surface: Surface, corners: Floats) -> None:
    """A small picture in several places. On a screen it is painted once, and then stamped."""

    def paint(painter: QPainter) -> None:
        painter.setClipRect(surface.rect)
        small = Canvas(painter, surface)
        for mark in marks:
            mark.paint(small)

    if not marks:
        return
    if canvas.is_raster and len(corners) > 1:
        half = ceil(max(surface.width, surface.height) * canvas.ratio / 2)
        sprite = QPixmap(2 * half, 2 * half)
        with _blank(sprite, canvas.ratio) as painter:
            paint(painter)
        _stamp(canvas, sprite, corners + half / canvas.ratio)
        return
    for x, y in corners.tolist():
        canvas.painter.save()
        canvas.painter.translate(x, y)
        paint(canvas.painter)
        canvas.painter.restore()


def curve(x: ArrayLike, y: ArrayLike) -> Floats:
    points = np.empty((np.broadcast(x, y).size, 2))
    points[:, 0], points[:, 1] = x, y
    return points


def rgb(color: str) -> Floats:
    value = QColor(color)
    return np.array([value.red(), value.green(), value.blue()], dtype=float)


def polygon(pixels: Floats) -> QPolygonF:
    result: QPolygonF = create_qpolygonf(len(pixels))
    if len(pixels):
        ndarray_from_qpolygonf(result)[:] = pixels
    return result


def resampled(path: Floats, spacing: float) -> Floats:
    """Points at even distances along a path."""
    if len(path) < 2:
        return path
    distance = np.append(0, np.hypot(*np.diff(path, axis=0).T).cumsum())
    stops = np.arange(0, distance[-1] + 1e-9, max(spacing, distance[-1] / 1000))
    return np.column_stack([np.interp(stops, distance, axis) for axis in path.T])


def _around(pixels: Floats, reach: float) -> QRectF:
    if not len(pixels):
        return QRectF()
    return polygon(pixels).boundingRect().adjusted(-reach, -reach, reach, reach)


@lru_cache(maxsize=64)
def _dashes(line: Line, surface: Surface) -> QPainterPath:
    """Outlined once. A pen's dashes would shift with the patch that is being repainted."""
    path = QPainterPath()
    path.addPolygon(polygon(surface.pixels(line.points)))
    return QPainterPathStroker(line.pen(surface.theme.scale)).createStroke(path)


@lru_cache(maxsize=256)
def _sprite(
    shape: Shape, hollow: bool, color: str, edge: str, radius: float, ratio: float
) -> QPixmap:
    """In the device's pixels. Stamping it is many times faster than drawing each marker."""
    half = ceil((1.5 * radius + 0.5) * ratio)
    sprite = QPixmap(2 * half, 2 * half)
    with _blank(sprite, ratio) as painter:
        _marker(painter, QPointF(half / ratio, half / ratio), shape, hollow, color, edge, radius)
    return sprite


def _blank(sprite: QPixmap, ratio: float) -> QPainter:
    sprite.fill(Qt.GlobalColor.transparent)
    painter = QPainter(sprite)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(ratio, ratio)
    return painter


_FRAGMENTS = PrimitiveArray(QPainter.PixmapFragment, 10)


def _stamp(canvas: Canvas, sprite: QPixmap, centers: Floats) -> None:
    """All in one call, as pyqtgraph's scatter plot does, and each on whole device pixels."""
    painter, ratio, side = canvas.painter, canvas.ratio, sprite.width()
    placing = painter.deviceTransform()
    origin = np.array([placing.dx(), placing.dy()])
    _FRAGMENTS.resize(len(centers))
    fragments = _FRAGMENTS.ndarray()
    fragments[:, :2] = (np.rint(centers * ratio) + (np.rint(origin) - origin)) / ratio
    # The source rectangle, the scales, the rotation and the opacity.
    fragments[:, 2:] = 0, 0, side, side, 1 / ratio, 1 / ratio, 0, 1
    first, count = _FRAGMENTS.drawargs()
    painter.drawPixmapFragments(first, count, sprite)


def _marker(
    painter: QPainter,
    center: QPointF,
    shape: Shape,
    hollow: bool,
    color: str,
    edge: str,
    radius: float,
) -> None:
    painter.setPen(QPen(QColor(edge), radius / 6))
    painter.setBrush(QColor(color))
    if hollow or shape == "ring":
        painter.setPen(QPen(QColor(color), max(radius / (3 if hollow else 7), 0.8)))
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
