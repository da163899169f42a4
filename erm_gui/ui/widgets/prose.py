"""Words and formulas, wrapped together."""

from functools import lru_cache
from typing import Any, get_args

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtSvg import QSvgRenderer

from erm_gui.charts.theme import STALE, TEXT_PIXELS, Theme
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.style.lettering import StyledText, text_width
from erm_gui.words.rich_text import TYPESET_PIXELS, Idea, Lines, Math, TextSpan, stand_in_color

MATH_SIZE = 1.14  # against the words, whose letters are larger for their size
SLOT = "\N{NO-BREAK SPACE}"  # stands in the text for a formula, stretched to its width
LINE_GAP = 0.22  # of the font's size; twice that between paragraphs


@lru_cache(maxsize=128)
def drawing_of(svg: bytes, theme: Theme) -> QSvgRenderer:
    for idea in get_args(Idea):
        svg = svg.replace(
            f'"{stand_in_color(idea)}"'.encode(), f'"{getattr(theme, idea)}"'.encode()
        )
    return QSvgRenderer(svg.replace(b'"black"', f'"{theme.ink}"'.encode()))


class Prose:
    """Laid out at one size and width. It is "…" until every formula is typeset."""

    def __init__(
        self,
        lines: Lines,
        theme: Theme,
        size: float,
        width: float,
        air: float = 0,
        balance: bool = True,
    ) -> None:
        self._theme, self._font = theme, font_of(theme, size)
        self._zoom = MATH_SIZE * size * theme.scale * TEXT_PIXELS / TYPESET_PIXELS
        self._paragraphs: list[tuple[QTextLayout, list[tuple[Math, QRectF]]]] = []
        gap = LINE_GAP * self._font.pixelSize()
        self.height, self.width, self.rows = 0.0, 0.0, 0
        self.widowed = False  # whether the last row holds little more than a word
        self._is_whole = all(p.svg for line in lines for p in line if isinstance(p, Math))
        for line in lines:
            self.height += (gap + air * self._font.pixelSize()) * bool(self._paragraphs)
            self._lay_out(line, _balanced(line, theme, size, width) if balance else width, gap)

    def paint(self, painter: QPainter, corner: QPointF, paragraphs: int | None = None) -> None:
        if not self._is_whole:  # its words alone could say something false
            painter.setFont(self._font)
            painter.setPen(QColor(self._theme.muted))
            painter.drawText(corner + QPointF(0, self._font.pixelSize()), "…")
            return
        for layout, formulas in self._paragraphs[:paragraphs]:
            layout.draw(painter, corner)
            for math, place in formulas:
                painter.save()
                painter.setOpacity(1 if math.is_current else STALE)
                drawing_of(math.svg, self._theme).render(painter, place.translated(corner))
                painter.restore()

    def _lay_out(self, pieces: tuple[TextSpan | Math, ...], width: float, gap: float) -> None:
        text, boxes = StyledText(self._font), []
        for piece in pieces:
            style = QTextCharFormat()
            if isinstance(piece, TextSpan):
                style.setForeground(QColor(getattr(self._theme, piece.idea)))
                style.setFontWeight(QFont.Weight.Bold if piece.bold else QFont.Weight.Normal)
                text.add(piece.text, style)
            elif piece.svg:
                box = drawing_of(piece.svg, self._theme).viewBoxF()
                box = QRectF(QPointF(0, box.top() * self._zoom), QSizeF(box.size() * self._zoom))
                boxes.append((text.length, piece, box))
                style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
                style.setFontLetterSpacing(box.width() - text_width(SLOT, self._font))
                text.add(SLOT, style)
        option, formulas = QTextOption(), []
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout = text.layout(option)
        layout.beginLayout()
        row: Any  # the stubs lack what `cursorToX` returns
        while (row := layout.createLine()).isValid():
            row.setLineWidth(width)
            here = [each for each in boxes if 0 <= each[0] - row.textStart() < row.textLength()]
            baseline = self.height + max(
                [row.ascent() + gap / 2, *(-box.top() for *_, box in here)]
            )
            row.setPosition(QPointF(0, baseline - row.ascent()))
            for start, math, box in here:
                left = min(row.cursorToX(start)[0], row.cursorToX(start + 1)[0])
                formulas.append((math, box.translated(left, baseline)))
            self.height = (
                baseline + max([row.descent(), *(box.bottom() for *_, box in here)]) + gap / 2
            )
            self.width = max(
                [self.width, row.naturalTextWidth(), *(box.width() for *_, box in here)]
            )
            self.rows += 1
            self.widowed = row.lineNumber() > 0 and row.naturalTextWidth() < 0.2 * width
        layout.endLayout()
        self._paragraphs.append((layout, formulas))


def _balanced(line: tuple[TextSpan | Math, ...], theme: Theme, size: float, width: float) -> float:
    """A little less width, if that gives a lone last word some company."""
    wide = Prose((line,), theme, size, width, balance=False)
    if not wide.widowed:
        return width
    narrow = Prose((line,), theme, size, 0.8 * width, balance=False)
    return 0.8 * width if narrow.rows == wide.rows and narrow.width <= width else width
