"""Lesson files. Each step's scene holds only what differs from the one before it."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import asdict

from erm_gui.documents import format_1
from erm_gui.documents.json_files import naming_faults
from erm_gui.documents.lesson import MAX_STATEMENTS, MAX_STEPS, MAX_TEXT, MAX_TITLE, Lesson, Step
from erm_gui.documents.names import StatementName
from erm_gui.documents.scene import Part
from erm_gui.documents.scene_changes import VERSION, Changes, changed, difference
from erm_gui.documents.task import Task

FORMAT = "erm-lab lesson"


Title = Annotated[str, Meta(max_length=MAX_TITLE)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]


class StepEntry(Part, frozen=True, omit_defaults=True):
    caption: Text
    title: Title = ""
    section: Title = ""
    statements: Annotated[tuple[StatementName, ...], Meta(max_length=MAX_STATEMENTS)] = ()
    card: Text = ""
    notes: Text = ""
    play: bool = False
    asks: bool = False
    text_only: bool = False
    by_line: bool = False
    optional: bool = False
    task: Task | None = None
    scene: Changes = {}  # noqa: RUF012  msgspec copies it


class LessonFile(Part, frozen=True, omit_defaults=True):
    format: Literal["erm-lab lesson"]
    version: Annotated[int, Meta(ge=1)]
    title: Title
    steps: Annotated[tuple[StepEntry, ...], Meta(min_length=1, max_length=MAX_STEPS)]
    homework: bool = False


def lesson_file(lesson: Lesson) -> LessonFile:
    earlier = [changed(None, {}, VERSION, "scene"), *(step.scene for step in lesson.steps)]
    entries = (
        StepEntry(**step._asdict() | {"scene": difference(before, step.scene)})
        for before, step in zip(earlier, lesson.steps, strict=False)
    )
    return LessonFile("erm-lab lesson", VERSION, lesson.title, tuple(entries), lesson.homework)


def lesson_in(content: object, path: Path) -> Lesson:
    with naming_faults(path, "lesson"):
        file, scene, steps = msgspec.convert(content, LessonFile), None, []
        for index, entry in enumerate(file.steps):
            scene = changed(scene, entry.scene, file.version, f"steps[{index}].scene")
            words = format_1.step_words(entry.caption) if file.version == 1 else {}
            steps.append(Step(**asdict(entry) | words)._replace(scene=scene))
        return Lesson(file.title, tuple(steps), file.homework)
