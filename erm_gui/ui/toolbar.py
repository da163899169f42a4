"""The strip along the top: workspaces on the left, progress and switches on the right."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QLabel,
    QMenu,
    QProgressBar,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
)

from erm_gui.ui.menus import data_actions, panel_actions, workspace_actions
from erm_gui.ui.properties import having

if TYPE_CHECKING:
    from erm_gui.ui.window import Window


class Toolbar(QToolBar):
    def __init__(self, window: "Window") -> None:
        super().__init__("Workspaces")
        having(self, objectName="toolbar", movable=False)
        self._window = window
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.addActions(workspace_actions(window))
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)

        self._count = having(QLabel(), objectName="note")
        self.progress = having(QProgressBar(), textVisible=False, accessibleName="Trials finished")
        self._count_slot, self._bar_slot = map(self.addWidget, (self._count, self.progress))

        # In projector mode these stand in for the menus and the controls.
        self._stand_ins = {}
        for space in window.workspaces.values():
            for name in ("new", "toggle"):
                button = having(QToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus)
                button.setDefaultAction(space.commands[name])
                self._stand_ins[self.addWidget(button)] = space.name
        meaning = "Bring back the controls or another panel"
        self._panels_slot = self._add_menu("Panels", meaning, panel_actions(window))
        meaning = "Use a table as D, or save a D of your own"
        self._data_slot = self._add_menu("Your data", meaning, data_actions(window))
        self.addActions([window.commands["truth"], window.commands["projector"]])

    def refresh(self) -> None:
        window = self._window
        self.setIconSize(QSize(1, 1) * window.session.theme.px(16))
        self._panels_slot.setVisible(window.projector.active)
        self._data_slot.setVisible(not window.projector.active)
        for slot, workspace in self._stand_ins.items():
            slot.setVisible(window.projector.active and workspace == window.workspace.name)

    def show_progress(self) -> None:
        done, wanted = self._window.session.jobs.progress
        self._bar_slot.setVisible(done < wanted)
        self._count_slot.setVisible(done < wanted and not self._window.projector.active)
        self._count.setText(f"computing: {done:,} of {wanted:,}")
        self.progress.setMaximum(max(wanted, 1))
        self.progress.setValue(done)

    def _add_menu(self, title: str, meaning: str, actions: list[QAction]) -> QAction:
        button = having(QToolButton(), text=title, toolTip=meaning, accessibleName=title)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu = QMenu(button, toolTipsVisible=True)
        menu.addActions(actions)
        button.setMenu(menu)
        return self.addWidget(button)
