"""A lesson: scenes with captions."""

from typing import Any, NamedTuple

from erm_gui.documents.scene import Scene

MAX_STEPS = 200
MAX_CAPTION = 400  # characters; more would leave a projector no room for the picture
MAX_TITLE = 80


class Step(NamedTuple):
    caption: str
    scene: Scene
    play: bool = False  # the workspace's animation starts on arrival

    @property
    def asks(self) -> bool:
        """Whether the room is to predict something."""
        return self.caption.rstrip().endswith("?")


class Lesson(NamedTuple):
    title: str
    steps: tuple[Step, ...] = ()

    def inserted(self, index: int, step: Step) -> "Lesson":
        return Lesson(self.title, (*self.steps[:index], step, *self.steps[index:]))

    def without(self, index: int) -> "Lesson":
        return Lesson(self.title, self.steps[:index] + self.steps[index + 1 :])

    def moved(self, index: int, target: int) -> "Lesson":
        return self.without(index).inserted(target, self.steps[index])

    def revised(self, index: int, **changes: Any) -> "Lesson":
        return self.without(index).inserted(index, self.steps[index]._replace(**changes))


NEW_LESSON = Lesson("My lesson")
