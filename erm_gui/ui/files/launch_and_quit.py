"""From launch to quit: going on where the user left off, and leaving nothing behind unasked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from erm_gui.documents.open_document import OpenDocument, Savable
from erm_gui.topics.catalog import first_scene
from erm_gui.ui.files.actions import FileActions
from erm_gui.ui.files.recovery import Leftover, Recovery
from erm_gui.ui.widgets.banner import Banner


class LaunchAndQuit:
    def __init__(
        self, document: OpenDocument, files: FileActions, notices: Banner, folder: Path
    ) -> None:
        self._document, self._files, self._notices = document, files, notices
        self.recovery = Recovery(folder, document)
        self.offers = Banner("Discard it")  # its own, so that no notice can take an offer's place

    def begin(self, resume: bool) -> None:
        """Work from a crash is only offered: it may be what caused the crash."""
        had_answers = self.recovery.put_answers_aside()
        for leftover in list(self.recovery.leftovers):
            snapshot = leftover.snapshot
            if resume and (snapshot.closed or not snapshot.holds_unsaved_work):
                resume = False
                self.recovery.adopt(leftover)
                if self._document.lesson or self._document.scene != first_scene():
                    text = "This is where you left off."
                    self._notices.flash(text, "Start afresh", self._files.start_afresh)
            elif not snapshot.holds_unsaved_work:
                self.recovery.discard(leftover)
        if had_answers:
            self._notices.offer(
                "ERM Lab did not close properly. "
                "Unsaved answers come back when their name is typed in the homework."
            )
        self._offer_next()

    def end(self, then: Callable[[], object]) -> None:
        """Asks about a changed file, a lesson or a D. Lesser work is simply there next time."""
        document, own = self._document, self._document.own
        works: list[Savable[Any]] = []

        def at_stake() -> list[Savable[Any]]:
            is_kept = self.recovery.copy_now()
            is_lesser = not (own.path or own.content.experiment.source.data)
            works.extend(
                document.unsaved_in_lesson() if is_kept and is_lesser else document.unsaved()
            )
            return works

        def leave() -> None:
            for work in [work for work in reversed(document.unsaved()) if work in works]:
                document.give_up(work)
            self.recovery.copy_now(closed=True)
            self.recovery.release()
            then()

        self._files.after_saving(at_stake, leave)

    def _offer_next(self) -> None:
        if not self.recovery.leftovers:
            self.offers.dismiss()
            return
        leftover = self.recovery.leftovers[0]
        text = "ERM Lab did not close properly, and some work was not saved."
        if leftover.snapshot.closed:
            text = "There is unsaved work from an earlier visit."
        restore = partial(self._answer, self.recovery.adopt, leftover)
        self.offers.ask(
            text,
            "Restore it",
            lambda: self._files.after_saving(self._document.unsaved, restore),
            partial(self._answer, self.recovery.discard, leftover),
        )

    def _answer(self, action: Callable[[Leftover], None], leftover: Leftover) -> None:
        action(leftover)
        self._offer_next()
