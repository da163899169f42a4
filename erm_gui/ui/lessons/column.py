"""A step as a column beside its picture. A projector shows it only for a task."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QMargins, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from erm_gui.lessons.cards import cards_of
from erm_gui.lessons.markup import read, read_heading
from erm_gui.teaching.checker import AnswerChecker, TaskPage, facts_as_written, step_facts
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.change_card import ChangeCard
from erm_gui.ui.lessons.column_text import ColumnText
from erm_gui.ui.lessons.detours import Detours
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.lessons.task_panel import TaskPanel
from erm_gui.ui.lessons.trying import Trying
from erm_gui.ui.style.properties import having, restyled
from erm_gui.ui.widgets.captions import Paragraph
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.scrolling import Scroller, scroll_to
from erm_gui.words.notation import say
from erm_gui.words.rich_text import Card
from erm_gui.words.scripts import plain_text

NARROWEST, WIDEST, WIDTH_ALONE, MARGIN = 380, 540, 680, 16  # pixels at scale 1
USUAL_SHARE, LARGEST_SHARE = 0.32, 0.5  # of the window's width
TALL = 900  # pixels at scale 1; such a window has room for larger words
KEPT_FOR_A_CHANGE = 64  # pixels at scale 1, so that its card is seen without scrolling


class StepColumn(QWidget):
    def __init__(
        self,
        stack: Stack,
        presenter: Presenter,
        commands: Mapping[str, Action],
        sign: Callable[[str], None],
    ) -> None:
        super().__init__()
        having(self, objectName="column", accessibleName="Step")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        session = self._session = stack.front.session
        self._document, self._stack, self._presenter = session.document, stack, presenter
        self._checker = AnswerChecker(session.document, session.jobs)
        self._seen: tuple[object, ...] = ()
        self._told: Sequence[Card] = ()
        self._cramped_for: object = None
        self.holds_statements = False  # if not, they stand under the picture
        self.heading = having(Paragraph(), objectName="note")
        self.heading.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.response, self.title, self.explanation, self.statements = map(
            ColumnText, ("Your prediction", "Title", "Explanation", "Statements")
        )
        self.task, self.trying = TaskPanel(stack, commands, sign), Trying(stack)
        self.detours = Detours(session, presenter)
        self.change = ChangeCard(stack)  # last, so that it moves no control
        self.words = (self.heading, self.response, self.title, self.explanation, self.statements)
        self._body, self.foot = QWidget(), Form(session)
        self._lines = QVBoxLayout(self._body)
        for part in (*self.words, self.task, self.detours, self.trying, self.change):
            self._lines.addWidget(part)
        self._lines.addStretch(1)
        self.back = having(QPushButton("‹ Back", autoDefault=True), accessibleName="Back")
        self.next = QPushButton(autoDefault=True)
        self._way_on = self.next  # once a task is over
        self.next.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.back.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        for button, name in ((self.back, "back-a-step"), (self.next, "on-a-step")):
            having(button, focusPolicy=Qt.FocusPolicy.TabFocus).setProperty("large", True)
            button.clicked.connect(commands[name].trigger)
        self.foot.setAutoFillBackground(True)  # PDF and SVG do not clip what scrolls
        self.foot.row(self.task.foot)
        self.foot.row(self.back, self.next)
        self.scroller = Scroller(self._body)
        self._frame = having(QVBoxLayout(self), spacing=0)
        self._frame.addWidget(self.scroller, 1)
        self._frame.addWidget(self.foot, 0, Qt.AlignmentFlag.AlignLeft)

    @property
    def stands_alone(self) -> bool:
        """With the window to itself, and not beside a picture."""
        document = self._document
        return document.has_no_picture and bool(document.attempt or self._session.studying)

    def refresh(self) -> None:
        self._checker.advance()
        session, page, width = self._session, self._checker.page, self._take_room()
        is_tall = self.window().height() > session.theme.px(TALL)
        size = 1.2 if is_tall or self.stands_alone else 1.07 if session.studying else 1
        for action in self._stack.front.commands.values():  # the buttons follow them
            action.refresh(session.theme)
        is_silent = not (session.studying or self._document.attempt)  # the slide has the caption
        larger = 1.15 if self._document.attempt else 1
        self.task.show_page(TaskPage() if is_silent else page, size * larger, width)
        for form in (self.task, self.task.foot, self.detours, self.trying):
            form.refresh(session.scene)
        self._show_ways(page)
        self.change.refresh(width)
        self._show_words(size, width)
        self._follow(page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._session.request_refresh()

    def _take_room(self) -> int:
        """Returns the width that the words have."""
        px, room = self._session.theme.px, self.window().width()
        usual = min(max(px(NARROWEST), round(USUAL_SHARE * room)), px(WIDEST))
        usual, margin = min(usual, round(LARGEST_SHARE * room)), px(MARGIN)
        width = min(px(WIDTH_ALONE), room) if self.stands_alone else usual
        # A student's words and buttons keep their place from step to step.
        side = (room - width) // 2 if self.stands_alone and self._session.projecting else 0
        whole = room if self.stands_alone else width
        self.setFixedWidth(whole)
        self._frame.setContentsMargins(side + 1, 0, whole - width - side + 1, 0)
        self.foot.setFixedWidth((width if side else usual) - 2)
        self._body.setFixedWidth(width - margin)  # the scroll bar stands in the margin
        having(self._lines, contentsMargins=QMargins(margin, px(12), 0, 0), spacing=px(9))
        self.foot.setContentsMargins(margin, margin // 2, margin - 2, px(12))
        return width - 2 * margin

    def _show_words(self, size: float, width: int) -> None:
        session, step, attempt = self._session, self._document.step, self._document.attempt
        assert step
        theme, facts = session.theme, facts_as_written(self._document, session.jobs)
        having(self.heading, text=self._heading, visible=bool(self._heading))
        title = read_heading(step.title, facts).lines if session.studying and step.title else ()
        self.title.show_lines(title, theme, 1.45 * size, width)
        is_told = session.studying and not (attempt and attempt.is_waiting)
        explanation = read(step.explanation if is_told else "", facts).lines
        self.explanation.show_lines(explanation, theme, size, width)
        self.response.show_cards(self._checker.response if is_told else [], theme, width)
        # Once out, they stay out for the step, so that the picture does not jump about.
        setting = step, self.size(), theme
        is_roomy = is_told and (self._cramped_for != setting or self.stands_alone)
        live = step_facts(self._document, session.jobs)
        self.statements.show_cards(cards_of(step, live, facts) if is_roomy else [], theme, width)
        self.holds_statements = is_roomy
        room = self.height() - self.foot.sizeHint().height()
        if self.change.isVisibleTo(self):
            room += self.change.height() + self._lines.spacing()
        room -= 0 if attempt else theme.px(KEPT_FOR_A_CHANGE)
        if is_roomy and not self.stands_alone and self._lines.minimumSize().height() > room:
            self._cramped_for = setting
            session.request_refresh()

    def _show_ways(self, page: TaskPage) -> None:
        document, px = self._document, self._session.theme.px
        self.foot.setHidden(self.task.on_paper)
        self.back.setEnabled(self._presenter.neighbor(-1) is not None)
        onward, short = self._presenter.onward
        room = self.foot.width() - self.back.sizeHint().width() - px(2 * MARGIN + 40)
        fits = self.next.fontMetrics().horizontalAdvance(plain_text(onward)) <= room
        text = say("{way} ›", way=onward if fits else short).replace("&", "&&")
        having(self.next, text=text, accessibleName=onward)
        has_a_rival = document.is_homework or document.open_problem  # in Save, or in Check
        another = self.task.buttons["another"]
        self._way_on = another if page.asks_for_another else self.next
        for button in (another, self.next):
            restyled(button, "main" if button is self._way_on and not has_a_rival else "")

    @property
    def _heading(self) -> str:
        document = self._document
        assert document.lesson
        tasks, index = document.lesson.content.tasks, document.index
        parts = ["Homework"] if document.is_homework else []
        if index in tasks:
            parts.append(say("Task {n} of {all}", n=tasks.index(index) + 1, all=len(tasks)))
            weights = [step.task.points for step in document.steps if step.task]
            if set(weights) != {1}:
                points = weights[tasks.index(index)]
                parts.append("1 point" if points == 1 else say("{n:g} points", n=points))
            if document.is_done(index) and not self.task.on_paper:
                parts.append("answered" if document.answers else "✓ solved")
        return " · ".join(parts)

    def _follow(self, page: TaskPage) -> None:
        """Takes the eye and the keys to what is new."""
        document, attempt = self._document, self._document.attempt
        here = document.lesson, document.index, attempt, attempt and attempt.state
        has_news = bool(page.cards) and page.cards != self._told
        if here[:2] != self._seen[:2]:
            self.scroller.verticalScrollBar().setValue(0)
        if (here != self._seen or (has_news and self.task.box)) and not self._session.projecting:
            QTimer.singleShot(0, self, self._take_focus)  # once the window has settled its own
        if has_news:
            scroll_to(self.task.rule if page.rule else self.task.cards)
        self._seen, self._told = here, page.cards

    def _take_focus(self) -> None:
        """Never on an option, where a stray Enter would use up the one check."""
        attempt, focus = self._document.attempt, self.window().focusWidget()
        if (box := self.task.box) and (attempt or box is self.task.name):
            is_spun = box not in (self.task.name, self.task.typed)
            box.setFocus(
                Qt.FocusReason.TabFocusReason if is_spun else Qt.FocusReason.OtherFocusReason
            )
        elif attempt and attempt.ending:
            self._way_on.setFocus()
        elif self.isAncestorOf(focus) and (attempt or focus not in (self.back, self.next)):
            # From there Tab goes to the start of the step.
            (self.window() if self._stack.isHidden() else self._stack).setFocus()
