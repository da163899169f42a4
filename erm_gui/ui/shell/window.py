"""The main window: it holds the workspaces and routes keys to the one in front."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QPlainTextEdit, QStackedWidget

from erm_gui.documents.bundled import RESOURCES
from erm_gui.documents.scene import Scene, View
from erm_gui.jobs.pool import Jobs
from erm_gui.ui.bounds.workspace import BoundsWorkspace
from erm_gui.ui.export.exporter import Exporter
from erm_gui.ui.files.keeper import Keeper
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Workspace
from erm_gui.ui.learn.workspace import LearnWorkspace
from erm_gui.ui.lessons.author import Author
from erm_gui.ui.lessons.bar import LessonBar
from erm_gui.ui.lessons.editor import LessonEditor
from erm_gui.ui.lessons.handout import HandoutPrinter
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.shatter.workspace import ShatterWorkspace
from erm_gui.ui.shell import tab_order
from erm_gui.ui.shell.appearance import Appearance
from erm_gui.ui.shell.menus import Menus
from erm_gui.ui.shell.projector import Projector
from erm_gui.ui.shell.toolbar import Toolbar
from erm_gui.ui.shell.window_commands import window_commands
from erm_gui.ui.style.properties import column, having
from erm_gui.ui.trade_off.workspace import TradeOffWorkspace
from erm_gui.ui.widgets.banner import Banner

ICON = RESOURCES / "icon.svg"
ROOMY_SCREEN_HEIGHT = 900
STEP_KEYS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Space: 1, Qt.Key.Key_Left: -1}


class Window(QMainWindow):
    def __init__(self, scene: Scene, jobs: Jobs, settings: QSettings | None = None) -> None:
        super().__init__()
        having(self, windowIcon=QIcon(str(ICON)), acceptDrops=True)
        self.session = Session(scene, jobs, self)
        self.appearance = Appearance(self, self.session, settings)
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

        self.presenter = Presenter(self, settings)
        self.author, self.printer = Author(self), HandoutPrinter(self)
        self.keeper, self.exporter = Keeper(self, settings), Exporter(self)
        self.projector = Projector(self, settings)
        self.commands = window_commands(self)
        self.lesson_bar = LessonBar(self)
        self.lesson_editor: LessonEditor | None = None  # built when first opened
        self.setCentralWidget(column(self.banner, self.lesson_bar, self._stack))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.toolbar = Toolbar(self, Menus(self))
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

    @property
    def has_enlarged_panel(self) -> bool:
        return self.session.scene.view.enlarged == self.workspace.picture.name

    @property
    def pointed_panel(self) -> str:
        """The one in focus, or under the pointer, or else in the middle."""
        panels, focus = self.workspace.panels_in_view, self.focusWidget()
        return max(panels, key=lambda p: (focus in p.plots, p.underMouse())).name

    def toggle_enlarged(self) -> None:
        name = "" if self.has_enlarged_panel else self.pointed_panel
        self.session.change(self.session.scene.with_view(enlarged=name))

    def step(self, direction: int) -> None:
        """What the clicker does."""
        if self.projector.blackout.isVisible():
            self.projector.blackout.hide()
        elif self.presenter.step:
            self.presenter.move(direction)
        else:
            self.workspace.step(direction)

    def interrupt(self, action: Callable[[], None]) -> None:
        self.workspace.player.pause()
        action()

    def go_to(self, name: str) -> None:
        self.interrupt(lambda: self.session.change(self.session.scene.with_view(workspace=name)))

    def back_out(self) -> None:
        overlays = self.projector.blackout, self.projector.spotlight
        if overlay := next((each for each in overlays if each.isVisible()), None):
            overlay.hide()
        elif isinstance(self.focusWidget(), Plot | QPlainTextEdit):
            self._stack.setFocus()
        elif self.workspace.back_out():
            pass
        elif self.has_enlarged_panel:
            self.toggle_enlarged()
        else:
            self.projector.leave()

    def reset_layout(self) -> None:
        self.closed_panels = View().hidden
        self.session.change(self.session.scene.with_view(enlarged=""))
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
            self.step(STEP_KEYS[Qt.Key(event.key())])

    def focusNextPrevChild(self, forward: bool) -> bool:
        panels = [panel for panel in self.workspace.panels_in_view if panel.window() is self]
        controls = [] if self.workspace.docks[0].isFloating() else [self.workspace.controls]
        tab_order.chain([*panels, *controls, self.toolbar, self.banner, self.lesson_bar])
        if self.focusWidget() in (self._stack, None) and forward and panels[0].plots:
            panels[0].plots[0].setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.projector.follow_window()
        self.session.request_refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.projector.leave()
        self.workspace.player.pause()
        if self.author.modified and self._settings:
            event.ignore()
            self.author.after_saving(self.close)
            return
        self.presenter.put_away()
        if not self.keeper.may_close():
            event.ignore()
            return
        self.keeper.close()
        self.printer.stop()
        self.session.close()
        self._remember_layout()
        for space in self.workspaces.values():
            for dock in space.docks:
                if dock.isFloating():
                    dock.hide()

    def _refresh(self) -> None:
        focus, front = self.focusWidget(), self.workspace
        self._stack.setCurrentWidget(front)
        self.presenter.refresh()
        for action in self.commands.values():
            action.refresh(self.session.theme)
        self.toolbar.refresh()
        self.keeper.refresh()
        self._refresh_editor()
        at_hand = {front.docks[0].name, *front.names_on_page(self.session.scene)}
        for space in self.workspaces.values():
            for dock in space.docks:
                self.commands[dock.name].setVisible(space is front and dock.name in at_hand)
            space.refresh(in_front=space is front)
        self.lesson_bar.refresh()
        if self.focusWidget() is not focus:  # it was hidden, and its heir would take the arrows
            self._stack.setFocus()
        self.presenter.look_ahead()

    def _refresh_editor(self) -> None:
        wanted = self.author.editing and not self.projector.active
        if wanted and self.lesson_editor is None:
            self.lesson_editor = LessonEditor(self)
            self.addDockWidget(self.lesson_editor.home, self.lesson_editor)
        if self.lesson_editor:
            self.lesson_editor.setVisible(wanted)
            if wanted:
                self.lesson_editor.refresh()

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
