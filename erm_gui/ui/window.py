"""The main window: it holds the workspaces and routes keys to the one in front."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeyEvent,
)
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from erm_gui.documents.scene import Scene, View
from erm_gui.ui.banner import Banner
from erm_gui.ui.bounds.workspace import BoundsWorkspace
from erm_gui.ui.export.exporter import Exporter
from erm_gui.ui.files.keeper import Keeper
from erm_gui.ui.jobs import Jobs
from erm_gui.ui.learn.workspace import LearnWorkspace
from erm_gui.ui.menus import fill_menus, window_commands
from erm_gui.ui.projector import Projector
from erm_gui.ui.properties import column, having
from erm_gui.ui.session import Session
from erm_gui.ui.shatter.workspace import ShatterWorkspace
from erm_gui.ui.theme import Theme
from erm_gui.ui.toolbar import Toolbar
from erm_gui.ui.trade_off.workspace import TradeOffWorkspace
from erm_gui.ui.workspace import Workspace

ICON = files("erm_gui") / "resources" / "icon.svg"
ROOMY_SCREEN_HEIGHT = 900
STEP_KEYS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Space: 1, Qt.Key.Key_Left: -1}


class Window(QMainWindow):
    def __init__(self, scene: Scene, jobs: Jobs, settings: QSettings | None = None) -> None:
        super().__init__()
        having(self, windowIcon=QIcon(str(ICON)), acceptDrops=True)
        self.session = Session(scene, jobs, self)
        self.set_theme(Theme())
        self._settings = settings
        spaces: list[Workspace[Any]] = [
            LearnWorkspace(self.session),
            TradeOffWorkspace(self.session),
            BoundsWorkspace(self.session),
            ShatterWorkspace(self.session),
        ]
        self.workspaces = {space.name: space for space in spaces}
        self._stack = having(QStackedWidget(), focusPolicy=Qt.FocusPolicy.ClickFocus)
        for space in spaces:
            self._stack.addWidget(space)
        self.banner = Banner()
        self.setCentralWidget(column(self.banner, self._stack))

        self.keeper, self.exporter = Keeper(self, settings), Exporter(self)
        self.projector = Projector(self)
        self.commands = window_commands(self)
        fill_menus(self, self.menuBar())
        self.toolbar = Toolbar(self)
        self.addToolBar(self.toolbar)
        self.resize(self.screen().availableSize() * 0.92)
        if self.screen().availableSize().height() < ROOMY_SCREEN_HEIGHT and settings:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._recall_layout()

        self.session.refreshing.connect(self._refresh)
        self.session.progressed.connect(self.toolbar.show_progress)
        self._stack.setFocus()
        self._refresh()

    @property
    def workspace(self) -> Workspace[Any]:
        return self.workspaces[self.session.scene.view.workspace]

    @property
    def closed_panels(self) -> frozenset[str]:
        return self.session.scene.view.hidden & self._panel_names

    @closed_panels.setter
    def closed_panels(self, names: frozenset[str]) -> None:
        hidden = self.session.scene.view.hidden - self._panel_names | names & self._panel_names
        self.session.change(self.session.scene.with_view(hidden=hidden))

    @property
    def _panel_names(self) -> set[str]:
        return {dock.name for space in self.workspaces.values() for dock in space.docks}

    def set_theme(self, theme: Theme) -> None:
        self.session.theme = theme
        QGuiApplication.setPalette(theme.palette())
        self.setStyleSheet(theme.style_sheet())
        self.session.request_refresh()

    def interrupt(self, action: Callable[[], None]) -> None:
        self.workspace.player.pause()
        action()

    def go_to(self, name: str) -> None:
        self.interrupt(lambda: self.session.change(self.session.scene.with_view(workspace=name)))

    def back_out(self) -> None:
        if not self.projector.blackout.isHidden():
            self.projector.toggle_blank()
        elif not self.workspace.back_out():
            self.projector.leave()

    def reset_layout(self) -> None:
        self.closed_panels = View().hidden
        for space in self.workspaces.values():
            space.arrange()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.keeper.take(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only keys that the focused control had no use for arrive here."""
        if event.key() in STEP_KEYS:
            self.workspace.step(STEP_KEYS[Qt.Key(event.key())])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.projector.leave()
        self.workspace.player.pause()
        if not self.keeper.may_close():
            event.ignore()
            return
        self.keeper.close()
        self.session.close()
        self._remember_layout()
        for space in self.workspaces.values():
            for dock in space.docks:
                if dock.isFloating():
                    dock.hide()

    def _refresh(self) -> None:
        self._stack.setCurrentWidget(self.workspace)
        for action in self.commands.values():
            action.refresh(self.session.theme)
        self.toolbar.refresh()
        self.keeper.refresh()
        for space in self.workspaces.values():
            for dock in space.docks:
                at_hand = space is self.workspace and space.page_of(dock.name) == space.page
                self.commands[dock.name].setVisible(at_hand)
            space.refresh(in_front=space is self.workspace)

    def _remember_layout(self) -> None:
        if self._settings:
            self._settings.setValue("geometry", self.saveGeometry())
            self._settings.setValue("closed", " ".join(sorted(self.closed_panels)))
            for name, space in self.workspaces.items():
                self._settings.setValue(f"docks/{name}", space.arrangement())

    def _recall_layout(self) -> None:
        settings = self._settings
        if settings and settings.contains("closed"):

            def saved(key: str) -> QByteArray:
                value = settings.value(key)
                return value if isinstance(value, QByteArray) else QByteArray()

            self.restoreGeometry(saved("geometry"))
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
            self.closed_panels = frozenset(str(settings.value("closed")).split())
            for name, space in self.workspaces.items():
                space.arrange(saved(f"docks/{name}"))
