"""The menus stay short, and the controls stay where they are."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QPushButton, QScrollBar, QToolButton

from erm_gui.ui.widgets.scrolling import ControlScroller
from tests.sweeps import long, long_except
from tests.ui.conftest import TOPICS, on_page


def entries(menu):
    menu.aboutToShow.emit()
    return [each for each in menu.actions() if each.isVisible() and not each.isSeparator()]


def longest(menu):
    listed = entries(menu)
    return max([len(listed), *(longest(each.menu()) for each in listed if each.menu())])


def shown(holder, kind):
    return [each for each in holder.findChildren(kind) if each.isVisible()]


@pytest.mark.parametrize("place", long_except(TOPICS, "learn", "trade-off", "shatter", "tube"))
def test_a_page_has_short_menus_and_one_main_button(open_window, place):
    user = open_window(on_page(place))
    menus = [action.menu() for action in user.window.menuBar().actions()]
    layers = user.control("Show or hide").menu()
    assert sum(len(entries(menu)) for menu in menus) <= 50
    assert max(map(longest, [*menus, layers])) <= 14
    assert len(entries(layers)) <= 9
    buttons = shown(user.window.workspace.controls, QPushButton)
    assert [each.objectName() for each in buttons].count("main") == 1


def test_an_author_sees_every_layer_at_once(user):
    user.window.commands["new-lesson"].trigger()
    user.wait()
    titles = [each.text() for each in entries(user.control("Show or hide").menu())]
    assert {"Sample", "Axes", "Slope"} <= set(titles) and "More" not in titles


@pytest.mark.parametrize("height", [768, long(620), long(500), long(480), 465])
def test_folds_leave_the_main_button_in_view_and_no_button_sliced(open_window, height):
    user = open_window(size=(1366, height))
    dock, grow = user.window.workspace.docks[0], user.control("Grow m")
    for fold in dock.findChildren(QToolButton, "fold"):
        fold.click()
        QTest.qWait(80)
        assert grow.visibleRegion().boundingRect() == grow.rect()
        assert len(shown(dock, QScrollBar)) <= 1
        for area in shown(dock, ControlScroller):
            for button in shown(area, QAbstractButton):
                if button.visibleRegion().boundingRect().height() not in (0, button.height()):
                    assert not is_drawn(button)


def is_drawn(button):
    holder = button
    while holder := holder.parentWidget():
        center = button.mapTo(holder, button.rect().center())
        if not holder.mask().isEmpty() and not holder.mask().contains(center):
            return False
    return True


@pytest.mark.parametrize("lesson", ["", "erm"])
def test_a_banner_moves_no_control(user, lesson):
    if lesson:
        user.window.parts.presenter.open_built_in(lesson)
        user.wait()
        user.push("All controls")
    holders = *user.window.workspace.docks, user.window.toolbar
    holders += (user.window.column(),) if lesson else ()
    buttons = [button for holder in holders for button in shown(holder, QAbstractButton)]
    before = [each.mapToGlobal(QPoint()) for each in buttons]
    user.window.parts.banner.offer("Saved.")
    user.wait()
    for button, place in zip(buttons, before, strict=True):
        assert (button.mapToGlobal(QPoint()) - place).manhattanLength() <= 1, button.text()


def test_a_separator_that_moves_leaves_no_trace(user):
    user.press("Ctrl+4")
    window, rule = user.window, user.session.theme.rule
    on_screen = window.screen().grabWindow(window.winId()).toImage()
    y = window.workspace.mapTo(window, QPoint()).y() + 4
    assert sum(on_screen.pixelColor(x, y).name() == rule for x in range(window.width())) == 2
