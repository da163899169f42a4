"""The panel in which a lesson is put together."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDockWidget,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QPushButton,
)

from erm_gui.documents.author import Author
from erm_gui.documents.lesson import MAX_TEXT, MAX_TITLE
from erm_gui.results.figures import GROUPS
from erm_gui.ui.frame.docks import Area, Dock
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.session import Session
from erm_gui.ui.lessons.bar import step_title
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.commands import Action, Command
from erm_gui.ui.widgets.inputs import TextBox, complain

WIDTH = 270


class LessonEditor(Dock):
    def __init__(
        self, session: Session, presenter: Presenter, commands: Mapping[str, Action]
    ) -> None:
        super().__init__("lesson-editor", "Lesson", Area.RightDockWidgetArea, 1)
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.offer("close", "Close", presenter.toggle_editing)
        self._session, self._document, self._presenter = session, session.document, presenter
        self._author = Author(session.document)
        self.commands = {name: Action(each, self) for name, each in self._commands().items()}
        self.title = having(TextBox(), accessibleName="Title", maxLength=MAX_TITLE)
        self.steps = having(QListWidget(), accessibleName="Steps of the lesson")
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.caption = having(QPlainTextEdit(), accessibleName="Caption", tabChangesFocus=True)
        self.caption.setPlaceholderText("The caption. End it with a question to ask the room.")
        self.play = having(QCheckBox("Play on arrival"), toolTip="Start the animation, as P does")
        self.numbers = having(QPushButton("Insert a number"), menu=self._numbers_menu())
        self.numbers.setToolTip("It is computed from the picture, so it cannot go stale")
        self.title.textEdited.connect(self._author.rename)
        self.steps.currentRowChanged.connect(self._document.go_to)
        self.caption.textChanged.connect(self._take_caption)
        self.play.clicked.connect(lambda: self._author.rewrite(play=self.play.isChecked()))

        form = self._form = Form(session)
        form.setContentsMargins(8, 2, 8, 8)
        own = {name: form.button(action) for name, action in self.commands.items()}
        form.row(self.title)
        form.row(own["add"], own["sample"])
        form.row(self.steps)
        form.row(own["up"], own["down"], own["delete"], own["undo"])
        form.row(self.caption)
        form.row(self.numbers, own["take"])
        form.row(self.play)
        form.row(form.button(commands["save-lesson"]), form.button(commands["handout"]))
        self.setWidget(form)
        self.addAction(self.commands["add"])
        for name in ("add", "sample"):
            self.commands[name].triggered.connect(self._start_writing)

    def refresh(self) -> None:
        lesson, step, theme = self._author.lesson, self._document.step, self._session.theme
        self.dress(theme)
        self.setFixedWidth(theme.px(WIDTH))
        self.caption.setMaximumHeight(theme.px(130))
        for action in self.commands.values():
            action.refresh(theme)
        self._form.refresh(self._session.scene)
        titles = [step_title(index, each.caption) for index, each in enumerate(lesson.steps)]
        with QSignalBlocker(self.steps), QSignalBlocker(self.caption):
            if titles != [self.steps.item(row).text() for row in range(self.steps.count())]:
                self.steps.clear()
                self.steps.addItems(titles)
            self.steps.setCurrentRow(self._document.index)
            if (text := step.caption if step else "") != self.caption.toPlainText():
                self.caption.setPlainText(text)
        if lesson.title != self.title.text():
            self.title.setText(lesson.title)
        self.play.setChecked(bool(step and step.play))
        for control in (self.caption, self.numbers, self.play):
            control.setEnabled(step is not None)

    def _start_writing(self) -> None:
        self.refresh()
        self.caption.setFocus()
        self.caption.selectAll()

    def _insert_number(self, name: str) -> None:
        self.caption.insertPlainText(f"{{{name}}}")
        self.caption.setFocus()

    def _take_caption(self) -> None:
        text = self.caption.toPlainText()
        if len(text) > MAX_TEXT:
            complain(self.caption, f"A caption holds at most {MAX_TEXT} characters")
            self._session.request_refresh()
        else:
            self._author.rewrite(caption=text)

    def _numbers_menu(self) -> QMenu:
        menu = QMenu(self)
        for title, figures in GROUPS.items():
            group = menu.addMenu(title)
            for name, figure in figures.items():
                insert = partial(self._insert_number, name)
                group.addAction(f"{{{name}}}\t{figure.meaning}", insert)
        return menu

    def _commands(self) -> dict[str, Command]:
        author, presenter = self._author, self._presenter

        def has_step(offset: int = 0) -> bool:
            return 0 <= self._document.index + offset < len(self._document.steps)

        return {
            "add": Command(
                "Add this view",
                "As a new step, after this one",
                author.add_view,
                ("Ctrl+Return",),
                enabled=lambda: author.has_room,
            ),
            "sample": Command(
                "Another sample",
                "Add a step that draws one",
                author.add_sample,
                enabled=lambda: has_step() and author.has_room,
            ),
            "up": Command(
                "Up",
                "Move the step earlier",
                partial(author.shift, -1),
                enabled=partial(has_step, -1),
            ),
            "down": Command(
                "Down",
                "Move the step later",
                partial(author.shift, 1),
                enabled=partial(has_step, 1),
            ),
            "delete": Command("Delete", "Remove the step", author.delete, enabled=has_step),
            "undo": Command(
                "Undo",
                "Take back the last change to the list",
                author.undo,
                enabled=lambda: bool(author.earlier),
            ),
            "take": Command(
                "Use this view",
                "Replace the step’s picture",
                author.take_view,
                enabled=lambda: presenter.departed,
            ),
        }
