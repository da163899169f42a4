"""Keeps what a student has read and solved between visits."""

from contextlib import suppress

import msgspec
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from erm_gui.documents.open_document import OpenDocument
from erm_gui.lessons.practice import Progress
from erm_gui.ui.widgets import dialogs

KEY = "progress"


class ProgressKeeper:
    def __init__(self, document: OpenDocument, settings: QSettings | None) -> None:
        self._document, self._settings = document, settings
        document.progress = self._stored()
        self._kept = msgspec.json.encode(document.progress)

    def refresh(self) -> None:
        progress = self._document.progress
        if self._settings and msgspec.json.encode(progress) != self._kept:
            stored = self._stored()  # perhaps by another window
            progress.solved |= stored.solved
            progress.read |= stored.read
            self._store(progress)

    def offer_to_forget(self, owner: QWidget) -> None:
        text = "Every step will count as unread again, and every task as unsolved."
        dialogs.confirm(owner, "Forget your progress?", text, "Forget it", self._forget)

    def _forget(self) -> None:
        self._document.progress = Progress()
        self._store(self._document.progress)
        self._document.edit(self._document.editing)  # which has the window refreshed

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
