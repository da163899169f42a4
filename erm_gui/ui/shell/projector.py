"""Projector mode: full screen, everything larger, and fewer panels rather than smaller ones."""

from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from types import SimpleNamespace
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QObject, QRect, QSettings, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.shell import wayland
from erm_gui.ui.shell.appearance import Appearance
from erm_gui.ui.shell.overlays import Blackout, Pen, Spotlight
from erm_gui.ui.style.properties import having

SETTLE_MILLISECONDS = 300  # for the window manager
SLIDE_MILLISECONDS = 1000  # macOS slides out of full screen, and ignores requests meanwhile


class _Desk(NamedTuple):
    """What to go back to."""

    state: Qt.WindowState
    geometry: QRect
    screen: QScreen
    arrangements: dict[str, QByteArray]


class Projector(QObject):
    moved = Signal()  # to a display, or back

    def __init__(
        self, window: QMainWindow, stack: Stack, appearance: Appearance, settings: QSettings | None
    ) -> None:
        super().__init__(window)
        self._window, self._stack, self._appearance = window, stack, appearance
        self._session, self._settings = stack.front.session, settings
        self._desk: _Desk | None = None
        self._screen: QScreen | None = None
        self._lecture_over = Event()
        self._display = str(settings.value("display", "")) if settings else ""
        self.blackout, self.spotlight = Blackout(window), Spotlight(window)
        self.pen = Pen(window)
        self._session.arrived.connect(self.pen.wipe)
        self.own_screen: QScreen | None = None  # the lecturer's, while another is projected on
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self.lose_screen)

    @property
    def active(self) -> bool:
        return self._desk is not None

    @property
    def display(self) -> QScreen:
        """The chosen one if it is there; else one that is not the lecturer's own."""
        screens, here = QGuiApplication.screens(), self._window.screen()
        own = QGuiApplication.primaryScreen()
        if wayland.in_use():  # which has no primary screen
            own = self._desk.screen if self._desk else here
        return max(screens, key=lambda s: (s.name() == self._display, s is not own, s is here))

    def toggle(self) -> None:
        (self.leave if self.active else self.enter)()

    def enter(self) -> None:
        if not self.active:
            self.enlarge(self.display.size().height())
            self._fill(self.display)
            over = self._lecture_over = Event()
            Thread(target=_hold_off_screen_saver, args=(over,), daemon=True).start()

    def enlarge(self, screen_height: int) -> None:
        window = self._window
        arrangements = {name: space.arrangement() for name, space in self._stack.spaces.items()}
        self._desk = _Desk(
            window.windowState(), window.normalGeometry(), window.screen(), arrangements
        )
        window.menuBar().hide()
        self._appearance.project(screen_height)
        self._session.projecting, self._session.called_up = True, set()
        for space in self._stack.spaces.values():
            space.arrange()

    def leave(self) -> None:
        window, desk, self._desk = self._window, self._desk, None
        if desk is None:
            return
        self._lecture_over.set()
        self._screen = self.own_screen = None
        self.moved.emit()
        self.blackout.hide()
        window.menuBar().show()
        self._appearance.project(None)
        self._session.projecting = False
        self._leave_full_screen(partial(self._return_to, desk))

    def follow_window(self) -> None:
        """After a resize: the projector may have changed its resolution."""
        for overlay in (self.blackout, self.spotlight, self.pen):
            overlay.setGeometry(self._window.rect())
        if self._screen:
            self._appearance.project(self._screen.size().height())

    def lose_screen(self, screen: QScreen) -> None:
        if screen is self._screen:
            self.leave()
        elif screen is self.own_screen:
            self.own_screen = None
            self.moved.emit()
        QTimer.singleShot(2 * SETTLE_MILLISECONDS, self, _gather_windows)

    def list_displays(self, menu: QMenu) -> None:
        menu.clear()
        for screen in QGuiApplication.screens():
            title = f"{screen.name()} ({screen.size().width()} × {screen.size().height()})"
            action = having(menu.addAction(title), checkable=True, checked=screen is self.display)
            action.triggered.connect(partial(self._choose, screen.name()))

    def _choose(self, display: str) -> None:
        self._display = display
        if self._settings:
            self._settings.setValue("display", display)
        if self.active:
            self._fill(self.display)
            self.follow_window()

    def _fill(self, screen: QScreen) -> None:
        def move() -> None:
            if self._screen is screen:
                self._window.setScreen(screen)
                self._window.setGeometry(screen.geometry())
                self._window.showFullScreen()

        self._screen = screen
        if self._window.screen() is screen:
            self._window.showFullScreen()
        else:
            self._leave_full_screen(move)
        others = [each for each in QGuiApplication.screens() if each is not screen]
        desk = self._desk.screen if self._desk else None
        # A mirrored display is the hall's too.
        apart = [each for each in others if not each.geometry().intersects(screen.geometry())]
        self.own_screen = max(apart, key=lambda each: each is desk, default=None)
        self.moved.emit()

    def _leave_full_screen(self, then: Callable[[], None]) -> None:
        slides = self._window.isFullScreen() and QGuiApplication.platformName() == "cocoa"
        if wayland.in_use():
            wayland.withdraw(self._window)
        self._window.setWindowState(Qt.WindowState.WindowNoState)
        if slides:
            QTimer.singleShot(SLIDE_MILLISECONDS, self, then)
        else:
            then()

    def _return_to(self, desk: _Desk) -> None:
        if not self.active:
            self._window.setGeometry(desk.geometry)
            self._window.setWindowState(desk.state)
            if wayland.in_use():
                self._window.setVisible(True)
            self._rearrange(desk)
            # Sizes that the user chose fit only once the window and its fonts have shrunk.
            QTimer.singleShot(SETTLE_MILLISECONDS, self, lambda: self._rearrange(desk))

    def _rearrange(self, desk: _Desk) -> None:
        for name, arrangement in desk.arrangements.items():
            if not self.active:
                self._stack.spaces[name].arrange(arrangement)
        _gather_windows()


def _hold_off_screen_saver(until: Event) -> None:
    """A desktop may take seconds to answer. The system drops the hold if the process dies."""
    from wakepy import keep  # too slow to import at launch
    from wakepy.core import dbus

    # wakepy would collect garbage in this thread, where deleting a widget can freeze the window.
    vars(dbus)["gc"] = SimpleNamespace(collect=lambda: 0)
    with keep.presenting(on_fail="pass"):
        until.wait()


def _gather_windows() -> None:
    """Brings back every window that is on no screen, closed panels included."""
    room = QGuiApplication.primaryScreen().availableGeometry()
    for window in filter(_is_stranded, QApplication.topLevelWidgets()):
        window.resize(window.size().boundedTo(room.size() * 0.9))
        window.move(room.center() - window.rect().center())


def _is_stranded(window: QWidget) -> bool:
    """Wayland tells no window where it is, and sees to this itself."""
    return not wayland.in_use() and QGuiApplication.screenAt(window.geometry().center()) is None
