"""The decomposition as an equation with live numbers."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from erm_gui.ui.learn.results import LearnResults
from erm_gui.ui.learn.terms import (
    SURROGATE_TERMS,
    TERMS,
    Row,
    other_rows,
    pick_numbers,
    term_colors,
)
from erm_gui.ui.theme import Theme

# Sizes of numbers and of words, tried in turn until the equation fits.
SIZES = (
    (1.8, 1.0),
    (1.55, 1.0),
    (1.3, 1.0),
    (1.3, 0.9),
    (1.1, 0.8),
    (0.9, 0.65),
    (0.7, 0.5),
    (0.5, 0.35),
)
NUMBER_ROW, WORD_ROW = 31, 19


class _Setting(NamedTuple):
    centers: list[float]
    numbers: QFont
    words: QFont


class Equation(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The error decomposition")
        self.numbers: list[str] = []
        self.rows: list[Row] = []
        self._terms, self._theme = TERMS, Theme()

    def draw(self, results: LearnResults, theme: Theme) -> None:
        terms = TERMS if results.method.is_erm else SURROGATE_TERMS
        content = terms, pick_numbers(results), other_rows(results, theme), theme
        if content != (self._terms, self.numbers, self.rows, self._theme):
            self._terms, self.numbers, self.rows, self._theme = content
            self.setFixedHeight(theme.px(NUMBER_ROW * (1 + len(self.rows)) + 2 * WORD_ROW + 4))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (centers, large, small) = self._theme, self._setting()
        with QPainter(self) as painter:

            def write(text: str, font: QFont, color: str, x: float, y: float) -> None:
                painter.setFont(font)
                painter.setPen(QColor(color))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(QRectF(x - 1, theme.px(y) - 1, 2, 2), flags, text)

            rows = zip(self._terms, self.numbers, term_colors(theme), centers, strict=False)
            for term, number, color, x in rows:
                write(number, large, color, x, NUMBER_ROW / 2)
                write(term.name, small, color, x, NUMBER_ROW + WORD_ROW / 2)
                write(term.symbol, small, theme.muted, x, NUMBER_ROW + 1.5 * WORD_ROW)
            for term, (before, after) in zip(self._terms[1:], pairwise(centers), strict=True):
                write(term.sign, large, theme.ink, (before + after) / 2, NUMBER_ROW / 2)
            for index, row in enumerate(self.rows):
                y, name = (1.5 + index) * NUMBER_ROW + 2 * WORD_ROW, f"← {row.name}"
                for number, x in zip(row.numbers, centers, strict=False):
                    write(number, large, row.color, x, y)
                left = (centers[1] + centers[2]) / 2
                write(
                    name,
                    small,
                    row.color,
                    left + QFontMetricsF(small).horizontalAdvance(name) / 2,
                    y,
                )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            distances = [abs(x - event.pos().x()) for x in self._setting().centers]
            term = self._terms[distances.index(min(distances))]
            QToolTip.showText(event.globalPos(), term.meaning, self)
            return True
        return super().event(event)

    def _setting(self) -> _Setting:
        widest = max(["0.000", *self.numbers], key=len)
        for number_size, word_size in SIZES:
            large, small = self._theme.font(number_size, bold=True), self._theme.font(word_size)
            wide, narrow = (QFontMetricsF(font).horizontalAdvance for font in (large, small))
            number = wide(widest)
            halves = [
                max(narrow(term.name), narrow(term.symbol), number) / 2 for term in self._terms
            ]
            steps = [
                max(before + after + narrow("  "), number + wide(f" {term.sign}"))
                for term, (before, after) in zip(self._terms[1:], pairwise(halves), strict=True)
            ]
            spare = self.width() - self._theme.px(8) - halves[0] - sum(steps) - halves[-1]
            if spare >= 0:
                break
        air = min(max(spare, 0) / len(steps), self._theme.px(14))
        first = self._theme.px(4) + halves[0] + (spare - air * len(steps)) / 2
        return _Setting(
            list(accumulate((step + air for step in steps), initial=first)), large, small
        )
