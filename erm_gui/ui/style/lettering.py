"""Measures and draws text that may have scripts. Text without any is left to Qt's quick way."""

import re
from functools import lru_cache
from math import ceil
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from erm_gui.ui.style.font_files import ACCENTS, EARLY_LETTERS, SYMBOLS
from erm_gui.words.phrases import shortened
from erm_gui.words.scripts import LOWERED, RAISED, has_scripts, html_text, runs

SCRIPT_SIZE = 0.76  # larger than in print, to be read from the back of a hall
SHIFTS = {LOWERED: -0.21, RAISED: 0.36}  # of the size of the letter that has the script
ENDLESS = 1e6  # pixels
# Qt would take its accent from the font of the words, and draw that through the letter.
ACCENTED_SYMBOL = re.compile(f"([ℓ{EARLY_LETTERS}\U0001d400-\U0001d7ff][{''.join(ACCENTS)}])")
Align = Qt.AlignmentFlag


class StyledText:
    """Collects what a QTextLayout needs."""

    def __init__(self, font: QFont) -> None:
        self._font, self._text = font, ""
        self._spans: list[QTextLayout.FormatRange] = []

    @property
    def length(self) -> int:
        """As Qt counts."""
        return len(self._text.encode("utf-16-le", "surrogatepass")) // 2

    def add(self, text: str, style: QTextCharFormat) -> None:
        for words, place in runs(text):
            placed = self._placed(style, place) if place else style
            for index, piece in enumerate(ACCENTED_SYMBOL.split(words)):
                self._append(piece, _in_symbols(placed) if index % 2 else placed)

    def layout(self, option: QTextOption) -> QTextLayout:
        layout = QTextLayout(self._text, self._font)
        layout.setTextOption(option)
        layout.setFormats(self._spans)
        return layout

    def _append(self, text: str, style: QTextCharFormat) -> None:
        span: Any = QTextLayout.FormatRange()  # the stubs lack its fields
        span.start, span.format = self.length, style
        self._text += text
        span.length = self.length - span.start
        self._spans.append(span)

    def _placed(self, style: QTextCharFormat, place: str) -> QTextCharFormat:
        font = QFont(self._font)
        size, shift = float(QFontInfo(font).pixelSize()), 0.0
        for step in place:
            size, shift = size * SCRIPT_SIZE, shift + size * SHIFTS[step]
        font.setPixelSize(max(round(size), 1))
        placed = QTextCharFormat(style)
        placed.setProperty(QTextCharFormat.Property.FontPixelSize, font.pixelSize())
        placed.setBaselineOffset(100 * round(shift) / QFontMetricsF(font).height())
        return placed


def is_styled(text: str) -> bool:
    return has_scripts(text) or bool(ACCENTED_SYMBOL.search(text))


def qt_html(text: str) -> str:
    """For tooltips, and whatever else takes only markup."""
    return ACCENTED_SYMBOL.sub(rf'<font face="{SYMBOLS}">\1</font>', html_text(text))


@lru_cache(maxsize=512)
def text_width(text: str, font: QFont) -> float:
    if is_styled(text):
        return _laid_out(text, font, ENDLESS, Align.AlignLeft)[1].width()
    return QFontMetricsF(font).horizontalAdvance(text)


@lru_cache(maxsize=512)
def text_extent(text: str, font: QFont, width: float = ENDLESS) -> QSizeF:
    """Wrapped at that width. Scripts make no line taller."""
    if is_styled(text):
        return _laid_out(text, font, width, Align.AlignLeft)[1]
    room = QRectF(0, 0, width, ENDLESS)
    return QFontMetricsF(font).boundingRect(room, Qt.TextFlag.TextWordWrap, text).size()


def elided(text: str, font: QFont, width: int) -> str:
    """On one line, which ends in … if it is too long."""
    if is_styled(text) and "\n" not in text and text_width(text, font) <= width:
        return text
    return QFontMetrics(font).elidedText(shortened(text, 200), Qt.TextElideMode.ElideRight, width)


def draw_text(painter: QPainter, room: QRectF, flags: int, text: str) -> None:
    """As `QPainter.drawText`."""
    if not is_styled(text):
        painter.drawText(room, flags, text)
        return
    width = room.width() if flags & Qt.TextFlag.TextWordWrap else ENDLESS
    across = Align(flags & Align.AlignHorizontal_Mask)
    layout, size = _laid_out(text, painter.font(), width, across)
    left = (room.width() - size.width()) * _share(flags, Align.AlignHCenter, Align.AlignRight)
    top = (room.height() - size.height()) * _share(flags, Align.AlignVCenter, Align.AlignBottom)
    layout.draw(painter, room.topLeft() + QPointF(left, top))


def _in_symbols(style: QTextCharFormat) -> QTextCharFormat:
    changed = QTextCharFormat(style)
    changed.setFontFamilies([SYMBOLS])
    return changed


def _share(flags: int, middle: Align, end: Align) -> float:
    return 0.5 if flags & middle else 1 if flags & end else 0


@lru_cache(maxsize=256)
def _laid_out(text: str, font: QFont, width: float, across: Align) -> tuple[QTextLayout, QSizeF]:
    styled, metrics = StyledText(font), QFontMetricsF(font)
    styled.add(text.replace("\n", "\N{LINE SEPARATOR}"), QTextCharFormat())
    layout, rows = styled.layout(QTextOption()), []
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (row := layout.createLine()).isValid():
        row.setLineWidth(width)
        rows.append(row)
    layout.endLayout()
    widest, pitch = max((row.naturalTextWidth() for row in rows), default=0), ceil(metrics.height())
    share = _share(across, Align.AlignHCenter, Align.AlignRight)
    for index, row in enumerate(rows):
        left = (widest - row.naturalTextWidth()) * share
        row.setPosition(QPointF(left, index * pitch + metrics.ascent() - row.ascent()))
    return layout, QSizeF(widest, (len(rows) - 1) * pitch + metrics.height())
