"""A pair of axes around a list of marks."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QToolTip, QWidget

from erm_gui.charts import Chart, Dots, Size, Surface, scales
from erm_gui.charts.description import about_chart, about_place
from erm_gui.charts.labels import Label, Tag, place_labels
from erm_gui.charts.marks import Line, Mark
from erm_gui.charts.theme import Theme
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.painting.canvas import Canvas, rect_of
from erm_gui.ui.painting.cursor import ARROWS, JUMPS, Cursor
from erm_gui.ui.painting.damage import damage
from erm_gui.ui.painting.painters import paint, tag_rect
from erm_gui.ui.style.fonts import font_of, text_size
from erm_gui.ui.style.lettering import elided, qt_html
from erm_gui.ui.style.properties import tip_of
from erm_gui.ui.widgets.narrator import Audible, note_change
from erm_gui.words.glossary import explained
from erm_gui.words.speech import spoken

MOST_TICKS = 9
LINE_REACH = 8
READOUT_MILLISECONDS = 600_000  # for as long as the pointer rests
MOST_PATCHES = 60  # of a plot that are repainted apart; more cost more than they save


class Plot(pg.GraphicsLayoutWidget, Audible):  # type: ignore[misc]
    """Its items are made once: a redraw only hands them new marks, and only if those differ."""

    reshaped = Signal()
    spoken_role, is_picture = QAccessible.Role.Chart, True

    def __init__(self) -> None:
        super().__init__()
        self.chart, self.theme = Chart(Box(0, 1, 0, 1)), Theme()
        self.surface = Surface(0, 0, self.box, self.theme)
        self.key_cursor = Cursor()
        self.surroundings: Callable[[], Iterable[str]] = list  # what its panel shows besides
        self._dress: object = None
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
        self.backdrop, self.foreground = _Sheet(self, self._frame), _Sheet(self, self._frame)
        self.backdrop.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.backdrop.hide()  # even an empty bitmap takes time to copy
        self.foreground.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.setCacheMode(self.CacheModeFlag.CacheNone)  # plain paper is quicker filled than copied
        self.viewport().setAutoFillBackground(False)  # the view paints its own paper
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAcceptDrops(False)  # they are for the window
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys to the window

    @property
    def box(self) -> Box:
        return self.chart.box

    @property
    def key_hint(self) -> str:
        return "arrows move · J, K jump"

    def readout(self, point: Floats) -> str:
        return self.chart.readout(point)

    def spoken(self) -> list[str]:
        return list(map(spoken, [*self.surroundings(), *about_chart(self.chart)]))

    def news(self) -> list[str]:
        if not self.hasFocus():
            return []
        return [spoken(about_place(self.chart, self.surface, self.key_cursor.point(self.box)))]

    def spoken_help(self) -> str:
        return "The arrows move a cursor, and J and K take it from marker to marker."

    def room(self, theme: Theme) -> Size:
        width, height = self.pixel_size.tolist()
        return Size(width, height, theme, text_size)

    def display(self, chart: Chart, theme: Theme) -> None:
        self.chart, self.theme = chart, theme
        frame = chart.box, chart.titles, chart.axes, chart.equal_units
        if (dress := (theme, frame, self.pixel_size.tolist(), self.width())) != self._dress:
            self._dress = dress
            self._dress_axes()
            width, height = self.pixel_size.tolist()
            self.surface = Surface(width, height, chart.box, theme)
            self.backdrop.renew()
            self.foreground.renew()
            self._tags = None
        old, new, old_tags = self.foreground.marks, list(chart.marks), self._tags
        backdrop = chart.backdrop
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
            self._tags = place_labels(self.surface, marks, text_size)
        return self._tags

    @property
    def placed_labels(self) -> list[tuple[str, QRectF]]:
        return [(tag.text, tag_rect(tag)) for tag in self.tags]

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

    def _repaint_all(self) -> None:
        self._tags = None
        self.foreground.update()

    def _repaint_changes(self, old: Sequence[Mark], new: Sequence[Mark]) -> bool:
        """False if there were so many that all is repainted."""
        whole = rect_of(self.surface).adjusted(-2, -2, 2, 2)  # the frame clips a little further out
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

    def _dress_axes(self) -> None:
        theme, box, titles = self.theme, self.box, self.chart.titles
        metrics = QFontMetrics(font_of(theme))
        line, (width, height) = metrics.height(), self.pixel_size
        x_scale, y_scale = self.chart.axes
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
        if self.chart.equal_units or not has_axes:
            overhang = theme.px(8)
        # A title is centered on the frame, so the narrower margin beside that bounds it.
        rooms = int(width + overhang), int(height + line / 2)
        fitting = [
            elided(title, font_of(theme), room) for title, room in zip(titles, rooms, strict=True)
        ]
        self.setBackground(theme.paper)
        self._frame.setRange(xRange=box[:2], yRange=box[2:], padding=0)
        for axis, ticks, title in zip(self._axes, (x_ticks, y_ticks), fitting, strict=True):
            axis.show()
            axis.enableAutoSIPrefix(False)
            axis.setPen(pg.mkPen(theme.muted if has_axes else None, width=theme.px(1)))
            axis.setTextPen(theme.muted)
            axis.setStyle(
                tickFont=font_of(theme),
                tickLength=theme.px(4),
                tickTextOffset=theme.px(3),
                tickAlpha=255,
                hideOverlappingLabels=theme.px(50),  # a number is how far they may overhang
            )
            axis.setTicks([ticks])
            axis.label.setFont(font_of(theme))
            axis.setLabel(qt_html(title), color=theme.ink)
            axis.resizeEvent()  # only this centers a new title

        # Room comes in whole steps, so that other ticks seldom resize the plot and change again.
        longest = max(
            map(
                metrics.horizontalAdvance,
                [self.chart.widest_tick if y_ticks else "", *(text for _, text in y_ticks)],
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
            self.key_cursor.jump(Qt.Key(event.key()), self.foreground.marks, self.box)
        else:
            event.ignore()
            return
        self._read_out(self.key_cursor.point(self.box))
        self.foreground.update()
        note_change()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._repaint_all()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._repaint_all()

    def explanation(self, point: Floats) -> str:
        """What the words at a place mean, or else the readout, or else what the line there is."""
        place = self.position_of(point)
        for axis, title in zip(self._axes, self.chart.titles, strict=True):
            if axis.label.sceneBoundingRect().contains(place):
                return explained(title)
        if not self.box.contains(point):
            return ""
        place -= self._frame.scenePos()
        words = next((tag.text for tag in self.tags if tag_rect(tag).contains(place)), "")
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
        text = tip_of(self.explanation(point))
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


class _Sheet(QGraphicsItem):
    def __init__(self, plot: Plot, frame: QGraphicsItem) -> None:
        super().__init__(frame)
        self.marks: list[Mark] = []
        self._plot, self._rect = plot, QRectF()

    def renew(self) -> None:
        self.prepareGeometryChange()
        self._rect = rect_of(self._plot.surface)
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
        paint(self.marks, canvas)
        if in_front:
            if plot.hasFocus():
                plot.key_cursor.paint(canvas)
            paint(plot.tags, canvas)
            paint((m for m in self.marks if isinstance(m, Dots) and m.over_labels), canvas)
