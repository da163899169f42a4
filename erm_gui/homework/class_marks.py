"""The marks of a whole class."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from json import loads
from pathlib import Path
from time import monotonic_ns
from typing import Literal, NamedTuple

from erm_gui.errors import InputError
from erm_gui.homework.answers import ANSWERS_FORMAT, answers_in, normalized
from erm_gui.homework.marking import mark
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.lesson_file import lesson_file, lesson_in
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.storage.json_files import SUFFIX, read_json, readable
from erm_gui.storage.sheets import Sheet
from erm_gui.topics.common.topic import Unknown
from erm_gui.words.notation import say
from erm_gui.words.phrases import counted, shortened

MAX_FILES = 10_000
MAX_MEGABYTES = 5  # of one answers file
NOT_ANSWERS = "it is not an answers file"
NO_NUMBER = "a task asks for a number that its picture does not have"


class MarkedFile(NamedTuple):
    student: str
    file: str
    marks: tuple[int | None, ...]  # 1 or 0 for each task, or None without an answer

    @property
    def score(self) -> int:
        return self.marks.count(1)

    @property
    def signs(self) -> list[str]:
        return [{1: "✓", 0: "✗", None: "–"}[mark] for mark in self.marks]


class SkippedFile(NamedTuple):
    file: str
    kind: Literal["damaged", "foreign", "repeated"]
    reason: str

    @property
    def line(self) -> str:
        return shortened(say("Not marked ({kind}): {file}: {reason}", **self._asdict()), 1000)


@dataclass(frozen=True)
class Submissions:
    assignment: bytes  # as its file would hold it, since a lesson cannot be the key of a job
    files: tuple[Path, ...]
    asked: int = field(default_factory=monotonic_ns)  # the files may have changed since last time

    @classmethod
    def of(cls, lesson: Lesson, places: Sequence[Path], but: Sequence[Path] = ()) -> "Submissions":
        """Files, and all those in folders, in the order given and then by name."""
        if not lesson.tasks:
            raise InputError(say("“{title}” has no tasks to mark", title=shortened(lesson.title)))
        for number, index in enumerate(lesson.tasks, 1):
            step = lesson.steps[index]
            assert step.task
            try:
                variant(step.task, step.scene).judge(Jobs())
            except InputError as error:
                said = say("task {number} cannot be marked. {why}", number=number, why=error)
                raise InputError(said) from None
        files: list[Path] = []
        left_out = set(map(os.path.realpath, but))
        for file in (file for place in places for file in _files_in(place)):
            if len(files) == MAX_FILES:
                raise InputError(say("those are more than {most:,} files", most=MAX_FILES))
            files += [file] * (os.path.realpath(file) not in left_out)
        if not files:
            where = ", ".join(map(str, places))
            raise InputError(say("there is no answers file in {where}", where=where))
        return cls(readable(lesson_file(lesson)), tuple(files))


class ClassMarks(NamedTuple):
    title: str
    tasks: int
    students: list[MarkedFile]  # by name
    skipped: list[SkippedFile]

    @property
    def summary(self) -> str:
        marked, skipped = counted(len(self.students), "student"), counted(len(self.skipped), "file")
        said = "{title}: {marked} marked, {skipped} not."
        return say(said, title=shortened(self.title, 80), marked=marked, skipped=skipped)

    @property
    def sheet(self) -> Sheet:
        rows = self.students
        return [
            ("student", [row.student for row in rows]),
            ("score", [row.score for row in rows]),
            ("out_of", [self.tasks] * len(rows)),
            *((f"task_{n + 1}", [row.marks[n] for row in rows]) for n in range(self.tasks)),
            ("file", [row.file for row in rows]),
        ]


def grade(submissions: Submissions, jobs: Jobs) -> ClassMarks | None:
    """None while workers are at it. Of a student's files, the first one counts."""
    outcomes = jobs.series(mark_file, submissions, len(submissions.files))
    if len(outcomes) < len(submissions.files):
        return None
    students: dict[str, MarkedFile] = {}
    skipped = []
    for outcome in outcomes:
        if isinstance(outcome, SkippedFile):
            skipped.append(outcome)
        elif (first := students.setdefault(normalized(outcome.student), outcome)) is not outcome:
            said = "{name} was marked from {file}, with {score}; this file would score {other}"
            name = shortened(first.student, 80)
            reason = say(said, name=name, file=first.file, score=first.score, other=outcome.score)
            skipped.append(SkippedFile(outcome.file, "repeated", reason))
    lesson, rows = _lesson(submissions.assignment), [students[name] for name in sorted(students)]
    return ClassMarks(lesson.title, len(lesson.tasks), rows, skipped)


def mark_file(submissions: Submissions, index: int) -> MarkedFile | SkippedFile:
    lesson, path = _lesson(submissions.assignment), submissions.files[index]
    file = str(path).encode(errors="replace").decode()  # a name may be in no encoding at all
    content = None
    try:
        if path.exists() and not path.is_file():
            return SkippedFile(file, "foreign", "it cannot be read as a file")
        content = read_json(path, MAX_MEGABYTES)
        if not isinstance(content, dict) or content.get("format") != ANSWERS_FORMAT:
            return SkippedFile(file, "foreign", NOT_ANSWERS)
        answers = answers_in(content, path)
        if mismatch := answers.mismatch(lesson):
            return SkippedFile(file, "foreign", mismatch)
        marks = (
            None if each.status == "unanswered" else int(bool(each.earns))
            for each in mark(lesson, answers)
        )
        return MarkedFile(answers.student, file, tuple(marks))
    except Unknown:
        return SkippedFile(file, "damaged", NO_NUMBER)
    except (ValueError, ArithmeticError, OSError) as error:
        if path.suffix != SUFFIX and content is None and os.path.exists(path):
            return SkippedFile(file, "foreign", NOT_ANSWERS)
        return SkippedFile(file, "damaged", shortened(str(error).replace(str(path), "it"), 300))


@lru_cache(maxsize=1)
def _lesson(assignment: bytes) -> Lesson:
    return lesson_in(loads(assignment), Path("the assignment"))


def _files_in(place: Path) -> Iterator[Path]:
    """Without hidden ones. Course sites often give each student a folder."""
    if not place.is_dir():
        yield place
        return
    unreadable: list[OSError] = []
    for folder, folders, names in os.walk(place, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))
    yield from (Path(error.filename) for error in unreadable)
