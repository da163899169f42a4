"""The strip along the top: workspaces on the left, progress and switches on the right."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QLabel,
    QMenu,
    QProgressBar,
    QToolBar,
    QToolButton,
    QWidget,
)

from erm_gui.ui.shell.menus import Menus
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Title
from erm_gui.ui.widgets.commands import button_for

if TYPE_CHECKING:
    from erm_gui.ui.shell.window import Window

ROOMY_WIDTH = 860


class Toolbar(QToolBar):
    def __init__(self, window: "Window", menus: Menus) -> None:
        super().__init__("Workspaces")
        having(self, objectName="toolbar", movable=False)
        self._window = window
        self._slots: dict[QAction, Callable[[], bool]] = {}
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

        def projecting() -> bool:
            return window.projector.active

        def has_tabs() -> bool:
            return not (projecting() and window.presenter.lesson)

        def stands_in(workspace: str) -> bool:
            return projecting() and has_tabs() and workspace == window.workspace.name

        for name in window.workspaces:
            self._add(button_for(window.commands[f"go-{name}"]), has_tabs)
        self.title = Title()
        self.addWidget(self.title)

        self._count = having(QLabel(), objectName="note")
        self.progress = having(QProgressBar(), textVisible=False, accessibleName="Trials finished")
        self._count_slot, self._bar_slot = map(self.addWidget, (self._count, self.progress))

        # In projector mode these stand in for the controls.
        for space in window.workspaces.values():
            for name in ("new", "toggle"):
                self._add(button_for(space.commands[name]), partial(stands_in, space.name))
        self._add(
            _menu_button("View", "Bring back the controls or a panel", menus.view), projecting
        )
        meaning = "Use a table as D, or save a D of your own"
        self._add(_menu_button("Your data", meaning, menus.data), lambda: not projecting())
        self.addWidget(_menu_button("Lessons", "The topic, a picture at a time", menus.lessons))
        self._add(button_for(window.commands["fill"]), lambda: window.has_enlarged_panel)
        for name in ("truth", "projector"):
            self.addWidget(button_for(window.commands[name]))

    def refresh(self) -> None:
        window = self._window
        for slot, applies in self._slots.items():
            slot.setVisible(applies())
        px = window.session.theme.px
        padding = px(10 if window.width() > px(ROOMY_WIDTH) else 4)
        if (style := f"QToolButton {{ padding: {px(4)}px {padding}px; }}") != self.styleSheet():
            self.setStyleSheet(style)
        size = QSize(1, 1) * px(16)
        for button in self.findChildren(QToolButton):
            button.setIconSize(size)
        lesson = window.presenter.lesson
        self.title.say(lesson.title if lesson and window.projector.active else "")

    def show_progress(self) -> None:
        done, wanted = self._window.session.jobs.progress
        self._bar_slot.setVisible(done < wanted)
        self._count_slot.setVisible(done < wanted and not self._window.projector.active)
        self._count.setText(f"computing: {done:,} of {wanted:,}")
        self.progress.setMaximum(max(wanted, 1))
        self.progress.setValue(done)

    def _add(self, widget: QWidget, applies: Callable[[], bool]) -> None:
        self._slots[self.addWidget(widget)] = applies


def _menu_button(title: str, meaning: str, menu: QMenu) -> QToolButton:
    button = having(QToolButton(), text=title, toolTip=meaning, accessibleName=title, menu=menu)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return having(button, focusPolicy=Qt.FocusPolicy.TabFocus)
