"""Sees each key before the control in focus does, for the sake of clickers and other layouts."""

import sys
from collections.abc import Callable
from string import ascii_uppercase, digits

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QDialog,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from erm_gui.ui.lessons.step_list import StepList
from erm_gui.ui.shell.parts import WindowParts

Key, Modifier = Qt.Key, Qt.KeyboardModifier
STEP_KEYS: dict[int, int] = {
    **dict.fromkeys((Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_Space), 1),
    **dict.fromkeys((Key.Key_PageUp, Key.Key_Left, Key.Key_Up), -1),
}
BLANK_KEYS = Key.Key_B, Key.Key_Period
TEXT_BOXES = QLineEdit, QAbstractSpinBox, QPlainTextEdit
TYPING_MILLISECONDS = 5000  # a longer pause means that the lecturer has left the keyboard
PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL", 44: "ZXCVBNM,."}  # by scan code
PC_KEYS = {code: key for first, row in PC_ROWS.items() for code, key in enumerate(row, first)}
# By virtual key. Code 0, the A, is left out: a made-up event has it too.
MAC_KEYS = dict(enumerate("SDFHGZXCV§BQWERYT123465=97-80]OU[IP⏎LJ'K;\\,/NM.", 1))
XKB_OFFSET = 8  # X11 and Wayland add it to a scan code


class Keyboard(QObject):
    """It filters windows, since a filter on the application would slow every event."""

    def __init__(self, window: QWidget, parts: WindowParts, step: Callable[[int], None]) -> None:
        super().__init__(window)
        self._window, self._parts, self._step = window, parts, step
        self._typing = QDeadlineTimer()
        self._has_tabbed = False  # since the last click
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.MouseButtonPress:
            self._has_tabbed = False
            self._typing.setRemainingTime(TYPING_MILLISECONDS)
        if kind not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            return False
        assert isinstance(event, QKeyEvent)
        focus = QApplication.focusWidget() or QApplication.activeWindow()
        if focus is None or not self._owns(focus) or QApplication.activePopupWidget():
            return False
        if self._is_from_clicker(event, focus):
            event.accept()  # so that no shortcut takes it, and it comes again as a press
            if kind == QEvent.Type.KeyPress:
                self._click(us_key(event), focus.window())
            return True
        self._has_tabbed |= event.key() in (Key.Key_Tab, Key.Key_Backtab)
        self._typing.setRemainingTime(TYPING_MILLISECONDS)
        return kind == QEvent.Type.KeyPress and _press_by_place(event, focus)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _owns(self, widget: QWidget) -> bool:
        while parent := widget.parentWidget():
            widget = parent
        return widget in (self._window, self._parts.console)

    def _is_from_clicker(self, event: QKeyEvent, focus: QWidget) -> bool:
        key, session = us_key(event), self._parts.session
        if event.modifiers() & ~Modifier.KeypadModifier or _awaits_an_answer(focus.window()):
            return False
        is_in_dialog = isinstance(focus.window(), QDialog)
        if not session.projecting:
            document = session.document
            is_watching = document.step and not (document.editing or document.attempt)
            wants_keys = self._has_tabbed or is_in_dialog or isinstance(focus, TEXT_BOXES)
            wants_keys |= self._parts.presenter.is_aside
            return bool(key in STEP_KEYS and is_watching and not wants_keys)
        if key in BLANK_KEYS:
            return not self._is_typing_in(focus)
        if key == Key.Key_Space:  # which also presses a button
            return not (self._has_tabbed or is_in_dialog or self._is_typing_in(focus))
        is_choosing_a_step = isinstance(focus, StepList) and key in (Key.Key_Up, Key.Key_Down)
        return key in STEP_KEYS and not is_choosing_a_step

    def _is_typing_in(self, focus: QWidget) -> bool:
        """A mere click on a number is not typing."""
        if self._typing.hasExpired() or not isinstance(focus, TEXT_BOXES):
            return False
        number = focus.findChild(QLineEdit)
        return not number or number.isModified() or number.hasSelectedText()

    def _click(self, key: int, window: QWidget) -> None:
        if not isinstance(window, QDialog):  # a number that was typed is entered first
            (self._parts.stack if window is self._window else window).setFocus()
        self._has_tabbed = False
        if key in BLANK_KEYS:
            self._parts.projector.blackout.toggle()
        else:
            self._step(STEP_KEYS[key])


def _awaits_an_answer(window: QWidget) -> bool:
    if isinstance(window, QMessageBox):
        return window.standardButtons() != QMessageBox.StandardButton.Ok
    return isinstance(window, QDialog)


def _press_by_place(event: QKeyEvent, focus: QWidget) -> bool:
    """No shortcut wanted this key. Unless it is text, it acts as on a US keyboard."""
    key, held = us_key(event), event.modifiers()
    takes_text = isinstance(focus, TEXT_BOXES) or isinstance(focus.window(), QDialog)
    is_command = held & ~Modifier.ShiftModifier == Modifier.ControlModifier
    if key == event.key() or (takes_text and not is_command):
        return False
    QApplication.sendEvent(focus, QKeyEvent(QEvent.Type.KeyPress, key, held))
    return True


def us_key(event: QKeyEvent) -> int:
    """What it would be on a US keyboard, unless the layout only moves the Latin letters about."""
    key = event.key()
    if not 0 < key < Qt.Key.Key_Escape:  # no character
        return key
    there = _character_at(event)
    if there is None or (chr(key) in ascii_uppercase + digits and there.isalnum()):
        return key
    return ord(there)


def _character_at(event: QKeyEvent) -> str | None:
    if sys.platform == "darwin":
        return MAC_KEYS.get(event.nativeVirtualKey())
    return PC_KEYS.get(event.nativeScanCode() - XKB_OFFSET * (sys.platform != "win32"))
