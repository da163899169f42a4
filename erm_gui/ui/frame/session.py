"""What every part of the window shares: the document, the jobs and the theme."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from erm_gui.charts.theme import Theme
from erm_gui.documents.open_document import OpenDocument
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.scene.scene import Scene
from erm_gui.teaching.author import Author
from erm_gui.ui.frame.player import Player

POLL_MILLISECONDS = 5


class Session(QObject):
    """However many changes come at once, they cause one `refreshing`."""

    refreshing = Signal()
    progressed = Signal()
    arrived = Signal()  # at a lesson's step, or at another document

    def __init__(self, scene: Scene, jobs: WorkerJobs, parent: QObject) -> None:
        super().__init__(parent)
        self.document = OpenDocument(scene, self.request_refresh, self._arrive)
        self.author = Author(self.document)
        self.player = Player(self.document, jobs, self.request_refresh)
        self.jobs = jobs
        self.theme = Theme()
        self.projecting = False
        self.called_up: set[str] = set()  # a projector shows few docks unless asked
        self.doubted: Callable[[Scene], Scene] | None = (
            None  # set by a refused entry, for a refresh
        )
        self._closed = False
        self._drawn = scene
        self._refresh_timer = QTimer(self, singleShot=True, interval=0)
        self._refresh_timer.timeout.connect(self._refresh)
        self._poll_timer = QTimer(self, interval=POLL_MILLISECONDS)
        self._poll_timer.timeout.connect(self._poll)

    @property
    def scene(self) -> Scene:
        return self.document.scene

    @property
    def studying(self) -> bool:
        """Whether a lesson is being taken alone."""
        return bool(self.document.step) and not (self.projecting or self.document.editing)

    @property
    def settled(self) -> bool:
        """Whether all results are in and drawn."""
        return not self._refresh_timer.isActive() and not self._poll_timer.isActive()

    def change(self, scene: Scene, gesture: object = None) -> None:
        self.document.history.change(scene, gesture)

    def request_refresh(self) -> None:
        if not self._closed and not self._refresh_timer.isActive():
            self._refresh_timer.start()

    def mute(self) -> None:
        """No refresh follows any more."""
        self._closed = True
        self._refresh_timer.stop()
        self._poll_timer.stop()

    def close(self) -> None:
        self.mute()
        self.player.pause()
        self.jobs.close()

    def _arrive(self) -> None:
        step = self.document.step
        (self.player.play if step and step.play and not step.task else self.player.pause)()
        self.arrived.emit()

    def _refresh(self) -> None:
        if self._drawn is not self.scene:
            self._drawn = self.scene
            self.jobs.scheduler.note_frame()
        self.jobs.forget_requests()
        self.doubted = None
        if not self._poll_timer.isActive():
            self._poll_timer.start()
        self.refreshing.emit()
        if self.player.playing:  # so that the next frame is computed while this one is painted
            self._poll()

    def _poll(self) -> None:
        self.jobs.scheduler.is_dragging = bool(QGuiApplication.mouseButtons())
        if self.jobs.poll():
            self.request_refresh()
        self.progressed.emit()
        if not self.jobs.busy:
            self._poll_timer.stop()
