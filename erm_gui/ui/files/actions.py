"""Opening and saving, recent files, and the question before anything is lost."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSettings
from PySide6.QtWidgets import QMenu, QWidget

from erm_gui.documents.open_document import Savable
from erm_gui.documents.scene_file import Document, document_bytes, write_document
from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.lessons.lesson import MAX_TITLE, Lesson
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.storage.json_files import SUFFIX, readable
from erm_gui.storage.writing import write_file
from erm_gui.tables.examples import EXAMPLES
from erm_gui.tables.reading import is_table
from erm_gui.theory.shattering import MAX_POINTS
from erm_gui.topics.shatter.settings import with_points
from erm_gui.topics.shatter.typed_points import read_points
from erm_gui.ui.files import reading
from erm_gui.ui.files.preview import TablePreview
from erm_gui.ui.files.reading import Origin
from erm_gui.ui.frame.session import Session
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner, Callback
from erm_gui.words.phrases import shortened

MOST_RECENT = 8
FILTERS = [
    f"Scenes, lessons, distributions and tables (*{SUFFIX} *.json {reading.ANY_TABLE})",
    *reading.FORMAT_FILTERS,
]


class FileActions:
    """Without settings there is no user, so nothing is asked or remembered."""

    def __init__(self, session: Session, banner: Banner, settings: QSettings | None) -> None:
        self._session, self._document = session, session.document
        self._banner, self._settings = banner, settings
        self._opening: Origin | None = None
        self._written: dict[Path, Document] = {}  # an answer may save to the file being opened

    @property
    def _window(self) -> QWidget:
        return self._banner.window()

    def refresh(self) -> None:
        origin = self._opening
        if origin and origin.path and (content := self._session.jobs.ask(reading.document, origin)):
            self._opening = None
            self._banner.dismiss()
            self._use(content, origin.path)

    def start_afresh(self) -> None:
        self.after_saving(self._document.unsaved(), partial(self._document.open_scene, Scene()))

    def choose(self) -> None:
        dialogs.choose_source(self._window, FILTERS, self.open)

    def open(self, path: Path) -> None:
        origin, self._opening = Origin(path.absolute()), None
        with dialogs.reporting(self._window, "Cannot open the file"):
            if is_table(path):
                self.preview(origin)
            elif reading.is_large(path):
                self._opening = origin
                self._banner.offer(f"Reading {path.name}…")
                self._session.request_refresh()
            else:
                self._use(reading.document(origin), path.absolute())

    def take(self, dropped: QMimeData) -> None:
        """What was dropped or pasted: a file, a few points, or the text of a table."""
        files = [url.toLocalFile() for url in dropped.urls() if url.isLocalFile()]
        if files:
            self.open(Path(files[0]))
        elif not self._take_points(dropped.text()):
            self.preview(Origin(text=dropped.text()))

    def preview(self, origin: Origin) -> None:
        self._session.player.pause()
        parent = dialogs.host(self._window)
        dialog = TablePreview(self._session, origin, self._base, self._show, parent)
        if origin.path:
            dialog.accepted.connect(partial(self.remember, origin.path))
        dialogs.present(dialog)

    def save(self) -> None:
        document = self._document
        if document.answers:
            self._save(document.answers)
        elif document.lesson and document.steps and document.is_being_written:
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

    def putting_answers_away(self, then: Callback = lambda: None) -> None:
        """Another name or an edit would change the questions that they answer."""

        def put_away() -> None:
            if self._document.answers:
                self._document.take_answers(None)
            then()

        self.after_saving(self._document.unsaved_answers(), put_away)

    def save_to(self, work: Savable[Any], path: Path, then: Callback = lambda: None) -> None:
        with dialogs.reporting(self._window, "Cannot save"):
            write_document(path, document_bytes(work.content))
            self._document.mark_saved(work, path)
            self._written[path.absolute()] = work.content
            self.remember(path)
            if work is not self._document.own:  # which has the title to say so
                self._banner.flash(f"Saved {path.name}.")
            then()

    def after_saving(self, works: list[Savable[Any]], action: Callback) -> None:
        """Does something that would lose them, once each is saved or given up."""
        if not (works and self._settings):
            action()
            return
        go_on = partial(self.after_saving, works[1:], action)
        dialogs.ask_to_save(
            self._window, works[0].noun, partial(self._save, works[0], go_on), go_on
        )

    def leaving_lesson(self, action: Callback) -> None:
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

    def _take_points(self, text: str) -> bool:
        """Outside Shatter only pairs count as points, since they cannot be a table."""
        scene = self._session.scene
        shattering = scene.view.workspace == "shatter"
        try:
            points, labeling = read_points(text)
        except InputError as error:
            if is_meant := shattering and len(text.splitlines()) <= MAX_POINTS:
                dialogs.report(self._window, "Cannot place the points", error)
            return is_meant
        if not (points and (shattering or (labeling is None and any(y for _, y in points)))):
            return False
        self._session.player.pause()
        self._session.change(with_points(scene, points, labeling).with_view(workspace="shatter"))
        return True

    def _save(self, work: Savable[Any], then: Callback = lambda: None) -> None:
        if work.path:
            self.save_to(work, work.path, then)
        else:
            self._save_as(work, then)

    def _save_as(self, work: Savable[Any], then: Callback = lambda: None) -> None:
        name = str(work.path.with_suffix(SUFFIX)) if work.path else f"{work.noun}{SUFFIX}"
        if isinstance(work.content, Answers) and not work.path:
            name = work.content.file_stem + SUFFIX
        save = partial(self.save_to, work, then=then)
        dialogs.choose_target(self._window, f"ERM Lab {work.noun}", name, save)

    def _use(self, content: Document | InputError, path: Path) -> None:
        document = self._document
        if isinstance(content, InputError):
            dialogs.report(self._window, "Cannot open the file", content)
            return
        if isinstance(content, Answers):
            self._written.clear()
            self.after_saving(document.unsaved_answers(), partial(self._go_on_with, content, path))
        elif isinstance(content, Source):
            self._show(self._base.with_source(content).with_view(workspace="learn"))
        elif isinstance(content, Scene) and document.is_being_written:
            self._show(content)
        else:
            self._written.clear()
            works = (
                document.unsaved() if isinstance(content, Scene) else document.unsaved_in_lesson()
            )
            self.after_saving(works, partial(self._replace, content, path))
        self.remember(path)

    def _go_on_with(self, answers: Answers, path: Path) -> None:
        document = self._document
        if path in self._written:
            self._use(self._written[path], path)
            return
        with dialogs.reporting(self._window, "Cannot open the answers"):
            if not (document.lesson and document.is_homework):
                title = shortened(answers.title, MAX_TITLE)
                raise InputError(f"Open the homework “{title}” first, and then {path.name}.")
            try:
                answers.problems(document.lesson.content)
            except InputError as error:
                raise InputError(f"cannot use {path.name}: {error}") from None
            document.take_answers(Savable(answers, answers, path))

    def _replace(self, content: Scene | Lesson, path: Path) -> None:
        if path in self._written:
            self._use(self._written[path], path)
        elif isinstance(content, Scene):
            self._document.open_scene(content, path)
        else:
            self._document.open_lesson(content, path)

    @property
    def _base(self) -> Scene:
        """What a new D goes into. A lesson's step hides too much for that."""
        return self._document.scene if self._document.editing else self._document.own.content

    def _show(self, scene: Scene) -> None:
        """As one more step, so that Undo brings back what was there."""
        stays = (
            self._document.is_being_written and not self._document.attempt
        )  # a task would refuse

        def show() -> None:
            if not stays:
                self._document.end_lesson()
            self._session.player.pause()
            self._session.change(scene)

        self.after_saving([] if stays else self._document.unsaved_in_lesson(), show)
