"""Qt's inputs with the manners that a lecture needs. The wheel scrolls past them all."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QKeyEvent, QMouseEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QSlider,
    QStyle,
    QToolTip,
    QWidget,
)

from erm_gui.topics.common.controls import Divider
from erm_gui.ui.style.lettering import qt_html
from erm_gui.ui.style.properties import ENTER_KEYS, having
from erm_gui.ui.widgets.narrator import Audible, note_change, tell
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened
from erm_gui.words.scripts import plain_text
from erm_gui.words.speech import spoken
from erm_gui.words.typed_numbers import doubt_about_count, typed_value

# Not by way of a QStandardItem: its Python wrapper outlives `clear`, and later crashes PySide.
FLAGS_ROLE = Qt.ItemDataRole.UserRole - 1


class Slider(QSlider, Audible):
    """Goes straight to a click. From press to release is one gesture."""

    spoken_role = QAccessible.Role.Slider

    def __init__(self, readout: Callable[[], str]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.readout = readout  # of the value that its position stands for
        self.gesture: object = None

    def spoken(self) -> list[str]:
        return [spoken(self.readout())]

    def news(self) -> list[str]:
        return self.spoken() if self.hasFocus() else []

    def spoken_help(self) -> str:
        return spoken(self.accessibleDescription() or self.toolTip())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Several positions may mean one value, and a key goes on to the next that differs."""
        before, position = self.readout(), None
        while self.readout() == before and position != self.value():
            position = self.value()
            super().keyPressEvent(event)
        note_change()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.gesture = object()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.gesture is not None:
            handle = self.height() - 2
            place, span = round(event.position().x() - handle / 2), self.width() - handle
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), place, span))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.gesture = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ChoiceBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self._headings: list[int] = []

    def fill(self, options: Mapping[Any, str]) -> None:
        self.clear()
        self.addItems(list(map(plain_text, options.values())))
        self._headings = [row for row, key in enumerate(options) if isinstance(key, Divider)]
        for row in self._headings:
            self.setItemData(row, Qt.ItemFlag.NoItemFlags.value, FLAGS_ROLE)

    def showPopup(self) -> None:
        bold = self.font()  # not sooner, since the scale may change
        bold.setBold(True)
        for row in self._headings:
            self.setItemData(row, bold, Qt.ItemDataRole.FontRole)
        self.view().installEventFilter(self)
        super().showPopup()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Letters typed in the open list look for an entry, and are not the window's keys."""
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and event.text().isalnum():
            event.accept()
            return True
        return False

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class NumberBox(QDoubleSpinBox):
    """Takes 1000, 1,000 or 1e3. What it cannot take it refuses in words, not by a dead key."""

    def __init__(self, limits: tuple[float, float], step: float) -> None:
        super().__init__()
        having(self, keyboardTracking=False, alignment=Qt.AlignmentFlag.AlignRight)
        self._whole = isinstance(step, int)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setDecimals(0 if self._whole else 12)
        self.setRange(*limits)
        self.setSingleStep(step)

    def textFromValue(self, value: float) -> str:
        return f"{value:,.0f}" if self.decimals() == 0 else f"{value:g}"

    def valueFromText(self, text: str) -> float:
        value = self._read(text)
        return self.value() if value is None else value

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        usable = self._read(text) is not None
        state = QValidator.State.Acceptable if usable else QValidator.State.Intermediate
        return state, text, position

    def fixup(self, text: str) -> str:
        low, high = map(self.textFromValue, (self.minimum(), self.maximum()))
        template = "{name} must be a number from {low} to {high}"
        if doubt := self._whole and doubt_about_count(text):
            template = "{name} must be a whole number from {low} to {high}, and {doubt}"
        elif self._whole:
            template = "{name} must be a whole number from {low} to {high}"
        name, doubt = self.accessibleName(), shortened(doubt or "", 120)
        complain(self, say(template, name=name, low=low, high=high, doubt=doubt))
        return self.textFromValue(self.value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER_KEYS:
            self.clearFocus()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Only on its arrows. They leave the text selected, and the next key would replace it."""
        super().mouseReleaseEvent(event)
        self.lineEdit().deselect()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _read(self, text: str) -> float | None:
        value = typed_value(text, is_count=self._whole)
        return value if value is not None and self.minimum() <= value <= self.maximum() else None


class TextBox(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER_KEYS:
            self.clearFocus()


def finish_typing() -> None:
    """Enters what is being typed. Keys and most buttons leave the focus where it is."""
    box = QApplication.focusWidget()
    line = box.lineEdit() if isinstance(box, NumberBox) else box
    if box and isinstance(line, QLineEdit) and line.isModified():
        box.clearFocus()
        box.setFocus()


def complain(control: QWidget, text: str) -> None:
    place, tip = control.mapToGlobal(QPoint(0, control.height() // 2)), f"<p>{qt_html(text)}"

    def show() -> None:
        QToolTip.showText(place, tip, control)
        tell(text)

    QTimer.singleShot(0, control, show)  # the focus is about to move, and that would hide it
