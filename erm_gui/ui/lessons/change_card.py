"""Tells one who has changed a step's picture what it shows now."""

from erm_gui.scene.layers import SENTENCES
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.column_text import ColumnText
from erm_gui.ui.widgets.narrator import note_change
from erm_gui.words.notation import say
from erm_gui.words.rich_text import Card, TextSpan

HEADING = "You changed the picture that the text is about"


class ChangeCard(ColumnText):
    def __init__(self, stack: Stack) -> None:
        super().__init__("Your picture")
        self._stack, self._session = stack, stack.front.session
        self._settled_news: list[str] = []

    def refresh(self, width: int) -> None:
        session, document = self._session, self._session.document
        is_changed = session.studying and document.departed and not document.has_no_picture
        cards = [Card(HEADING, "ink", ((TextSpan(self._sentence),),))] if is_changed else []
        self.show_cards(cards, session.theme, width)

    def news(self) -> list[str]:
        """Once it has stopped changing."""
        if self._session.settled and not self._session.player.playing:
            self._settled_news = self.spoken()
        elif self._settled_news != self.spoken():
            note_change()
        return self._settled_news

    @property
    def _sentence(self) -> str:
        front = self._stack.front
        if self._session.scene.shows(SENTENCES):
            return "The sentence under the picture is about yours."
        return say("Now: {sentence}", sentence=front.picture.panel.sentence(front.results()))
