"""A task's question, the place for its answer, and what is said about that."""

from collections.abc import Callable, Mapping
from math import ceil

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from erm_gui.errors import InputError
from erm_gui.homework.answers import MAX_NAME
from erm_gui.lessons.markup import ReadText
from erm_gui.lessons.practice import Attempt
from erm_gui.lessons.tasks.kinds import KINDS
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import LETTERS, MAX_TYPED, NO_ANSWER, Answer
from erm_gui.teaching.checker import AnswerChecker, TaskPage
from erm_gui.ui.frame.controls import add_field
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Paragraph
from erm_gui.ui.widgets.cards import BlockView, Deck, Passage
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import NumberBox, complain
from erm_gui.ui.widgets.options import Options
from erm_gui.ui.widgets.scrolling import Scroller, scroll_to
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.rich_text import Lines

WIDTH, WIDTH_ALONE, MARGIN = 350, 760, 14  # pixels at scale 1
MOST_OF_THE_WINDOW = 0.42
USUAL_PROMPT = "Type your name or student number."
WHY = "It gives you numbers of your own, and goes into the file of answers that you hand in."


class TaskPanel(QWidget):
    def __init__(
        self, stack: Stack, commands: Mapping[str, Action], sign: Callable[[str], None]
    ) -> None:
        super().__init__()
        having(self, objectName="task", accessibleName="Task")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        session = self._session = stack.front.session
        self._document, self._commands, self._stack = session.document, commands, stack
        self._checker = AnswerChecker(session.document, session.jobs)
        self._sign_as = sign
        self.on_paper = False  # where nothing can be pressed
        self._seen: tuple[Attempt | None, str, object] = None, "", None
        self.heading, self.how, self.status, self.standing, self.prompt = (
            having(Paragraph(), objectName=name)
            for name in ("note", "note", "heading", "note", "lead")
        )
        self.rule = Paragraph()
        self.question, self.cards = BlockView("Question"), BlockView("Verdict and hint")
        self.name = having(QLineEdit(maxLength=MAX_NAME), accessibleName="Your name or number")
        self.number = having(QLineEdit(maxLength=MAX_TYPED), accessibleName="Your answer")
        self.options = Options(LETTERS)
        self.buttons: dict[str, QPushButton] = {}
        self._body, self._foot = Form(session), Form(session)
        self._fill_body()
        self._fill_foot()
        column = self._column = having(QVBoxLayout(self), spacing=0)
        column.addWidget(Scroller(self._body), 1)
        column.addWidget(self._foot)
        self.name.returnPressed.connect(self._sign)
        self.number.textEdited.connect(lambda text: self._document.give(Answer(text.strip())))
        self.number.returnPressed.connect(self._confirm)
        self.options.chosen.connect(self._choose)
        self.options.confirmed.connect(self._confirm)

    @property
    def stands_alone(self) -> bool:
        """In the middle of the window, and not beside a picture."""
        return bool(self._document.attempt) and self._document.has_no_picture

    def refresh(self) -> None:
        self._checker.advance()
        theme, attempt, page = self._session.theme, self._document.attempt, self._checker.page
        margin, room = theme.px(MARGIN), self.window().width()
        width = min(theme.px(WIDTH), round(MOST_OF_THE_WINDOW * room))
        width = min(theme.px(WIDTH_ALONE), room) if self.stands_alone else width
        side = (room - width) // 2 if self.stands_alone else 0
        self.setFixedWidth(width + 2 * side)
        self._column.setContentsMargins(side + 1, 0, side, 0)
        self._body.setFixedWidth(width - margin)  # the scroll bar stands in the margin
        self._body.setContentsMargins(margin, margin, 0, 0)
        self._foot.setContentsMargins(margin, margin // 2, margin, margin)
        self._show_page(page, width - 2 * margin)
        self._show_standing()
        for action in self._stack.front.commands.values():  # the tools' buttons follow them
            action.refresh(theme)
        for form in (self._body, self._foot):
            form.refresh(self._session.scene)
        self._foot.setHidden(self.on_paper)
        before, self._seen = self._seen, (attempt, attempt.state if attempt else "", page.cards)
        has_news = bool(page.cards) and before[2] != page.cards
        wants_focus = before[:2] != self._seen[:2] or (has_news and self._number_box())
        if wants_focus and not self._session.projecting:
            QTimer.singleShot(0, self, self._take_focus)  # once the window has settled its own
        if has_news:
            scroll_to(self.rule if page.rule else self.cards)

    def _fill_body(self) -> None:
        body, document = self._body, self._document
        self.heading.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        body.row(self.heading)
        signing = body.part(lambda _: document.is_homework and not document.answers)
        signing.row(self.prompt)
        signing.row(Paragraph(WHY))
        signing.row(self.name)
        start = having(QPushButton("Start", autoDefault=True), objectName="main")
        start.clicked.connect(self._sign)
        signing.row(start, self._button(signing, "open-answers"))
        body.row(self.question)
        body.row(self.how)
        body.row(having(self.number, placeholderText="Your answer, like 12, 0.25 or 1/4"))
        body.row(self.options)
        for kind in KINDS.values():
            if kind.tools or kind.controls(self._session.jobs):
                self._add_tools(kind)
        for box in body.findChildren(NumberBox):
            box.setKeyboardTracking(True)  # Check, Next and Save leave the focus in it
            box.lineEdit().returnPressed.connect(self._confirm)
        body.row(self.status)
        body.row(self.cards)
        body.row(self.rule)

    def _fill_foot(self) -> None:
        document = self._document
        practice = self._foot.part(lambda _: not document.is_homework)
        practice.row(*(self._button(practice, name) for name in ("hint", "solution", "check")))
        practice.row(self._button(practice, "another"), self._button(practice, "on-a-step"))
        self._next = self.buttons["on-a-step"]
        homework = self._foot.part(lambda _: document.is_homework and document.answers)
        homework.row(homework.button(self._commands["hint"]), self._button(homework, "on-a-step"))
        homework.row(self.standing)
        homework.row(*(self._button(homework, name) for name in ("change-name", "save-answers")))
        for name in ("check", "save-answers"):
            self.buttons[name].setObjectName("main")

    def _button(self, form: Form, name: str) -> QPushButton:
        button = self.buttons[name] = having(form.button(self._commands[name]), autoDefault=True)
        return button

    def _add_tools(self, kind: type[Problem]) -> None:
        def applies(_: object) -> bool:
            attempt = self._document.attempt
            is_open = attempt and attempt.state == "open" and not self.on_paper
            return bool(is_open and attempt and type(attempt.problem) is kind)

        part = self._body.part(applies)
        for row in kind.tools:
            actions = self._stack.spaces[kind.workspace].commands
            part.row(*(part.button(actions[name]) for name in row))
        for field in kind.controls(self._session.jobs):
            add_field(part, field)

    def _number_box(self) -> NumberBox | None:
        """Among the controls of the task in view."""
        return next(filter(QWidget.isVisible, self._body.findChildren(NumberBox)), None)

    def _show_page(self, page: TaskPage, width: int) -> None:
        theme, attempt = self._session.theme, self._document.attempt
        asked = page.question, theme, 1.45 if self.stands_alone else 1.15, width, 0.3
        question = self.question.show_block(asked, lambda: Passage(*asked))
        having(self.question, visible=bool(page.question), fixedHeight=ceil(question.height) + 8)
        having(self.question, accessibleDescription=_spoken(page.question))
        for label, text in (
            (self.how, page.how),
            (self.status, page.status),
            (self.rule, page.rule),
        ):
            having(label, text=text, visible=bool(text) and not self.on_paper)
        task, answer = (attempt.problem.task, attempt.answer) if attempt else (None, NO_ANSWER)
        is_open = bool(attempt and attempt.state == "open")
        is_typed = bool(attempt and attempt.problem.input == "text" and (is_open or answer.number))
        having(self.number, visible=is_typed, enabled=is_open)
        if self.on_paper:
            self.number.setPlaceholderText("")
        if self.number.text().strip() != answer.number:
            self.number.setText(answer.number)
        order = attempt.problem.order if attempt else ()
        choice = task.right if task and attempt and attempt.ending else answer.choice
        place = order.index(choice) if choice is not None and choice in order else None
        self.options.show_options(page.options, place, theme, width)
        self.options.setEnabled(is_open)
        self.cards.setVisible(bool(page.cards))
        if page.cards:
            inputs = page.cards, theme, 1, width, 1
            deck = self.cards.show_block(inputs, lambda: Deck(*inputs))
            self.cards.setFixedHeight(ceil(deck.height) + theme.px(10))
        said = (f"{card.heading}: {_spoken(card.lines)}" for card in page.cards)
        having(self.cards, accessibleDescription="\n".join(said))

    def _show_standing(self) -> None:
        document = self._document
        assert document.lesson
        tasks, index, work = document.lesson.content.tasks, document.index, document.answers
        parts = ["Homework"] if document.is_homework else []
        if index in tasks:
            parts.append(say("Task {n} of {all}", n=tasks.index(index) + 1, all=len(tasks)))
            weights = [step.task.points for step in document.steps if step.task]
            if set(weights) != {1}:
                points = weights[tasks.index(index)]
                parts.append("1 point" if points == 1 else say("{n:g} points", n=points))
            if document.is_done(index) and not self.on_paper:
                parts.append("answered" if work else "✓ solved")
        self.heading.setText(" · ".join(parts))
        self.prompt.setText(document.lesson.content.name_prompt.strip() or USUAL_PROMPT)
        if work:
            saved = say("Saved in {file}.", file=work.path.name) if work.path else ""
            said = "{name}: {given} of {all} answered."
            said = say(said, name=work.content.student, given=work.content.given, all=len(tasks))
            saved = "Not saved yet." if document.unsaved_answers() else saved
            self.standing.setText(in_a_row(said, saved))

    def _take_focus(self) -> None:
        attempt = self._document.attempt
        if self.name.isVisible():
            self.name.setFocus()
        elif attempt and attempt.ending:
            self._next.setFocus()
        elif self.number.isVisible():
            self.number.setFocus()
        elif box := self._number_box():
            box.setFocus(Qt.FocusReason.TabFocusReason)
        elif self.options.isVisible():
            self.options.take_focus()
        elif self.isAncestorOf(self.window().focusWidget()):
            self._stack.setFocus()  # from where Tab goes to the picture

    def _sign(self) -> None:
        try:
            self._sign_as(self.name.text())
            self.name.setText("")  # unlike `clear`, it leaves the next student nothing to undo
        except InputError as error:
            complain(self.name, str(error))

    def _choose(self, place: int) -> None:
        if attempt := self._document.attempt:
            self._document.give(Answer(choice=attempt.problem.order[place]))

    def _confirm(self) -> None:
        self._commands["on-a-step" if self._document.is_homework else "check"].trigger()


def _spoken(lines: Lines) -> str:
    return str(ReadText(lines, []))
