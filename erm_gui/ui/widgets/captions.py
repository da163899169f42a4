"""Plain text that fits itself to its room."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from erm_gui.ui.style.properties import having
from erm_gui.words.glossary import explained
from erm_gui.words.phrases import shortened


class Paragraph(QLabel):
    """As tall as its lines. A form would hold a plain label to the height of a guessed width."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)

    def heightForWidth(self, width: int) -> int:
        return super().heightForWidth(min(width, self.width()))

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.heightForWidth(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        QTimer.singleShot(0, self, self.updateGeometry)  # a layout at work would not listen


class Caption(QLabel):
    """At one width it only ever grows, so the picture above does not jump during a drag."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setContentsMargins(6, 0, 6, 0)
        self._text = ""
        self._measured_for: object = None

    def say(self, text: str) -> None:
        metrics = self.fontMetrics()
        setting = self.width(), metrics.height()
        if setting == self._measured_for and text == self.text():
            return
        self._text = text  # setText would have the whole window laid out again
        self.setAccessibleName(text)
        self.update()
        needed = max(self.heightForWidth(self.width()), 2 * metrics.lineSpacing())
        least = self.height() if setting == self._measured_for else 0
        self._measured_for = setting
        self.setFixedHeight(max(self._headroom + needed, least))

    def text(self) -> str:
        return self._text

    def heightForWidth(self, width: int) -> int:
        room = self.contentsRect().adjusted(0, 0, width - self.width(), 10_000)
        return self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, self._text).height()

    def start_afresh(self) -> None:
        self._measured_for = None

    def hasHeightForWidth(self) -> bool:
        return False

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.say(self.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = self.alignment() | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
        room = self.contentsRect().adjusted(0, self._headroom, 0, 0)
        if self.alignment() & Qt.AlignmentFlag.AlignHCenter:
            spare = (self.width() - self.balanced_width) // 2
            room.adjust(spare, 0, -spare, 0)
        with QPainter(self) as painter:
            painter.drawText(room, flags, self.text())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), explained(self._text, phrases=False), self)
            return True
        return super().event(event)

    @property
    def balanced_width(self) -> int:
        """About the least that takes no more lines, so that no last word stands alone."""
        height, metrics = self.heightForWidth(self.width()), self.fontMetrics()
        lines = max(round(height / metrics.lineSpacing()), 1)
        least = metrics.horizontalAdvance(self._text) // lines + 2 * metrics.height()
        widths = range(least, self.width() * (lines > 1), metrics.height())
        return next((each for each in widths if self.heightForWidth(each) <= height), self.width())

    @property
    def _headroom(self) -> int:
        """The hat of ĥ stands above the font's ascent, where QLabel would cut it off."""
        return self.fontMetrics().height() // 8


class ElidedLabel(QLabel):
    """Takes whatever room is left, and ends in … if that is too little."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, indent=8)
        having(self, objectName="heading")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._whole = ""

    def say(self, text: str) -> None:
        self._whole, room = text, self.width() - 2 * self.indent()
        self.setText(
            self.fontMetrics().elidedText(shortened(text, 100), Qt.TextElideMode.ElideRight, room)
        )

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.say(self._whole)
