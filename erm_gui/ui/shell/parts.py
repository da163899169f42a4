"""The parts of a window, each handed what it uses."""

from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMainWindow

from erm_gui.ui.export.exporter import Exporter
from erm_gui.ui.files.actions import FileActions
from erm_gui.ui.files.launch_and_quit import LaunchAndQuit
from erm_gui.ui.files.signing import Signing
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.handout import HandoutPrinter
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.lessons.progress import ProgressKeeper
from erm_gui.ui.marking.grader import Grader
from erm_gui.ui.shell.appearance import Appearance
from erm_gui.ui.shell.console import Console
from erm_gui.ui.shell.notation_choice import NotationChoice
from erm_gui.ui.shell.projector import Projector
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner


class WindowParts:
    def __init__(self, window: QMainWindow, session: Session, settings: QSettings | None) -> None:
        self.session, self.appearance = session, Appearance(window, session, settings)
        self.notations = NotationChoice(window, session, settings)
        self.stack = Stack(session)
        self.banner = Banner()
        self.files = FileActions(session, self.banner, settings, self.notations.choose)
        self.launch_and_quit: LaunchAndQuit | None = None
        if settings:
            folder = Path(settings.fileName()).parent / "recovery"
            self.launch_and_quit = LaunchAndQuit(session.document, self.files, self.banner, folder)
        recovery = self.launch_and_quit.recovery if self.launch_and_quit else None
        self.signing = Signing(session.document, self.files, recovery, window)
        self.presenter = Presenter(session, self.banner, self.files.leaving_lesson)
        self.progress = ProgressKeeper(session.document, settings)
        self.grader = Grader(self.stack, self.banner)
        self.printer = HandoutPrinter(session, self.banner)
        self.exporter = Exporter(self.stack, self.banner)
        self.projector = Projector(window, self.stack, self.appearance, settings)
        self.console: Console | None = None
        self.projector.moved.connect(self._place_console)

    def _place_console(self) -> None:
        if screen := self.projector.own_screen:
            self.console = self.console or Console(self.stack, self.presenter)
            self.console.open_on(screen)
            dialogs.redirect(self.stack.window(), self.console)
        elif self.console:
            dialogs.redirect(self.stack.window(), None)
            self.console.put_away()
            self.console = None
