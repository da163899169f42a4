"""A lecturer makes a notation from another, sees how it reads, and saves it as a file."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from erm_gui.documents.overwriting import require_replaceable
from erm_gui.errors import InputError
from erm_gui.storage.json_files import SUFFIX, readable
from erm_gui.storage.notation_file import notation_file
from erm_gui.storage.writing import write_file
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.captions import Caption, TextLabel
from erm_gui.words.notation import Notation, in_force, worded
from erm_gui.words.roles import ROLES

PREVIEW = (
    "From <size> points of <distribution>, labeled <zero> or <one>, ERM picks <pick> in <class>. "
    "Its <training error> is <training>(<pick>).\n"
    "With probability 1 − <failure>, its <true error> is <true>(<pick>) ≤ <true>(<best>) + "
    "2<tolerance>. The Bayes classifier is <bayes>."
)
SPELLING = r"Type a symbol as in LaTeX: E_{out}, \hat\varepsilon, \mathcal{H}, h^*."
GIVING_WAY = "Where a box is empty, a letter is taken that nothing else has."
NAMES = {"training_error": "Error on the sample", "true_error": "Error on the distribution"}
CHOICES = {
    "vc_bound": ("Usual VC bound", {"vc": "VC bound", "vc-classic": "Classic VC bound"}),
    "example_index": ("One example", {"^(i)": "x⁽ⁱ⁾", "_i": "xᵢ", "_n": "xₙ"}),
}
HABITS = {
    "break_point": "The least size that is not shattered is the “break point”",
    "approximation_includes_irreducible": "“Approximation error” includes the irreducible error",
}
PAUSE_MILLISECONDS = 500  # macros take too long to check after every key


class NotationForm(QDialog):
    def __init__(
        self, parent: QWidget, starts: Sequence[Notation], open_file: Callable[[Path], object]
    ) -> None:
        super().__init__(dialogs.host(parent))
        self.setWindowTitle("Make a Notation")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._open_file = open_file
        self.start, self.name = self._choice([each.name for each in starts]), self._line()
        self.symbols = {role: self._line() for role in ROLES}
        self._shown = {role: having(TextLabel(), objectName="heading") for role in ROLES}
        self.names = {field: self._line() for field in NAMES}
        self.labels = self._line(), self._line()
        self.choices = {key: self._choice([*each.values()]) for key, (_, each) in CHOICES.items()}
        self.habits = {field: QCheckBox(text) for field, text in HABITS.items()}
        for box in self.habits.values():
            box.clicked.connect(self._read)
        self.macros = having(QPlainTextEdit(), accessibleName="Macros", tabChangesFocus=True)
        self.macros.setPlaceholderText(r"\newcommand{\E}{\mathbb{E}}")
        pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        pause.timeout.connect(self._read)
        self.macros.textChanged.connect(pause.start)
        self.preview, self.refusal = Caption(), having(Caption(), objectName="remarks")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save = buttons.addButton("Save and use…", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._choose_file)
        buttons.rejected.connect(self.reject)
        self._lay_out(buttons)
        self.start.setCurrentIndex(starts.index(in_force()) if in_force() in starts else 0)
        self.start.activated.connect(lambda index: self._fill(starts[index]))
        self.name.setText("My course")
        self._fill(starts[self.start.currentIndex()])

    def _line(self) -> QLineEdit:
        line = QLineEdit()
        line.textEdited.connect(self._read)
        return line

    def _choice(self, titles: list[str]) -> QComboBox:
        box = QComboBox()
        box.addItems(titles)
        box.activated.connect(self._read)
        return box

    def _lay_out(self, buttons: QWidget) -> None:
        tabs = QTabWidget()
        tabs.addTab(self._grid([r for r in ROLES if not ROLES[r].spares], SPELLING), "Symbols")
        tabs.addTab(self._grid([r for r in ROLES if ROLES[r].spares], GIVING_WAY), "More symbols")
        names = {NAMES[field]: line for field, line in self.names.items()}
        labels = dict(zip(("Label of ●", "Label of ▲"), self.labels, strict=True))
        choices = {CHOICES[field][0]: box for field, box in self.choices.items()}
        tabs.addTab(_rows(names | labels | choices, *self.habits.values()), "Names")
        tabs.addTab(self.macros, "Macros")
        column = QVBoxLayout(self)
        top = _rows({"Start from": self.start, "Name": self.name})
        for part in (top, tabs, self.preview, self.refusal, buttons):
            column.addWidget(part)

    def _grid(self, roles: list[str], hint: str) -> QWidget:
        """In two columns, with each symbol drawn beside its spelling."""
        grid, rows = QGridLayout(page := QWidget()), (len(roles) + 1) // 2
        width = 7 * self.fontMetrics().averageCharWidth()
        for index, role in enumerate(roles):
            title = ROLES[role].title[0].upper() + ROLES[role].title[1:]
            line = having(self.symbols[role], accessibleName=title, fixedWidth=2 * width)
            cells = TextLabel(title), line, having(self._shown[role], minimumWidth=width)
            for place, cell in enumerate(cells, 3 * (index // rows)):
                grid.addWidget(cell, index % rows, place)
        grid.addWidget(having(TextLabel(hint), objectName="note"), rows, 0, 1, -1)
        return page

    def _fill(self, notation: Notation) -> None:
        for role, line in self.symbols.items():
            line.setText(
                notation.symbols.get(role, "" if ROLES[role].spares else ROLES[role].usual)
            )
        for field, line in self.names.items():
            line.setText(getattr(notation, field))
        for line, label in zip(self.labels, notation.labels, strict=True):
            line.setText(label)
        for field, choice in self.choices.items():
            choice.setCurrentIndex([*CHOICES[field][1]].index(getattr(notation, field)))
        for field, box in self.habits.items():
            box.setChecked(getattr(notation, field))
        self.macros.setPlainText(notation.macros)
        self._read()

    def _read(self) -> Notation | None:
        """Shows what is typed, or why that cannot be."""
        typed = {role: line.text().strip() for role, line in self.symbols.items()}
        fields: dict[str, Any] = {
            "symbols": {role: spelling for role, spelling in typed.items() if spelling},
            "labels": tuple(line.text().strip() for line in self.labels),
            "macros": self.macros.toPlainText().strip(),
            **{field: line.text().strip() for field, line in self.names.items()},
            **{f: [*CHOICES[f][1]][box.currentIndex()] for f, box in self.choices.items()},
            **{field: box.isChecked() for field, box in self.habits.items()},
        }
        try:
            notation = Notation(self.name.text().strip(), **fields)
        except InputError as error:
            self.refusal.say(f"{str(error)[0].upper()}{str(error)[1:]}.")
            self.save.setEnabled(False)
            return None
        self.refusal.say("")
        self.save.setEnabled(True)
        self.preview.say(worded(PREVIEW, notation))
        for role, label in self._shown.items():
            label.setText(notation.words[role])
        return notation

    def _choose_file(self) -> None:
        def write(path: Path) -> None:
            assert notation
            with dialogs.reporting(self, "Cannot save"):
                require_replaceable(path, notation)
                write_file(path, readable(notation_file(notation)))
                self._open_file(path)
                self.accept()

        if notation := self._read():
            dialogs.choose_target(self, "ERM Lab notation", f"notation{SUFFIX}", write)


def _rows(controls: dict[str, Any], *others: QWidget) -> QWidget:
    rows = QFormLayout(page := QWidget())
    for title, control in controls.items():
        rows.addRow(title, having(control, accessibleName=title))
    for other in others:
        rows.addRow(other)
    return page
