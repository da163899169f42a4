"""The preview's controls for how a table is read: its encoding, and a file of labels."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QPushButton, QWidget

from erm_gui.tables.decoding import COMMON_ENCODINGS
from erm_gui.ui.files.reading import ANY_TABLE, Origin
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.inputs import ChoiceBox
from erm_gui.words.phrases import shortened

AUTOMATIC = "Automatic"
ENCODINGS = {f"{script} ({name})": name for name, script in COMMON_ENCODINGS.items()}


class OriginBar(QWidget):
    changed = Signal()

    def __init__(self, origin: Origin) -> None:
        super().__init__()
        self.origin = origin
        self.encoding = having(ChoiceBox(), editable=True, maxVisibleItems=20)
        self.encoding.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.encoding.addItems([AUTOMATIC, *ENCODINGS])
        self.encoding.setToolTip("If words look wrong, choose another or type its name")
        self._title = having(QLabel("&Encoding"), buddy=self.encoding)
        self.labels = having(QPushButton(), autoDefault=False)
        self.labels.setToolTip("For labels kept apart: one for each row, in the same order")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.labels, self._title, self.encoding):
            row.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)
        row.addStretch()

        self.encoding.activated.connect(self._name_encoding)
        if typed := self.encoding.lineEdit():
            typed.editingFinished.connect(self._name_encoding)
        self.labels.clicked.connect(self._toggle_labels)
        self._dress()

    def _name_encoding(self) -> None:
        text = self.encoding.currentText().strip()
        name = None if text in ("", AUTOMATIC) else ENCODINGS.get(text, text)
        self._change(replace(self.origin, encoding=name))

    def _toggle_labels(self) -> None:
        if self.origin.label_file:
            self._use_labels(None)
        else:
            dialogs.choose_source(
                self, [f"Labels ({ANY_TABLE})"], self._use_labels, self.origin.path
            )

    def _use_labels(self, path: Path | None) -> None:
        self._change(replace(self.origin, label_file=path))

    def _change(self, origin: Origin) -> None:
        if origin != self.origin:
            self.origin = origin.asked_again()
            self._dress()
            self.changed.emit()

    def _dress(self) -> None:
        path = self.origin.label_file
        name = shortened(path.name, 24).replace("&", "&&") if path else ""
        self.labels.setText(f"Do without {name}" if path else "Labels from a &file…")
        self.labels.setHidden(bool(self.origin.example))
        for widget in (self._title, self.encoding):
            widget.setHidden(not (self.origin.path or path))
