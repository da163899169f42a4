"""A copy of the work in progress, which outlives the program only if it does not end properly."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QTimer

from erm_gui.documents.scene_file import SUFFIX
from erm_gui.errors import InputError
from erm_gui.ui.frame.writing import write_file

COPY_MILLISECONDS = 1500


class Recovery(QObject):
    """Each running window has its own copy, and a lock that tells the others it is alive."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._path = folder, folder / f"{uuid4().hex}{SUFFIX}"
        self._lock = _lock_of(self._path)
        self._content: Callable[[], bytes] = bytes
        self._thread = ThreadPoolExecutor(1)  # a slow disk must not hold up a drag
        self._timer = QTimer(self, singleShot=True, interval=COPY_MILLISECONDS)
        self._timer.timeout.connect(lambda: self._thread.submit(self._write, self._content))
        self._orphans = self._find_orphans()

    @property
    def left_behind(self) -> Path | None:
        """The newest copy from a window that crashed or was killed."""
        return self._orphans[-1] if self._orphans else None

    def keep(self, content: Callable[[], bytes]) -> None:
        self._content = content
        if not self._timer.isActive():
            self._timer.start()

    def close(self) -> None:
        """What was left behind has been offered by now, so it goes too."""
        self._timer.stop()
        self._thread.shutdown()
        for path in (self._path, *self._orphans[-1:]):
            with suppress(OSError):
                path.unlink()
        self._lock.unlock()

    def _write(self, content: Callable[[], bytes]) -> None:
        with suppress(OSError, InputError):  # a lecture goes on without its safety net
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._lock.isLocked() or self._lock.tryLock(0):
                write_file(self._path, content())

    def _find_orphans(self) -> list[Path]:
        with suppress(OSError):
            copies = sorted(self._folder.glob(f"*{SUFFIX}"), key=lambda path: path.stat().st_mtime)
            return [path for path in copies if _lock_of(path).tryLock(0)]
        return []


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    return lock
