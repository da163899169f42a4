"""A column of controls that scrolls up and down."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QRegion, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFrame,
    QLabel,
    QScrollArea,
    QWidget,
)

from erm_gui.ui.style.properties import having

LEAST_LINES = 7  # of text
BOUNDLESS = 30_000  # pixels, so that a mask outlasts a change of size
KEPT_WHOLE = QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLabel


class Scroller(QScrollArea):
    """It is never narrower than what it holds."""

    def __init__(self, content: QWidget) -> None:
        self._is_fitting = False
        super().__init__()
        having(self, widgetResizable=True, frameShape=QFrame.Shape.NoFrame, widget=content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._content = content

    def minimumSizeHint(self) -> QSize:
        width = (
            self._content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
        )
        return QSize(width, LEAST_LINES * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt answers a resize of the content with another, without end if two sizes alternate."""
        if event.type() != QEvent.Type.Resize:
            return super().eventFilter(watched, event)
        if self._is_fitting:
            return False
        self._is_fitting = True
        try:
            return super().eventFilter(watched, event)
        finally:
            self._is_fitting = False

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class ControlScroller(Scroller):
    """It shows a control whole or not at all. Of two nested ones, only one scrolls."""

    def __init__(self, content: QWidget) -> None:
        self._is_unrolled = False
        super().__init__(content)
        self._settling = QTimer(self, singleShot=True, interval=0)
        self._settling.timeout.connect(self._settle)
        self.verticalScrollBar().valueChanged.connect(self._trim)
        self.verticalScrollBar().rangeChanged.connect(lambda: self._settling.start())

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        whole = max(self._content.sizeHint().height(), self._content.heightForWidth(self.width()))
        return QSize(least.width(), whole if self._is_unrolled else min(least.height(), whole))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt has a scroll area watch what it holds."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize) and self.isVisible():
            self._settling.start()
        return super().eventFilter(watched, event)

    def showEvent(self, event: QShowEvent) -> None:
        self._settling.start()

    def _settle(self) -> None:
        if outer := next(_scrollers_around(self), None):
            top = self.mapTo(outer._content, QPoint()).y()
            below = outer._content.contentsMargins().bottom()
            is_cramped = outer.height() - top - below < super().minimumSizeHint().height()
            if is_cramped != self._is_unrolled:
                self._is_unrolled = is_cramped
                self.updateGeometry()
        for inner in self.findChildren(ControlScroller):
            inner._settling.start()
        self._trim()

    def _trim(self) -> None:
        top = self.verticalScrollBar().value()
        edges, sliced = (top, top + self.viewport().height()), QRegion()
        scrolls = self.verticalScrollBar().maximum() > 0
        for control in self._content.findChildren(QWidget) if scrolls else ():
            if isinstance(control, KEPT_WHOLE):
                y, height = control.mapTo(self._content, QPoint()).y(), control.height()
                is_on_an_edge = any(y < edge < y + height for edge in edges)
                if is_on_an_edge and control.isVisible() and 2 * height < self.height():
                    sliced += QRegion(0, y, BOUNDLESS, height)
        shown = sliced if sliced.isEmpty() else QRegion(0, 0, BOUNDLESS, BOUNDLESS) - sliced
        if shown != self._content.mask():
            self._content.setMask(shown)  # an empty one hides nothing


def _scrollers_around(widget: QWidget) -> Iterator[Scroller]:
    """From the inside out."""
    holder = widget.parentWidget()
    while holder:
        if isinstance(holder, Scroller):
            yield holder
        holder = holder.parentWidget()


def scroll_to(*widgets: QWidget) -> None:
    """Once they are laid out. If not all fit, the last one wins."""
    for widget in widgets:
        QTimer.singleShot(20, widget, partial(_bring_into_view, widget))


def _bring_into_view(widget: QWidget) -> None:
    holder: QWidget | None = widget
    while holder:  # on a busy machine, a change of size has not yet reached them all
        QApplication.sendPostedEvents(holder, QEvent.Type.LayoutRequest)
        holder = holder.parentWidget()
    for area in _scrollers_around(widget):
        area.ensureWidgetVisible(widget, 0, 0)
