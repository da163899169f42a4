"""Which notation the window is in: the open lesson's, or else the reader's."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMenu, QWidget

from erm_gui.topics.catalog import with_usual_bound
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.wording import reword
from erm_gui.words.courses import SHIPPED
from erm_gui.words.notation import Notation, in_force, put_in_force


class NotationChoice:
    """Without settings there is no reader, and the notation that is in force holds."""

    def __init__(self, window: QWidget, session: Session, settings: QSettings | None) -> None:
        self._window, self._session, self._settings = window, session, settings
        self.chosen = self._recalled("chosen") or in_force()
        session.arrived.connect(self.refresh)
        self.refresh()

    @property
    def of_lesson(self) -> Notation | None:
        lesson = self._session.document.lesson
        return lesson.content.notation if lesson else None

    @cached_property
    def _own(self) -> Notation | None:
        """The last one from a file. It stays on offer."""
        return self._recalled("own")

    def offered(self) -> list[Notation]:
        return list(filter(None, (*SHIPPED.values(), self._own)))

    def choose(self, notation: Notation, remember: bool = True) -> None:
        before, self.chosen = self.chosen, notation
        if notation not in SHIPPED.values():
            self._own = notation
        if remember and self._settings:
            id = next((id for id, each in SHIPPED.items() if each == notation), "")
            written = id or msgspec.json.encode(notation).decode()
            for key in ("chosen",) if id else ("chosen", "own"):
                self._settings.setValue(f"notation/{key}", written)
        self.refresh()
        document = self._session.document
        if not (document.lesson or document.own.path):  # a file shows the bound that it has
            self._session.change(with_usual_bound(document.scene, before))

    def refresh(self) -> None:
        session, wanted = self._session, self.of_lesson or self.chosen
        put_in_force(wanted)
        if wanted is not session.theme.notation:
            session.theme = replace(session.theme, notation=wanted)
            reword(self._window)
            session.document.follow_notation()
            session.request_refresh()

    def list_in(self, open_file: Callable[[Path], object], menu: QMenu) -> None:
        menu.clear()
        if self.of_lesson:
            menu.addAction("This lesson has its own:").setEnabled(False)
        offered = [self.of_lesson] if self.of_lesson else self.offered()
        for each in offered:
            action = menu.addAction(each.name, partial(self.choose, each))
            having(action, checkable=True, checked=each == in_force(), enabled=not self.of_lesson)
        menu.addSeparator()
        menu.addAction("Make Your Own…", partial(self._open_form, open_file))

    def _open_form(self, open_file: Callable[[Path], object]) -> None:
        from erm_gui.ui.shell.notation_form import NotationForm  # to spare the launch

        starts = dict.fromkeys([*self.offered(), in_force()])
        dialogs.present(NotationForm(self._window, list(starts), open_file))

    def _recalled(self, key: str) -> Notation | None:
        written = str(self._settings.value(f"notation/{key}", "")) if self._settings else ""
        with suppress(msgspec.DecodeError):
            return SHIPPED.get(written) or msgspec.json.decode(written, type=Notation)
        return None
