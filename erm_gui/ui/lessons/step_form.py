"""The fields of one step. The step on screen is their preview."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QTabWidget,
    QWidget,
)

from erm_gui.lessons.cards import heading_of
from erm_gui.lessons.lesson import MAX_CONTROLS, MAX_STATEMENTS, MAX_TEXT, MAX_TITLE, Step
from erm_gui.lessons.step_controls import fields_by_name
from erm_gui.teaching.author import Author
from erm_gui.topics.catalog import statements
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.inserting import Box, MarkupLine, list_numbers, list_symbols
from erm_gui.ui.lessons.proofreading import remarks
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Paragraph
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import ChoiceBox
from erm_gui.words.notation import say, worded
from erm_gui.words.scripts import plain_text

HEADINGS = {"title": "The step’s title", "section": "A section that begins here"}
TEXTS = {
    "caption": ("Caption", r"LaTeX goes between dollar signs: $\frac{1}{m}$."),
    "explanation": (
        "Explanation",
        "What you would say before the caption, for one who reads alone.",
    ),
    "card": ("Card", "A heading on the first line, and your statement under it."),
    "notes": ("Notes", "Only you see them, on your own screen."),
}
CHOICES = {
    "asks": ("Asks the room", "Show the caption on yellow"),
    "play": ("Plays", "Start the animation on arrival, as P does"),
    "by_line": ("Line by line", "Each press adds a line of the caption"),
    "text_only": ("Text alone", "Without the picture"),
    "optional": ("Optional", "The short path passes over it"),
}


class StepForm(Form):
    def __init__(self, stack: Stack, author: Author, take_view: Action, task: Form) -> None:
        super().__init__(stack.front.session)
        self._stack, self._author, self._refusal = stack, author, ""
        self.headings = {
            name: having(MarkupLine(), placeholderText=hint, accessibleName=hint)
            for name, hint in HEADINGS.items()
        }
        self.texts = {
            name: having(
                QPlainTextEdit(), placeholderText=hint, accessibleName=title, tabChangesFocus=True
            )
            for name, (title, hint) in TEXTS.items()
        }
        self.choices = {
            name: having(QCheckBox(title), toolTip=tip) for name, (title, tip) in CHOICES.items()
        }
        self.statements = [self._statement_box() for _ in range(MAX_STATEMENTS)]
        self.tabs = QTabWidget()
        self._last_line: MarkupLine | None = None
        tip = "It is computed from the picture, so it cannot go stale"
        self.numbers = self._menu_button("Insert a number", tip, list_numbers)
        tip = "It is named by its role, so it follows the notation"
        self.symbols = self._menu_button("Insert a symbol", tip, list_symbols)
        tip = "Those that a student gets beside the words. The others are one click away"
        self.controls = self._menu_button("", tip, lambda menu, _: self._list_controls(menu))
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._note_focus)
        self.remarks = having(Paragraph(), objectName="remarks")
        for name, line in self.headings.items():
            line.textEdited.connect(partial(self._write_text, name, MAX_TITLE))
            self.row(line)
        for name, box in self.texts.items():
            box.textChanged.connect(
                lambda name=name, box=box: self._write_text(name, MAX_TEXT, box.toPlainText())
            )
            self.tabs.addTab(box, TEXTS[name][0])
        for name, check in self.choices.items():
            check.clicked.connect(lambda on, name=name: author.rewrite(**{name: on}))
        self.row(self.tabs)
        self.row(self.remarks)
        self.row(self.numbers, self.symbols)
        self.row(self.button(take_view))
        self.row(task)
        self.on_refresh(task.refresh)
        for choice in self.statements:
            self.row(choice)
        self.row(self.controls)
        for first in range(0, len(CHOICES), 2):
            self.row(*list(self.choices.values())[first : first + 2])

    def show_step(self, step: Step | None) -> None:
        self.setEnabled(step is not None)
        self.tabs.setFixedHeight(self.session.theme.px(120))
        said = [self._refusal] * bool(self._refusal) + (remarks(step, self._stack) if step else [])
        having(self.remarks, text="\n".join(said), visible=bool(said))
        step = step or Step("", self.session.scene)
        for name, line in self.headings.items():
            if line.text() != getattr(step, name):
                having(line, text=getattr(step, name), cursorPosition=0)
        for name, box in self.texts.items():
            if box.toPlainText() != getattr(step, name):
                with QSignalBlocker(box):
                    box.setPlainText(getattr(step, name))
        self.controls.setText(say("Controls for students: {n}", n=len(step.controls)))
        for name, check in self.choices.items():
            check.setChecked(getattr(step, name))
        for choice, chosen in zip(self.statements, (*step.statements, "", ""), strict=False):
            choice.setCurrentIndex(choice.findData(chosen))
            for row, (_, statement) in enumerate(statements().values(), 1):
                choice.setItemText(row, plain_text(heading_of(statement, step.scene)))

    def _write_text(self, name: str, most: int, text: str) -> None:
        said = "That was not taken: the {field} can hold {most:,} characters."
        self._refusal = say(said, field=name, most=most) if len(text) > most else ""
        if not self._refusal:
            self._author.rewrite(**{name: text})
        self.session.request_refresh()

    def _statement_box(self) -> QComboBox:
        box = having(
            ChoiceBox(), accessibleName="Statement", minimumContentsLength=8, maxVisibleItems=25
        )
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItem("Add a definition or theorem…", "")
        for name in statements():
            box.addItem("", name)
        box.activated.connect(self._write_statements)
        return box

    def _write_statements(self) -> None:
        self._author.rewrite(
            statements=tuple(filter(None, (b.currentData() for b in self.statements)))
        )

    def _list_controls(self, menu: QMenu) -> None:
        step, front = self.session.document.step, self._stack.front
        assert step
        fields = fields_by_name(front.topic, self.session.jobs)
        settings = {name: each[0][0].title for name, each in fields.items() if "." in name}
        buttons = {name: each.command.text for name, each in front.commands.items()}
        layers = {n: each[0][0].title for n, each in fields.items() if n not in settings | buttons}
        titles = settings | buttons | layers

        def add(holder: QMenu, name: str) -> None:
            names = tuple(each for each in step.controls if each != name)
            names += (name,) * (name not in step.controls)
            title = plain_text(worded(titles.get(name, name))).replace("&", "&&")
            action = holder.addAction(title, lambda: self._author.rewrite(controls=names))
            having(action, checkable=True, checked=name in step.controls)
            action.setEnabled(len(names) <= MAX_CONTROLS)

        menu.clear()
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        for name in step.controls:
            add(menu, name)
        menu.addSeparator()
        for title, group in (("Settings", settings), ("Buttons", buttons), ("Layers", layers)):
            menu.addMenu(holder := QMenu(title, menu))
            for name in group:
                add(holder, name)

    def _menu_button(
        self, text: str, tip: str, fill: Callable[[QMenu, Callable[[], Box]], None]
    ) -> QPushButton:
        menu = QMenu(self)
        menu.aboutToShow.connect(lambda: fill(menu, self._box))
        return having(QPushButton(text), menu=menu, toolTip=tip)

    def _note_focus(self, before: QWidget | None, now: QWidget | None) -> None:
        if isinstance(now, MarkupLine) or now in self.texts.values():
            self._last_line = now if isinstance(now, MarkupLine) else None

    def _box(self) -> Box:
        """The one that was last written in."""
        if self._last_line and self._last_line.isVisible():
            return self._last_line
        return list(self.texts.values())[self.tabs.currentIndex()]
