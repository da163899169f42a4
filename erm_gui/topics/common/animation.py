"""What Play shows: a plain sequence of scenes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from erm_gui.scene.scene import Scene


@dataclass(frozen=True)
class Animation:
    """The scenes that follow one, each made when it is asked for."""

    subject: str  # what changes
    milliseconds: int  # for each scene
    start: Scene  # to which Play first goes: at the end, back to the beginning
    values: Sequence[Any]
    scene_at: Callable[[Any], Scene]
    nudged: Callable[[int], Scene]  # one step by hand, on or back
    prepare: Callable[[], bool] = lambda: True  # says whether it is time for the next scene

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: int) -> Scene:
        return self.scene_at(self.values[index])

    def __iter__(self) -> Iterator[Scene]:
        return map(self.scene_at, self.values)


def steps_to(end: int, here: int, following: Callable[[int], int]) -> list[int]:
    steps = [here]
    while steps[-1] < end:
        steps.append(min(following(steps[-1]), end))
    return steps[1:]
