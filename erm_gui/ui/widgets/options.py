"""A few answers to choose from, each of which may hold formulas and take several lines."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QMargins, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QVBoxLayout, QWidget

from erm_gui.charts.theme import Theme
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.style.properties import ENTER_KEYS, having
from erm_gui.ui.widgets.narrator import Audible, note_change
from erm_gui.ui.widgets.prose import Prose
from erm_gui.words.rich_text import Lines
from erm_gui.words.speech import AWAITED, spoken_lines

INDENT, PADDING = 34, 7  # pixels at scale 1


class OptionButton(QRadioButton, Audible):
    spoken_role = None

    def __init__(self, letter: str) -> None:
        super().__init__()
        self._letter, self._words, self._theme = letter, "", Theme()
        self._prose: Prose | None = None
        self._made_from: object = None

    def say(self, lines: Lines, theme: Theme, width: int) -> None:
        if (lines, theme, width) != self._made_from:
            self._made_from, self._theme = (lines, theme, width), theme
            room = width - theme.px(INDENT + PADDING)
            self._prose = Prose(lines, theme, 1, room, balance=False)
            self.setFixedHeight(ceil(self._prose.height) + 2 * theme.px(PADDING))
            self._words = " ".join(spoken_lines(lines))
            having(self, accessibleName=f"{self._letter}. {self._words}")
            self.update()
            note_change()

    def news(self) -> list[str]:
        return [AWAITED if self._words == AWAITED else f"{self._letter}: {self._words}"]

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, px = self._theme, self._theme.px
        edge = theme.pick if self.hasFocus() else theme.accent if self.isChecked() else theme.rule
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = QPen(QColor(edge), px(2 if self.isChecked() else 1))
            if self.hasFocus() and not self.isChecked():  # or it would pass for a choice
                pen.setStyle(Qt.PenStyle.DashLine)
            painter.setPen(pen)
            painter.setBrush(QColor(theme.paper))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(5), px(5))
            badge = QRectF(px(PADDING), (self.height() - px(21)) / 2, px(21), px(21))
            painter.setPen(QColor(theme.muted))
            painter.setBrush(QColor(theme.accent if self.isChecked() else theme.paper))
            painter.drawEllipse(badge)
            painter.setPen(QColor(theme.paper if self.isChecked() else theme.ink))
            painter.setFont(font_of(theme, 0.9, bold=True))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, self._letter)
            if self._prose:
                self._prose.paint(painter, QPointF(px(INDENT), px(PADDING)))


class Options(QWidget):
    """The arrows move, Space chooses, and Enter confirms."""

    chosen = Signal(int)
    confirmed = Signal()

    def __init__(self, letters: str) -> None:
        super().__init__()
        self.buttons, self._group = list(map(OptionButton, letters)), QButtonGroup(self)
        column = having(QVBoxLayout(self), contentsMargins=QMargins(), spacing=4)
        for index, button in enumerate(self.buttons):
            self._group.addButton(button, index)
            column.addWidget(button)
        self._group.idClicked.connect(self.chosen)

    def show_options(
        self, options: Sequence[Lines], chosen: int | None, theme: Theme, width: int
    ) -> None:
        self.setVisible(bool(options))
        self._group.setExclusive(False)  # or the last choice could not be taken away
        for index, button in enumerate(self.buttons):
            having(button, visible=index < len(options), checked=index == chosen)
            if index < len(options):
                button.say(options[index], theme, width)
        self._group.setExclusive(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() in ENTER_KEYS and isinstance(focus, OptionButton):
            focus.click()
            self.confirmed.emit()
        else:
            event.ignore()
