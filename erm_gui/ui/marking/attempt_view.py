"""One student's attempt at one task, why it got its mark, and the means to overrule that."""

from PySide6.QtCore import QMargins, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from erm_gui.homework.feedback import Explanation, explanations_for
from erm_gui.homework.roll import Student
from erm_gui.homework.rulings import MAX_COMMENT
from erm_gui.scene.scene import Scene
from erm_gui.ui.export.pictures import PanelCopy, image_of
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.column_text import ColumnText
from erm_gui.ui.marking.feedback_maker import central_panel
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.scrolling import Scroller
from erm_gui.words.notation import say
from erm_gui.words.rich_text import TextSpan

WIDTH, MARGIN, PICTURE_HEIGHT = 440, 12, 270  # pixels at scale 1


class AttemptView(QWidget):
    overruled = Signal(object, str, bool)  # a share or None, a comment, and whether for all

    def __init__(self, stack: Stack, assignment: bytes) -> None:
        super().__init__()
        self._stack, self._session, self._assignment = stack, stack.front.session, assignment
        px = self._session.theme.px
        self.setFixedWidth(min(px(WIDTH), stack.window().width() // 2))
        self._width = self.width() - 3 * px(MARGIN)
        self._shown: tuple[Student, int] | None = None
        self._scene: Scene | None = None
        self._copy: PanelCopy | None = None
        self.heading = having(QLabel(wordWrap=True), objectName="heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.remarks = having(QLabel(wordWrap=True), objectName="assumptions")
        self.remarks.setTextFormat(Qt.TextFormat.PlainText)
        self.forget = QPushButton("Forget what no longer counts", autoDefault=False)
        self.question = ColumnText("Question", 4)
        self.cards = ColumnText("Answer and verdict", MARGIN)
        self.picture = having(QLabel(), accessibleName="The student’s picture")
        body = having(QWidget(), objectName="panel")
        column = having(
            QVBoxLayout(body), contentsMargins=QMargins(px(MARGIN), px(MARGIN), px(4), 0)
        )
        for widget in (self.remarks, self.forget, self.question, self.picture, self.cards):
            column.addWidget(widget)
        column.addStretch()
        column = having(QVBoxLayout(self), contentsMargins=QMargins())
        column.addWidget(self.heading)
        column.addWidget(Scroller(body), 1)
        self._add_form(column)

    def turn_to(self, student: Student, task: int) -> None:
        self._shown, marked = (student, task), student.marks[task]
        said = say("{name} · Task {number}", name=student.label, number=task + 1)
        self.heading.setText(said)
        most = marked.task.points
        having(self.points, maximum=most, suffix=say(" of {most:g}", most=most))
        # Overruling mostly turns a mark around.
        self.points.setValue(most * (marked.ruling.share if marked.ruling else not marked.share))
        self.comment.setText(marked.ruling.comment if marked.ruling else "")
        self.forget.setVisible(bool(student.lapsed))
        self.take_back.setEnabled(marked.ruling is not None)
        having(self.for_all, checked=False, visible=marked.is_open and student.is_marked)
        self._session.request_refresh()

    def refresh(self) -> None:
        """Call it in every refresh, since each asks afresh for the results that it needs."""
        if not self._shown:
            return
        (student, task), theme, width = self._shown, self._session.theme, self._width
        found = explanations_for(student, self._assignment, self._session.jobs)
        explanation = found[task] if found else Explanation(((TextSpan("Working it out…"),),))
        remarks = "\n".join(filter(None, (*student.remarks, student.marks[task].flag)))
        having(self.remarks, text=remarks, visible=bool(remarks))
        self.question.show_lines(explanation.question, theme, 1, width)
        self.cards.show_cards(explanation.cards(student.marks[task]), theme, width)
        self._show_picture(explanation.attempt)

    def put_away(self) -> None:
        if self._copy:
            self._copy.close()
        self._copy = None

    def _add_form(self, column: QVBoxLayout) -> None:
        self.points = having(
            QDoubleSpinBox(singleStep=0.5), accessibleName="Points", prefix="Give "
        )
        self.comment = having(QLineEdit(maxLength=MAX_COMMENT), accessibleName="Comment")
        self.comment.setPlaceholderText("A comment for the student, if you overrule")
        self.for_all = QCheckBox("Also for all others with ? in this task")
        self.overrule = QPushButton("Overrule", autoDefault=False)
        self.take_back = QPushButton("Take back", autoDefault=False)
        row = QHBoxLayout()
        for widget in (self.points, self.overrule, self.take_back):
            row.addWidget(widget, 1)
        column.addWidget(self.comment)
        column.addWidget(self.for_all)
        column.addLayout(row)
        self.overrule.clicked.connect(self._overrule)
        self.comment.returnPressed.connect(self._overrule)
        self.points.lineEdit().returnPressed.connect(self._overrule)
        self.take_back.clicked.connect(lambda: self.overruled.emit(None, "", False))

    def _overrule(self) -> None:
        self.points.interpretText()
        share = self.points.value() / (self.points.maximum() or 1)
        self.overruled.emit(share, self.comment.text().strip(), self.for_all.isChecked())

    def _show_picture(self, scene: Scene | None) -> None:
        if scene != self._scene:
            self.put_away()
            self.picture.clear()
            size = self._width, self._session.theme.px(PICTURE_HEIGHT)
            self.picture.setFixedSize(*size)
            ratio = self.devicePixelRatio()
            pixels = round(size[0] * ratio), round(size[1] * ratio)
            self._scene = scene
            if scene:
                self._copy = central_panel(self._stack, scene, pixels, self._session.theme)
        self.picture.setVisible(scene is not None)
        if self._copy and self._copy.draw():
            image = image_of(self._copy.laid_out())
            image.setDevicePixelRatio(self.devicePixelRatio())
            self.picture.setPixmap(QPixmap.fromImage(image))
            self.put_away()
