"""Tests that send real keys. Only `test_desktops.py` runs them, on a display of its own."""

import subprocess

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.scene.scene import TRUTH
from erm_gui.ui.shell.window import Window
from tests.ui.conftest import QUICK_SCENE

# The X server's codes for places on the keyboard, named as on a US one.
ONE, TWO, THREE, FOUR, T, B, PERIOD = 10, 11, 12, 13, 28, 56, 60
pytestmark = pytest.mark.qt_log_ignore("Wayland does not support", extend=True)


@pytest.fixture
def window(qtbot, shared_jobs, settings):
    window = Window(QUICK_SCENE, shared_jobs, settings)
    qtbot.addWidget(
        window, before_close_func=lambda _: window.session.document.open_scene(QUICK_SCENE)
    )
    window.show()
    qtbot.waitUntil(window.isActiveWindow, timeout=30_000)
    return window


@pytest.fixture
def press(qtbot):
    def press(key, until):
        qtbot.wait(300)  # for the desktop to answer the last request
        qtbot.waitUntil(lambda: QApplication.activeWindow() is not None, timeout=30_000)
        subprocess.run(["xdotool", "key", str(key)], check=True)
        qtbot.waitUntil(until, timeout=30_000)

    return press


def test_projecting_again_and_again(window, press, qtbot):
    document, projector = window.session.document, window.parts.projector
    document.open_lesson(Lesson("Two", (Step("", QUICK_SCENE),) * 2))
    state, has_two = window.windowState(), len(QGuiApplication.screens()) == 2
    for key in ("F5", "shift+F5"):
        press(key, window.isFullScreen)
        press("Right", lambda: document.index == 1)
        assert window.size() == projector.display.size()
        if has_two:
            assert not window.parts.console.geometry().intersects(window.geometry())
            projector._choose(projector.own_screen.name())
        press("Up", lambda: document.index == 0)
        assert window.screen() is projector.display
        press("Escape", lambda: not projector.active)
        press("Down", lambda: document.index == 1)
        press("Left", lambda: document.index == 0)
        assert window.isVisible() and window.windowState() == state


@pytest.mark.parametrize(("layout", "letter"), [("fr", "t"), ("ru", "е"), ("gr", "τ")])
def test_layouts(window, press, layout, letter):
    subprocess.run(["setxkbmap", layout], check=True)
    session, blackout = window.session, window.parts.projector.blackout
    press(f"ctrl+{THREE}", lambda: session.scene.view.workspace == "bounds")
    press(TWO, lambda: session.scene.view.page == "coins")
    press(T, lambda: not session.scene.shows(TRUTH))
    press("F5", window.isFullScreen)
    press(PERIOD, blackout.isVisible)
    press(B, blackout.isHidden)
    press("Escape", lambda: not window.isFullScreen())
    press(f"ctrl+{FOUR}", lambda: session.scene.view.workspace == "shatter" and session.settled)
    box = window.workspace.controls.findChild(QPlainTextEdit)
    box.setFocus()
    box.clear()
    press(T, lambda: box.toPlainText() == letter)
    press(f"ctrl+{ONE}", lambda: session.scene.view.workspace == "learn")
