"""A step's caption or question, the place for its answer, and what is said about that."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QWidget

from erm_gui.errors import InputError
from erm_gui.homework.answers import MAX_NAME
from erm_gui.lessons.practice import Attempt
from erm_gui.lessons.tasks.kinds import KINDS
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import LETTERS, MAX_TYPED, NO_ANSWER, Answer
from erm_gui.teaching.checker import TaskPage
from erm_gui.ui.frame.controls import add_field
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.column_text import ColumnText
from erm_gui.ui.style.properties import having, restyled
from erm_gui.ui.widgets.captions import Paragraph
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import NumberBox, complain
from erm_gui.ui.widgets.options import Options
from erm_gui.words.notation import in_a_row, say

PADDING = 10  # pixels at scale 1, around a prediction
USUAL_PROMPT = "Type your name or student number."
WHY = "It gives you numbers of your own, and goes into the file of answers that you hand in."


class TaskPanel(Form):
    """Its buttons are in `foot`, which stays in view while the rest scrolls."""

    def __init__(
        self, stack: Stack, commands: Mapping[str, Action], sign: Callable[[str], None]
    ) -> None:
        super().__init__(stack.front.session)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._document, self._commands, self._stack = self.session.document, commands, stack
        self._sign_as = sign
        self.on_paper = False  # where nothing can be pressed
        self.how, self.status, self.standing, self.prompt = (
            having(Paragraph(), objectName=name) for name in ("note", "heading", "note", "lead")
        )
        self.rule = Paragraph()
        self.question, self.cards = ColumnText("Question", 4), ColumnText("Verdict and hint", 10)
        self.question.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.name = having(QLineEdit(maxLength=MAX_NAME), accessibleName="Your name or number")
        self.typed = having(QLineEdit(maxLength=MAX_TYPED), accessibleName="Your answer")
        self.options = Options(LETTERS)
        self.buttons: dict[str, QPushButton] = {}
        self.foot = Form(self.session)
        self._fill_body()
        self._fill_foot()
        self.name.returnPressed.connect(self._sign)
        self.typed.textEdited.connect(lambda text: self._document.give(Answer(text.strip())))
        self.typed.returnPressed.connect(self._confirm)
        self.options.chosen.connect(self._choose)
        self.options.confirmed.connect(self._confirm)

    @property
    def box(self) -> QWidget | None:
        """The one that waits to be typed in."""
        boxes: tuple[QWidget, ...] = self.name, self.typed, *self.findChildren(NumberBox)
        return next((each for each in boxes if each.isVisible() and each.isEnabled()), None)

    def show_page(self, page: TaskPage, size: float, width: int) -> None:
        theme, document, attempt = self.session.theme, self._document, self._attempt
        asks = bool(document.step and not document.attempt and (document.step.asks or attempt))
        padding = theme.px(PADDING) * asks
        restyled(self, "asking" * asks).setContentsMargins(padding, padding, padding, padding)
        width -= 2 * padding
        self.question.show_lines(page.question, theme, size, width)
        self.question.setAccessibleName("Question" if asks or attempt else "Caption")
        for label, text in (
            (self.how, page.how),
            (self.status, page.status),
            (self.rule, page.rule),
        ):
            having(label, text=text, visible=bool(text) and not self.on_paper)
        self._show_answer(page, width)
        self.cards.show_cards(page.cards, theme, width)
        self._show_standing()

    @property
    def _attempt(self) -> Attempt | None:
        return self._document.attempt or self._document.guess

    def _fill_body(self) -> None:
        document = self._document
        self.row(self.question)
        signing = self.part(lambda _: document.is_homework and not document.answers)
        signing.row(self.prompt)
        signing.row(Paragraph(WHY))
        signing.row(self.name)
        start = having(QPushButton("Start", autoDefault=True), objectName="main")
        start.clicked.connect(self._sign)
        signing.row(start, self._button(signing, "open-answers"))
        self.row(self.how)
        self.row(having(self.typed, placeholderText="Your answer, like 12, 0.25 or 1/4"))
        self.row(self.options)
        for kind in KINDS.values():
            if kind.tools or kind.controls(self.session.jobs):
                self._add_tools(kind)
        for box in self.findChildren(NumberBox):
            box.setKeyboardTracking(True)  # Check, Next and Save leave the focus in it
            box.lineEdit().returnPressed.connect(self._confirm)
        self.row(self.status)
        self.row(self.cards)
        self.row(self.rule)

    def _fill_foot(self) -> None:
        document = self._document
        practice = self.foot.part(lambda _: document.attempt and not document.is_homework)
        names = "hint", "solution", "another", "check"
        practice.row(*(self._button(practice, name) for name in names))
        homework = self.foot.part(lambda _: document.is_homework and document.answers)
        homework.row(self.standing)
        homework.row(*(self._button(homework, n) for n in ("hint", "change-name", "save-answers")))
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

        part = self.part(applies)
        for row in kind.tools:
            actions = self._stack.spaces[kind.workspace].commands
            part.row(*(part.button(actions[name]) for name in row))
        for field in kind.controls(self.session.jobs):
            add_field(part, field)

    def _show_answer(self, page: TaskPage, width: int) -> None:
        theme, attempt = self.session.theme, self._attempt
        task, answer = (attempt.problem.task, attempt.answer) if attempt else (None, NO_ANSWER)
        is_open = bool(attempt and attempt.state == "open")
        is_typed = bool(attempt and attempt.problem.input == "text" and (is_open or answer.number))
        having(self.typed, visible=is_typed, enabled=is_open)
        if self.on_paper:
            self.typed.setPlaceholderText("")
        if self.typed.text().strip() != answer.number:
            self.typed.setText(answer.number)
        order = attempt.problem.order if attempt else ()
        choice = task.right if task and attempt and attempt.ending else answer.choice
        place = order.index(choice) if choice is not None and choice in order else None
        self.options.show_options(page.options, place, theme, width)
        self.options.setEnabled(is_open)

    def _show_standing(self) -> None:
        document = self._document
        assert document.lesson
        tasks, work = document.lesson.content.tasks, document.answers
        self.prompt.setText(document.lesson.content.name_prompt.strip() or USUAL_PROMPT)
        if work:
            saved = say("Saved in {file}.", file=work.path.name) if work.path else ""
            said = "{name}: {given} of {all} answered."
            said = say(said, name=work.content.student, given=work.content.given, all=len(tasks))
            saved = "Not saved yet." if document.unsaved_answers() else saved
            self.standing.setText(in_a_row(said, saved))

    def _sign(self) -> None:
        try:
            self._sign_as(self.name.text())
            self.name.setText("")  # unlike `clear`, it leaves the next student nothing to undo
        except InputError as error:
            complain(self.name, str(error))

    def _choose(self, place: int) -> None:
        if attempt := self._attempt:
            self._document.give(Answer(choice=attempt.problem.order[place]))

    def _confirm(self) -> None:
        is_checked = self._document.attempt and not self._document.is_homework
        self._commands["check" if is_checked else "on-a-step"].trigger()
