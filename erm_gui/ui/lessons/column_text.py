"""Words or cards in a column: as wide as it is, and as tall as they need."""

from collections.abc import Sequence
from math import ceil

from erm_gui.charts.theme import Theme
from erm_gui.lessons.markup import ReadText
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.cards import BlockView, Deck, Passage
from erm_gui.words.rich_text import Card, Lines


class ColumnText(BlockView):
    """Hidden while it has nothing to say."""

    def __init__(self, name: str, spare: int = 0) -> None:
        super().__init__(name)
        self._spare = spare  # pixels at scale 1, half above and half below

    def show_lines(self, lines: Lines, theme: Theme, size: float, width: int) -> None:
        inputs = lines, theme, size, width, 0.3
        passage = self.show_block(inputs, lambda: Passage(*inputs))
        self.setFixedHeight(ceil(passage.height) + theme.px(self._spare))
        having(self, visible=bool(lines), accessibleDescription=str(ReadText(lines, [])))

    def show_cards(self, cards: Sequence[Card], theme: Theme, width: int) -> None:
        if cards:
            inputs = cards, theme, 1, width, 1
            deck = self.show_block(inputs, lambda: Deck(*inputs))
            self.setFixedHeight(ceil(deck.height) + theme.px(self._spare))
        said = (f"{card.heading}: {ReadText(card.lines, [])}" for card in cards)
        having(self, visible=bool(cards), accessibleDescription="\n".join(said))
