"""What can be laid over the whole window: black, a spotlight, or a pen’s strokes."""

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QCursor,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

FOLLOW_MILLISECONDS = 16
SPOT_SHARE = 0.15  # its radius against the window's height
SHADE = QColor(0, 0, 0, 130)
# No idea has this lime, and its rim sets it off from any paper. Widths are against the height.
INK, INK_SHARE = QColor("#a6f000"), 0.0065
RIM, RIM_SHARE = QColor("#1a2600"), 0.0105


class Overlay(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()

    def toggle(self) -> None:
        self.setGeometry(self.window().rect())
        self.setVisible(self.isHidden())
        self.raise_()


class Blackout(Overlay):
    def paintEvent(self, event: QPaintEvent) -> None:
        self.setCursor(Qt.CursorShape.BlankCursor)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Spotlight(Overlay):
    """The mouse works through it."""

    def __init__(self, window: QWidget) -> None:
        self._spot = QRect()
        self._timer = QTimer(window, interval=FOLLOW_MILLISECONDS)
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer.timeout.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        light = QRadialGradient(QPointF(self._spot.center()), self._spot.width() / 2)
        light.setColorAt(0.9, Qt.GlobalColor.transparent)
        light.setColorAt(1, SHADE)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), light)

    def _follow(self) -> None:
        center = self.mapFromGlobal(QCursor.pos())
        reach = QPoint(1, 1) * round(SPOT_SHARE * self.height())
        before, self._spot = self._spot, QRect(center - reach, center + reach)
        if before != self._spot:
            self.update(before.united(self._spot))


class Pen(Overlay):
    """Its strokes go when it is put away. It never takes the focus, so keys work as ever."""

    def __init__(self, window: QWidget) -> None:
        self.curves: list[QPainterPath] = []  # in shares of the width and height
        self._sheet = QPixmap()  # stroking them all for each frame would slow the window
        self._tip: tuple[QPointF, QPointF] | None = None  # where the ink ends, and the pointer
        super().__init__(window)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def wipe(self) -> None:
        self.curves, self._tip = [], None
        self._redraw()

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as when the window is minimized
            self.wipe()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._sheet)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.wipe()
        elif event.button() == Qt.MouseButton.LeftButton:
            point = self._share(event)
            self._tip = point, point
            self._extend(point + QPointF(1e-4, 0), point)  # a dot

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Curves that join halfway between the pointer's places meet without corners."""
        if self._tip:
            point = self._share(event)
            self._extend((self._tip[1] + point) * 0.5, point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._extend(self._share(event), self._share(event))
        self._tip = None

    def _share(self, event: QMouseEvent) -> QPointF:
        return QPointF(event.position().x() / self.width(), event.position().y() / self.height())

    def _extend(self, end: QPointF, pointer: QPointF) -> None:
        if self._tip:
            curve = QPainterPath(self._tip[0])
            curve.quadTo(self._tip[1], end)
            self._tip = end, pointer
            self.curves.append(curve)
            self._stroke(curve)

    def _redraw(self) -> None:
        if self.isHidden():
            self._sheet = QPixmap()
            return
        self._sheet = QPixmap(self.size() * self.devicePixelRatio())
        self._sheet.setDevicePixelRatio(self.devicePixelRatio())
        self._sheet.fill(Qt.GlobalColor.transparent)
        for curve in self.curves:
            self._stroke(curve)
        self.update()

    def _stroke(self, curve: QPainterPath) -> None:
        path = QTransform.fromScale(self.width(), self.height()).map(curve)
        mode = QPainter.CompositionMode
        with QPainter(self._sheet) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for color, share, order in (
                (RIM, RIM_SHARE, mode.CompositionMode_DestinationOver),  # under earlier ink
                (INK, INK_SHARE, mode.CompositionMode_SourceOver),
            ):
                pen = QPen(color, share * self.height())
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.setCompositionMode(order)
                painter.strokePath(path, pen)
        reach = round(RIM_SHARE * self.height()) + 2
        self.update(path.boundingRect().toAlignedRect().adjusted(-reach, -reach, reach, reach))
