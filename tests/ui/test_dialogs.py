import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox, QWidget

from erm_gui.ui.widgets import dialogs

QUESTIONS = {
    "confirm": lambda parent, do: dialogs.confirm(parent, "", "Sure?", "Yes", do),
    "ask": lambda parent, do: dialogs.ask(parent, "", "Which?", ("This", do), ("That", do)),
    "save": lambda parent, do: dialogs.ask_to_save(parent, "scene", do, do),
}


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("by_key", [True, False])
def test_a_question_that_is_dismissed_does_nothing(qtbot, question, by_key):
    qtbot.addWidget(parent := QWidget())
    done = []
    QUESTIONS[question](parent, lambda: done.append(True))
    box = parent.findChild(QMessageBox)
    with qtbot.waitSignal(box.finished):
        QTest.keyClick(box, Qt.Key.Key_Escape) if by_key else box.close()
    assert not done
