"""Lesson files. Each step's scene holds only what differs from the step before."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from erm_gui.documents.json_files import naming_faults, readable
from erm_gui.documents.lesson import MAX_CAPTION, MAX_STEPS, MAX_TITLE, Lesson, Step
from erm_gui.documents.scene import Part, Scene
from erm_gui.documents.scene_checks import check

FORMAT = "erm-lab lesson"
Fields = dict[str, Any]


class StepEntry(Part, frozen=True, omit_defaults=True):
    caption: Annotated[str, Meta(max_length=MAX_CAPTION)]
    play: bool = False
    scene: Fields = {}  # noqa: RUF012  msgspec copies it


class LessonFile(Part, frozen=True):
    format: Literal["erm-lab lesson"]
    version: Literal[1]
    title: Annotated[str, Meta(max_length=MAX_TITLE)]
    steps: Annotated[tuple[StepEntry, ...], Meta(min_length=1, max_length=MAX_STEPS)]


def lesson_bytes(lesson: Lesson) -> bytes:
    """The first step has every setting."""
    before: Fields = {}
    entries = []
    for step in lesson.steps:
        after = _fields(step.scene)
        entries.append(StepEntry(step.caption, step.play, _difference(before, after)))
        before = after
    return readable(LessonFile("erm-lab lesson", 1, lesson.title, tuple(entries)))


def lesson_in(content: object, path: Path) -> Lesson:
    with naming_faults(path, "lesson"):
        file = msgspec.convert(content, LessonFile)
        fields: Fields = {}
        steps = []
        for index, entry in enumerate(file.steps):
            fields, place = _merged(fields, entry.scene), f"steps[{index}].scene"
            try:
                scene = msgspec.convert(fields, Scene)
            except msgspec.ValidationError as error:
                cause, _, field = str(error).partition(" - at `$")
                raise ValueError(f"{cause} - at `{place}{field or '`'}") from None
            check(scene, place)
            steps.append(Step(entry.caption, scene, entry.play))
        return Lesson(file.title, tuple(steps))


def _fields(scene: Scene) -> Fields:
    fields: Fields = msgspec.to_builtins(scene, order="deterministic")
    return fields


def _difference(before: Any, after: Any) -> Any:
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    changed = (key for key in after if key not in before or before[key] != after[key])
    return {key: _difference(before.get(key), after[key]) for key in changed}


def _merged(before: Any, changes: Any) -> Any:
    if not (isinstance(before, dict) and isinstance(changes, dict)):
        return changes
    return before | {key: _merged(before.get(key), value) for key, value in changes.items()}
