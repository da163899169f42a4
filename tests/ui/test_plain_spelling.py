"""The marks around a script stay in the app's own strings, and Qt is never handed one."""

import pytest
from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QComboBox, QListWidget, QMenu, QTabBar, QToolButton, QWidget

from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.words.notation import Notation, using
from erm_gui.words.roles import ROLES
from erm_gui.words.scripts import plain_text
from tests.sweeps import long_except
from tests.ui.conftest import TOPICS, on_page, showing_all

ALL_SCRIPTED = Notation("Scripted", {role: f"Q_{number}" for number, role in enumerate(ROLES)})


@pytest.fixture(autouse=True)
def every_symbol_has_a_script():
    with using(ALL_SCRIPTED):
        yield


def texts_in(window):
    for fold in filter(QWidget.isVisible, window.findChildren(QToolButton, "fold")):
        fold.click()
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for each in window.findChildren(QObject):
        meta = each.metaObject()
        properties = map(meta.property, range(meta.propertyCount()))
        yield from (p.read(each) for p in properties if p.typeName() == "QString")
        if isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        elif isinstance(each, QTabBar):
            yield from map(each.tabText, range(each.count()))
        elif isinstance(each, QListWidget):
            yield from (each.item(row).text() for row in range(each.count()))


def check(window):
    texts = set(texts_in(window))
    assert any("Q_" in text for text in texts)
    assert [text for text in texts if text != plain_text(text)] == []
    spoken = (
        QAccessible.queryAccessibleInterface(each).text(kind)
        for each in filter(QWidget.isVisible, window.findChildren(QWidget))
        for kind in (QAccessible.Text.Name, QAccessible.Text.Description)
    )
    assert [text for text in spoken if "<sub>" in text] == []


@pytest.mark.parametrize("page", long_except(TOPICS, "learn", "shatter", "coin"))
def test_no_mark_in_a_workspace(open_window, page):
    user = open_window(showing_all(on_page(page)))
    check(user.window)
    user.window.commands["projector"].trigger()
    user.wait()
    check(user.window)


@pytest.mark.parametrize("name", ["uniform", "vc-exercises"])
def test_no_mark_in_a_lesson_or_its_editor(user, name):
    user.session.document.open_lesson(built_in(name), index=2)
    user.wait()
    check(user.window)
    user.window.commands["edit-lesson"].trigger()
    user.wait()
    check(user.window)
