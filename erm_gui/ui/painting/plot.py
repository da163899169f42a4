"""A pair of axes around a list of marks."""

import html
from collections.abc import Callable, Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QToolTip, QWidget

from erm_gui.glossary import explained
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.canvas import Canvas, Surface
from erm_gui.ui.plot.cursor import ARROWS, JUMPS, Cursor
from erm_gui.ui.plot.labels import Label, Tag, place_labels
from erm_gui.ui.plot.marks import Line, Mark, damage
from erm_gui.ui.style.theme import Theme
from erm_gui.wording import shortened

MOST_TICKS = 9
REACH = 13  # pixels within which the pointer is on a point
LINE_REACH = 8
READOUT_MILLISECONDS = 600_000  # for as long as the pointer rests
MOST_PATCHES = 60  # of a plot that are repainted apart; more cost more than they save


class Plot(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    """Its items are made once: a redraw only hands them new marks, and only if those differ."""

    reshaped = Signal()
    widest_tick = "−00"  # plots that leave room for the same one line up above each other
    key_hint = "arrows move · J, K jump"

    def __init__(
        self,
        x_scale: scales.Scale = scales.linear,
        y_scale: scales.Scale = scales.linear,
        equal_units: bool = False,
    ) -> None:
        super().__init__()
        self.theme = Theme()
        self.box = Box(0, 1, 0, 1)
        self.readout: Callable[[Floats], str] = lambda point: ""
        self.surface = Surface(0, 0, self.box, self.theme)
        self.x_scale, self.y_scale, self.equal_units = x_scale, y_scale, equal_units
        self.key_cursor = Cursor()
        self._dress: object = None
        self._titles = "", ""
        self._tags: list[Tag] | None = None  # None: not placed until the whole plot is painted
        # A PlotItem would build menus that nobody opens, at a cost to the launch.
        self._frame = self.addViewBox(0, 1, enableMenu=False)
        self._axes = [pg.AxisItem(side, linkView=self._frame) for side in ("bottom", "left")]
        self.addItem(self._axes[0], 1, 1)
        self.addItem(self._axes[1], 0, 0)
        for axis in self._axes:
            axis.hide()
        self.ci.setSpacing(0)
        self._frame.disableAutoRange()
        self._frame.sigResized.connect(self.reshaped)
        self.backdrop, self.foreground = _Layer(self, self._frame), _Layer(self, self._frame)
        self.backdrop.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.backdrop.hide()  # even an empty bitmap takes time to copy
        self.foreground.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.setCacheMode(self.CacheModeFlag.CacheNone)  # plain paper is quicker filled than copied
        self.viewport().setAutoFillBackground(False)  # the view paints its own paper
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAcceptDrops(False)  # they are for the window
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys to the window

    def frame(self, theme: Theme, box: Box, titles: tuple[str, str]) -> Box:
        """Set up the axes. Returns the box in view, which is wider when units must be equal."""
        pixels = self.pixel_size
        if self.equal_units:
            box = box.grown(*((pixels * (box.size / pixels).max() - box.size) / 2).tolist())
        dress = theme, box, titles, pixels.tolist(), self.width(), self.x_scale
        if dress != self._dress:
            self._dress, self.theme, self.box = dress, theme, box
            self._titles = titles
            self._dress_axes(titles)
            width, height = self.pixel_size.tolist()
            self.surface = Surface(width, height, box, theme)
            self.backdrop.renew()
            self.foreground.renew()
            self._tags = None
        return box

    def blank(self, theme: Theme) -> None:
        """Paper, for as long as there is nothing to set the axes by."""
        if self._dress is None:
            self.setBackground(theme.paper)
        elif theme != self.theme:
            self.frame(theme, self.box, self._titles)

    def display(self, marks: Sequence[Mark], backdrop: Sequence[Mark] = ()) -> None:
        """The backdrop is kept as a bitmap, so what a drag leaves alone belongs there."""
        old, new, old_tags = self.foreground.marks, list(marks), self._tags
        self.foreground.marks = new
        if list(backdrop) != self.backdrop.marks:
            self.backdrop.marks = list(backdrop)
            self.backdrop.setVisible(bool(backdrop))
            self.backdrop.update()
            self._repaint_all()
        elif old_tags is None:
            self._repaint_all()
        elif new != old:
            self._tags = None
            if self._repaint_changes(old, new):
                self._repaint_changes(old_tags, self.tags)

    @property
    def tags(self) -> list[Tag]:
        """The labels that found a place."""
        if self._tags is None:
            marks = self.backdrop.marks + self.foreground.marks
            if self.hasFocus():
                bottom = self.box.corners[:2].mean(axis=0)
                hint = Label(self.key_hint, self.theme.ink, bottom, None, False, backing=0.9)
                marks.insert(0, hint)
            self._tags = place_labels(self.surface, marks)
        return self._tags

    @property
    def placed_labels(self) -> list[tuple[str, QRectF]]:
        return [(tag.text, tag.rect) for tag in self.tags]

    @property
    def pixel_size(self) -> Floats:
        return np.maximum([self._frame.width(), self._frame.height()], 1.0)

    def point_at(self, position: QPointF) -> Floats:
        offset = position - self._frame.scenePos()
        share = np.array([offset.x(), self._frame.height() - offset.y()]) / self.pixel_size
        return np.asarray(self.box.corners[0] + share * self.box.size)

    def position_of(self, point: Floats) -> QPointF:
        x, y = (point - self.box.corners[0]) / self.box.size * self.pixel_size
        return QPointF(self._frame.scenePos()) + QPointF(x, self._frame.height() - y)

    def nearest(self, points: Floats, point: Floats, reach: float = REACH) -> int | None:
        """Which of the points the pointer is on, if any."""
        distances = np.hypot(*((points - point) / self.box.size * self.pixel_size).T)
        return int(distances.argmin()) if (distances <= reach * self.theme.scale).any() else None

    def _repaint_all(self) -> None:
        self._tags = None
        self.foreground.update()

    def _repaint_changes(self, old: Sequence[Mark], new: Sequence[Mark]) -> bool:
        """False if there were so many that all is repainted."""
        whole = self.surface.rect.adjusted(-2, -2, 2, 2)  # the frame clips a little further out
        origin = self._frame.scenePos()
        room = whole.width() * whole.height()
        for count, rect in enumerate(damage(old, new, self.surface)):
            inside = rect & whole
            room -= inside.width() * inside.height()
            if room < 0 or count > MOST_PATCHES:
                self.foreground.update()
                return False
            self.viewport().update(inside.translated(origin).toAlignedRect())
        return True

    def _dress_axes(self, titles: tuple[str, str]) -> None:
        theme, box = self.theme, self.box
        metrics = QFontMetrics(theme.font())
        line, (width, height) = metrics.height(), self.pixel_size
        x_scale, y_scale = self.x_scale, self.y_scale
        spacing = max(2.2 * line, height / MOST_TICKS)
        y_ticks = y_scale(box.bottom, box.top, max(height / spacing, 2))
        for crowding in (1, 1.3, 1.7, 2.5, 4, 10):
            x_ticks = x_scale(
                box.left, box.right, max(min(width / spacing, 2 * MOST_TICKS) / crowding, 1)
            )
            widest = max((metrics.horizontalAdvance(text) for _, text in x_ticks), default=0)
            if (widest + line / 2) * (len(x_ticks) - 1) <= width:
                break

        has_axes = (x_scale, y_scale) != (scales.unmarked, scales.unmarked)
        overhang = metrics.horizontalAdvance("00,000") * 0.62
        if self.equal_units or not has_axes:
            overhang = theme.px(8)
        # A title is centered on the frame, so the narrower margin beside that bounds it.
        rooms = int(width + overhang), int(height + line / 2)
        elided = [
            metrics.elidedText(shortened(title, 200), Qt.TextElideMode.ElideRight, room)
            for title, room in zip(titles, rooms, strict=True)
        ]
        self.setBackground(theme.paper)
        self._frame.setRange(xRange=box[:2], yRange=box[2:], padding=0)
        for axis, ticks, title in zip(self._axes, (x_ticks, y_ticks), elided, strict=True):
            axis.show()
            axis.enableAutoSIPrefix(False)
            axis.setPen(pg.mkPen(theme.muted if has_axes else None, width=theme.px(1)))
            axis.setTextPen(theme.muted)
            axis.setStyle(
                tickFont=theme.font(),
                tickLength=theme.px(4),
                tickTextOffset=theme.px(3),
                tickAlpha=255,
                hideOverlappingLabels=theme.px(50),  # a number is how far they may overhang
            )
            axis.setTicks([ticks])
            axis.setLabel(
                html.escape(title),
                color=theme.ink,
                **{"font-size": f"{theme.font().pixelSize()}px"},
            )
            axis.resizeEvent()  # only this centers a new title

        # Room comes in whole steps, so that other ticks seldom resize the plot and change again.
        longest = max(
            map(
                metrics.horizontalAdvance,
                [self.widest_tick if y_ticks else "", *(text for _, text in y_ticks)],
            )
        )
        x_title, y_title = (line + theme.px(2) if title else 0 for title in titles)
        self._axes[0].setHeight(has_axes * (line + theme.px(8) + x_title))
        self._axes[1].setWidth(has_axes * (longest + theme.px(10) + y_title))
        self.ci.setContentsMargins(theme.px(4), line / 2, overhang, theme.px(6))

    def sizeHint(self) -> QSize:
        return QSize(200, 120)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._read_out(self.point_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.key_cursor.walk(event, self.pixel_size / self.theme.scale)
        elif event.key() in JUMPS:
            self.key_cursor.jump(JUMPS[Qt.Key(event.key())], self.foreground.marks, self.box)
        else:
            event.ignore()
            return
        self._read_out(self.key_cursor.point(self.box))
        self.foreground.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._repaint_all()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._repaint_all()

    def explanation(self, point: Floats) -> str:
        """What the words at a place mean, or else the readout, or else what the line there is."""
        place = self.position_of(point)
        for axis, title in zip(self._axes, self._titles, strict=True):
            if axis.label.sceneBoundingRect().contains(place):
                return explained(title)
        if not self.box.contains(point):
            return ""
        place -= self._frame.scenePos()
        words = next((tag.text for tag in self.tags if tag.rect.contains(place)), "")
        return explained(words) or self.readout(point) or explained(self._line_at(place))

    def _line_at(self, place: QPointF) -> str:
        """A line is named by the first label of its color."""
        marks = self.foreground.marks + self.backdrop.marks
        for line in (mark for mark in marks if isinstance(mark, Line)):
            distances = np.hypot(*(line.footprint(self.surface) - (place.x(), place.y())).T)
            if (distances < self.theme.px(LINE_REACH)).any():
                return next((tag.text for tag in self.tags if tag.color == line.color), "")
        return ""

    def _read_out(self, point: Floats) -> None:
        text = self.explanation(point)
        if "<" in text:  # it may quote a table, and Qt would take that for markup
            text = f"<p style='white-space: pre'>{html.escape(text)}"
        place = self.mapToGlobal(self.position_of(point).toPoint())
        QToolTip.showText(place, text, self, QRect(), READOUT_MILLISECONDS)

    def viewportEvent(self, event: QEvent) -> bool:
        # Qt would replace the readout with an empty tooltip.
        return event.type() == QEvent.Type.ToolTip or bool(super().viewportEvent(event))

    # pyqtgraph's own panning and zooming would go around the scene.
    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Layer(QGraphicsItem):
    def __init__(self, plot: Plot, frame: QGraphicsItem) -> None:
        super().__init__(frame)
        self.marks: list[Mark] = []
        self._plot, self._rect = plot, QRectF()

    def renew(self) -> None:
        self.prepareGeometryChange()
        self._rect = self._plot.surface.rect
        self.update()

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        plot = self._plot
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        in_front = self is plot.foreground
        exposed = option.exposedRect if in_front else None  # type: ignore[attr-defined]
        canvas = Canvas(painter, plot.surface, exposed)
        for mark in self.marks:
            mark.paint(canvas)
        if in_front:
            if plot.hasFocus():
                plot.key_cursor.paint(canvas)
            for tag in plot.tags:
                tag.paint(canvas)
