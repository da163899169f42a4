"""Keeps a student's progress with the exercises between visits, and lists it in a menu."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import msgspec
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMenu

from erm_gui.documents.open_document import OpenDocument
from erm_gui.lessons.built_in_lessons import ENDING, HEADING, LECTURES, exercise_sets
from erm_gui.lessons.practice import Progress
from erm_gui.ui.widgets import dialogs
from erm_gui.words.notation import say

KEY = "progress"


class ProgressKeeper:
    def __init__(self, document: OpenDocument, settings: QSettings | None) -> None:
        self._document, self._settings = document, settings
        document.progress = self._stored()
        self._kept = msgspec.json.encode(document.progress)

    def refresh(self) -> None:
        progress = self._document.progress
        if self._settings and msgspec.json.encode(progress) != self._kept:
            progress.solved |= self._stored().solved  # perhaps in another window
            self._store(progress)

    def list_exercises(self, open_set: Callable[[str], None], menu: QMenu) -> None:
        menu.clear()
        for old in menu.findChildren(QMenu):
            old.clear()
            old.deleteLater()
        progress = self._document.progress
        lectures = [menu.addMenu(f"Lecture {number}") for number, _ in enumerate(LECTURES, 1)]
        for name, each in exercise_sets().items():
            title, solved = each.name.removeprefix(HEADING), progress.score(each)
            tasks = len(each.tasks)
            entry = "{title}\t✓ {n} of {all}" if solved == tasks else "{title}\t{n} of {all}"
            text = say(entry, title=title, n=solved, all=tasks)
            lectures[0].addAction(text, partial(open_set, name))
            if name.removesuffix(ENDING) in LECTURES:
                lectures.pop(0)
        menu.addSeparator()
        forget = menu.addAction("Forget My Progress…", partial(self._ask, menu))
        forget.setEnabled(bool(progress.solved))

    def _ask(self, menu: QMenu) -> None:
        owner = menu.parentWidget()
        assert owner
        text = "Every task will count as unsolved again."
        dialogs.confirm(owner, "Forget your progress?", text, "Forget it", self._forget)

    def _forget(self) -> None:
        self._document.progress = Progress()
        self._store(self._document.progress)
        self._document.edit(self._document.editing)  # which poses the task on screen afresh

    def _stored(self) -> Progress:
        if self._settings:
            self._settings.sync()
            with suppress(msgspec.DecodeError):
                return msgspec.json.decode(str(self._settings.value(KEY, "")), type=Progress)
        return Progress()

    def _store(self, progress: Progress) -> None:
        self._kept = msgspec.json.encode(progress)
        if self._settings:
            self._settings.setValue(KEY, self._kept.decode())
            self._settings.sync()
