"""The commands that export a panel, and the dialog that chooses how."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QMenu,
)

from erm_gui.documents.names import PanelName
from erm_gui.documents.sheets import csv_bytes
from erm_gui.errors import InputError
from erm_gui.results.workspaces import SUBJECTS
from erm_gui.ui import SIZE_LIMITS
from erm_gui.ui.export.pictures import FORMATS, figure, image
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.frame.writing import write_file
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner
from erm_gui.ui.widgets.inputs import NumberBox

DEFAULT_SIZE = (1920, 1080)
PREVIEW_SIZE = (560, 340)
FORMAT_TITLES = {".png": "PNG picture", ".svg": "SVG drawing", ".pdf": "PDF document"}


class Exporter:
    """Each export waits until the results are in, so that no figure is a rough one."""

    def __init__(self, stack: Stack, banner: Banner) -> None:
        self._stack, self._banner = stack, banner

    def choose(self) -> None:
        ExportDialog(self, self._stack).open()

    def copy(self, name: str = "", size: tuple[int, int] = DEFAULT_SIZE) -> None:
        """Without a name: the panel that is pointed at."""
        name = name or self._stack.pointed_panel

        def copy() -> str:
            with figure(self._stack.front, name, size) as panel:
                QGuiApplication.clipboard().setImage(image(panel))
            return "The picture is on the clipboard."

        self._when_ready(name, copy)

    def save_picture(self, name: str, size: tuple[int, int], suffix: str, path: Path) -> None:
        def save() -> str:
            with figure(self._stack.front, name, size) as panel:
                write_file(path, FORMATS.get(path.suffix.lower(), FORMATS[suffix])(panel))
            return f"Exported {path.name}."

        self._when_ready(name, save)

    def save_numbers(self, name: PanelName, path: Path) -> None:
        def save() -> str:
            workspace = self._stack.front
            write_file(path, csv_bytes(SUBJECTS[workspace.name].sheets[name](workspace.results())))
            return f"Exported {path.name}."

        self._when_ready(name, save)

    def list_sheets(self, menu: QMenu) -> None:
        menu.clear()
        for panel in self._stack.front.panels_in_view:
            if panel.name in SUBJECTS[self._stack.front.name].sheets:
                save = partial(self.save_numbers, panel.name)
                choose = partial(
                    dialogs.choose_target, self._stack, "CSV table", f"{panel.name}.csv", save
                )
                menu.addAction(f"{panel.title}…", choose)

    def _when_ready(self, name: str, export: Callable[[], str]) -> None:
        session = self._stack.front.session

        def run() -> None:
            self._banner.dismiss()
            with dialogs.reporting(self._stack, "Cannot export"):
                if name not in [panel.name for panel in self._stack.front.panels_in_view]:
                    raise InputError("The panel was closed before its results were in.")
                self._banner.flash(export())

        session.player.pause()
        if not session.settled:
            self._banner.offer("The export waits for the trials to finish…")
        session.when_settled(run)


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
        with figure(self._stack.front, *self._choice) as panel:
            small = image(panel).scaled(
                self._preview.size(),
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
        self._preview.setPixmap(QPixmap.fromImage(small))

    def _copy(self) -> None:
        self._exporter.copy(*self._choice)
        self.accept()

    def _save(self) -> None:
        (name, size), suffix = self._choice, self.format.currentData()
        save = partial(self._exporter.save_picture, name, size, suffix)
        self.accept()
        dialogs.choose_target(self._stack, FORMAT_TITLES[suffix], name + suffix, save)
