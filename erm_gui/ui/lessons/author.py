"""Changes to the lesson under way, and its file."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from erm_gui.documents.lesson import MAX_STEPS, Lesson, Step
from erm_gui.documents.lesson_file import lesson_bytes
from erm_gui.documents.scene_file import SUFFIX
from erm_gui.ui import dialogs
from erm_gui.ui.files.writing import write_document

if TYPE_CHECKING:
    from erm_gui.ui.window import Window


class Author:
    def __init__(self, window: "Window") -> None:
        self._window, self._presenter = window, window.presenter
        self.editing = False  # whether the editor is open
        self.earlier: list[tuple[Lesson, int]] = []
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
            self._splice(0, 1, [step._replace(scene=self._window.session.scene)], 0)

    def delete(self) -> None:
        self._splice(0, 1, [], 0)

    def shift(self, direction: int) -> None:
        first = min(direction, 0)
        pair = self._lesson.steps[self._presenter.index + first :][:2]
        self._splice(first, first + 2, list(pair[::-1]), direction)

    def undo(self) -> None:
        self._presenter.lesson, index = self.earlier.pop()
        self._presenter.go_to(index)

    def rewrite(self, **changes: Any) -> None:
        """The step's caption, or whether it plays. The picture stays as it is."""
        if step := self._presenter.step:
            index = self._presenter.index
            self._presenter.lesson = self._lesson.spliced(
                index, index + 1, [step._replace(**changes)]
            )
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
        after = 1 if self._lesson.steps else 0
        self._splice(after, after, [step], after)

    def _splice(self, start: int, stop: int, steps: list[Step], go: int) -> None:
        """Places count from the current step."""
        presenter, index = self._presenter, self._presenter.index
        self.earlier.append((self._lesson, index))
        presenter.lesson = self._lesson.spliced(index + start, index + stop, steps)
        presenter.go_to(max(min(index + go, len(presenter.lesson.steps) - 1), 0))

    def _save_to(self, path: Path, then: Callable[[], object]) -> None:
        with dialogs.reporting(self._window, "Cannot save"):
            write_document(path, lesson_bytes(self._lesson))
            self._saved, self._presenter.origin = self._lesson, path.absolute()
            self._window.keeper.remember(path)
            self._window.banner.flash(f"Saved {path.name}.")
            self._window.session.request_refresh()
            then()
