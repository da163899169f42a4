"""A copy of all that is open, from which the next launch goes on, after a crash too."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from msgspec.structs import replace
from PySide6.QtCore import QLockFile, QObject, QTimer

from erm_gui.documents.earlier_answers import keep_draft
from erm_gui.documents.open_document import OpenDocument
from erm_gui.documents.snapshot import Snapshot, read_snapshot, restore, snapshot_bytes, snapshot_of
from erm_gui.errors import InputError
from erm_gui.storage.json_files import SUFFIX
from erm_gui.storage.writing import write_file

COPY_MILLISECONDS = 1000


class Leftover(NamedTuple):
    snapshot: Snapshot
    path: Path
    lock: QLockFile  # so that no other window takes it too


class Recovery(QObject):
    """Each running window has its own copy, and a lock that tells the others it is alive."""

    def __init__(self, folder: Path, document: OpenDocument) -> None:
        super().__init__()
        self._document, self._path = document, folder / f"{uuid4().hex}.json"
        self._lock, self._copied = _lock_of(self._path), snapshot_of(document)
        self._thread = ThreadPoolExecutor(1)  # a slow disk must not hold up a drag
        self._timer = QTimer(self, singleShot=True, interval=COPY_MILLISECONDS)
        self._timer.timeout.connect(self._copy)
        self.leftovers = _leftovers_in(folder)  # the newest first
        self.drafts = folder / "answers"

    def note_change(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def copy_now(self, closed: bool = False) -> bool:
        self._copied = snapshot_of(self._document, closed)
        return self._thread.submit(self._write, self._copied).result()

    def put_answers_aside(self) -> bool:
        """The next to launch may be another student. Says whether there were any."""
        found = False
        for index, (snapshot, path, lock) in enumerate(self.leftovers):
            if answers := snapshot.answers:
                changes = tuple(each for each in snapshot.changes if each.unsaved)
                rest = replace(snapshot, answers=None, changes=changes)
                with suppress(OSError, InputError):
                    if answers.unsaved:
                        keep_draft(self.drafts, answers)
                        found = True
                    write_file(path, snapshot_bytes(rest))
                    self.leftovers[index] = Leftover(rest, path, lock)
        # Those that could not be put aside are left alone.
        self.leftovers = [each for each in self.leftovers if not each.snapshot.answers]
        return found

    def adopt(self, leftover: Leftover) -> None:
        restore(self._document, leftover.snapshot)
        if self.copy_now():
            self.discard(leftover)
        else:
            self.leftovers.remove(leftover)

    def discard(self, leftover: Leftover) -> None:
        self.leftovers.remove(leftover)
        with suppress(OSError):
            leftover.path.unlink()
        leftover.lock.unlock()

    def release(self) -> None:
        """Whatever was left over and not answered for stays for the next launch."""
        self._timer.stop()
        self._thread.shutdown()
        for lock in (self._lock, *(each.lock for each in self.leftovers)):
            lock.unlock()

    def _copy(self) -> None:
        if (snapshot := snapshot_of(self._document)) != self._copied:
            self._copied = snapshot
            self._thread.submit(self._write, snapshot)

    def _write(self, snapshot: Snapshot) -> bool:
        with suppress(OSError, InputError):  # a lecture goes on without its safety net
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._lock.isLocked() or self._lock.tryLock(0):
                write_file(self._path, snapshot_bytes(snapshot))
                return True
        return False


def _leftovers_in(folder: Path) -> list[Leftover]:
    found = []
    for path in (*folder.glob("*.json"), *folder.glob(f"*{SUFFIX}")):
        with suppress(OSError, InputError):  # one that cannot be read is left alone
            if (lock := _lock_of(path)).tryLock(0):
                found.append((path.stat().st_mtime_ns, Leftover(read_snapshot(path), path, lock)))
    return [leftover for _, leftover in sorted(found, key=lambda each: -each[0])]


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    return lock
