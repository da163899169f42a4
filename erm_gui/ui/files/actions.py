"""Opening and saving, and the question before anything is lost."""

from collections.abc import Callable
from functools import partial
from os.path import realpath
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSettings
from PySide6.QtWidgets import QMenu, QWidget

from erm_gui.documents.open_document import Savable
from erm_gui.documents.overwriting import require_replaceable, stamp_of
from erm_gui.documents.scene_file import Document, document_bytes, write_document
from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.lessons.lesson import MAX_TITLE, Lesson
from erm_gui.lessons.markup import in_words
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.storage.json_files import SUFFIX, readable
from erm_gui.storage.writing import write_file
from erm_gui.tables.examples import EXAMPLES
from erm_gui.tables.reading import is_table
from erm_gui.theory.shattering import MAX_POINTS
from erm_gui.topics.catalog import first_scene
from erm_gui.topics.shatter.settings import with_points
from erm_gui.topics.shatter.typed_points import read_points
from erm_gui.ui.files import reading
from erm_gui.ui.files.preview import TablePreview
from erm_gui.ui.files.reading import Origin
from erm_gui.ui.files.recent import RecentFiles
from erm_gui.ui.frame.changed_picture import keeping_picture
from erm_gui.ui.frame.session import Session
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner, Callback
from erm_gui.words.notation import Notation, in_force, say
from erm_gui.words.phrases import shortened

FILTERS = [
    f"Scenes, lessons, notations, distributions and tables (*{SUFFIX} *.json {reading.ANY_TABLE})",
    *reading.FORMAT_FILTERS,
]


class FileActions:
    """Without settings there is no user, so nothing is asked or remembered."""

    def __init__(
        self,
        session: Session,
        banner: Banner,
        settings: QSettings | None,
        choose_notation: Callable[[Notation], object],
    ) -> None:
        self._session, self._document = session, session.document
        self._banner, self._settings, self._choose_notation = banner, settings, choose_notation
        self._opening: tuple[Origin, str] | None = None  # and the file's stamp
        self.recent = RecentFiles(settings)

    @property
    def _window(self) -> QWidget:
        return self._banner.window()

    def refresh(self) -> None:
        if not self._opening:
            return
        origin, stamp = self._opening
        if origin.path and (content := self._session.jobs.ask(reading.document, origin)):
            self._opening = None
            self._banner.dismiss()
            self._use(content, origin.path, stamp)

    def start_afresh(self) -> None:
        self.after_saving(self._document.unsaved, partial(self._document.open_scene, first_scene()))

    def choose(self) -> None:
        dialogs.choose_source(self._window, FILTERS, self.open)

    def open(self, path: Path) -> None:
        origin, self._opening = Origin(path.absolute()), None
        with dialogs.reporting(self._window, "Cannot open the file"):
            if is_table(path):
                self.preview(origin)
            elif reading.is_large(path):
                self._opening = origin, stamp_of(path)
                self._banner.offer(f"Reading {path.name}…")
                self._session.request_refresh()
            else:
                stamp = stamp_of(path)
                self._use(reading.document(origin), path.absolute(), stamp)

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
            dialog.accepted.connect(partial(self.recent.remember, origin.path))
        dialogs.present(dialog)

    def save(self) -> None:
        document = self._document
        if document.answers:
            self.save_work(document.answers)
        elif document.is_students_copy:
            self._banner.flash("There are no answers to save yet.")
        elif document.lesson and document.steps and document.is_being_written:
            self.keeping_picture(partial(self.save_work, document.lesson))
        elif document.lesson:
            self.save_scene_as()
        else:
            self.save_work(document.own)

    def save_scene_as(self) -> None:
        self._save_as(self._document.on_screen)

    def save_lesson_as(self) -> None:
        if self._document.lesson:
            self.keeping_picture(partial(self._save_as, self._document.lesson))

    def keeping_picture(self, then: Callback) -> None:
        keeping_picture(self._window, self._session, then)

    def putting_answers_away(self, then: Callback = lambda: None) -> None:
        """Another name or an edit would change the questions that they answer."""

        def put_away() -> None:
            if self._document.answers:
                self._document.take_answers(None)
            then()

        self.after_saving(self._document.unsaved_answers, put_away)

    def go_on_with(self, work: Savable[Answers]) -> None:
        document, name = self._document, work.path.name if work.path else "your answers"
        with dialogs.reporting(self._window, "Cannot open the answers"):
            if not (document.lesson and document.is_homework):
                title = shortened(in_words(work.content.title), MAX_TITLE)
                raise InputError(f"Open the homework “{title}” first, and then {name}.")
            try:
                work.content.responses(document.lesson.content)
            except InputError as error:
                raise InputError(f"cannot use {name}: {error}") from None
            document.take_answers(work)

    def save_work(self, work: Savable[Any], then: Callback = lambda: None) -> None:
        if work.path:
            self.save_to(work, work.path, then)
        else:
            self._save_as(work, then)

    def save_to(self, work: Savable[Any], path: Path, then: Callback = lambda: None) -> None:
        is_its_own = work.path is not None and realpath(work.path) == realpath(path)
        stamp = stamp_of(path)
        if not (is_its_own and stamp == work.stamp):
            try:
                require_replaceable(path, work.content)
            except InputError as error:
                elsewhere = "Save as…", partial(self._save_as, work, then)
                dialogs.ask(self._window, "Not saved", str(error), elsewhere)
                return
        if is_its_own and stamp and stamp != work.stamp:
            doubt = "{file} has changed since it was opened here, perhaps in another window."
        elif is_its_own and stamp and work.handed_out:
            doubt = (
                "If {file} has been handed out, keep it: answers to a task whose problem "
                "has changed can be marked only with the file as it was. "
                "Rewording, reordering and changing points are safe."
            )
        else:
            self._write(work, path, then)
            return
        elsewhere = "Save as…", partial(self._save_as, work, then, anew=True)
        over_it = "Replace it", partial(self._write, work, path, then)
        dialogs.ask(self._window, "Replace it?", say(doubt, file=path.name), elsewhere, over_it)

    def after_saving(self, works: Callable[[], list[Savable[Any]]], action: Callback) -> None:
        """Does something that would lose them, once each is saved or given up."""
        self.keeping_picture(lambda: self._ask_about(works(), action))

    def leaving_lesson(self, action: Callback) -> None:
        self.after_saving(self._document.unsaved_in_lesson, action)

    def save_distribution(self) -> None:
        def write(path: Path) -> None:
            source = self._session.scene.experiment.source
            with dialogs.reporting(self._window, "Cannot save"):
                require_replaceable(path, source)
                write_file(path, readable(source.as_mixture()))
                self.recent.remember(path)
                self._banner.flash(f"Saved {path.name}.")

        dialogs.choose_target(self._window, "Distribution", "distribution.json", write)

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

    def _ask_about(self, works: list[Savable[Any]], action: Callback) -> None:
        if not (works and self._settings):
            action()
            return
        go_on = partial(self._ask_about, works[1:], action)
        is_set_aside = self._document.lesson and works[0] is self._document.own
        what = "scene from before the lesson" if is_set_aside else works[0].noun
        dialogs.ask_to_save(self._window, what, partial(self.save_work, works[0], go_on), go_on)

    def _save_as(
        self, work: Savable[Any], then: Callback = lambda: None, anew: bool = False
    ) -> None:
        path = work.path or Path(work.noun)
        if isinstance(work.content, Answers) and not work.path:
            homework = self._document.lesson and self._document.lesson.path
            folder = self.recent.folder_of(work.content) or (homework or path).parent
            path = folder / (work.content.file_stem + SUFFIX)
        path = path.with_name(f"{path.stem}{'-new' * anew}{SUFFIX}")
        save = partial(self.save_to, work, then=then)
        dialogs.choose_target(self._window, f"ERM Lab {work.noun}", str(path), save)

    def _write(self, work: Savable[Any], path: Path, then: Callback) -> None:
        with dialogs.reporting(self._window, "Cannot save"):
            write_document(path, document_bytes(work.content))
            self._document.mark_saved(work, path, stamp_of(path))
            self.recent.remember(path, work.content)
            if work is not self._document.own:  # which has the title to say so
                self._banner.flash(f"Saved {path.name}.")
            then()

    def _use(self, content: Document | InputError, path: Path, stamp: str) -> None:
        document = self._document
        if isinstance(content, InputError):
            dialogs.report(self._window, "Cannot open the file", content)
            return
        if isinstance(content, Notation):
            self._choose_notation(content)
            said = "The notation is now “{name}”."
            if content != in_force():
                said = "This lesson has its own notation. After it, “{name}” will be used."
            self._banner.flash(say(said, name=content.name))
        elif isinstance(content, Source):
            self._show(self._base.with_source(content).with_view(workspace="learn"))
        elif isinstance(content, Scene) and document.is_being_written:
            self._show(content)
        else:
            losing = {
                Scene: document.unsaved,
                Lesson: document.unsaved_in_lesson,
                Answers: document.unsaved_answers,
            }
            self.after_saving(losing[type(content)], partial(self._replace, content, path, stamp))
        self.recent.remember(path, content)

    def _replace(self, content: Scene | Lesson | Answers, path: Path, stamp: str) -> None:
        if stamp_of(path) != stamp:  # the answer to a question has saved to it
            self.open(path)
        elif isinstance(content, Answers):
            self.go_on_with(Savable(content, content, path, stamp))
        elif isinstance(content, Scene):
            self._document.open_scene(content, path, stamp)
        else:
            self._document.open_lesson(content, path, stamp=stamp)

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

        if stays:
            show()
        else:
            self.leaving_lesson(show)
