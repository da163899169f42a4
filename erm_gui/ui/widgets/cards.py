"""Text that takes the largest size at which all of it fits: a caption, or a set of cards."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.prose import Prose
from erm_gui.wording import Card, Lines, Words

PADDING, GAP, STRIPE = 10, 10, 4  # pixels at scale 1


class Block:
    """Something laid out in a room. A size of 1 is the least that a projector should show."""

    size: float
    width: float
    height: float

    def paint(self, painter: QPainter, room: QRectF) -> None:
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
        self._prose = prose = Prose(lines, theme, size, width, air)
        if (
            prose.widowed
            and (narrower := Prose(lines, theme, size, 0.8 * width, air)).rows == prose.rows
        ):
            self._prose = narrower if narrower.width <= width else prose
        self.size, self.width, self.height = size, self._prose.width, self._prose.height
        self.shown: int | None = None  # lines

    def paint(self, painter: QPainter, room: QRectF) -> None:
        top = room.top() + max(room.height() - self.height, 0) / 2
        self._prose.paint(painter, QPointF(room.left(), top), self.shown)


class Deck(Block):
    """Cards in rows of so many columns."""

    def __init__(
        self, cards: Sequence[Card], theme: Theme, size: float, width: float, columns: int
    ) -> None:
        self._cards, self._theme, self._columns = cards, theme, columns
        self._padding, self._gap = theme.px(PADDING), theme.px(GAP)
        self._card_width = (width + self._gap) / columns - self._gap
        inner = self._card_width - 2 * self._padding - theme.px(STRIPE)
        self._parts = [
            (
                Prose(((Words(card.heading, card.idea, True),),), theme, min(size, 1.1), inner),
                Prose(card.lines, theme, size, inner, air=0.15),
                Prose(card.numbers, theme, size, inner),
            )
            for card in cards
        ]
        heights = [
            sum(p.height + self._padding / 2 for p in each if p.height) for each in self._parts
        ]
        starts = range(0, len(cards), columns)
        self._rows = [max(heights[i : i + columns]) + 1.5 * self._padding for i in starts]
        widest = max(part.width for each in self._parts for part in each)
        self.size, self.width = size, width + widest - inner
        self.height = sum(self._rows) + self._gap * (len(self._rows) - 1)

    def paint(self, painter: QPainter, room: QRectF) -> None:
        theme, padding, stripe = self._theme, self._padding, self._theme.px(STRIPE)
        top = room.top() + max(room.height() - self.height, 0) / 2
        for index, (card, (heading, text, numbers)) in enumerate(
            zip(self._cards, self._parts, strict=True)
        ):
            row, column = divmod(index, self._columns)
            corner = QPointF(
                room.left() + column * (self._card_width + self._gap),
                top + sum(self._rows[:row]) + row * self._gap,
            )
            frame = QRectF(corner, QSizeF(self._card_width, self._rows[row]))
            band = frame.adjusted(0, frame.height() - numbers.height - padding, 0, 0)
            if numbers.height:
                painter.fillRect(band, QColor(theme.chrome))
            painter.setPen(QPen(QColor(theme.rule), max(theme.scale * 0.7, 1)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(frame.adjusted(0.5, 0.5, -1, -1))
            painter.fillRect(
                QRectF(corner, QSizeF(stripe, frame.height())), getattr(theme, card.idea)
            )
            left, y = frame.left() + stripe + padding, frame.top() + padding * 0.75
            heading.paint(painter, QPointF(left, y))
            text.paint(painter, QPointF(left, y + heading.height + padding / 2))
            numbers.paint(painter, QPointF(left, band.top() + padding / 2))


class BlockView(QWidget):
    """Lays out anew only when what it was made from changes."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.block: Block | None = None
        self._made_from: object = None

    def show_block(self, made_from: object, make: Callable[[], Block]) -> Block:
        if made_from != self._made_from or self.block is None:
            self._made_from, self.block = made_from, make()
            self.update()
        return self.block

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.block:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.block.paint(painter, QRectF(self.contentsRect()))
