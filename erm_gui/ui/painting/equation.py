"""A row of live numbers, each above its name and symbol."""

from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from erm_gui.charts import Equation
from erm_gui.charts.theme import Theme
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.style.lettering import draw_text, text_width
from erm_gui.ui.style.properties import having, tip_of

# Sizes of numbers and of words, tried in turn until the equation fits.
SIZES = [(size, 1.0) for size in (1.8, 1.55, 1.3, 1.1)]
SIZES += [(size, words) for words in (0.9, 0.8) for size in (1.3, 1.1)]
SIZES += [(0.9, 0.65), (0.7, 0.5), (0.5, 0.35)]
NUMBER_ROW, WORD_ROW = 31, 19


class _Spacing(NamedTuple):
    centers: list[float]
    signs: list[float]
    numbers: QFont
    words: QFont


class EquationView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.equation, self._theme = Equation("", (), (), ()), Theme()

    def draw(self, equation: Equation, theme: Theme) -> None:
        if (equation, theme) != (self.equation, self._theme):
            self.equation, self._theme = equation, theme
            having(self, accessibleName=equation.name)
            self.setFixedHeight(theme.px(NUMBER_ROW * (1 + len(equation.rows)) + 2 * WORD_ROW + 4))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.equation.terms:
            return
        theme, (centers, signs, large, small) = self._theme, self._spacing()
        with QPainter(self) as painter:
            painter.translate(0, theme.px(3))  # for a hat in the first row

            def write(text: str, font: QFont, color: str, x: float, y: float) -> None:
                painter.setFont(font)
                painter.setPen(QColor(color))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                draw_text(painter, QRectF(x - 1, theme.px(y) - 1, 2, 2), flags, text)

            rows = zip(
                self.equation.terms,
                self.equation.numbers,
                self.equation.colors,
                centers,
                strict=False,
            )
            for term, number, color, x in rows:
                write(number, large, color, x, NUMBER_ROW / 2)
                write(term.name, small, color, x, NUMBER_ROW + WORD_ROW / 2)
                write(term.symbol, small, theme.muted, x, NUMBER_ROW + 1.5 * WORD_ROW)
            for term, x in zip(self.equation.terms[1:], signs, strict=True):
                write(term.sign, large, theme.ink, x, NUMBER_ROW / 2)
            for index, row in enumerate(self.equation.rows):
                y, name = (1.5 + index) * NUMBER_ROW + 2 * WORD_ROW, f"← {row.name}"
                for number, x in zip(row.numbers, centers, strict=False):
                    write(number, large, row.color, x, y)
                left = centers[1] + text_width("0.00", large)
                write(name, small, row.color, left + text_width(name, small) / 2, y)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            distances = [abs(x - event.pos().x()) for x in self._spacing().centers]
            term = self.equation.terms[distances.index(min(distances))]
            QToolTip.showText(event.globalPos(), tip_of(term.meaning), self)
            return True
        return super().event(event)

    @property
    def word_pixels(self) -> int:
        return self._spacing().words.pixelSize()

    def _spacing(self) -> _Spacing:
        for number_size, word_size in SIZES:
            large, small = (
                font_of(self._theme, number_size, bold=True),
                font_of(self._theme, word_size),
            )
            wide, narrow = (partial(text_width, font=font) for font in (large, small))
            # "?" and "…" take the room of a number, so that nothing jumps when it comes.
            digits = [max(wide(number), wide("0.000")) / 2 for number in self.equation.numbers]
            halves = [
                max(narrow(term.name) / 2, narrow(term.symbol) / 2, half)
                for term, half in zip(self.equation.terms, digits, strict=True)
            ]
            steps = [
                max(sum(words) + narrow("  "), sum(numbers) + wide(f" {term.sign}"))
                for term, words, numbers in zip(
                    self.equation.terms[1:], pairwise(halves), pairwise(digits), strict=True
                )
            ]
            spare = self.width() - self._theme.px(8) - halves[0] - sum(steps) - halves[-1]
            if spare >= 0:
                break
        air = min(max(spare, 0) / len(steps), self._theme.px(14))
        first = self._theme.px(4) + halves[0] + (spare - air * len(steps)) / 2
        centers = list(accumulate((step + air for step in steps), initial=first))
        edges = pairwise(zip(centers, digits, strict=True))
        signs = [(left + reach + right - back) / 2 for (left, reach), (right, back) in edges]
        return _Spacing(centers, signs, large, small)
