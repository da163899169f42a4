"""The dialog that chooses which panel to export, and how."""

from contextlib import closing
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
)

from erm_gui.ui import SIZE_LIMITS
from erm_gui.ui.export.exporter import DEFAULT_SIZE, Exporter
from erm_gui.ui.export.pictures import SLIDE, Figure, painted_strips
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.inputs import NumberBox

PREVIEW_SIZE = (560, 340)
FORMAT_TITLES = {".png": "PNG picture", ".svg": "SVG drawing", ".pdf": "PDF document"}


class ExportDialog(QDialog):
    def __init__(self, exporter: Exporter, stack: Stack) -> None:
        super().__init__(stack)
        having(self, windowTitle="Export a picture")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._exporter, self._stack = exporter, stack
        self.panel, self.format = QComboBox(), QComboBox()
        for panel in self._stack.front.panels_in_view:
            self.panel.addItem(panel.title, panel.name)
        for suffix, title in FORMAT_TITLES.items():
            self.format.addItem(title, suffix)
        self.sides = [NumberBox(limits, 10) for limits in SIZE_LIMITS]
        sides = QHBoxLayout()
        for box, name, value in zip(self.sides, ("Width", "Height"), DEFAULT_SIZE, strict=True):
            sides.addWidget(having(box, accessibleName=name, toolTip=name, value=value))
            box.valueChanged.connect(self._show_preview)
        self.panel.currentIndexChanged.connect(self._show_preview)
        self._preview = having(QLabel(), alignment=Qt.AlignmentFlag.AlignCenter)
        self._preview.setFixedSize(*PREVIEW_SIZE)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save_button = buttons.addButton("Save…", QDialogButtonBox.ButtonRole.AcceptRole)
        self.save_button.clicked.connect(self._save)
        copy_button = buttons.addButton("Copy", QDialogButtonBox.ButtonRole.AcceptRole)
        copy_button.clicked.connect(self._copy)
        buttons.rejected.connect(self.reject)

        form = QFormLayout(self)
        form.addRow("&Panel", self.panel)
        form.addRow("&Format", self.format)
        form.addRow("Width and height", sides)
        form.addRow(self._preview)
        form.addRow(buttons)
        self._show_preview()

    @property
    def _choice(self) -> tuple[str, tuple[int, int]]:
        width, height = (round(box.value()) for box in self.sides)
        return self.panel.currentData(), (width, height)

    def _show_preview(self) -> None:
        # A figure scales with its size, so a small one looks the same as a large one.
        name, (width, height) = self._choice
        shrink = max(min(width / SLIDE[0], height / SLIDE[1]), 1)
        size = round(width / shrink), round(height / shrink)
        with closing(Figure(self._stack.front, name, size)) as figure:
            *_, image = painted_strips(figure.laid_out())
        smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        small = image.scaled(self._preview.size(), *smooth)
        self._preview.setPixmap(QPixmap.fromImage(small))

    def _copy(self) -> None:
        self._exporter.copy(*self._choice)
        self.accept()

    def _save(self) -> None:
        (name, size), suffix = self._choice, self.format.currentData()
        save = partial(self._exporter.save_picture, name, size, suffix)
        self.accept()
        dialogs.choose_target(self._stack, FORMAT_TITLES[suffix], name + suffix, save)
