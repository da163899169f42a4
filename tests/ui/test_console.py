"""The pen, and the lecturer's console."""

import os
import subprocess
import sys
from json import dumps
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDoubleSpinBox

from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.ui.files.reading import Origin
from erm_gui.ui.shell.overlays import INK
from erm_gui.ui.widgets import dialogs
from tests.ui.conftest import QUICK_SCENE

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
DIALOG_COMMANDS = "open", "save-as", "export", "handout", "keys", "about", "reference"
LESSON = Lesson(
    "Short",
    (
        Step("a", QUICK_SCENE, title="<b>One</b>", section="Start", notes="<i>{m}</i> points"),
        Step("b", QUICK_SCENE.with_experiment(m=12), title="Two"),
        Step("Only {m} words", QUICK_SCENE.with_experiment(m=7), section="End", text_only=True),
    ),
)


def press(key):
    window = QApplication.activeWindow()
    QTest.keyClick(window.windowHandle(), key)


def test_the_pen_draws_scales_and_is_wiped(user):
    window, pen = user.window, user.window.parts.projector.pen
    window.session.document.open_lesson(LESSON)

    def draw():
        y = pen.height() // 2
        QTest.mousePress(pen, LEFT, pos=QPoint(100, y))
        QTest.mouseMove(pen, QPoint(500, y))
        QTest.mouseRelease(pen, LEFT, pos=QPoint(900, y))
        assert pen.curves

    press(Key.Key_D)
    draw()
    window.resize(1100, 700)
    user.wait()
    assert window.grab().toImage().pixelColor(window.rect().center()) == INK
    for wipe in (Key.Key_X, Key.Key_PageDown, Key.Key_Space):
        draw()
        press(wipe)
        assert pen.isVisible() and not pen.curves
    assert window.session.document.index == 2
    draw()
    QTest.mouseClick(pen, Qt.MouseButton.RightButton)
    assert not pen.curves
    press(Key.Key_Escape)
    assert pen.isHidden()


def test_the_console_needs_a_second_display(open_window, settings, qtbot):
    user = open_window(settings=settings)
    window, screens = user.window, QGuiApplication.screens()
    parts, document = window.parts, window.session.document
    document.open_lesson(LESSON)
    parts.projector.enter()
    user.wait()
    console = parts.console
    if len(screens) == 1:
        assert console is None
        return
    assert (console.screen(), window.screen()) == tuple(screens)
    assert console.notes.accessibleDescription() == f"<i>{QUICK_SCENE.experiment.m}</i> points"
    qtbot.waitUntil(lambda: not (console.preview.image.isNull() or console.mirror.image.isNull()))

    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    press(Key.Key_G)
    qtbot.waitUntil(console.steps.hasFocus)
    press(Key.Key_Down)
    assert document.index == 0 and QApplication.activePopupWidget() is None
    press(Key.Key_Return)
    user.wait()
    assert console.coming.accessibleDescription() == "Only 7 words"
    for key, index in ((Key.Key_Space, 2), (Key.Key_PageUp, 1), (Key.Key_Left, 0)):
        press(key)
        assert document.index == index

    box = next(box for box in console.findChildren(QDoubleSpinBox) if box.isVisible())
    for key, index in ((Key.Key_Down, 1), (Key.Key_Left, 0)):
        box.setFocus()
        press(key)
        assert document.index == index
    box.setFocus()
    for key in (Key.Key_D, Key.Key_Space, Key.Key_Escape):
        press(key)
    assert parts.projector.active and parts.projector.pen.isHidden() and document.index == 0

    for open_dialog in (
        *(window.commands[name].trigger for name in DIALOG_COMMANDS),
        lambda: parts.files.preview(Origin(text="1,2,0\n3,4,1")),
        lambda: parts.files.open(Path("missing.ermlab")),
    ):
        open_dialog()
        dialog = QApplication.activeModalWidget()
        assert dialog.parent() is console
        assert screens[0].geometry().contains(dialog.geometry().center())
        dialog.reject()

    parts.projector._choose(screens[0].name())
    user.wait()
    assert (window.screen(), console.screen()) == tuple(screens)
    message = dialogs.tell(window, "Cannot save", "The disk is full")
    parts.projector.lose_screen(screens[1])
    assert message.isVisible() and message.parent() is window
    message.reject()
    assert parts.console is None and parts.projector.active
    parts.projector._choose(screens[1].name())
    assert parts.console
    parts.projector.leave()
    assert parts.console is None


@pytest.mark.long
def test_the_console_on_two_displays(tmp_path):
    screens = [
        {"name": name, "x": x, "y": 0, "width": 1366, "height": 768}
        for name, x in (("desk", 0), ("hall", 1366))
    ]
    (tmp_path / "screens.json").write_text(dumps({"screens": screens}))
    test = f"{__file__}::{test_the_console_needs_a_second_display.__name__}"
    subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"},
        cwd=tmp_path,
        check=True,
        timeout=120,
    )
