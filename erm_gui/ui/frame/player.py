"""Plays the scene's animation as a run of changes, which undo takes back as one."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from erm_gui.documents.open_document import OpenDocument
from erm_gui.jobs.instant import Jobs
from erm_gui.topics.catalog import animation_of
from erm_gui.topics.common.animation import Animation


class Player(QObject):
    """Each step starts from the scene as it then is, so controls stay live meanwhile."""

    def __init__(self, document: OpenDocument, jobs: Jobs, on_pause: Callable[[], None]) -> None:
        super().__init__()
        self._document, self._jobs, self._on_pause = document, jobs, on_pause
        self._subject, self._gesture = "", object()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def glyph(self) -> str:
        return "pause" if self.playing else "play"

    def toggle(self) -> None:
        (self.pause if self.playing else self.play)()

    def play(self) -> None:
        animation, self._gesture = self._animation, object()
        self._subject = animation.subject
        self._timer.start(animation.milliseconds)
        self._document.play_frame(animation.start, self._gesture)

    def pause(self) -> None:
        self._timer.stop()
        self._on_pause()

    def step(self, direction: int) -> None:
        """A step on first finishes what is playing."""
        animation = self._animation
        if not (self.playing and direction > 0):
            self._document.play_frame(animation.nudged(direction))
        elif animation:
            self._document.play_frame(animation[-1], self._gesture)
        self.pause()

    def look_ahead(self) -> None:
        if self.playing and (animation := self._animation):
            animation.prepare()

    @property
    def _animation(self) -> Animation:
        return animation_of(self._document.scene, self._jobs)

    def _tick(self) -> None:
        animation = self._animation
        if not animation or animation.subject != self._subject:
            self.pause()
        elif animation.prepare():
            self._document.play_frame(animation[0], self._gesture)
