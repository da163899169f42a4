"""The dialog that takes steps from another lesson."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from erm_gui.documents.scene_file import read_document
from erm_gui.errors import InputError
from erm_gui.homework.hand_out import require_key
from erm_gui.lessons.built_in_lessons import built_in_lessons, exercise_sets
from erm_gui.lessons.lesson import MAX_STEPS, MAX_TITLE, Lesson
from erm_gui.storage.json_files import SUFFIX
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.captions import Paragraph
from erm_gui.ui.widgets.inputs import ChoiceBox
from erm_gui.words.notation import say
from erm_gui.words.phrases import counted, shortened

Button = QDialogButtonBox.StandardButton
OTHER_NOTATION = (
    "These steps are in the notation “{theirs}”, and your lesson is in “{ours}”. "
    "Symbols that were typed by hand stay as they are."
)


class StepPicker(QDialog):
    def __init__(self, parent: QWidget, own: Lesson, insert: Callable[[Lesson], object]) -> None:
        super().__init__(dialogs.host(parent))
        self.setWindowTitle("Insert steps")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._own = own
        self._sources = [*built_in_lessons().values(), *exercise_sets().values()]
        self.source = having(ChoiceBox(), accessibleName="Lesson", maxVisibleItems=25)
        self.source.addItems([each.name for each in self._sources])
        self.from_file = QPushButton("From a file…", autoDefault=False)
        self.steps = having(QListWidget(), accessibleName="Steps to insert")
        self.steps.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.remark = having(Paragraph(), objectName="note")
        buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        self.insert = buttons.button(Button.Ok)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.source, 1)
        row.addWidget(self.from_file)
        column.addLayout(row)
        for widget in (self.steps, self.remark, buttons):
            column.addWidget(widget)
        self.source.currentIndexChanged.connect(self._list_steps)
        self.steps.itemSelectionChanged.connect(self._refresh)
        self.from_file.clicked.connect(
            lambda: dialogs.choose_source(self, [f"Lessons (*{SUFFIX})"], self.add_file)
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: insert(self._chosen))
        self._list_steps()
        self.resize(self.sizeHint().width(), parent.window().height() * 2 // 3)

    def add_file(self, path: Path) -> None:
        with dialogs.reporting(self, "Cannot take steps from the file"):
            lesson = read_document(path)
            if not isinstance(lesson, Lesson):
                raise InputError(say("{file} is not a lesson", file=path.name))
            require_key(lesson)
            self._sources.append(lesson)
            self.source.addItem(shortened(lesson.name, MAX_TITLE) or path.name)
            self.source.setCurrentIndex(len(self._sources) - 1)

    @property
    def _chosen(self) -> Lesson:
        lesson = self._sources[self.source.currentIndex()]
        rows = sorted(index.row() for index in self.steps.selectedIndexes())
        return lesson._replace(steps=tuple(lesson.steps[row] for row in rows))

    def _list_steps(self) -> None:
        lesson = self._sources[self.source.currentIndex()]
        self.steps.reset()  # the selection is of another lesson
        self.steps.clear()
        self.steps.addItems(list(map(lesson.entry, range(len(lesson.steps)))))
        self.steps.selectAll()

    def _refresh(self) -> None:
        chosen, room = self._chosen, MAX_STEPS - len(self._own.steps)
        count, theirs, ours = len(chosen.steps), chosen.notation, self._own.notation
        said = "Click a step. Shift or Ctrl adds more."
        if count > room:
            said = say("Your lesson has room for {steps}.", steps=counted(room, "step"))
        elif theirs and not ours:
            said = say("Your lesson will take their notation, “{name}”.", name=theirs.name)
        elif theirs and ours and theirs != ours:
            said = say(OTHER_NOTATION, theirs=theirs.name, ours=ours.name)
        self.remark.setText(said)
        text = say("Insert {steps}", steps=counted(count, "step"))
        having(self.insert, text=text, enabled=0 < count <= room)
