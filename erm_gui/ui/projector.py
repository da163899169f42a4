"""Projector mode: full screen, everything larger, and fewer panels rather than smaller ones."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from erm_gui.ui.theme import Theme

if TYPE_CHECKING:
    from erm_gui.ui.window import Window

SHRINK_MILLISECONDS = 300


class _Desk(NamedTuple):
    """What to go back to."""

    state: Qt.WindowState
    arrangements: dict[str, QByteArray]


class Blackout(QWidget):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Projector:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._desk: _Desk | None = None
        self.blackout = Blackout(window, visible=False, styleSheet="background: black")
        self.blackout.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.blackout.setCursor(Qt.CursorShape.BlankCursor)

    @property
    def active(self) -> bool:
        return self._desk is not None

    def toggle(self) -> None:
        (self.leave if self.active else self.enter)()

    def enter(self) -> None:
        if not self.active:
            self.enlarge(self._window.screen().size().height())
            self._window.showFullScreen()

    def enlarge(self, screen_height: int) -> None:
        window = self._window
        arrangements = {name: space.arrangement() for name, space in window.workspaces.items()}
        self._desk = _Desk(window.windowState(), arrangements)
        window.menuBar().hide()
        window.set_theme(Theme.projected(screen_height))
        window.session.called_up = frozenset()
        for space in window.workspaces.values():
            space.arrange()

    def leave(self) -> None:
        window, desk, self._desk = self._window, self._desk, None
        if desk is None:
            return
        self.blackout.hide()
        window.menuBar().show()
        window.set_theme(Theme())
        window.setWindowState(desk.state)
        window.session.called_up = None
        self._rearrange(desk)
        # Sizes that the user chose fit only once the window and its fonts have shrunk.
        QTimer.singleShot(SHRINK_MILLISECONDS, window, lambda: self._rearrange(desk))

    def _rearrange(self, desk: _Desk) -> None:
        for name, arrangement in desk.arrangements.items():
            if not self.active:
                self._window.workspaces[name].arrange(arrangement)

    def toggle_blank(self) -> None:
        self.blackout.setGeometry(self._window.rect())
        self.blackout.setVisible(self.blackout.isHidden())
        self.blackout.raise_()
