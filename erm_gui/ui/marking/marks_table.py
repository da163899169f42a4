"""A class's marks as a table, and a bar for each task that shows how the class did."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from erm_gui.charts.theme import Theme
from erm_gui.homework.class_marks import ClassMarks
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.style.properties import having
from erm_gui.words.notation import say

LEADING = 2  # columns before the tasks
Role, Align = Qt.ItemDataRole, Qt.AlignmentFlag
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
LINE, BAR = 22, 12  # pixels at scale 1


def sign_colors(theme: Theme) -> dict[str, str]:
    return {"✓": theme.best, "✗": theme.impossible, "–": theme.muted, "?": theme.bound}


class MarksModel(QAbstractTableModel):
    def __init__(self, marks: ClassMarks, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._marks, self._theme = marks, theme

    def show_marks(self, marks: ClassMarks) -> None:
        """Those of the same students."""
        self._marks = marks
        last = self.index(self.rowCount() - 1, self.columnCount() - 1)
        self.dataChanged.emit(self.index(0, 0), last)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._marks.students)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else LEADING + len(self._marks.tasks)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        leading = "Student", say("of {most}", most=self._marks.out_of)
        return leading[section] if section < LEADING else str(section - LEADING + 1)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        student, theme, column = self._marks.students[index.row()], self._theme, index.column()
        if column == 0:
            text, is_flagged = student.label, bool(student.flags)
            text = f"! {text}" if is_flagged else text
        elif column == 1:
            text, is_flagged = f"{student.score}{'+' * student.is_open}", student.is_open
        else:
            marked = student.marks[column - LEADING]
            text = marked.sign + "*" * bool(marked.ruling)
            is_flagged = bool(marked.flag) and not marked.ruling
        roles: dict[int, object] = {
            Role.DisplayRole: text,
            Role.TextAlignmentRole: Align.AlignCenter if column else None,
            Role.ForegroundRole: QColor(sign_colors(theme).get(text.rstrip("*"), theme.ink)),
            Role.BackgroundRole: QColor(theme.notice) if is_flagged else None,
        }
        return roles.get(role)


class TaskBars(QWidget):
    """The tasks that were missed most come first."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName("Tasks that the class missed")
        self._theme = theme
        self._rows: list[tuple[str, str, tuple[int, ...]]] = []

    def show_marks(self, marks: ClassMarks) -> None:
        tallies = {number: marks.tally(number) for number in range(len(marks.tasks))}
        said = "{right} right, {wrong} wrong, {unanswered} blank, {undecided} to decide"
        self._rows = [
            (f"{n + 1}. {marks.tasks[n].name}", say(said, **tallies[n]._asdict()), tallies[n])
            for n in sorted(tallies, key=lambda n: -tallies[n].wrong - tallies[n].unanswered)
        ]
        self.setMinimumHeight(self._theme.px(2 * LINE) * len(self._rows) + self._theme.px(BAR))
        having(self, accessibleDescription="\n".join(f"{name}: {n}" for name, n, _ in self._rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, margin = self._theme, self._theme.px(BAR)
        line = QRectF(margin, margin / 2, self.width() - 2 * margin, theme.px(LINE))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.paper))
            painter.setFont(font_of(theme, 1))
            metrics = painter.fontMetrics()
            for name, counts, tally in self._rows:
                room = round(line.width()) - metrics.horizontalAdvance(counts) - 2 * margin
                painter.setPen(QColor(theme.ink))
                painter.drawText(line, metrics.elidedText(name, Qt.TextElideMode.ElideRight, room))
                painter.drawText(line, Align.AlignRight, counts)
                left = line.left()
                for count, color in zip(tally, sign_colors(theme).values(), strict=True):
                    bar = QRectF(left, line.bottom(), line.width() * count / sum(tally), margin)
                    strength = 0.3 if color == theme.muted else 0.8
                    painter.fillRect(bar, QColor(theme.faded(color, strength)))
                    left = bar.right()
                line.translate(0, 2 * line.height())
