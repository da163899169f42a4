"""All the definitions and theorems on one page."""

from math import ceil

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea

from erm_gui.lessons.cards import card
from erm_gui.topics.catalog import statements
from erm_gui.topics.facts import Facts
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.cards import BlockView, Deck
from erm_gui.words.rich_text import Card

AT_ONCE = 8  # all together would crowd the lesson's own formulas out of the cache
COLUMN = 400  # pixels at scale 1


class Reference(QScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.view = session, BlockView("Definitions and theorems")
        self.cards: list[Card] = []  # those that are typeset
        self._notation = session.theme.notation  # of those
        having(self, widget=having(self.view, objectName="panel"), widgetResizable=True)
        self.setAccessibleName(self.view.accessibleName())
        session.refreshing.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._session.request_refresh()

    def _refresh(self) -> None:
        theme, facts = self._session.theme, Facts(self._session.scene, self._session.jobs)
        if theme.notation is not self._notation:
            self._notation, self.cards = theme.notation, []
        awaited = list(statements())[len(self.cards) :][:AT_ONCE]
        misses = self._session.jobs.misses
        cards = [card(name, facts, with_numbers=False) for name in awaited]
        if cards and self._session.jobs.misses == misses:
            self.cards = self.cards + cards
            self._session.request_refresh()
        if not self.cards:
            return
        margin = theme.px(10)
        width = max(self.viewport().width() - 2 * margin, 100)
        inputs = self.cards, theme, 1.1, width, max(width // theme.px(COLUMN), 1)
        deck = self.view.show_block(inputs, lambda: Deck(*inputs))
        self.view.setContentsMargins(margin, margin, margin, margin)
        self.view.setMinimumHeight(ceil(deck.height) + 2 * margin)
