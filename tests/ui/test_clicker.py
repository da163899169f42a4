"""A clicker works whatever was touched last, and the keyboard's users keep their keys."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QSlider, QWidget

from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.task import Option, Task
from erm_gui.topics.catalog import workspaces
from erm_gui.ui.shell import keyboard
from erm_gui.ui.shell.keyboard import us_key
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.inputs import NumberBox
from tests.sweeps import long_except
from tests.ui.conftest import QUICK_SCENE

CLICKS = {"Right": 1, "Down": 1, "PgDown": 1, "Space": 1, "Left": -1, "Up": -1, "PgUp": -1}


def present(user, step, projecting=True):
    """The middle one of three equal steps, with its controls in view."""
    user.session.document.open_lesson(Lesson("Three", (step,) * 3), index=1)
    if projecting:
        user.press("Shift+F5")
        assert user.session.projecting
    space = user.window.workspace
    user.wait()
    if not (step.task or space.controls.isVisible()):
        space.switches[space.docks[0].name].trigger()
        user.wait()


def first(user, kind):
    return next(filter(QWidget.isVisible, user.window.workspace.controls.findChildren(kind)))


def click(user, widget, place=None):
    """Through the window, as a mouse does."""
    place = widget.mapTo(user.window, place or widget.rect().center())
    QTest.mouseClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    user.wait()


def check_the_clicker_after_each_control(user, monkeypatch):
    moves, blackout, scene = [], user.window.parts.projector.blackout, user.scene
    monkeypatch.setattr(user.window.parts.presenter, "move", moves.append)
    monkeypatch.setattr(keyboard, "TYPING_MILLISECONDS", 0)
    controls = [
        each
        for each in user.window.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and each.focusPolicy() != Qt.FocusPolicy.NoFocus
    ]
    assert len(controls) > 3
    user.patient = False
    for control in controls:
        moves.clear()
        for key in CLICKS:
            control.setFocus()
            user.press(key)
        for key, is_blank in ((".", True), ("B", False)):
            control.setFocus()
            user.press(key)
            assert blackout.isVisible() == is_blank, control
        assert (moves, user.scene) == (list(CLICKS.values()), scene), control


@pytest.mark.parametrize("workspace", long_except(list(workspaces()), "learn"))
def test_the_clicker_works_after_any_control(user, workspace, monkeypatch):
    present(user, Step("", QUICK_SCENE.with_view(workspace=workspace)))
    check_the_clicker_after_each_control(user, monkeypatch)


@pytest.mark.parametrize(
    "task",
    [Task("choice", options=(Option("One"), Option("Two"))), Task("number", quantity="m")],
    ids=["choice", "number"],
)
def test_the_clicker_works_during_a_task(user, task, monkeypatch):
    present(user, Step("Which?", QUICK_SCENE, task=task))
    answer = user.session.document.attempt.answer
    check_the_clicker_after_each_control(user, monkeypatch)
    assert user.session.document.attempt.answer == answer


def test_the_clicker_works_behind_a_message_but_not_a_question(user, qtbot):
    present(user, Step("", QUICK_SCENE))
    dialogs.ask_to_save(user.window, "scene", print, print)
    for index in (1, 2):
        box = QApplication.activeModalWidget() or dialogs.tell(user.window, "Note", "Mind")
        qtbot.waitUntil(box.isActiveWindow)
        QTest.keyClick(box.windowHandle(), Qt.Key.Key_Right)
        assert user.session.document.index == index
        box.reject()


def test_a_period_is_text_only_where_it_could_be(user):
    present(user, Step("", QUICK_SCENE))
    box, blackout = first(user, NumberBox), user.window.parts.projector.blackout
    for place in (box.rect().center(), QPoint(box.width() - 4, 4)):  # its text, and an arrow
        click(user, box, place)
        user.press(".")
        assert blackout.isVisible()
        user.press(".")
    click(user, box)
    user.press("Ctrl+A", ".", "5", "E", "2", "Return")
    assert (user.scene.experiment.m, blackout.isVisible()) == (50, False)


def test_points_can_be_typed_in_front_of_the_hall(user):
    present(user, Step("", QUICK_SCENE.with_view(workspace="shatter")))
    user.window.workspace.controls.findChild(QPlainTextEdit).setFocus()
    user.press("Ctrl+A", "1", ".", "5", "Space", "2")
    assert user.window.focusWidget().toPlainText() == "1.5 2"


def test_alt_gives_the_arrows_to_a_control(user):
    present(user, Step("", QUICK_SCENE))
    click(user, slider := first(user, QSlider))
    before = slider.value()
    user.press("Alt+Right")
    assert slider.value() > before and user.session.document.index == 1


def test_at_the_desk_a_slider_keeps_its_arrows_unless_clicked_in_a_lesson(user):
    def arrows_move(slider):
        before = slider.value()
        user.press("Right")
        return slider.value() > before

    click(user, slider := first(user, QSlider))
    assert arrows_move(slider)
    present(user, Step("", QUICK_SCENE), projecting=False)
    click(user, slider)
    user.press("Tab", "Shift+Tab")
    assert arrows_move(slider) and user.session.document.index == 1
    click(user, box := first(user, NumberBox))
    user.press("Up")
    assert (box.value(), user.session.document.index) == (QUICK_SCENE.experiment.m + 1, 1)
    click(user, slider)
    user.press("Right")
    assert user.session.document.index == 2


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("typed", "scan_code", "mac_code", "meant"),
    [
        ("&", 0x02, 0x12, "1"),  # French
        ("À", 0x0B, 0x1D, "0"),
        (":", 0x34, 0x2F, "."),
        ("Z", 0x11, 0x0D, "Z"),
        ("И", 0x30, 0x0B, "B"),  # Russian
        ("Ъ", 0x1B, 0x1E, "]"),
        ("Ν", 0x31, 0x2D, "N"),  # Greek
        ("V", 0x34, 0x2F, "."),  # Dvorak
    ],
)
def test_keys_are_known_by_their_place(platform, typed, scan_code, mac_code, meant, monkeypatch):
    native = scan_code + 8 * (platform == "linux"), mac_code, 0
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed), Qt.KeyboardModifier.NoModifier, *native)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        key = us_key(event)
    assert chr(key) == meant


def test_letters_in_an_open_list_look_for_an_entry(user):
    box = user.control("Distribution")
    box.showPopup()
    QTest.keyClicks(box.view(), "st")  # the keys of the spotlight and the truth
    assert box.view().currentIndex().data() == "Stripes"
    box.hidePopup()
