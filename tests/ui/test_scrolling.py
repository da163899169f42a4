from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from erm_gui.ui.widgets.scrolling import Scroller


class Undecided(QWidget):
    """It wants the other of two heights. It gives in at last, or the test would crash."""

    changes = 0

    def minimumSizeHint(self):
        self.changes += 1
        return QSize(50, 500 if self.height() != 500 or self.changes > 200 else 600)


def test_a_content_that_cannot_settle_on_a_size_does_not_overflow_the_stack(qtbot):
    qtbot.addWidget(area := Scroller(content := Undecided()))
    area.resize(200, 200)
    area.show()
    content.changes = 0
    content.resize(100, 100)
    assert content.changes < 10 and content.height() in (500, 600)


def test_docks_are_given_a_size_in_a_workspace_that_has_no_room(open_window, qtlog):
    workspace = open_window().window.workspace
    workspace.setFixedSize(1, 1)
    workspace._sized_for = None
    workspace._size_docks()
    assert not [each for each in qtlog.records if "resizeDocks" in each.message]
