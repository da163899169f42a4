"""Works the window with real mouse and key events."""

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QWidget

from erm_gui.ui.painting.equation import EquationView
from erm_gui.ui.painting.headline import HeadlineView
from erm_gui.ui.painting.picture_row import PictureRowView
from erm_gui.ui.shell.rendering import settle
from erm_gui.words.notation import say
from erm_gui.words.scripts import plain_text

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class User:
    def __init__(self, window):
        self.window, self.session = window, window.session
        self.patient = True

    @property
    def scene(self):
        return self.session.scene

    @property
    def results(self):
        return self.window.workspace.results()

    @property
    def plot(self):
        return self.window.workspace.picture.plots[0]

    @property
    def sentence(self):
        return self.window.workspace.picture.caption.text()

    def panel(self, name):
        return self.window.workspace.panel(name)

    def equation(self, panel="plane"):
        return self.panel(panel).findChild(EquationView).equation

    def strip(self):
        """The one plot over or under the plane."""
        (found,) = filter(QWidget.isVisible, self.panel("plane").plots[1:])
        return found

    def verdict(self):
        return self.headlines()[-1]

    def headlines(self):
        """Of Shatter, from the top."""
        shown = filter(QWidget.isVisible, self.panel("points").findChildren(HeadlineView))
        return [each.text() for each in sorted(shown, key=QWidget.y)]

    def portraits(self):
        return self.panel("ladder").findChild(PictureRowView).row.pictures

    def labels(self, plot=None):
        self.window.grab()
        return [text for text, _ in (plot or self.plot).placed_labels]

    def wait(self):
        if self.patient and not self.window.session.player.playing:
            settle(self.window)
        else:
            QApplication.processEvents()

    def set(self, scene):
        self.session.change(scene)
        self.wait()

    @property
    def controls(self):
        """The step's own, or else the workspace's."""
        workspace = self.window.workspace
        return self.window.column().trying if workspace.shows_only_a_step else workspace.controls

    @property
    def caption(self):
        view = self.window.column().task.question
        return (
            view if self.session.studying else self.window.slide.caption
        ).accessibleDescription()

    def control(self, name):
        widgets = self.controls.findChildren(QWidget)
        (found,) = (each for each in widgets if each.accessibleName() == name and each.isVisible())
        return found

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))
            self.wait()

    def push(self, name):
        control = self.control(name)
        QTest.mouseClick(control, LEFT, pos=QPoint(8, control.height() // 2))
        self.wait()

    def show(self, title):
        """Turns a layer on or off in the controls' menu, or a panel in View."""
        menu = self.control("Show or hide").menu()
        menu.aboutToShow.emit()
        panels = filter(QAction.isVisible, self.window.workspace.switches.values())
        listed = *menu.actions(), *menu.findChild(QMenu).actions(), *panels
        (action,) = (each for each in listed if each.text() == title)
        action.trigger()
        self.wait()

    def type(self, name, text):
        box = self.control(name)
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, text)
        self.press("Return")

    def choose(self, name, title):
        box = self.control(name)
        row = box.findText(plain_text(say(title)))
        assert row >= 0
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(row, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.window.activateWindow()
        self.wait()

    def choose_file(self, path):
        (dialog,) = filter(QWidget.isVisible, self.window.findChildren(QFileDialog))
        dialog.fileSelected.emit(str(path))
        dialog.reject()
        self.window.activateWindow()
        self.wait()

    def slide(self, name, *shares):
        slider = self.control(name)
        self.stroke(slider, [QPoint(round(share * slider.width()), 8) for share in shares])

    def click(self, point, button=LEFT):
        QTest.mouseClick(self.plot.viewport(), button, pos=self._pixel(self.plot, point))
        self.wait()

    def drag(self, start, end, plot=None, during=lambda: None):
        plot = plot or self.plot
        path = [self._pixel(plot, point) for point in np.linspace(start, end, 5)]
        self.stroke(plot.viewport(), path, during)

    def stroke(self, widget, path, during=lambda: None):
        QTest.mousePress(widget, LEFT, pos=path[0])
        for position in path[1:]:
            QTest.mouseMove(widget, position)
            QApplication.processEvents()
            during()
        QTest.mouseRelease(widget, LEFT, pos=path[-1])
        self.wait()

    def wheel(self, point, notches):
        at, turn = QPointF(self._pixel(self.plot, point)), QPoint(0, 120 * notches)
        plain = (
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
        )
        QApplication.sendEvent(
            self.plot.viewport(), QWheelEvent(at, at, QPoint(), turn, *plain, False)
        )
        self.wait()

    def _pixel(self, plot, point):
        return plot.position_of(np.array(point, dtype=float)).toPoint()


def choosable(box):
    """The titles in a list, without its headings."""
    model = box.model()
    rows = (model.index(row, 0) for row in range(box.count()))
    return [row.data() for row in rows if model.flags(row) & Qt.ItemFlag.ItemIsEnabled]
