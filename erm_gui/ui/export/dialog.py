"""The dialog that chooses which panel to export, and how."""

from contextlib import closing
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QHBoxLayout, QLabel

from erm_gui.ui import GIF_SIZE_LIMITS, SIZE_LIMITS
from erm_gui.ui.export.exporter import DEFAULT_SIZE, Exporter
from erm_gui.ui.export.gif import MAX_FRAMES
from erm_gui.ui.export.pictures import SLIDE, PanelCopy, image_of
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.inputs import NumberBox
from erm_gui.words.notation import worded
from erm_gui.words.scripts import plain_text

PREVIEW_SIZE = (560, 340)
FORMAT_TITLES = {
    ".png": "PNG picture",
    ".svg": "SVG drawing",
    ".pdf": "PDF document",
    ".gif": "GIF animation",
}
GIF_SIZE = (960, 540)
GIF_NOTE = (
    f"What Play shows from here on, in at most {MAX_FRAMES} evenly spaced frames "
    f"of up to {GIF_SIZE_LIMITS[0][1]} × {GIF_SIZE_LIMITS[1][1]}."
)


class ExportDialog(QDialog):
    def __init__(self, exporter: Exporter, stack: Stack) -> None:
        super().__init__(dialogs.host(stack))
        having(self, windowTitle="Export a picture")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._exporter, self._stack = exporter, stack
        self._start = stack.front.session.scene  # of a GIF; an animation may be playing
        self.panel, self.format = QComboBox(), QComboBox()
        for panel in self._stack.front.panels_in_view:
            self.panel.addItem(plain_text(worded(panel.title)), panel.name)
        for suffix, title in FORMAT_TITLES.items():
            self.format.addItem(title, suffix)
        self.sides = [NumberBox(limits, 10) for limits in SIZE_LIMITS]
        sides = QHBoxLayout()
        for box, name, value in zip(self.sides, ("Width", "Height"), DEFAULT_SIZE, strict=True):
            sides.addWidget(having(box, accessibleName=name, toolTip=name, value=value))
            box.valueChanged.connect(self._show_preview)
        self.panel.currentIndexChanged.connect(self._show_preview)
        self.format.currentIndexChanged.connect(self._follow_format)
        self._note = having(QLabel(GIF_NOTE), visible=False)
        self._preview = having(QLabel(), alignment=Qt.AlignmentFlag.AlignCenter)
        self._preview.setFixedSize(*PREVIEW_SIZE)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save_button = buttons.addButton("Save…", QDialogButtonBox.ButtonRole.AcceptRole)
        self.save_button.clicked.connect(self._save)
        self._copy_button = buttons.addButton("Copy", QDialogButtonBox.ButtonRole.AcceptRole)
        self._copy_button.clicked.connect(self._copy)
        buttons.rejected.connect(self.reject)

        form = QFormLayout(self)
        form.addRow("&Panel", self.panel)
        form.addRow("&Format", self.format)
        form.addRow("Width and height", sides)
        form.addRow(self._note)
        form.addRow(self._preview)
        form.addRow(buttons)
        self._show_preview()

    @property
    def _choice(self) -> tuple[str, tuple[int, int]]:
        width, height = (round(box.value()) for box in self.sides)
        return self.panel.currentData(), (width, height)

    @property
    def _is_gif(self) -> bool:
        return self.format.currentData() == ".gif"

    def _follow_format(self) -> None:
        self._note.setVisible(self._is_gif)
        self._copy_button.setEnabled(not self._is_gif)
        before, after = (DEFAULT_SIZE, GIF_SIZE) if self._is_gif else (GIF_SIZE, DEFAULT_SIZE)
        size = after if self._choice[1] == before else self._choice[1]
        limits = GIF_SIZE_LIMITS if self._is_gif else SIZE_LIMITS
        for box, (low, high), value in zip(self.sides, limits, size, strict=True):
            with QSignalBlocker(box):
                box.setRange(low, high)
                box.setValue(value)
        self._show_preview()

    def _show_preview(self) -> None:
        # A copy scales with its size, so a small one looks the same as a large one.
        name, (width, height) = self._choice
        shrink = max(min(width / SLIDE[0], height / SLIDE[1]), 1)
        size = round(width / shrink), round(height / shrink)
        scene = self._start if self._is_gif else None
        with closing(PanelCopy(self._stack.front, name, size, scene)) as copy:
            image = image_of(copy.laid_out())
        smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        small = image.scaled(self._preview.size(), *smooth)
        self._preview.setPixmap(QPixmap.fromImage(small))

    def _copy(self) -> None:
        self._exporter.copy(*self._choice)
        self.accept()

    def _save(self) -> None:
        (name, size), suffix = self._choice, self.format.currentData()
        save = partial(self._exporter.save_picture, name, size, suffix)
        if self._is_gif:
            save = partial(self._exporter.save_animation, name, size, self._start)
        self.accept()
        dialogs.choose_target(self._stack, FORMAT_TITLES[suffix], name + suffix, save)
