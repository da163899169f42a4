"""Changes to the open lesson."""

from collections.abc import Callable
from typing import Any

from erm_gui.documents.open_document import OpenDocument
from erm_gui.lessons.lesson import MAX_STEPS, Lesson, Step
from erm_gui.lessons.tasks.own_bound import with_bound
from erm_gui.lessons.tasks.task import Task
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import topic_of
from erm_gui.words.notation import Notation, in_force

Reversal = Callable[[Lesson], Lesson]


class Author:
    def __init__(self, document: OpenDocument) -> None:
        self._document, self._work = document, document.lesson
        self._earlier: list[tuple[Reversal, int]] = []

    @property
    def earlier(self) -> list[tuple[Reversal, int]]:
        """How to take back each change to this lesson, and the step that was up."""
        if self._work is not self._document.lesson:
            self._work, self._earlier = self._document.lesson, []
        return self._earlier

    @property
    def lesson(self) -> Lesson:
        return self._document.lesson.content if self._document.lesson else Lesson("")

    @property
    def has_room(self) -> bool:
        return len(self.lesson.steps) < MAX_STEPS

    def add_view(self) -> None:
        self._insert(Step("", self._document.scene))

    def add_sample(self) -> None:
        if step := self._document.step:
            self._insert(Step("Another sample.", topic_of(step.scene).another(step.picture)))

    def take_view(self) -> None:
        if step := self._document.step:
            scene = self._document.scene
            self._replace(scene=_as_seen(scene) if step.task else scene, usual_bound=False)
        self._document.go_to(self._document.index)

    def borrow(self, other: Lesson) -> None:
        """Its steps. A lesson without a notation takes the one that they were written in."""
        steps, before = [step._replace(id="") for step in other.steps], self.lesson.notation
        index = min(self._document.index + 1, len(self.lesson.steps))
        lesson = self.lesson.inserted(index, *steps)._replace(notation=before or other.notation)
        self._change(
            lesson, index, lambda now: now.without(index, len(steps))._replace(notation=before)
        )

    def set_notation(self, notation: Notation | None) -> None:
        if (before := self.lesson.notation) != notation:
            self.earlier.append((lambda now: now._replace(notation=before), self._document.index))
            self.rewrite_lesson(notation=notation)

    def set_task(self, task: Task) -> None:
        """It keeps the bound that is in view."""
        if step := self._document.step:
            scene, departed = _as_seen(step.picture), self._document.departed
            self.rewrite(task=task, prediction=None, scene=scene, usual_bound=False)
            if scene != step.picture and not departed:
                self._document.go_to(self._document.index)

    def delete(self) -> None:
        if step := self._document.step:
            index = self._document.index
            self._change(self.lesson.without(index), index, lambda now: now.inserted(index, step))

    def shift(self, direction: int) -> None:
        here, there = self._document.index, self._document.index + direction
        self._change(self.lesson.moved(here, there), there, lambda now: now.moved(there, here))

    def undo(self) -> None:
        reverse, index = self.earlier.pop()
        self._document.revise(reverse(self.lesson))
        self._document.go_to(index)

    def rewrite(self, **changes: Any) -> None:
        """The step's words and choices. The picture stays as it is."""
        if self._document.step:
            self._document.revise(self.lesson.revised(self._document.index, **changes))

    def remove_task(self) -> None:
        """Or the prediction."""
        if (step := self._document.step) and (step.task or step.prediction):
            self._replace(task=None, prediction=None)

    def set_prediction(self, prediction: Task) -> None:
        """Undo brings back a task, of which it keeps less."""
        change = self._replace if (step := self._document.step) and step.task else self.rewrite
        change(prediction=prediction, task=None, asks=True)

    def rewrite_lesson(self, **changes: Any) -> None:
        """What holds for all of its steps."""
        self._document.revise(self.lesson._replace(**changes))

    def _replace(self, **changes: Any) -> None:
        if step := self._document.step:
            index, before = self._document.index, {name: getattr(step, name) for name in changes}
            self.earlier.append((lambda now: now.revised(index, **before), index))
            self.rewrite(**changes)

    def _insert(self, step: Step) -> None:
        index = min(self._document.index + 1, len(self.lesson.steps))
        self._change(self.lesson.inserted(index, step), index, lambda now: now.without(index))

    def _change(self, lesson: Lesson, index: int, reverse: Reversal) -> None:
        """Undo reverses the change, and so keeps whatever has been typed since."""
        self.earlier.append((reverse, self._document.index))
        self._document.revise(lesson)
        self._document.go_to(index)


def _as_seen(scene: Scene) -> Scene:
    """A task that leaves its bound open has "vc"."""
    usual = in_force().vc_bound
    return scene if usual == "vc" else with_bound(scene, usual)
