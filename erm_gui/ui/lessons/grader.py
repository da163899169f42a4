"""Marks a folder of answers in the workers, and shows the marks."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QPushButton, QTableView, QVBoxLayout, QWidget

from erm_gui.homework.class_marks import ClassMarks, Submissions, grade
from erm_gui.storage.sheets import csv_bytes
from erm_gui.storage.writing import write_file
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.phrases import counted


class Grader:
    def __init__(self, session: Session, banner: Banner) -> None:
        self._session, self._banner = session, banner
        self._submissions: Submissions | None = None
        self._folder = Path()

    @property
    def busy(self) -> bool:
        return self._submissions is not None

    def choose(self) -> None:
        dialogs.choose_folder(self._banner.window(), "The folder with the answers", self.start)

    def start(self, folder: Path) -> None:
        if lesson := self._session.document.lesson:
            with dialogs.reporting(self._banner.window(), "Cannot mark the answers"):
                but = [lesson.path] if lesson.path else []
                self._submissions = Submissions.of(lesson.content, [folder], but)
                self._folder, files = folder, counted(len(self._submissions.files), "file")
                news = say("Marking {files}; you can go on.", files=files)
                self._banner.ask(news, "Cancel", self._stop, self._banner.dismiss)
                self._session.request_refresh()

    def refresh(self) -> None:
        if self._submissions and (marks := grade(self._submissions, self._session.jobs)):
            self._stop()
            page, width = MarksPage(marks, self._folder), self._session.theme.px(860)
            dialogs.show_page(self._banner.window(), "Marks", page, width)

    def _stop(self) -> None:
        self._submissions = None
        self._banner.dismiss()
        self._session.request_refresh()


class MarksPage(QWidget):
    def __init__(self, marks: ClassMarks, folder: Path) -> None:
        super().__init__()
        self._marks = marks
        summary = in_a_row(marks.summary, "✓ is right, ✗ wrong and – not answered.")
        self.summary = QLabel(summary, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        model = QStandardItemModel(self)
        numbers = (str(number + 1) for number in range(marks.tasks))
        model.setHorizontalHeaderLabels(["Student", say("Score of {n}", n=marks.tasks), *numbers])
        for row in marks.students:
            cells = list(map(QStandardItem, [row.student, str(row.score), *row.signs]))
            for cell in cells[1:]:
                cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            model.appendRow(cells)
        self.table = having(QTableView(), model=model, accessibleName="Marks")
        having(
            self.table, editTriggers=QTableView.EditTrigger.NoEditTriggers, tabKeyNavigation=False
        )
        self.table.verticalHeader().hide()
        self.table.resizeColumnsToContents()
        inside = str(folder / "_")[:-1]
        lines = (each.line.replace(inside, "") for each in marks.skipped)
        self.skipped = having(QPlainTextEdit(), plainText="\n".join(lines), readOnly=True)
        self.save = QPushButton("Save as CSV…")
        self.save.clicked.connect(
            partial(dialogs.choose_target, self, "CSV table", "marks.csv", self._write)
        )
        column = QVBoxLayout(self)
        column.addWidget(self.summary)
        column.addWidget(self.table, 3)
        column.addWidget(having(self.skipped, accessibleName="Files that were not marked"), 1)
        column.addWidget(self.save, alignment=Qt.AlignmentFlag.AlignLeft)
        self.skipped.setVisible(bool(marks.skipped))

    def _write(self, path: Path) -> None:
        with dialogs.reporting(self, "Cannot save"):
            write_file(path, csv_bytes(self._marks.sheet))
            self.summary.setText(
                in_a_row(self._marks.summary, say("Saved {file}.", file=path.name))
            )
