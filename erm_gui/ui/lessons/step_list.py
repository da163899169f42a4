"""A lesson's steps by title, under the headings of their sections."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QFont, QKeyEvent
from PySide6.QtWidgets import QListWidget

from erm_gui.lessons.lesson import MAX_TITLE, Lesson
from erm_gui.lessons.markup import in_words
from erm_gui.ui.frame.changed_picture import go_to_step
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import ENTER_KEYS, having
from erm_gui.ui.widgets.script_list import ScriptDelegate, add_line
from erm_gui.words.notation import Notation, in_force
from erm_gui.words.phrases import shortened


class StepList(QListWidget):
    """A click or Enter goes to a step. The arrows only look, since a room may be watching."""

    chosen = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        having(self, accessibleName="Steps of the lesson")
        self.setItemDelegate(ScriptDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._session, self._document = session, session.document
        self._lines: list[tuple[str, bool]] = []  # each text, and whether it is a heading
        self._rows: list[int] = []  # of the steps
        self._listed: tuple[Lesson | None, int, Notation | None] = None, 0, None
        self.itemClicked.connect(lambda item: self._choose(self.row(item)))

    def refresh(self) -> None:
        document = self._document
        lesson = document.lesson.content if document.lesson else None
        if lesson is self._listed[0] and (document.index, in_force()) == self._listed[1:]:
            return
        self._listed = lesson, document.index, in_force()
        if (lines := _lines(lesson) if lesson else []) != self._lines:
            self._fill(lines)
        self._mark_the_step()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._choose(self.currentRow())
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_End):
            super().keyPressEvent(event)
        else:
            event.ignore()  # the clicker's keys are the window's

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._mark_the_step()

    def _fill(self, lines: list[tuple[str, bool]]) -> None:
        self.clear()
        self._lines = lines
        self._rows = [row for row, (_, is_heading) in enumerate(lines) if not is_heading]
        for text, is_heading in lines:
            item = add_line(self, text if is_heading else f"  {text}")
            if is_heading:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                font = QFont()
                font.setBold(True)
                item.setFont(font)

    def _mark_the_step(self) -> None:
        if self._listed[1] < len(self._rows):
            self.setCurrentRow(self._rows[self._listed[1]])

    def _choose(self, row: int) -> None:
        if row in self._rows:
            go_to_step(self, self._session, self._rows.index(row))
            self.chosen.emit()


def _lines(lesson: Lesson) -> list[tuple[str, bool]]:
    lines = []
    for index, step in enumerate(lesson.steps):
        if step.section:
            lines.append((shortened(in_words(step.section), MAX_TITLE), True))
        lines.append((lesson.entry(index, with_scripts=True), False))
    return lines
