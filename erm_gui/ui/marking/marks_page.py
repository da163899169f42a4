"""The marks of a class: to look into, to overrule, and to send back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMargins, Qt, Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QTableView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from erm_gui.homework.class_marks import ClassMarks
from erm_gui.homework.gradebook import Filled, Gradebook
from erm_gui.homework.rulings import Ruling, Subject, read_rulings, record
from erm_gui.storage.overwriting import refuse_overwriting
from erm_gui.storage.sheets import csv_bytes
from erm_gui.storage.writing import write_file
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.marking.attempt_view import AttemptView
from erm_gui.ui.marking.marks_table import LEADING, MarksModel, TaskBars
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.scrolling import Scroller
from erm_gui.words.notation import in_a_row, say

LEGEND = "✓ right   ✗ wrong   – not answered   ? for you to decide   * overruled   ! flagged"
NAME_WIDTH, TASK_WIDTH = 170, 29  # pixels at scale 1


class MarksPage(QWidget):
    wants_feedback = Signal(object, Path)  # the marks, and the zip to write

    def __init__(self, stack: Stack, marks: ClassMarks, rulings: Path, own: list[Path]) -> None:
        super().__init__()
        self._computed, self.marks = marks, marks.overruled(read_rulings(rulings))
        self._rulings, self._inputs = rulings, [*own, *marks.inputs]
        self._theme = stack.front.session.theme
        self.summary, self.news = (
            QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText) for _ in range(2)
        )
        self._model = MarksModel(self.marks, self._theme, self)
        self.table, self.bars = self._new_table(), TaskBars(self._theme)
        self.remarks = having(QPlainTextEdit(readOnly=True), accessibleName="To look at")
        self.attempt = AttemptView(stack, marks.assignment)
        self._lay_out()
        self._show_marks()
        self.attempt.overruled.connect(self._overrule)
        self.attempt.forget.clicked.connect(self._forget_lapsed)
        self.table.selectionModel().currentChanged.connect(self._show_attempt)
        self.table.setCurrentIndex(self._model.index(0, LEADING))

    def _new_table(self) -> QTableView:
        table, px = having(QTableView(), model=self._model, accessibleName="Marks"), self._theme.px
        having(table, tabKeyNavigation=False, wordWrap=False)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setMinimumSectionSize(px(TASK_WIDTH))
        header.resizeSection(0, px(NAME_WIDTH))
        if len(self.marks.tasks) <= 10:
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        return table

    def _lay_out(self) -> None:
        self.tabs = QTabWidget()
        self.tabs.addTab(self.table, "Marks")
        self.tabs.addTab(Scroller(self.bars), "What the class missed")
        self.tabs.addTab(self.remarks, "To look at")
        left = QVBoxLayout()
        left.addWidget(self.tabs, 1)
        left.addWidget(having(QLabel(LEGEND, wordWrap=True), objectName="note"))
        middle = having(QHBoxLayout(), spacing=self._theme.px(12))
        middle.addLayout(left, 1)
        middle.addWidget(self.attempt)
        choose = partial(dialogs.choose_target, self)
        self.buttons = QHBoxLayout()
        self.save = self._button(
            "Save as CSV…", partial(choose, "CSV table", "marks.csv", self._save_sheet)
        )
        self.fill = self._button(
            "Fill in the site’s sheet…",
            partial(dialogs.choose_source, self, ["Canvas or Moodle (*.csv)"], self._open_sheet),
        )
        self.feedback = self._button(
            "Write feedback…", partial(choose, "Zip of feedback", "feedback.zip", self._send)
        )
        self.buttons.addWidget(self.news, 1)
        column = having(QVBoxLayout(self), contentsMargins=QMargins())
        column.addWidget(self.summary)
        column.addLayout(middle, 1)
        column.addLayout(self.buttons)

    def _button(self, text: str, action: Callable[[], object]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(lambda: action())
        self.buttons.addWidget(button)
        return button

    def _show_marks(self) -> None:
        marks = self.marks
        self.summary.setText(in_a_row(marks.summary, "Click a mark to see why."))
        self._model.show_marks(marks)
        for column in range(1, self._model.columnCount()):
            self.table.resizeColumnToContents(column)
        self.bars.show_marks(marks)
        flags = [f"{row.label}: {flag}" for row in marks.students for flag in row.flags]
        strays = [each.line(each.short_name) for each in marks.skipped if not each.owner]
        self.remarks.setPlainText("\n\n".join([*strays, *flags]))
        self.tabs.setTabText(2, say("To look at ({count})", count=len(flags) + len(strays)))

    @property
    def _chosen(self) -> tuple[int, int]:
        index = self.table.currentIndex()
        return index.row(), max(index.column() - LEADING, 0)

    def _show_attempt(self) -> None:
        row, task = self._chosen
        self.attempt.turn_to(self.marks.students[row], task)

    def _overrule(self, share: float | None, comment: str, for_all: bool) -> None:
        (row, task), everyone = self._chosen, self.marks.students
        others = [each for each in everyone if each.is_marked and each.marks[task].is_open]
        subjects = [each.subject(each.marks[task]) for each in [everyone[row], *others * for_all]]
        self._record(
            {each: None if share is None else Ruling(*each, share, comment) for each in subjects}
        )

    def _forget_lapsed(self) -> None:
        self._record(dict.fromkeys(self.marks.students[self._chosen[0]].lapsed))

    def _record(self, changes: dict[Subject, Ruling | None]) -> None:
        with dialogs.reporting(self, "Cannot overrule"):
            self.marks = self._computed.overruled(record(self._rulings, changes))
            self.news.setText(say("Kept in {file}.", file=self._rulings.name))
            self._show_marks()
            self._show_attempt()
            self.table.setFocus()

    def _save_sheet(self, path: Path) -> None:
        with dialogs.reporting(self, "Cannot save"):
            refuse_overwriting(path, self._inputs)
            write_file(path, csv_bytes(self.marks.sheet))
            self.news.setText(say("Saved {file}.", file=path.name))

    def _open_sheet(self, path: Path) -> None:
        with dialogs.reporting(self, "Cannot fill in the sheet"):
            gradebook = Gradebook(path)
            if (column := gradebook.likely_column(self.marks.title)) is not None:
                self._fill(gradebook, column)
            else:
                question, fill = "Which column takes the marks?", partial(self._fill, gradebook)
                dialogs.choose_one(self, question, gradebook.columns, fill)

    def _fill(self, gradebook: Gradebook, column: int) -> None:
        with dialogs.reporting(self, "Cannot fill in the sheet"):
            filled = gradebook.filled(self.marks.students, self.marks.out_of, column)
            name = str(gradebook.path.with_name(f"{gradebook.path.stem}-filled.csv"))
            save = partial(self._save_filled, gradebook.path, filled)
            dialogs.choose_target(self, "CSV table", name, save)

    def _save_filled(self, source: Path, filled: Filled, path: Path) -> None:
        with dialogs.reporting(self, "Cannot save"):
            refuse_overwriting(path, [source, *self._inputs])
            write_file(path, filled.content)
            self.news.setText(filled.summary)
            if filled.left_out:
                said = "Saved {file}. Students whose mark is not in it: {count}."
                text = say(said, file=path.name, count=len(filled.left_out))
                dialogs.tell(self, "Marks left out", text, "\n".join(filled.left_out))

    def _send(self, path: Path) -> None:
        with dialogs.reporting(self, "Cannot write the feedback"):
            refuse_overwriting(path, self._inputs)
            self.wants_feedback.emit(self.marks, path)
