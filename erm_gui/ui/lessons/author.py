"""Changes to the lesson under way, and its file."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from erm_gui.documents.lesson import MAX_STEPS, Lesson, Step
from erm_gui.documents.lesson_file import lesson_bytes
from erm_gui.documents.scene_file import SUFFIX
from erm_gui.ui.frame.writing import write_document
from erm_gui.ui.widgets import dialogs

if TYPE_CHECKING:
    from erm_gui.ui.shell.window import Window

Reversal = Callable[[Lesson], Lesson]


class Author:
    def __init__(self, window: "Window") -> None:
        self._window, self._presenter = window, window.presenter
        self.editing = False  # whether the editor is open
        self.earlier: list[tuple[Reversal, int]] = []
        self._saved: Lesson | None = None

    @property
    def modified(self) -> bool:
        return self._presenter.step is not None and self._presenter.lesson != self._saved

    @property
    def has_room(self) -> bool:
        return len(self._lesson.steps) < MAX_STEPS

    def begin(self, saved: Lesson | None) -> None:
        self._saved, self.earlier = saved, []

    def finish(self) -> None:
        self.editing = False

    def new(self) -> None:
        def start() -> None:
            self._presenter.start(Lesson("My lesson"))
            self.editing = True

        self.after_saving(start)

    def toggle_editing(self) -> None:
        self.editing = not self.editing
        if self._presenter.step is None:
            self._presenter.end()
        self._window.session.request_refresh()

    def add_view(self) -> None:
        self._insert(Step("", self._window.session.scene))

    def add_sample(self) -> None:
        if step := self._presenter.step:
            self._insert(Step("Another sample.", step.scene.with_next_sample()))

    def take_view(self) -> None:
        if step := self._presenter.step:
            index = self._presenter.index
            lesson = self._lesson.revised(index, scene=self._window.session.scene)
            self._change(lesson, index, lambda now: now.revised(index, scene=step.scene))

    def delete(self) -> None:
        if step := self._presenter.step:
            index = self._presenter.index
            self._change(self._lesson.without(index), index, lambda now: now.inserted(index, step))

    def shift(self, direction: int) -> None:
        here, there = self._presenter.index, self._presenter.index + direction
        self._change(self._lesson.moved(here, there), there, lambda now: now.moved(there, here))

    def undo(self) -> None:
        reverse, index = self.earlier.pop()
        self._presenter.lesson = reverse(self._lesson)
        self._presenter.go_to(index)

    def rewrite(self, **changes: Any) -> None:
        """The step's caption, or whether it plays. The picture stays as it is."""
        if self._presenter.step:
            self._presenter.lesson = self._lesson.revised(self._presenter.index, **changes)
            self._window.session.request_refresh()

    def rename(self, title: str) -> None:
        self._presenter.lesson = self._lesson._replace(title=title)
        self._window.session.request_refresh()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if isinstance(self._presenter.origin, Path):
            self._save_to(self._presenter.origin, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        name = f"lesson{SUFFIX}"
        dialogs.choose_target(
            self._window, "ERM Lab lesson", name, lambda to: self._save_to(to, then)
        )

    def after_saving(self, action: Callable[[], object]) -> None:
        """Does something that would drop the lesson, once unsaved changes are dealt with."""

        def discard() -> None:
            self._saved = self._presenter.lesson
            action()

        if self.modified:
            dialogs.ask_to_save(self._window, "lesson", lambda: self.save(action), discard)
        else:
            action()

    @property
    def _lesson(self) -> Lesson:
        return self._presenter.lesson or Lesson("")

    def _insert(self, step: Step) -> None:
        index = min(self._presenter.index + 1, len(self._lesson.steps))
        self._change(self._lesson.inserted(index, step), index, lambda now: now.without(index))

    def _change(self, lesson: Lesson, index: int, reverse: Reversal) -> None:
        """Undo reverses the change, and so keeps whatever has been typed since."""
        self.earlier.append((reverse, self._presenter.index))
        self._presenter.lesson = lesson
        self._presenter.go_to(max(min(index, len(lesson.steps) - 1), 0))

    def _save_to(self, path: Path, then: Callable[[], object]) -> None:
        with dialogs.reporting(self._window, "Cannot save"):
            write_document(path, lesson_bytes(self._lesson))
            self._saved, self._presenter.origin = self._lesson, path.absolute()
            self._window.keeper.remember(path)
            self._window.banner.flash(f"Saved {path.name}.")
            self._window.session.request_refresh()
            then()
