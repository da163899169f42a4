"""Prints a lesson in another process, so that the window stays free meanwhile."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QProcess, QSignalBlocker

from erm_gui.documents.scene_file import document_bytes, write_document
from erm_gui.lessons.lesson import Lesson
from erm_gui.ui.frame.session import Session
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner
from erm_gui.words.notation import in_a_row, say


class HandoutPrinter(QProcess):
    def __init__(self, session: Session, banner: Banner) -> None:
        super().__init__(session)
        self._session, self._banner, self._target = session, banner, Path()
        self._folder: TemporaryDirectory[str] | None = None
        self._said = ""
        self.finished.connect(self._report)
        self.readyReadStandardError.connect(self._listen)

    @property
    def busy(self) -> bool:
        return self.state() != QProcess.ProcessState.NotRunning

    def choose(self, key: bool = False) -> None:
        if lesson := self._session.document.lesson:
            name = "key.pdf" if key else "handout.pdf"
            start = partial(self.print, lesson.content, key=key)
            dialogs.choose_target(self._banner.window(), "PDF handout", name, start)

    def print(self, lesson: Lesson, target: Path, key: bool = False) -> None:
        self._target, self._folder = target, TemporaryDirectory(ignore_cleanup_errors=True)
        source = Path(self._folder.name) / "lesson.ermlab"
        with dialogs.reporting(self._banner.window(), "Cannot make the handout"):
            write_document(source, document_bytes(lesson.with_a_notation()))
            options = ["--handout", "--report-progress", *["--key"] * key]
            command = ["render", str(source), *options, "-o", str(target.absolute())]
            isolation = "-I" if sys.flags.isolated else "-P"
            self.start(sys.executable, [isolation, "-B", "-m", "erm_gui", *command])
            self._said = ""
            self._banner.ask(self._news, "Cancel", self.stop, self._banner.dismiss)

    def stop(self) -> None:
        with QSignalBlocker(self):
            self.kill()
            self.waitForFinished()
        self._clean_up()
        self._banner.dismiss()

    @property
    def _news(self) -> str:
        news = say("Making {file}; you can go on.", file=self._target.name)
        return in_a_row(news, self._said.strip())

    def _listen(self) -> None:
        """Once nobody listens the process ends, since its next report fails."""
        is_shown = self._banner.label.text() == self._news
        self._said += bytes(self.readAllStandardError().data()).decode(errors="replace")
        self._said = self._said.replace("\r\n", "\n").rpartition("\r")[2]
        if is_shown:
            self._banner.label.setText(self._news)

    def _report(self, status: int) -> None:
        self._clean_up()
        if status == 0 and self.exitStatus() == QProcess.ExitStatus.NormalExit:
            self._banner.flash(say("Exported {file}.", file=self._target.name))
        else:
            self._banner.dismiss()
            lines = self._said.strip().splitlines()
            dialogs.tell(self._banner.window(), "Cannot make the handout", "".join(lines[-1:]))

    def _clean_up(self) -> None:
        if self._folder:
            self._folder.cleanup()
        self._session.request_refresh()
