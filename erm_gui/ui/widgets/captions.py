"""Plain text that fits itself to its room."""

from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QAccessible, QHelpEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from erm_gui.ui.style.lettering import draw_text, elided, is_styled, text_extent, text_width
from erm_gui.ui.style.properties import having, tip_of
from erm_gui.ui.widgets.narrator import Audible, note_change
from erm_gui.words.glossary import explained
from erm_gui.words.scripts import plain_text
from erm_gui.words.speech import spoken


class TextLabel(QLabel, Audible):
    """Never takes its text for markup, and draws its scripts. Qt knows only the plain spelling."""

    is_news = False  # whether a screen reader says it unasked
    spoken_role, is_tab_stop = None, False

    def __init__(self, text: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setText(text)

    def setText(self, text: str) -> None:
        self._drawn = text
        super().setText(plain_text(text))
        if self.is_news:
            note_change()

    def news(self) -> list[str]:
        return [spoken(self._drawn)] if self.is_news else []

    def sizeHint(self) -> QSize:
        if self.wordWrap() or not is_styled(self._drawn):
            return super().sizeHint()
        spare = text_width(self.text(), self.font()) - text_width(self._drawn, self.font())
        return super().sizeHint() - QSize(int(spare), 0)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(self.sizeHint())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not is_styled(self._drawn):
            super().paintEvent(event)
            return
        room = QRectF(self.contentsRect()).adjusted(max(self.indent(), 0), 0, 0, 0)
        flags = self.alignment() | (Qt.TextFlag.TextWordWrap if self.wordWrap() else 0)
        with QPainter(self) as painter:
            draw_text(painter, room, flags, self._drawn)


class Readout(TextLabel):
    """Its size is fixed, in steps, or each new number would have the window laid out again."""

    def say(self, text: str) -> None:
        self.ensurePolished()
        line = self.fontMetrics().height()
        self.setFixedSize(ceil(text_width(text, self.font()) / line) * line, line)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setText(text)


class Paragraph(TextLabel):
    """As tall as its lines. A form would hold a plain label to the height of a guessed width."""

    is_news = is_tab_stop = True

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setWordWrap(True)

    def heightForWidth(self, width: int) -> int:
        return super().heightForWidth(min(width, self.width()))

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.heightForWidth(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        QTimer.singleShot(0, self, self.updateGeometry)  # a layout at work would not listen


class Caption(QLabel, Audible):
    """At one width it only ever grows, so the picture above does not jump during a drag."""

    spoken_role, is_tab_stop = QAccessible.Role.Paragraph, False

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setContentsMargins(6, 0, 6, 0)
        self._text = ""
        self._measured_for: object = None

    def say(self, text: str) -> None:
        metrics = self.fontMetrics()
        setting = self.width(), metrics.height()
        if setting == self._measured_for and text == self._text:
            return
        self._text = text  # setText would have the whole window laid out again
        self.update()
        needed = max(self.heightForWidth(self.width()), 2 * metrics.lineSpacing())
        needed += self._headroom * is_styled(text)  # a subscript's tail hangs as far below
        least = self.height() if setting == self._measured_for else 0
        self._measured_for = setting
        self.setFixedHeight(max(self._headroom + needed, least))

    def spoken(self) -> list[str]:
        return [spoken(self._text)]

    def news(self) -> list[str]:
        return []

    def text(self) -> str:
        return plain_text(self._text)

    def heightForWidth(self, width: int) -> int:
        room = self.contentsRect().width() + width - self.width()
        return ceil(text_extent(self._text, self.font(), room).height())

    def start_afresh(self) -> None:
        self._measured_for = None

    def hasHeightForWidth(self) -> bool:
        return False

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.say(self._text)

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = self.alignment() | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
        room = self.contentsRect().adjusted(0, self._headroom, 0, 0)
        if self.alignment() & Qt.AlignmentFlag.AlignHCenter:
            spare = (self.width() - self.balanced_width) // 2
            room.adjust(spare, 0, -spare, 0)
        with QPainter(self) as painter:
            draw_text(painter, QRectF(room), flags, self._text)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            tip = tip_of(explained(self._text, phrases=False))
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().event(event)

    @property
    def balanced_width(self) -> int:
        """About the least that takes no more lines, so that no last word stands alone."""
        height, metrics = self.heightForWidth(self.width()), self.fontMetrics()
        lines = max(round(height / metrics.lineSpacing()), 1)
        least = round(text_width(self._text, self.font())) // lines + 2 * metrics.height()
        widths = range(least, self.width() * (lines > 1), metrics.height())
        return next((each for each in widths if self.heightForWidth(each) <= height), self.width())

    @property
    def _headroom(self) -> int:
        """The hat of ĥ stands above the font's ascent, where QLabel would cut it off."""
        return self.fontMetrics().height() // 8


class ElidedLabel(TextLabel):
    """Takes whatever room is left, and ends in … if that is too little."""

    def __init__(self) -> None:
        super().__init__()
        having(self, objectName="heading", indent=8)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._whole = ""

    def say(self, text: str) -> None:
        self._whole, room = text, self.width() - 2 * self.indent()
        self.setText(elided(text, self.font(), room))

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.say(self._whole)
