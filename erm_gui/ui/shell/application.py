"""The process around the window: start-up and unexpected errors."""

import gc
import logging
import signal
import sys
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QSettings, QStandardPaths, QTimer
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from erm_gui.documents.built_in_lessons import built_in_lessons
from erm_gui.documents.scene import Scene
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.ui.shell.window import Window
from erm_gui.ui.style.fonts import bundled_font
from erm_gui.ui.widgets import dialogs

BITMAP_CACHE_KILOBYTES = 64_000  # enough for every plot's backdrop on a 4K screen


class Application(QApplication):
    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file this way, and not as an argument."""
        if isinstance(event, QFileOpenEvent):
            for window in self.topLevelWidgets():
                if isinstance(window, Window) and window.isVisible():
                    window.parts.keeper.open(Path(event.file()))
        return super().event(event)


def application() -> QApplication:
    app = QApplication.instance() or Application(["erm-gui"])
    assert isinstance(app, QApplication)
    app.setApplicationName("erm-lab")
    app.setDesktopFileName("erm-lab")
    app.setStyle("Fusion")
    app.setFont(bundled_font())
    QPixmapCache.setCacheLimit(BITMAP_CACHE_KILOBYTES)
    return app


def run(scene: Scene, jobs: WorkerJobs, path: Path | None, lesson: str, projector: bool) -> int:
    app = application()
    settings = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "erm-lab", "layout")
    window = Window(scene, jobs, settings)
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    sys.excepthook = ErrorReporter(window, Path(folder) / "errors.log")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never see Python's handler
    window.show()
    if path:
        window.parts.keeper.open(path)
    elif lesson:
        window.parts.presenter.open_built_in(lesson)
    else:
        resume(window, settings)
    if projector:
        window.parts.projector.enter()
    QTimer.singleShot(0, gc.freeze)  # spares later collections, and frames, a walk over the imports
    return app.exec()


def resume(window: Window, settings: QSettings) -> None:
    """At launch: reopen the lesson that was open, or offer the first one once."""
    origin, step = (str(settings.value(f"lesson/{key}", "")) for key in ("origin", "step"))
    if origin in built_in_lessons():
        window.parts.presenter.open_built_in(origin)
    elif origin and Path(origin).is_file():
        window.parts.keeper.open(Path(origin))
    elif not settings.contains("lesson/origin") and window.parts.banner.isHidden():
        window.parts.presenter.welcome()
    if window.session.document.lesson and step.isdecimal():
        window.session.document.go_to(int(step))


class ErrorReporter:
    """Logs an unexpected exception and tells the user, once for each kind. The window goes on."""

    def __init__(self, window: Window, log_path: Path) -> None:
        self._window, self._log_path = window, log_path
        self._seen: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        place = kind.__name__ + "".join(traceback.format_tb(trace)[-1:] + _notes(error))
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


def _notes(error: BaseException) -> list[str]:
    return getattr(error, "__notes__", [])
