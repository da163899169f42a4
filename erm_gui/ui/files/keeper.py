"""Opening and saving, recent files, and the question before anything is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSettings
from PySide6.QtWidgets import QMenu, QWidget

from erm_gui.documents.json_files import readable
from erm_gui.documents.lesson import Lesson
from erm_gui.documents.open_document import Work
from erm_gui.documents.scene import Scene
from erm_gui.documents.scene_file import SUFFIX, document_bytes, read_document
from erm_gui.documents.source import Source
from erm_gui.documents.tables import EXAMPLES, is_table
from erm_gui.ui.files.preview import TablePreview
from erm_gui.ui.files.reading import Origin
from erm_gui.ui.files.recovery import Recovery
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.writing import write_document, write_file
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner

Action = Callable[[], object]
MOST_RECENT = 8
TABLES = "*.csv *.tsv *.tab *.txt *.dat *.data *.dta *.xlsx"
FILTERS = [f"Scenes, lessons, distributions and tables (*{SUFFIX} *.json {TABLES})"]


class Keeper:
    """Without settings there is no user, so nothing is asked or remembered."""

    def __init__(self, session: Session, banner: Banner, settings: QSettings | None) -> None:
        self._session, self._document = session, session.document
        self._banner, self._settings = banner, settings
        self._copied: object = session.scene
        self._recovery = None
        if settings:
            self._recovery = Recovery(Path(settings.fileName()).parent / "recovery", session)
            if copy := self._recovery.left_behind:
                text = "ERM Lab did not close properly last time."
                banner.offer(text, "Restore the last scene", partial(self._restore, copy))

    @property
    def _window(self) -> QWidget:
        return self._banner.window()

    def refresh(self) -> None:
        document = self._document
        work = document.lesson if document.lesson and document.modified else document.own
        if self._recovery and self._copied != work.content:
            self._copied = work.content
            self._recovery.keep(partial(document_bytes, work.content))

    def choose(self) -> None:
        dialogs.choose_source(self._window, FILTERS, self.open)

    def open(self, path: Path) -> None:
        document = self._document
        with dialogs.reporting(self._window, "Cannot open the file"):
            if is_table(path):
                self.preview(Origin(path=path))
                return
            content, path = read_document(path), path.absolute()
            if isinstance(content, Lesson):
                self.leaving_lesson(partial(document.open_lesson, content, path))
            elif isinstance(content, Source):
                self._show(self._base.with_source(content).with_view(workspace="learn"))
            elif document.is_being_written:
                self._show(content)
            else:
                self.after_saving(document.unsaved(), partial(document.open_scene, content, path))
            self.remember(path)

    def take(self, dropped: QMimeData) -> None:
        """What was dropped or pasted: a file, or the text of a table."""
        files = [url.toLocalFile() for url in dropped.urls() if url.isLocalFile()]
        if files:
            self.open(Path(files[0]))
        else:
            self.preview(Origin(text=dropped.text()))

    def preview(self, origin: Origin) -> None:
        self._session.player.pause()
        dialog = TablePreview(self._session, origin, self._base, self._show, self._window)
        if origin.path:
            dialog.accepted.connect(partial(self.remember, origin.path))
        dialog.open()

    def save(self) -> None:
        document = self._document
        if document.lesson and document.steps and document.is_being_written:
            self._save(document.lesson)
        elif document.lesson:
            self.save_scene_as()
        else:
            self._save(document.own)

    def save_scene_as(self) -> None:
        self._save_as(self._document.on_screen)

    def save_lesson_as(self) -> None:
        if self._document.lesson:
            self._save_as(self._document.lesson)

    def save_to(self, work: Work[Any], path: Path, then: Action = lambda: None) -> None:
        with dialogs.reporting(self._window, "Cannot save"):
            write_document(path, document_bytes(work.content))
            self._document.mark_saved(work, path)
            self.remember(path)
            if work is not self._document.own:  # which has the title to say so
                self._banner.flash(f"Saved {path.name}.")
            then()

    def after_saving(self, works: list[Work[Any]], action: Action) -> None:
        """Does something that would lose them, once each is saved or given up."""
        if not (works and self._settings):
            action()
            return
        go_on = partial(self.after_saving, works[1:], action)
        dialogs.ask_to_save(
            self._window, works[0].noun, partial(self._save, works[0], go_on), go_on
        )

    def leaving_lesson(self, action: Action) -> None:
        self.after_saving(self._document.unsaved_in_lesson(), action)

    def save_distribution(self) -> None:
        def write(path: Path) -> None:
            with dialogs.reporting(self._window, "Cannot save"):
                write_file(path, readable(self._session.scene.experiment.source.as_mixture()))
                self.remember(path)
                self._banner.flash(f"Saved {path.name}.")

        dialogs.choose_target(self._window, "Distribution", "distribution.json", write)

    @property
    def recent(self) -> list[str]:
        names = self._settings.value("recent", [], list) if self._settings else []
        return [str(name) for name in names] if isinstance(names, list) else []

    def remember(self, path: Path) -> None:
        if self._settings:
            names = dict.fromkeys([str(path.absolute()), *self.recent])
            self._settings.setValue("recent", list(names)[:MOST_RECENT])

    def list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in map(Path, self.recent):
            action = menu.addAction(path.name.replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self.open(path))
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)

    def list_examples(self, menu: QMenu) -> None:
        menu.clear()
        for name, example in EXAMPLES.items():
            action = menu.addAction(f"{example.title}…")
            action.triggered.connect(lambda _=False, name=name: self.preview(Origin(example=name)))

    def close(self) -> None:
        if self._recovery:
            self._recovery.close()
            self._recovery = None

    def _save(self, work: Work[Any], then: Action = lambda: None) -> None:
        if work.path:
            self.save_to(work, work.path, then)
        else:
            self._save_as(work, then)

    def _save_as(self, work: Work[Any], then: Action = lambda: None) -> None:
        name = str(work.path.with_suffix(SUFFIX)) if work.path else f"{work.noun}{SUFFIX}"
        save = partial(self.save_to, work, then=then)
        dialogs.choose_target(self._window, f"ERM Lab {work.noun}", name, save)

    def _restore(self, copy: Path) -> None:
        with dialogs.reporting(self._window, "Cannot restore the scene"):
            content = read_document(copy)
            if isinstance(content, Scene):
                self._show(content)
            elif isinstance(content, Lesson):
                self._document.open_lesson(Lesson(""))
                self._document.revise(content)
                self._document.go_to(0)

    @property
    def _base(self) -> Scene:
        """What a new D goes into. A lesson's step hides too much for that."""
        return self._document.scene if self._document.editing else self._document.own.content

    def _show(self, scene: Scene) -> None:
        """As one more step, so that Undo brings back what was there."""

        def show() -> None:
            if not self._document.is_being_written:
                self._document.end_lesson()
            self._session.player.pause()
            self._session.change(scene)

        self.after_saving(
            [] if self._document.is_being_written else self._document.unsaved_in_lesson(), show
        )
