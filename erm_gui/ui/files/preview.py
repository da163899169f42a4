"""The dialog in which a table's columns are chosen. The scene changes only if it is accepted."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from erm_gui.charts import Chart, scales
from erm_gui.charts.shared_marks import label_names, labeled_points, thinned
from erm_gui.errors import InputError
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.tables.data import TableData
from erm_gui.tables.labels import default_positive, positive_notes
from erm_gui.tables.outline import ColumnChoice, TableOutline
from erm_gui.ui.files import reading
from erm_gui.ui.files.origin_bar import OriginBar
from erm_gui.ui.files.reading import Origin
from erm_gui.ui.frame.session import Session
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.style.properties import having
from erm_gui.words.notation import in_a_row, say, worded
from erm_gui.words.phrases import counted, shortened
from erm_gui.words.scripts import plain_text

ROLES = ("&Across (<across>)", "&Up (<up>)", "&Label", "&Positive (▲ <one>)")
TWO_USES = (
    "<b>Use as <distribution></b> learns from a sample of the rows, and tests on the others. "
    "<b>Fit it whole</b> learns from every row."
)
MOST_POINTS_DRAWN = 2_000
MOST_COLUMNS_SHOWN = 200
Role = QDialogButtonBox.ButtonRole


class TablePreview(QDialog):
    def __init__(
        self,
        session: Session,
        origin: Origin,
        base: Scene,
        show: Callable[[Scene], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        having(self, windowTitle="Use a table")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._base, self._show = session, base, show
        self._positive_is_chosen = False
        self._outline: TableOutline | None = None
        self._data: TableData | None = None
        self.boxes = [having(QComboBox(), minimumContentsLength=8) for _ in ROLES]
        self.cells, self.plot = QTableWidget(), Plot()
        self.cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.cells.setTabKeyNavigation(False)
        self.cells.verticalHeader().hide()
        self.summary, self.notes = (
            having(QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText), objectName=name)
            for name in ("heading", "assumptions")
        )
        self.origin_bar = OriginBar(origin)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.as_source = buttons.addButton(
            plain_text(say("Use as <distribution>")), Role.AcceptRole
        )
        self.as_sample = buttons.addButton("Fit it whole", Role.AcceptRole)

        grid = QGridLayout(self)
        titles = (plain_text(worded(role)) for role in ROLES)
        for column, (role, box) in enumerate(zip(titles, self.boxes, strict=True)):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.activated.connect(session.request_refresh)
            grid.addWidget(having(QLabel(role), buddy=box), 0, column)
            grid.addWidget(box, 1, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(self.cells, 2, 0, 1, 2)
        grid.addWidget(self.plot, 2, 2, 1, 2)
        grid.setRowStretch(2, 1)
        uses = having(QLabel(plain_text(worded(TWO_USES)), wordWrap=True), objectName="note")
        for row, widget in enumerate((self.summary, self.notes, uses), 3):
            grid.addWidget(widget, row, 0, 1, 4)
        foot = QHBoxLayout()
        foot.addWidget(self.origin_bar)
        foot.addWidget(buttons)
        grid.addLayout(foot, 6, 0, 1, 4)
        self.resize(
            parent.size().boundedTo(QSize(session.theme.px(1150), session.theme.px(680))) * 0.85
        )

        self.boxes[2].activated.connect(lambda: self._list_values(None))
        self.boxes[3].activated.connect(self._confirm_positive)
        self.origin_bar.changed.connect(self._read_again)
        self.as_source.clicked.connect(lambda: self._use(whole=False))
        self.as_sample.clicked.connect(lambda: self._use(whole=True))
        buttons.rejected.connect(self.reject)
        self.plot.reshaped.connect(session.request_refresh)
        session.refreshing.connect(self._refresh)
        self._refresh()
        session.request_refresh()

    def _refresh(self) -> None:
        jobs, origin = self._session.jobs, self.origin_bar.origin
        answer: TableOutline | TableData | InputError | None
        answer = self._outline or jobs.ask(reading.outline, origin)
        if isinstance(answer, TableOutline):
            if self._outline is None:
                self._fill(answer)
            x1, x2, label = (box.currentIndex() for box in self.boxes[:3])
            self._mark_columns({x1, x2, label})
            choice = ColumnChoice(x1, x2, label, self.boxes[3].currentText())
            answer = jobs.ask(reading.extract, origin, choice)
        self._data = data = answer if isinstance(answer, TableData) else None
        self.summary.setText(_summary(data) if data else shortened(str(answer or "Reading…"), 600))
        self.notes.setText("\n".join(self._notes()))
        self.notes.setVisible(bool(self.notes.text()))
        theme, failed = self._session.theme, isinstance(answer, InputError)
        self.summary.setStyleSheet(f"color: {theme.impossible if failed else theme.ink}")
        obstacle = data and self._base.experiment.whole_table_obstacle(len(data.labels))
        self.as_source.setEnabled(bool(data))
        self.as_sample.setEnabled(bool(data) and not obstacle)
        self.as_sample.setToolTip(obstacle or "")
        self._draw(data)

    def _read_again(self) -> None:
        self._outline = None
        for box in self.boxes:
            box.clear()
        self.cells.setColumnCount(0)
        self.cells.setRowCount(0)
        for button in (self.as_source, self.as_sample):  # or the same Enter would press one
            button.setEnabled(False)
        self._session.request_refresh()

    def _notes(self) -> list[str]:
        if not self._outline:
            return []
        values = self._outline.column_values[self.boxes[2].currentIndex()]
        return self._outline.notes + ([] if self._positive_is_chosen else positive_notes(values))

    def _confirm_positive(self) -> None:
        self._positive_is_chosen = True

    def _fill(self, outline: TableOutline) -> None:
        self._outline, guess = outline, outline.guess
        self.setWindowTitle(f"Use {outline.name}")
        names = [shortened(name) for name in outline.column_names]
        for box, index in zip(self.boxes, (guess.x1, guess.x2, guess.label), strict=False):
            box.addItems(names)
            box.setCurrentIndex(index)
        self._list_values(guess.positive)
        self._positive_is_chosen = bool(self.origin_bar.origin.example)
        self.cells.setColumnCount(min(len(names), MOST_COLUMNS_SHOWN))
        self.cells.setRowCount(len(outline.first_rows))
        self.cells.setHorizontalHeaderLabels(names)
        for row, texts in enumerate(outline.first_rows):
            for column, text in enumerate(texts[:MOST_COLUMNS_SHOWN]):
                self.cells.setItem(row, column, QTableWidgetItem(shortened(text)))
        self.cells.resizeColumnsToContents()

    def _list_values(self, positive: str | None) -> None:
        assert self._outline
        box, values = self.boxes[3], self._outline.column_values[self.boxes[2].currentIndex()]
        self._positive_is_chosen = False
        box.clear()
        box.addItems(values)
        if values:
            box.setCurrentText(positive or default_positive(values))

    def _mark_columns(self, chosen: set[int]) -> None:
        theme = self._session.theme
        for row, column in np.ndindex(self.cells.rowCount(), self.cells.columnCount()):
            if item := self.cells.item(row, column):
                item.setBackground(QColor(theme.notice if column in chosen else theme.paper))

    def _draw(self, data: TableData | None) -> None:
        theme = self._session.theme
        if data is None:
            self.plot.display(Chart(self.plot.box), theme)
            return
        distribution = Source(table=data).distribution
        assert distribution.rows
        rows, frame = thinned(distribution.rows, MOST_POINTS_DRAWN), distribution.frame
        box, axes = frame.grown(*(frame.size / 20).tolist()), (scales.linear, scales.linear)
        marks = labeled_points(theme, rows.points, rows.labels, 4 if len(rows) < 500 else 2.5)
        self.plot.display(Chart(box, data.axis_names, axes, marks), theme)

    def _use(self, whole: bool) -> None:
        assert self._outline
        scene = self._base.with_source(Source(self._outline.name, table=self._data))
        scene = scene.with_whole_table(True) if whole else scene
        self._show(scene.with_view(workspace="learn"))
        self.accept()


def _summary(data: TableData) -> str:
    rows, ones = len(data.labels), sum(data.labels)
    zero, one = label_names(data.label_names)
    used = f"{counted(rows, 'row')}: {ones:,} × {one} and {rows - ones:,} × {zero}."
    skipped = f"{counted(data.skipped_rows, 'row')} skipped for a missing value."
    return in_a_row(used, skipped if data.skipped_rows else "")
