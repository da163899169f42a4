"""Which file the scene belongs to: opening, saving, recent files, and what is unsaved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QSettings
from PySide6.QtWidgets import QMenu

from erm_gui.documents.json_files import readable
from erm_gui.documents.lesson import Lesson
from erm_gui.documents.lesson_file import lesson_bytes
from erm_gui.documents.scene import Scene
from erm_gui.documents.scene_file import SUFFIX, read_document, scene_bytes
from erm_gui.documents.tables import EXAMPLES, is_table
from erm_gui.ui.files.preview import TablePreview
from erm_gui.ui.files.reading import Origin
from erm_gui.ui.files.recovery import Recovery
from erm_gui.ui.frame.writing import write_file
from erm_gui.ui.widgets import dialogs

if TYPE_CHECKING:
    from erm_gui.ui.shell.window import Window

MOST_RECENT = 8
TABLES = "*.csv *.tsv *.tab *.txt *.dat *.data *.dta *.xlsx"
FILTERS = [f"Scenes, lessons, distributions and tables (*{SUFFIX} *.json {TABLES})"]


class Keeper:
    def __init__(self, window: "Window", settings: QSettings | None) -> None:
        self._window, self._session, self._settings = window, window.session, settings
        self.path: Path | None = None
        self._saved = window.session.scene
        self._copied: object = self._saved
        self._recovery = None
        if settings:
            self._recovery = Recovery(Path(settings.fileName()).parent / "recovery", window)
            if copy := self._recovery.left_behind:
                text = "ERM Lab did not close properly last time."
                window.banner.offer(text, "Restore the last scene", partial(self._restore, copy))

    @property
    def scene(self) -> Scene:
        """The user's own, which waits while a lesson is on."""
        return self._window.presenter.set_aside or self._session.scene

    @property
    def modified(self) -> bool:
        """Looking around in a scene that has no file changes nothing worth a mark."""
        scene, view = self.scene, self._saved.view
        if self.path:
            return scene.with_view(member=view.member) != self._saved
        return replace(scene, view=view) != self._saved

    def refresh(self) -> None:
        lesson, edited = self._window.presenter.lesson, self._window.author.modified
        name = (lesson.title if lesson else self.path.name if self.path else "").replace(
            "[*]", "[*][*]"
        )
        self._window.setWindowTitle(f"{name}[*] – ERM Lab" if name else "ERM Lab[*]")
        self._window.setWindowModified(edited if lesson else self.modified)
        work = lesson if lesson and edited else self.scene
        if self._recovery and self._copied != work:
            self._copied = work
            self._recovery.keep(
                partial(scene_bytes, work)
                if isinstance(work, Scene)
                else partial(lesson_bytes, work)
            )

    def choose(self) -> None:
        dialogs.choose_source(self._window, FILTERS, self.open)

    def open(self, path: Path) -> None:
        with dialogs.reporting(self._window, "Cannot open the file"):
            if is_table(path):
                self.preview(Origin(path=path))
                return
            document = read_document(path)
            if isinstance(document, Lesson):
                start = partial(self._window.presenter.start, document, path.absolute())
                self._window.author.after_saving(start)
            elif isinstance(document, Scene):
                self._show(document)
                self.path, self._saved = path, document
            else:
                self._show(self._base.with_source(document).with_view(workspace="learn"))
            self.remember(path)

    def take(self, dropped: QMimeData) -> None:
        """What was dropped or pasted: a file, or the text of a table."""
        files = [url.toLocalFile() for url in dropped.urls() if url.isLocalFile()]
        if files:
            self.open(Path(files[0]))
        else:
            self.preview(Origin(text=dropped.text()))

    def preview(self, origin: Origin) -> None:
        self._window.workspace.player.pause()
        dialog = TablePreview(self._session, origin, self._base, self._show, self._window)
        if origin.path:
            dialog.accepted.connect(partial(self.remember, origin.path))
        dialog.open()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        author = self._window.author
        if author.modified or (author.editing and self._window.presenter.step):
            author.save(then)
        elif self.path and not self._session.in_lesson:
            self.save_to(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        name = str(self.path.with_suffix(SUFFIX)) if self.path else f"scene{SUFFIX}"
        dialogs.choose_target(self._window, "ERM Lab scene", name, partial(self.save_to, then=then))

    def save_to(self, path: Path, then: Callable[[], object] = lambda: None) -> None:
        with dialogs.reporting(self._window, "Cannot save"):
            write_file(path, scene_bytes(self._session.scene))
            self.path, self._saved = path, self._session.scene
            if self._session.in_lesson:
                self._window.presenter.set_aside = self._saved
            self.remember(path)
            self.refresh()
            then()

    def save_distribution(self) -> None:
        def write(path: Path) -> None:
            with dialogs.reporting(self._window, "Cannot save"):
                write_file(path, readable(self._session.scene.experiment.source.as_mixture()))
                self.remember(path)
                self._window.banner.flash(f"Saved {path.name}.")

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

    def may_close(self) -> bool:
        """Asks, if a file's scene or a D of the user's own would be lost. Play is not work."""
        scene = self._session.scene
        own_source = scene.experiment.source != self._saved.experiment.source
        own_source &= not scene.experiment.source.is_preset
        changed = self.path and replace(scene, view=self._saved.view) != self._saved
        if not (self._settings and (own_source or changed)):
            return True

        def discard() -> None:
            self._saved = self._session.scene
            self._window.close()

        dialogs.ask_to_save(self._window, "scene", partial(self.save, self._window.close), discard)
        return False

    def close(self) -> None:
        if self._recovery:
            self._recovery.close()
            self._recovery = None

    def _restore(self, copy: Path) -> None:
        with dialogs.reporting(self._window, "Cannot restore the scene"):
            document = read_document(copy)
            if isinstance(document, Scene):
                self._show(document)
            elif isinstance(document, Lesson):
                self._window.presenter.start(document)
                self._window.author.begin(saved=None)

    @property
    def _base(self) -> Scene:
        """What a new D goes into. A lesson's step hides too much for that."""
        return self._session.scene if self._window.author.editing else self.scene

    def _show(self, scene: Scene) -> None:
        """As one more step, so that Undo brings back what was there."""
        presenter, author = self._window.presenter, self._window.author
        if author.editing or author.modified:
            presenter.set_aside = scene  # it may be meant for the lesson, which stays open
        elif presenter.lesson:
            presenter.end()
        self._window.interrupt(lambda: self._session.change(scene))
