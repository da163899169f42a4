"""A student gives their name. Only then does anything of their earlier visits appear."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from erm_gui.documents.earlier_answers import Draft, latest_draft, latest_saved
from erm_gui.documents.open_document import OpenDocument
from erm_gui.homework.answers import Answers
from erm_gui.ui.files.actions import FileActions
from erm_gui.ui.files.recovery import Recovery
from erm_gui.ui.widgets import dialogs
from erm_gui.words.notation import say


class Signing:
    def __init__(
        self, document: OpenDocument, files: FileActions, recovery: Recovery | None, window: QWidget
    ) -> None:
        self._document, self._files = document, files
        self._recovery, self._window = recovery, window

    def sign(self, student: str) -> None:
        """What cannot be a name is refused."""
        assert self._document.lesson
        lesson = self._document.lesson.content
        blank = Answers.blank(lesson, student)
        draft = self._recovery and latest_draft(lesson, student, self._recovery.drafts)
        if not draft:
            self._offer_saved(blank)
            return
        text = (
            "ERM Lab did not close properly, and has kept unsaved answers under this name: "
            "{given} of {all} answered."
        )
        text = say(text, given=draft.work.content.given, all=len(lesson.tasks))
        go_on, discard = partial(self._adopt, draft), partial(self._discard, draft, student)
        dialogs.ask(self._window, "Earlier answers", text, ("Go on", go_on), ("Discard", discard))

    def _offer_saved(self, blank: Answers) -> None:
        homework = self._document.lesson
        assert homework
        begin = partial(self._document.sign, blank.student)
        folders = {homework.path and homework.path.parent, self._files.recent.folder_of(blank)}
        work = latest_saved(homework.content, blank.student, set(filter(None, folders)))
        if not (work and work.path):
            begin()
            return
        text = "There are answers under this name in {file}: {given} of {all} answered."
        tasks = len(homework.content.tasks)
        text = say(text, file=work.path.name, given=work.content.given, all=tasks)
        go_on = partial(self._files.go_on_with, work)
        dialogs.ask(self._window, "Earlier answers", text, ("Go on", go_on), ("Start again", begin))

    def _adopt(self, draft: Draft) -> None:
        assert self._recovery
        self._files.go_on_with(draft.work)
        if self._document.answers and self._recovery.copy_now():
            with suppress(OSError):
                draft.kept_in.unlink()

    def _discard(self, draft: Draft, student: str) -> None:
        assert self._document.lesson
        with suppress(OSError):
            draft.kept_in.unlink()
        self._offer_saved(Answers.blank(self._document.lesson.content, student))
