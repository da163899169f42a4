"""How each kind of mark is painted."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import ceil
from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPixmap,
)

from erm_gui.charts import Surface
from erm_gui.charts.labels import Label, Tag
from erm_gui.charts.marks import (
    FAINT,
    OUTLINES,
    TOOTH,
    Area,
    Band,
    Bitmap,
    Dots,
    Line,
    Mark,
    Segments,
    Shape,
    resampled,
)
from erm_gui.theory.arrays import Floats
from erm_gui.ui.painting.canvas import Canvas, blank, polygon, rect_of
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.style.lettering import draw_text
from erm_gui.ui.style.style_sheet import tinted

HATCH = 10  # pixels between its lines
SMOOTH = 50  # points, from which on a line is a curve


def paint(marks: Iterable[Mark], canvas: Canvas) -> None:
    for mark in marks:
        PAINTERS[type(mark)](mark, canvas)


def paint_copies(marks: Sequence[Mark], canvas: Canvas, surface: Surface, corners: Floats) -> None:
    """A small picture in several places. On a screen it is painted once, and then stamped."""

    def paint_one(painter: QPainter) -> None:
        painter.setClipRect(rect_of(surface))
        paint(marks, Canvas(painter, surface))

    if not marks:
        return
    if canvas.is_raster and len(corners) > 1:
        half = ceil(max(surface.width, surface.height) * canvas.ratio / 2)
        sprite = QPixmap(2 * half, 2 * half)
        with blank(sprite, canvas.ratio) as painter:
            paint_one(painter)
        canvas.stamp(sprite, corners + half / canvas.ratio)
        return
    for x, y in corners.tolist():
        canvas.painter.save()
        canvas.painter.translate(x, y)
        paint_one(canvas.painter)
        canvas.painter.restore()


def _line(line: Line, canvas: Canvas) -> None:
    pixels, scale = canvas.surface.pixels(line.points), canvas.theme.scale
    if len(pixels) > 2:  # a long curve is slow, even where it is clipped
        halves = np.diff(pixels, axis=0) / 2
        if not canvas.exposes(pixels[:-1] + halves, np.abs(halves) + line.reach(scale)).any():
            return
    if line.dash and canvas.is_raster:
        canvas.painter.fillPath(_dashes(line, canvas.surface), tinted(line.color, line.opacity))
    elif _shows_no_seams(line, canvas):  # in pieces, a wide curve is several times quicker
        canvas.painter.setPen(_pen(line, scale))
        canvas.stroke(np.hstack([pixels[:-1], pixels[1:]]))
    else:
        canvas.painter.setPen(_pen(line, scale))
        canvas.painter.drawPolyline(polygon(pixels))
    if line.combed:
        roots = resampled(pixels, 26 * scale)
        along = np.diff(roots, axis=0)
        left = along[:, ::-1] * [1, -1] / np.hypot(*along.T).clip(1e-9)[:, None]
        teeth = np.hstack([roots[1:], roots[1:] + left * TOOTH * scale])
        canvas.painter.setPen(QPen(tinted(line.color, line.opacity), 2 * scale))
        canvas.painter.drawLines([QLineF(*ends) for ends in teeth.tolist()])


def _shows_no_seams(line: Line, canvas: Canvas) -> bool:
    is_wide = line.width * canvas.theme.scale * canvas.ratio > 1
    return canvas.is_raster and is_wide and line.opacity <= FAINT and len(line.points) >= SMOOTH


def _segments(segments: Segments, canvas: Canvas) -> None:
    canvas.painter.setPen(_pen(segments, canvas.theme.scale))
    canvas.stroke(canvas.surface.pixels(segments.points).reshape(-1, 4))


def _pen(line: Line, scale: float) -> QPen:
    pen = QPen(tinted(line.color, line.opacity), line.width * scale)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if line.dash:
        pen.setDashPattern(line.dash)
    return pen


@lru_cache(maxsize=64)
def _dashes(line: Line, surface: Surface) -> QPainterPath:
    """Outlined once. A pen's dashes would shift with the patch that is being repainted."""
    path = QPainterPath()
    path.addPolygon(polygon(surface.pixels(line.points)))
    return QPainterPathStroker(_pen(line, surface.theme.scale)).createStroke(path)


def _area(area: Area, canvas: Canvas) -> None:
    painter, outline = canvas.painter, polygon(canvas.surface.pixels(area.points))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tinted(area.color, area.opacity))
    painter.drawPolygon(outline)
    if not area.hatching:
        return
    # With lines of its own, since a brush's pattern would be a bitmap in an export.
    around, inside = outline.boundingRect(), QPainterPath()
    inside.addPolygon(outline)
    top, bottom, spacing = around.top(), around.bottom(), HATCH * canvas.theme.scale
    sums = np.arange((around.left() + top) // spacing * spacing, around.right() + bottom, spacing)
    painter.save()
    painter.setClipPath(inside, Qt.ClipOperation.IntersectClip)
    painter.setPen(QPen(QColor(area.hatching), canvas.theme.scale))
    painter.drawLines([QLineF(s - top, top, s - bottom, bottom) for s in sums.tolist()])
    painter.restore()


def _dots(dots: Dots, canvas: Canvas) -> None:
    if not len(dots.points):
        return
    centers, theme = canvas.surface.pixels(dots.points.reshape(-1, 2)), canvas.theme
    centers = centers.compress(canvas.exposes(centers, dots.reach(theme.scale)), axis=0)
    look, radius = (dots.shape, dots.hollow, dots.color, theme.paper), dots.radius * theme.scale
    if not canvas.is_raster:  # SVG or PDF
        for x, y in centers.tolist():
            _marker(canvas.painter, QPointF(x, y), *look, radius)
    elif len(centers):
        canvas.stamp(_sprite(*look, round(radius, 1), canvas.ratio), centers)


@lru_cache(maxsize=256)
def _sprite(
    shape: Shape, hollow: bool, color: str, edge: str, radius: float, ratio: float
) -> QPixmap:
    """In the device's pixels. Stamping it is many times faster than drawing each marker."""
    half = ceil((1.5 * radius + 0.5) * ratio)
    sprite = QPixmap(2 * half, 2 * half)
    with blank(sprite, ratio) as painter:
        _marker(painter, QPointF(half / ratio, half / ratio), shape, hollow, color, edge, radius)
    return sprite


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


def _bitmap(bitmap: Bitmap, canvas: Canvas) -> None:
    rows, columns, _ = bitmap.colors.shape
    data = bitmap.colors[::-1].tobytes()
    image = QImage(data, columns, rows, 3 * columns, QImage.Format.Format_RGB888)
    target = polygon(canvas.surface.pixels(bitmap.box.corners)).boundingRect()
    canvas.painter.save()
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    canvas.painter.drawImage(target, image.convertToFormat(QImage.Format.Format_RGB32))
    canvas.painter.restore()


def _tag(tag: Tag, canvas: Canvas) -> None:
    painter, theme, rect = canvas.painter, canvas.theme, tag_rect(tag)
    if tag.leader:
        leader = QLineF(*tag.leader)
        painter.setPen(QPen(QColor(tag.color), 1.2 * theme.scale))
        painter.setBrush(QColor(tag.color))
        painter.drawLine(leader)
        painter.drawEllipse(leader.p2(), theme.scale, theme.scale)
    if not rect.adjusted(-1, -1, 1, 1).intersects(canvas.exposed):
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tinted(theme.paper, tag.backing))
    painter.drawRoundedRect(rect, theme.px(4), theme.px(4))
    painter.setFont(font_of(theme, tag.size, tag.bold))
    painter.setPen(QColor(tag.color))
    draw_text(painter, rect, Qt.AlignmentFlag.AlignCenter, tag.text)


def tag_rect(tag: Tag) -> QRectF:
    left, top, right, bottom = tag.edges
    return QRectF(left, top, right - left, bottom - top)


PAINTERS: dict[type[Mark], Callable[[Any, Canvas], None]] = {
    Line: _line,
    Segments: _segments,
    Area: _area,
    Band: _area,
    Dots: _dots,
    Bitmap: _bitmap,
    Tag: _tag,
    Label: lambda label, canvas: None,  # it is painted as the tag that placing makes of it
}
