"""What stands around the picture: a step's title, cards and caption, or a panel's statements."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QMenu,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from erm_gui.lessons.cards import card, cards_of
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.markup import in_words, read, read_heading
from erm_gui.teaching.checker import facts_as_written, step_facts
from erm_gui.topics.facts import Facts
from erm_gui.ui.frame.changed_picture import go_to_step
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons import rooms
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.cards import BlockView, Passage, fitted
from erm_gui.ui.widgets.commands import Action, button_for
from erm_gui.words.notation import in_a_row
from erm_gui.words.phrases import shortened
from erm_gui.words.rich_text import Card

Direction = QBoxLayout.Direction


class Slide(QWidget):
    def __init__(self, stack: Stack, commands: Mapping[str, Action]) -> None:
        super().__init__()
        having(self, objectName="panel")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._stack, self._session = stack, stack.front.session
        self.stated: str | None = None  # the panel whose statements the user asked for
        self._session.arrived.connect(self._put_statements_away)
        self._tallest: tuple[object, int] = None, 0
        self.title, self.cards, self.caption = map(BlockView, ("Title", "Statements", "Caption"))
        self.explanation = having(BlockView("Explanation"), visible=False)
        self.on_paper = False  # where nobody is there to say the explanation
        self.place = having(QLabel(textFormat=Qt.TextFormat.PlainText), objectName="note")
        self.steps = QMenu(self)
        self.steps.aboutToShow.connect(self.list_steps)
        names = "back-a-step", "steps", "on-a-step", "restore-step", "end-lesson"
        self.buttons = QWidget()
        row = having(QHBoxLayout(self.buttons), contentsMargins=QMargins(), spacing=2)
        for name in names:
            row.addWidget(button_for(commands[name]))
        self.header = having(QWidget(), objectName="lesson", visible=False)
        row = QHBoxLayout(self.header)
        row.addWidget(self.title, 1)
        row.addWidget(self.place)
        row.addWidget(self.buttons)
        self._footer = having(QWidget(), objectName="caption", visible=False)
        having(QHBoxLayout(self._footer), contentsMargins=QMargins()).addWidget(self.caption)
        self._middle = having(QBoxLayout(Direction.TopToBottom), spacing=0)
        self._middle.addWidget(stack, 1)
        self._middle.addWidget(self.cards)
        self._column = having(QVBoxLayout(self), contentsMargins=QMargins(), spacing=0)
        self._column.addWidget(self.header)
        self._column.addWidget(self.explanation)
        self._column.addLayout(self._middle, 1)
        self._column.addWidget(self._footer)
        # Their sizes follow the window's, so they must not hold it open.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def toggle_statements(self) -> None:
        self.stated = None if self.stated else self._stack.pointed_panel
        self._session.request_refresh()

    def refresh(self, has_statements: bool) -> None:
        """For one who studies alone it has the picture, and what the column has no room for."""
        document, front = self._session.document, self._stack.front
        step, in_view = document.step, front.names_in_view(document.scene)
        self.stated = self.stated if self.stated in in_view else None
        attempt, facts = (
            document.attempt,
            step_facts(document, self._session.jobs) if step else None,
        )
        is_waiting = bool(attempt and attempt.is_waiting)
        written = facts_as_written(document, self._session.jobs) if self._session.studying else None
        is_stated = has_statements and not is_waiting
        cards = cards_of(step, facts, written) if step and facts and is_stated else []
        if self.stated:
            shown = Facts(document.scene, self._session.jobs)
            cards = [
                card(name, shown) for name in self._stack.front.declared[self.stated].statements
            ]
        alone = document.has_no_picture
        beside = (
            bool(step)
            and not (alone or self._session.studying)
            and len(in_view) == 1
            and rooms.is_wide(self.size())
        )
        self._stack.setHidden(alone)
        self._show_cards(cards, beside and len(cards) < 4, alone)
        is_slide = bool(step) and not self._session.studying
        self.header.setVisible(is_slide)
        self._footer.setVisible(is_slide and not attempt)  # or the column has it
        is_explained = self.on_paper or (document.editing and not self._session.projecting)
        self.explanation.setVisible(bool(step and step.explanation and is_explained))
        self._column.setStretch(2, 0 if alone else 1)
        if step and facts and document.lesson and is_slide:
            if not self.explanation.isHidden():
                self._show_explanation(step, facts)
            self._show_header(document.lesson.content, step, facts)
            step = step._replace(caption="" if is_waiting else step.caption, text_only=alone)
            self._show_caption(step, facts, bool(cards))

    def hold(self, task: QWidget) -> None:
        """In the place of a picture."""
        self._column.addWidget(task, 1)

    def show_steps(self, under: QWidget) -> None:
        self.steps.popup(under.mapToGlobal(under.rect().bottomLeft()))
        (current,) = (action for action in self.steps.actions() if action.isChecked())
        self.steps.setActiveAction(current)  # only an open menu scrolls to it

    def list_steps(self) -> None:
        document, menu = self._session.document, self.steps
        menu.clear()
        lesson = document.lesson.content if document.lesson else Lesson("")
        bold = menu.font()
        bold.setBold(True)  # capitals would turn one symbol into another
        for index, step in enumerate(lesson.steps):
            if step.section:
                section = shortened(in_words(step.section), 80)
                heading = menu.addAction(section.replace("&", "&&"))
                having(heading, enabled=False, font=bold)
            entry = in_a_row(lesson.entry(index), "✓" if document.is_done(index) else "")
            action = menu.addAction(entry.replace("&", "&&"))
            having(action, checkable=True, checked=index == document.index)
            action.triggered.connect(
                lambda _=False, index=index: go_to_step(self, self._session, index)
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._session.request_refresh()

    def _put_statements_away(self) -> None:
        self.stated = None

    def _show_header(self, lesson: Lesson, step: Step, facts: Facts) -> None:
        theme, index = self._session.theme, self._session.document.index
        count = f"{index + 1} / {len(lesson.steps)}"
        section = shortened(
            in_words(lesson.section_of(index)) or (lesson.name if step.title else ""), 50
        )
        roomy = section and self.width() > theme.px(1200 if self.buttons.isVisible() else 860)
        self.place.setText(f"{section} · {count}" if roomy else count)
        margin, layout = theme.px(rooms.MARGIN), self.header.layout()
        assert layout
        layout.setContentsMargins(margin, theme.px(4), margin, theme.px(2))
        for button in self.buttons.findChildren(QToolButton):
            button.setIconSize(QSize(1, 1) * theme.px(14))
        self.title.setFixedHeight(theme.px(36))
        layout.activate()
        title = step.title or lesson.title
        lines = read_heading(title, facts).lines
        lay_out = partial(Passage, lines, theme, width=self.title.width(), air=0)
        room = self.title.size().toSizeF()
        self.title.show_block((lines, theme, room), lambda: fitted(lay_out, 1.7, room))
        having(self.title, accessibleDescription=in_words(title))

    def _show_explanation(self, step: Step, facts: Facts) -> None:
        theme, text = self._session.theme, read(step.explanation, facts)
        inputs, margin = (self.size(), theme, text.lines), theme.px(rooms.MARGIN)
        passage = self.explanation.show_block(inputs, lambda: rooms.explanation_in(*inputs))
        self.explanation.setContentsMargins(margin, 0, margin, 0)
        self.explanation.setFixedHeight(ceil(passage.height) + margin)

    def _show_cards(self, cards: list[Card], beside: bool, alone: bool) -> None:
        self.cards.setVisible(bool(cards))
        if not cards:
            return
        theme, screen = self._session.theme, self.size()
        inputs = screen, theme, cards, beside, alone, self._session.studying
        deck = self.cards.show_block(inputs, lambda: rooms.deck_in(*inputs))
        margin = theme.px(rooms.MARGIN)
        self._middle.setDirection(Direction.LeftToRight if beside else Direction.TopToBottom)
        self.cards.setContentsMargins(0 if beside else margin, 0, margin, 0)
        width = ceil(rooms.CARDS_BESIDE * screen.width()) + margin if beside else screen.width()
        self.cards.setFixedWidth(width)
        self.cards.setMinimumHeight(0 if beside else ceil(deck.height) + margin // 2)
        having(self.cards, accessibleDescription=". ".join(each.heading for each in cards))

    def _show_caption(self, step: Step, facts: Facts, has_cards: bool) -> None:
        document, theme = self._session.document, self._session.theme
        text = read(step.caption, facts)
        shown = document.presses if step.by_line and not (document.editing or step.task) else None
        inputs = self.size(), theme, text.lines, step.text_only, has_cards
        passage = self.caption.show_block((inputs, shown), lambda: rooms.caption_in(*inputs))
        assert isinstance(passage, Passage)
        passage.shown, margin = shown, theme.px(rooms.MARGIN)
        # On one step it only ever grows, so that the picture does not jump as its numbers change.
        setting, (before, tallest) = (step, self.size(), theme), self._tallest
        height = max(ceil(passage.height), theme.px(50), tallest * (before == setting))
        self._tallest = setting, height
        side = margin * (3 if step.text_only else 1)
        self.caption.setContentsMargins(side, 0, side, 0)
        self.caption.setMinimumHeight(height + margin // 2)
        having(self.caption, accessibleDescription=str(text._replace(lines=text.lines[:shown])))
        self._column.setStretch(3, 1 if step.text_only else 0)
        self._middle.setContentsMargins(0, margin * (step.text_only and has_cards), 0, 0)
        if self._footer.property("asking") != step.asks:
            self._footer.setProperty("asking", step.asks)
            self.style().polish(self._footer)
            self._footer.update()
