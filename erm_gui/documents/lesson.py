"""A lesson: scenes with captions."""

from collections.abc import Sequence
from typing import NamedTuple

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

    def spliced(self, start: int, stop: int, steps: Sequence[Step]) -> "Lesson":
        return Lesson(self.title, (*self.steps[:start], *steps, *self.steps[stop:]))
