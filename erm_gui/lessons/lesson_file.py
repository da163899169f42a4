"""Lesson files. Each step's scene holds only what differs from the one before it."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import asdict

from erm_gui.errors import InputError
from erm_gui.lessons.lesson import (
    MAX_CONTROLS,
    MAX_STATEMENTS,
    MAX_STEPS,
    MAX_TEXT,
    MAX_TITLE,
    Lesson,
    Step,
)
from erm_gui.lessons.tasks.kinds import KINDS, PREDICTIONS
from erm_gui.lessons.tasks.task import Task
from erm_gui.scene import format_1
from erm_gui.scene.changes import VERSION, Changes, difference
from erm_gui.scene.settings import require_one_of
from erm_gui.storage.json_files import Record, naming_faults
from erm_gui.topics.catalog import scene_format, statements
from erm_gui.words.notation import DEFAULT, Notation, say

LESSON_FORMAT = "erm-lab lesson"


Title = Annotated[str, Meta(max_length=MAX_TITLE)]
LongText = Annotated[str, Meta(max_length=MAX_TEXT)]


class StepEntry(Record, frozen=True, omit_defaults=True):
    caption: LongText
    id: Title = ""
    title: Title = ""
    section: Title = ""
    statements: Annotated[tuple[str, ...], Meta(max_length=MAX_STATEMENTS)] = ()
    card: LongText = ""
    notes: LongText = ""
    play: bool = False
    asks: bool = False
    text_only: bool = False
    by_line: bool = False
    optional: bool = False
    usual_bound: bool = False
    explanation: LongText = ""
    controls: Annotated[tuple[Title, ...], Meta(max_length=MAX_CONTROLS)] = ()
    prediction: Task | None = None
    task: Task | None = None
    scene: Changes = {}  # noqa: RUF012  msgspec copies it


class LessonFile(Record, frozen=True, omit_defaults=True):
    format: Literal["erm-lab lesson"]
    version: Annotated[int, Meta(ge=1)]
    title: Title
    steps: Annotated[tuple[StepEntry, ...], Meta(min_length=1, max_length=MAX_STEPS)]
    homework: bool = False
    name_prompt: Title = ""
    students_copy: bool = False
    keeps_numbers: bool = False
    notation: Notation | None = None
    copy_of: Title = ""
    question: Title = ""


def lesson_file(lesson: Lesson) -> LessonFile:
    scenes = scene_format()
    first = scenes.changed(None, {}, VERSION, "scene")
    wholes = map(scenes.whole, (first, *(step.scene for step in lesson.steps)))
    entries = (
        StepEntry(**step._asdict() | {"scene": difference(*pair)})
        for step, pair in zip(lesson.steps, pairwise(wholes), strict=True)
    )
    fields: dict[str, Any] = lesson._asdict() | {"steps": tuple(entries)}
    return LessonFile("erm-lab lesson", VERSION, **fields)


def lesson_in(content: object, path: Path) -> Lesson:
    with naming_faults(path, "lesson"):
        file, scenes, scene = msgspec.convert(content, LessonFile), scene_format(), None
        steps: list[Step] = []
        for index, entry in enumerate(file.steps):
            for name in entry.statements:
                require_one_of(f"steps[{index}].statements", name, statements())
            if entry.id and any(step.id == entry.id for step in steps):
                raise InputError(say("`steps[{n}].id` is that of an earlier step", n=index))
            if entry.task:
                require_one_of(f"steps[{index}].task.goal", entry.task.goal, KINDS)
            if entry.prediction:
                require_one_of(
                    f"steps[{index}].prediction.goal", entry.prediction.goal, PREDICTIONS
                )
            if entry.task and entry.prediction:
                raise InputError(say("`steps[{n}]` has both a task and a prediction", n=index))
            scene = scenes.changed(scene, entry.scene, file.version, f"steps[{index}].scene")
            words = format_1.step_words(entry.caption) if file.version == 1 else {}
            steps.append(Step(**asdict(entry) | words)._replace(scene=scene))
        is_homework = file.homework or file.students_copy
        keeps_numbers = file.keeps_numbers or (file.homework and file.version < 3)
        of_homework = is_homework, file.name_prompt, file.students_copy, keeps_numbers
        # Earlier versions had one notation, and their captions were typed to match it.
        notation = file.notation if file.version >= 3 else DEFAULT
        return Lesson(file.title, tuple(steps), *of_homework, notation, file.copy_of, file.question)
