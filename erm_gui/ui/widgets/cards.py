"""Text that takes the largest size at which all of it fits: a caption, or a set of cards."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from erm_gui.charts.theme import Theme
from erm_gui.ui.widgets.narrator import Audible, note_change, tell
from erm_gui.ui.widgets.prose import Prose
from erm_gui.words.rich_text import Card, Lines, TextSpan
from erm_gui.words.speech import spoken_card, spoken_lines

PADDING, GAP, STRIPE, WIDE_CARD = 10, 10, 4, 640  # pixels at scale 1


class Block:
    """Something laid out in a room. A size of 1 is the least that a projector should show."""

    size: float
    width: float
    height: float

    def paint(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError

    def spoken(self) -> list[str]:
        raise NotImplementedError


Laid = TypeVar("Laid", bound=Block)


def fitted(lay_out: Callable[[float], Laid], largest: float, room: QSizeF) -> Laid:
    """Nothing is ever cut: what does not fit becomes smaller."""
    size = largest
    while True:
        block = lay_out(size)
        if (block.width <= room.width() + 1 and block.height <= room.height()) or size < 0.3:
            return block
        size = max(size - 0.1, 1) if size > 1 else size * 0.9


class Passage(Block):
    def __init__(self, lines: Lines, theme: Theme, size: float, width: float, air: float) -> None:
        self._lines, self._prose = lines, Prose(lines, theme, size, width, air)
        self.size, self.width, self.height = size, self._prose.width, self._prose.height
        self.shown: int | None = None  # lines

    def paint(self, painter: QPainter, room: QRectF) -> None:
        top = room.top() + max(room.height() - self.height, 0) / 2
        self._prose.paint(painter, QPointF(room.left(), top), self.shown)

    def spoken(self) -> list[str]:
        return spoken_lines(self._lines[: self.shown])


class _Face:
    """One card. A wide one runs its lines together, with its numbers beside and not under them."""

    def __init__(self, card: Card, theme: Theme, size: float, width: float) -> None:
        self._theme, self._color, self._pad = theme, getattr(theme, card.idea), theme.px(PADDING)
        inner = width - 2 * self._pad - theme.px(STRIPE)
        wide = width > theme.px(WIDE_CARD)
        self._numbers = numbers = Prose(card.numbers, theme, size, inner * (0.4 if wide else 1))
        self._aside = numbers.width + 2 * self._pad if wide and card.numbers else 0
        inner -= self._aside
        run_together = (tuple(piece for line in card.lines for piece in (*line, TextSpan("  "))),)
        heading = card.typeset_heading or ((TextSpan(card.heading, card.idea, True),),)
        self._heading = Prose(heading, theme, min(size, 1.1), inner)
        self._text = Prose(run_together if wide else card.lines, theme, size, inner, air=0.15)
        self._under = numbers.height + self._pad if card.numbers and not wide else 0
        words = self._heading.height + self._text.height + 2 * self._pad
        self.height = max(words + self._under, numbers.height + self._pad)
        self.overhang = (
            max(self._heading.width, self._text.width, numbers.width * (not wide)) - inner
        )

    def paint(self, painter: QPainter, frame: QRectF) -> None:
        theme, pad, stripe = self._theme, self._pad, self._theme.px(STRIPE)
        band = frame.adjusted(stripe, frame.height() - self._under, 0, 0)
        if self._aside:
            band = frame.adjusted(frame.width() - self._aside, 0, 0, 0)
        painter.fillRect(frame, QColor(theme.paper))
        painter.fillRect(band, QColor(theme.chrome))
        painter.setPen(QPen(QColor(theme.rule), max(theme.scale * 0.7, 1)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(frame.adjusted(0.5, 0.5, -1, -1))
        painter.fillRect(QRectF(frame.topLeft(), QSizeF(stripe, frame.height())), self._color)
        corner = frame.topLeft() + QPointF(stripe + pad, 0.75 * pad)
        self._heading.paint(painter, corner)
        self._text.paint(painter, corner + QPointF(0, self._heading.height + pad / 2))
        self._numbers.paint(
            painter, QPointF(band.left() + pad, band.center().y() - self._numbers.height / 2)
        )


class Deck(Block):
    """Cards in rows of so many columns."""

    def __init__(
        self, cards: Sequence[Card], theme: Theme, size: float, width: float, columns: int
    ) -> None:
        gap, self._cards, self._places = theme.px(GAP), cards, []
        each = (width + gap) / columns - gap
        faces = [_Face(card, theme, size, each) for card in cards]
        self.size, self.width, self.height = size, width + max(f.overhang for f in faces), -gap
        for first in range(0, len(faces), columns):
            row = faces[first : first + columns]
            top, tallest = self.height + gap, max(face.height for face in row)
            self._places += [
                (f, QRectF(i * (each + gap), top, each, tallest)) for i, f in enumerate(row)
            ]
            self.height = top + tallest

    def paint(self, painter: QPainter, room: QRectF) -> None:
        corner = room.topLeft() + QPointF(0, max(room.height() - self.height, 0) / 2)
        for face, place in self._places:
            face.paint(painter, place.translated(corner))

    def spoken(self) -> list[str]:
        return [paragraph for card in self._cards for paragraph in spoken_card(card)]


class BlockView(QWidget, Audible):
    """Lays out anew only when what it was made from changes."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.block: Block | None = None
        self._made_from: object = None
        self._last_read = -1  # of its paragraphs

    def show_block(self, made_from: object, make: Callable[[], Block]) -> Block:
        if made_from != self._made_from or self.block is None:
            self._made_from, self.block = made_from, make()
            self.update()
            note_change()
        return self.block

    def spoken(self) -> list[str]:
        return self.block.spoken() if self.block else []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """J and K have its paragraphs read one by one."""
        stride = (event.key() == Qt.Key.Key_J) - (event.key() == Qt.Key.Key_K)
        if stride and (paragraphs := self.spoken()):
            self._last_read = (self._last_read + stride) % len(paragraphs)
            tell(paragraphs[self._last_read])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.block:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.block.paint(painter, QRectF(self.contentsRect()))
                if self.hasFocus():
                    painter.setPen(QPen(self.palette().text(), 1, Qt.PenStyle.DashLine))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
