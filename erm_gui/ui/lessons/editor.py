"""The panel in which a lesson is put together."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QDockWidget

from erm_gui.lessons.lesson import MAX_TITLE
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.commands import Command
from erm_gui.topics.common.controls import Dropdown
from erm_gui.ui.frame.changed_picture import keeping_picture
from erm_gui.ui.frame.docks import Area, Dock
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.lessons.step_form import StepForm
from erm_gui.ui.lessons.step_list import StepList
from erm_gui.ui.lessons.step_picker import StepPicker
from erm_gui.ui.lessons.task_form import TaskForm
from erm_gui.ui.style.properties import column, having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import TextBox, complain
from erm_gui.ui.widgets.scrolling import Scroller
from erm_gui.words.notation import Notation, say

WIDTH, BESIDES_THE_LIST = 330, 740  # pixels at scale 1


class LessonEditor(Dock):
    def __init__(
        self,
        stack: Stack,
        presenter: Presenter,
        commands: Mapping[str, Action],
        notations: Callable[[], Sequence[Notation]],  # that the reader can choose from
    ) -> None:
        super().__init__("lesson-editor", "Lesson", Area.RightDockWidgetArea, 1)
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.offer("close", "Close", presenter.toggle_editing)
        session = self._session = stack.front.session
        self._document, self._presenter = session.document, presenter
        self._author, self._notations = session.author, notations
        self.commands = {name: Action(each, self) for name, each in self._commands().items()}
        self.title = having(TextBox(), accessibleName="Title", toolTip="The lesson’s title")
        asked = "The question that the lesson answers"
        self.question = having(TextBox(), accessibleName=asked, placeholderText=asked)
        self._lines = {"title": self.title, "question": self.question}
        for name, line in self._lines.items():
            line.textEdited.connect(partial(self._rewrite, name))
        self.steps = StepList(session)
        self.task = TaskForm(session, self._author, self.commands["try"], commands["hand-out"])
        self.fields = StepForm(stack, self._author, self.commands["take"], self.task)
        self.caption = self.fields.texts["caption"]

        form = self._form = Form(session)
        form.on_refresh(self.fields.refresh)
        form.row(self.title)
        form.row(self.question)
        self.notation = form.choice(self._notation_field())
        form.row("Notation", self.notation)
        form.row(*(form.button(self.commands[name]) for name in ("add", "sample")))
        form.row(form.button(self.commands["borrow"]))
        form.row(self.steps)
        form.row(*(form.button(self.commands[name]) for name in ("up", "down", "delete", "undo")))
        form.row(self.fields)
        form.setContentsMargins(10, 0, 6, 8)
        foot = having(Form(session), contentsMargins=QMargins(10, 4, 6, 6))
        foot.row(self.task.whole_lesson)
        foot.row(foot.button(commands["save-lesson"]), foot.button(commands["handout"]))
        for part in (self.task.whole_lesson, foot):
            form.on_refresh(part.refresh)
        self.setWidget(column(Scroller(form), foot))
        self.addAction(self.commands["add"])

    def refresh(self) -> None:
        theme = self._session.theme
        self.dress(theme)
        self.setFixedWidth(theme.px(WIDTH))
        spare = self.window().height() - theme.px(BESIDES_THE_LIST)
        self.steps.setFixedHeight(min(max(spare, theme.px(80)), theme.px(260)))
        for action in self.commands.values():
            action.refresh(theme)
        self._form.refresh(self._session.scene)
        self.steps.refresh()
        self.fields.show_step(self._document.step)
        for name, line in self._lines.items():
            if (text := getattr(self._author.lesson, name)) != line.text():
                having(line, text=text, cursorPosition=0)

    def _rewrite(self, name: str, text: str) -> None:
        if len(text) > MAX_TITLE:
            said = "That was not taken: a {field} can hold {most} characters"
            complain(self._lines[name], say(said, field=name, most=MAX_TITLE))
            self._session.request_refresh()
        else:
            self._author.rewrite_lesson(**{name: text})

    def _add(self, add_step: Callable[[], None]) -> None:
        add_step()
        self.refresh()
        self.fields.tabs.setCurrentIndex(0)
        self.caption.setFocus()
        self.caption.selectAll()

    def _notation_field(self) -> Dropdown:
        def options(scene: Scene) -> dict[Notation | None, str]:
            offered = filter(None, (*self._notations(), self._author.lesson.notation))
            return {None: "Each reader’s own", **{each: each.name for each in offered}}

        def write(scene: Scene, notation: Notation | None) -> Scene:
            self._author.set_notation(notation)
            return scene

        meaning = "What students see. Only inserted symbols follow it, not typed ones"
        return Dropdown(
            "Notation", meaning, lambda _: self._author.lesson.notation, write, options=options
        )

    def _borrow(self) -> None:
        dialogs.present(StepPicker(self, self._author.lesson, self._author.borrow))

    def _commands(self) -> dict[str, Command]:
        author, presenter = self._author, self._presenter

        def has_step(offset: int = 0) -> bool:
            return 0 <= self._document.index + offset < len(self._document.steps)

        def asking(change: Callable[[], None]) -> Callable[[], None]:
            return partial(keeping_picture, self, self._session, change)

        def shifting(text: str, meaning: str, way: int) -> Command:
            shift = asking(partial(author.shift, way))
            return Command(text, meaning, shift, enabled=lambda: has_step(way))

        return {
            "add": Command(
                "Add this view",
                "As a new step, after this one",
                partial(self._add, author.add_view),
                ("Ctrl+Return",),
                enabled=lambda: author.has_room,
            ),
            "sample": Command(
                "Another sample",
                "Add a step that draws one",
                asking(partial(self._add, author.add_sample)),
                enabled=lambda: has_step() and author.has_room,
            ),
            "borrow": Command(
                "Insert steps from a lesson…",
                "Built in or from a file, after this step",
                asking(self._borrow),
                enabled=lambda: author.has_room,
            ),
            "up": shifting("Up", "Move the step earlier", -1),
            "down": shifting("Down", "Move the step later", 1),
            "delete": Command("Delete", "Remove the step", author.delete, enabled=has_step),
            "undo": Command(
                "Undo",
                "Take back the last change to the list",
                asking(author.undo),
                enabled=lambda: bool(author.earlier),
            ),
            "try": Command(
                "Try it as a student",
                "Close the editor. Teach → Edit This Lesson comes back",
                presenter.toggle_editing,
            ),
            "take": Command(
                "Use this view",
                "Replace the step’s picture",
                author.take_view,
                enabled=lambda: self._document.departed,
            ),
        }
