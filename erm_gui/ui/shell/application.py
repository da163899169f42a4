"""The process around the window: start-up and unexpected errors."""

import gc
import logging
import signal
import sys
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QCoreApplication, QEvent, QSettings, QStandardPaths, QTimer
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from erm_gui.jobs.pool import WorkerJobs
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import first_scene
from erm_gui.ui.shell.window import Window
from erm_gui.ui.style.fonts import bundled_font
from erm_gui.ui.widgets import dialogs
from erm_gui.words.notation import Notation

BITMAP_CACHE_KILOBYTES = 64_000  # enough for every plot's backdrop on a 4K screen


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.setApplicationName("erm-lab")
        self.setDesktopFileName("erm-lab")
        self.setStyle("Fusion")
        self.setFont(bundled_font())
        QPixmapCache.setCacheLimit(BITMAP_CACHE_KILOBYTES)
        self._collector = GarbageCollector()  # on another thread it could destroy Qt's objects
        self._arguments = {Path(word).absolute() for word in sys.orig_argv}

    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file this way, and each of our own arguments too."""
        if isinstance(event, QFileOpenEvent):
            path = Path(event.file()).absolute()
            windows = (each for each in self.topLevelWidgets() if isinstance(each, Window))
            if path in self._arguments:
                self._arguments.remove(path)
            elif window := next((each for each in windows if each.isVisible()), None):
                window.parts.files.open(path)
        return super().event(event)


def application() -> QCoreApplication:
    return QApplication.instance() or Application(["erm-gui"])


def run(
    scene: Scene,
    jobs: WorkerJobs,
    path: Path | None,
    lesson: str,
    projector: bool,
    notation: Notation | None,
) -> int:
    app = application()
    settings = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "erm-lab", "layout")
    window = Window(scene, jobs, settings)
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    sys.excepthook = ErrorReporter(window, Path(folder) / "errors.log")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never see Python's handler
    if notation:
        window.parts.notations.choose(notation, remember=False)
    if scene == Scene() != first_scene():
        window.session.document.open_scene(first_scene())
    window.show()
    window.begin(path, lesson, resume=scene == Scene())
    if projector:
        window.parts.projector.enter()
    QTimer.singleShot(0, gc.freeze)  # spares later collections, and frames, a walk over the imports
    return app.exec()


class ErrorReporter:
    """Logs an unexpected exception and tells the user, once for each kind. The window goes on."""

    def __init__(self, window: Window, log_path: Path) -> None:
        self._window, self._log_path = window, log_path
        self._seen: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        notes = getattr(error, "__notes__", [])
        place = kind.__name__ + "".join(traceback.format_tb(trace)[-1:] + notes)
        if place in self._seen:
            return
        self._seen.add(place)
        details = "".join(traceback.format_exception(error))
        text = f"Something went wrong: {error}\n\nYour scene is unchanged. {self._log(details)}"
        # Later, because the error may have come in the middle of painting.
        QTimer.singleShot(
            0, self._window, lambda: dialogs.tell(self._window, "Unexpected error", text, details)
        )

    def _log(self, details: str) -> str:
        try:
            self._log_path.parent.mkdir(parents=True, exist_ok=True)
            log = RotatingFileHandler(self._log_path, "a", 1_000_000, 1, encoding="utf-8")
        except OSError as problem:
            return f"The log could not be written: {problem.strerror}."
        log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.emit(logging.makeLogRecord({"msg": details}))
        log.close()
        return f"The details are in {self._log_path}"
