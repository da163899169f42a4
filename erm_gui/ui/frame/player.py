"""Plays an animation as a run of scene changes, which undo takes back as one."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from erm_gui.documents.scene import Scene
from erm_gui.ui.frame.session import Session

# Gives the next scene, the same one to wait for a result, or None at the end.
Advance = Callable[[Scene], Scene | None]


class Player(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._advance: Advance | None = None
        self._gesture = object()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._advance is not None

    def glyph(self) -> str:
        return "pause" if self.playing else "play"

    def play(self, start: Scene, advance: Advance, milliseconds: int) -> None:
        self._advance, self._gesture = advance, object()
        self._timer.start(milliseconds)
        self._session.change(start, self._gesture)

    def pause(self) -> None:
        self._advance = None
        self._timer.stop()
        self._session.request_refresh()

    def finish(self, end: Scene) -> None:
        self._session.change(end, self._gesture)
        self.pause()

    def _tick(self) -> None:
        following = self._advance(self._session.scene) if self._advance else None
        if following is None:
            self.pause()
        elif following != self._session.scene:
            self._session.change(following, self._gesture)
