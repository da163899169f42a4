"""Prints a lesson in another process, so that the window stays free meanwhile."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QProcess

from erm_gui.documents.lesson import Lesson
from erm_gui.documents.lesson_file import lesson_bytes
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.writing import write_document
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner


class HandoutPrinter(QProcess):
    def __init__(self, session: Session, banner: Banner) -> None:
        super().__init__(session)
        self._session, self._banner, self._target = session, banner, Path()
        self._folder: TemporaryDirectory[str] | None = None
        self.finished.connect(self._report)

    @property
    def busy(self) -> bool:
        return self.state() != QProcess.ProcessState.NotRunning

    def choose(self) -> None:
        if lesson := self._session.document.lesson:
            dialogs.choose_target(
                self._banner.window(),
                "PDF handout",
                "handout.pdf",
                lambda to: self.print(lesson.content, to),
            )

    def print(self, lesson: Lesson, target: Path) -> None:
        self._target, self._folder = target, TemporaryDirectory(ignore_cleanup_errors=True)
        source = Path(self._folder.name) / "lesson.ermlab"
        with dialogs.reporting(self._banner.window(), "Cannot make the handout"):
            write_document(source, lesson_bytes(lesson))
            command = ["render", str(source), "--handout", "-o", str(target.absolute())]
            isolation = "-I" if sys.flags.isolated else "-P"
            self.start(sys.executable, [isolation, "-B", "-m", "erm_gui", *command])
            self._banner.offer(f"Making {target.name}. It can take a minute; you can go on.")

    def stop(self) -> None:
        self.blockSignals(True)
        self.kill()
        self.waitForFinished()
        self._clean_up()

    def _report(self, status: int) -> None:
        self._clean_up()
        self._session.request_refresh()
        if status == 0 and self.exitStatus() == QProcess.ExitStatus.NormalExit:
            self._banner.flash(f"Exported {self._target.name}.")
        else:
            self._banner.dismiss()
            lines = bytes(self.readAllStandardError().data()).decode(errors="replace").splitlines()
            dialogs.tell(self._banner.window(), "Cannot make the handout", "".join(lines[-1:]))

    def _clean_up(self) -> None:
        if self._folder:
            self._folder.cleanup()
