"""How a step's words share a screen with its picture."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, QSizeF

from erm_gui.charts.theme import Theme
from erm_gui.ui.widgets.cards import Deck, Passage, fitted
from erm_gui.words.rich_text import Card, Lines

MARGIN = 14  # pixels at scale 1
WIDE = 1.5  # a screen of this shape has room for cards beside one picture
CARDS_BESIDE = 0.37  # of the width
# The most of the height that each takes, beside a picture and without one.
CARDS_UNDER, CARDS_ALONE = 0.36, 0.42
CAPTION_UNDER, CAPTION_ALONE = 0.17, 0.8
EXPLANATION = 0.15


def is_wide(screen: QSize) -> bool:
    return screen.width() > WIDE * screen.height()


def caption_in(screen: QSize, theme: Theme, lines: Lines, text_only: bool, cards: bool) -> Passage:
    share = CAPTION_ALONE - CARDS_ALONE * cards if text_only else CAPTION_UNDER
    room = QSizeF(
        screen.width() - theme.px(MARGIN) * (6 if text_only else 2), share * screen.height()
    )
    lay_out = partial(Passage, lines, theme, width=room.width(), air=0.7 * text_only)
    return fitted(lay_out, 1.7 if text_only else 1.25, room)


def explanation_in(screen: QSize, theme: Theme, lines: Lines) -> Passage:
    room = QSizeF(screen.width() - 2 * theme.px(MARGIN), EXPLANATION * screen.height())
    return fitted(partial(Passage, lines, theme, width=room.width(), air=0), 1, room)


def deck_in(
    screen: QSize,
    theme: Theme,
    cards: Sequence[Card],
    beside: bool,
    alone: bool,
    small: bool = False,
) -> Deck:
    width, height = screen.width() - 2 * theme.px(MARGIN), screen.height()
    room = QSizeF(width, (CARDS_ALONE if alone else CARDS_UNDER) * height)
    if beside:
        room = QSizeF(CARDS_BESIDE * screen.width(), 0.72 * height)
    columns = 1 if beside else len(cards)
    lay_out = partial(Deck, cards, theme, width=room.width(), columns=columns)
    return fitted(lay_out, 1 if small else 1.5 if beside or alone else 1.25, room)
