"""A student's answers to a homework, and their file. tests/documents/formats/ has one."""

import re
import unicodedata
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from erm_gui.errors import InputError
from erm_gui.lessons.fingerprints import fingerprint
from erm_gui.lessons.lesson import MAX_STEPS, MAX_TITLE, Lesson
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer
from erm_gui.storage.json_files import Record, naming_faults, require_readable
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened

ANSWERS_FORMAT = "erm-lab answers"
VERSION = 1
MAX_NAME = 80


class Answers(Record, frozen=True):
    format: Literal["erm-lab answers"]
    version: Annotated[int, Meta(ge=1)]
    title: Annotated[str, Meta(max_length=MAX_TITLE)]
    assignment: Annotated[str, Meta(max_length=64)]  # its fingerprint
    student: str
    answers: Annotated[tuple[Answer, ...], Meta(max_length=MAX_STEPS)]  # one for each task
    saved: Annotated[datetime, Meta(tz=True)] | None = None  # format 1 does not say

    def __post_init__(self) -> None:
        if not normalized(self.student) or len(self.student) > MAX_NAME:
            raise InputError(say("A name or number needs 1 to {most} characters", most=MAX_NAME))
        if any(ord(letter) < 32 or 0xD800 <= ord(letter) < 0xE000 for letter in self.student):
            raise InputError("A name or number cannot hold control characters")

    @classmethod
    def blank(cls, lesson: Lesson, student: str) -> "Answers":
        name, nothing = " ".join(student.split()), (NO_ANSWER,) * len(lesson.tasks)
        return cls("erm-lab answers", VERSION, lesson.title, fingerprint(lesson), name, nothing)

    @property
    def given(self) -> int:
        return sum(answer != NO_ANSWER for answer in self.answers)

    @property
    def file_stem(self) -> str:
        """With the name in it, since a whole class's files end up in one folder."""
        return "-".join(["answers", *re.findall(r"\w+", self.student[:40])])

    def with_answer(self, number: int, answer: Answer) -> "Answers":
        return replace(self, answers=(*self.answers[:number], answer, *self.answers[number + 1 :]))

    def mismatch(self, lesson: Lesson) -> str:
        """Why these are not answers to that lesson, if they are not."""
        if self.assignment == fingerprint(lesson):
            return ""
        title = shortened(self.title, MAX_TITLE)
        if self.title == lesson.title:
            return say("it answers another version of “{title}”", title=title)
        return say("it answers another homework, “{title}”", title=title)

    def problems(self, lesson: Lesson) -> list[Problem]:
        """This student's own. An answer that does not fit its problem is refused."""
        if mismatch := self.mismatch(lesson):
            raise InputError(mismatch)
        if (given := len(self.answers)) != len(lesson.tasks):
            raise InputError(
                say("it has {n} answers for {tasks} tasks", n=given, tasks=len(lesson.tasks))
            )
        problems = [own_problem(lesson, number, self.student) for number in range(given)]
        for number, (problem, answer) in enumerate(zip(problems, self.answers, strict=True), 1):
            try:
                for settings in problem.answered(answer).settings.values():
                    settings.validate(f"scene.{settings.section}")
            except ValueError as error:
                said = say("answer {n} does not fit its task: {why}", n=number, why=error)
                raise InputError(said) from None
        return problems


def normalized(name: str) -> str:
    """Capitals, spacing and the way in which an accent was typed make no difference.

    It seeds a student's numbers, and so may never change.
    """
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def own_problem(lesson: Lesson, number: int, student: str) -> Problem:
    """The tasks are counted from 0."""
    step = lesson.steps[lesson.tasks[number]]
    assert step.task
    return variant(step.task, step.scene, f"{normalized(student)}\n{number}")


def answers_in(content: dict[str, object], path: Path) -> Answers:
    require_readable(content, VERSION, path)
    with naming_faults(path, "answers"):
        return msgspec.convert(content, Answers)
