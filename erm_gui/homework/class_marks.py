"""The marks of a whole class."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from json import loads
from math import ceil, fsum
from pathlib import Path
from time import monotonic_ns
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.homework.answers import ANSWERS_FORMAT, MAX_NAME, answers_in
from erm_gui.homework.hand_ins import HandIn, Reader, hand_ins
from erm_gui.homework.hand_out import require_key
from erm_gui.homework.marking import mark
from erm_gui.homework.roll import FileOutcome, Student, TaskEntry, TaskMark, overruled, roll, tidy
from erm_gui.homework.rulings import Rulings
from erm_gui.homework.ties import Tie
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.digests import digest
from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.lesson_file import lesson_file, lesson_in
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.storage.json_files import SUFFIX, json_in, readable
from erm_gui.storage.overwriting import is_among
from erm_gui.storage.sheets import Sheet
from erm_gui.topics.common.topic import Unknown
from erm_gui.words.notation import DEFAULT, Notation, in_a_row, say, using
from erm_gui.words.phrases import counted, shortened

MOST_BATCHES = 50  # each opens its zip anew
NOT_ANSWERS = "it is not an answers file"
IS_HOMEWORK = "it is the homework itself, not answers to it"
NO_NUMBER = "a task asks for a number that its picture does not have"
IT = Path("it")  # in a reason, which follows the file's name


@dataclass(frozen=True)
class Submissions:
    assignment: bytes  # as its file would hold it, since a lesson cannot be the key of a job
    places: tuple[Path, ...]
    files: tuple[HandIn, ...] = field(default=(), compare=False)  # once they are gathered
    asked: int = field(default_factory=monotonic_ns)  # the files may have changed since last time

    @classmethod
    def of(cls, lesson: Lesson, places: Sequence[Path]) -> "Submissions":
        if not lesson.tasks:
            raise InputError(say("“{title}” has no tasks to mark", title=shortened(lesson.name)))
        require_key(lesson)
        return cls(readable(lesson_file(lesson.with_a_notation())), tuple(places))

    @property
    def batch_size(self) -> int:
        return ceil(len(self.files) / MOST_BATCHES) or 1


class TaskTally(NamedTuple):
    """How many students did what."""

    right: int
    wrong: int  # or partly so
    unanswered: int
    undecided: int


class ClassMarks(NamedTuple):
    assignment: bytes
    students: list[Student]  # by name
    skipped: list[FileOutcome]
    inputs: frozenset[Path]  # all that came from students

    @property
    def notation(self) -> Notation:
        return notation_of(self.assignment)

    @property
    def title(self) -> str:
        with using(self.notation):
            return lesson_of(self.assignment).name

    @property
    def tasks(self) -> list[TaskEntry]:
        return [each.task for each in self.students[0].marks]

    @property
    def out_of(self) -> float:
        return tidy(fsum(task.points for task in self.tasks))

    def overruled(self, rulings: Rulings) -> "ClassMarks":
        return self._replace(students=overruled(self.students, rulings))

    def tally(self, task: int) -> TaskTally:
        marks = [each.marks[task] for each in self.students]
        signs = Counter(m.sign for m in marks)
        right, unanswered, undecided = signs["✓"], signs["–"], signs["?"]
        return TaskTally(right, len(marks) - right - unanswered - undecided, unanswered, undecided)

    @property
    def summary(self) -> str:
        return say(
            "{title}: {marked} marked, {skipped} not. Rows with flags: {flagged}.",
            title=shortened(self.title, 80),
            marked=counted(sum(each.is_marked for each in self.students), "student"),
            skipped=counted(len(self.skipped), "file"),
            flagged=sum(bool(each.flags) for each in self.students),
        )

    @property
    def sheet(self) -> Sheet:
        rows, numbers = self.students, range(len(self.tasks))
        return [
            ("student", [row.name for row in rows]),
            ("score", [row.score for row in rows]),
            ("out_of", [self.out_of] * len(rows)),
            *((f"task_{n + 1}", [row.marks[n].points for row in rows]) for n in numbers),
            ("file", [row.counted.hand_in.file for row in rows]),
            ("submitter", [row.sender and row.sender.id for row in rows]),
            ("submitter_name", [row.sender and row.sender.name for row in rows]),
            ("flags", [in_a_row(*row.flags) for row in rows]),
        ]


def grade(asked: Submissions, jobs: Jobs, but: Sequence[Path | None] = ()) -> ClassMarks | None:
    """None while workers are at it. The lecturer's own files are not reported as strays."""
    submissions = jobs.ask(gathered, asked)
    if isinstance(submissions, InputError):
        raise submissions
    if submissions is None:
        return None
    wanted = ceil(len(submissions.files) / submissions.batch_size)
    if len(batches := jobs.series(mark_batch, submissions, wanted)) < wanted:
        return None
    outcomes = [each for batch in batches for each in batch if not _is_own(each, but)]
    if not outcomes:
        where = ", ".join(map(str, asked.places))
        raise InputError(say("there is no answers file in {where}", where=where))
    if not any(each.answers for each in outcomes):
        first = min(outcomes, key=lambda each: each.reason == NOT_ANSWERS)
        said = "nobody could be marked from {files}; for one, {file}: {reason}"
        files = counted(len(outcomes), "file")
        raise InputError(say(said, files=files, file=first.hand_in.file, reason=first.reason))
    with using(notation_of(asked.assignment)):
        students, skipped = roll(outcomes, _tasks(asked.assignment))
    inputs = frozenset(Path(each.hand_in.path) for each in outcomes if not _is_stray(each))
    return ClassMarks(asked.assignment, students, skipped, inputs | set(asked.places))


def gathered(asked: Submissions) -> Submissions | InputError:
    lesson = lesson_of(asked.assignment)
    for number, index in enumerate(lesson.tasks, 1):
        step = lesson.steps[index]
        assert step.task
        try:
            with using(notation_of(asked.assignment)):
                variant(step.task, step.scene).judge(Jobs())
        except InputError as error:
            return InputError(say("task {n} cannot be marked. {why}", n=number, why=error))
    try:
        files = tuple(hand_ins(asked.places))
    except InputError as error:
        return error
    return Submissions(asked.assignment, asked.places, files, asked.asked)


def mark_batch(submissions: Submissions, index: int) -> list[FileOutcome]:
    size = submissions.batch_size
    with Reader() as reader, using(notation_of(submissions.assignment)):
        files = submissions.files[index * size : (index + 1) * size]
        return [_outcome(submissions.assignment, hand_in, reader) for hand_in in files]


@lru_cache(maxsize=1)
def lesson_of(assignment: bytes) -> Lesson:
    return lesson_in(loads(assignment), Path("the assignment"))


def notation_of(assignment: bytes) -> Notation:
    return lesson_of(assignment).notation or DEFAULT


@lru_cache(maxsize=1)
def _jobs(assignment: bytes) -> Jobs:
    """Students' problems share much work, such as finding h*."""
    return Jobs()


@lru_cache(maxsize=1)
def _tasks(assignment: bytes) -> list[TaskEntry]:
    lesson = lesson_of(assignment)
    entries, seen = [], Counter[str]()
    for index in lesson.tasks:
        step = lesson.steps[index]
        assert step.task
        tie = Tie.of(step)
        fingerprint = digest([tie.mathematics, sorted(tie.options)])
        seen[fingerprint] += 1  # a task may be set twice
        name = lesson.entry(index).partition(" ")[2]
        entries.append(TaskEntry(f"{fingerprint}-{seen[fingerprint]}", step.task.points, name))
    return entries


def _outcome(assignment: bytes, hand_in: HandIn, reader: Reader) -> FileOutcome:
    lesson, outcome = lesson_of(assignment), FileOutcome(hand_in)
    try:
        content = json_in(reader.read(hand_in), IT)
    except InputError as error:
        is_missing = hand_in.fault and not hand_in.within
        if is_missing or hand_in.file.lower().endswith((SUFFIX, ".zip")):
            return outcome._replace(kind="damaged", reason=shortened(str(error), 300))
        content = None
    if not isinstance(content, dict) or content.get("format") != ANSWERS_FORMAT:
        is_homework = isinstance(content, dict) and content.get("title") == lesson.title
        return outcome._replace(kind="foreign", reason=IS_HOMEWORK if is_homework else NOT_ANSWERS)
    if isinstance(name := content.get("student"), str):
        outcome = outcome._replace(name=shortened(name, MAX_NAME) * name.isprintable())
    try:
        answers = answers_in(content, IT)
        outcome = outcome._replace(name=answers.student)
        if mismatch := answers.mismatch(lesson):
            return outcome._replace(kind="foreign", reason=mismatch)
        marks = tuple(
            TaskMark(task, each.status, each.flag, digest(each.answer))
            for task, each in zip(
                _tasks(assignment), mark(lesson, answers, _jobs(assignment)), strict=True
            )
        )
    except Unknown:
        return outcome._replace(kind="damaged", reason=NO_NUMBER)
    except (ValueError, ArithmeticError) as error:
        return outcome._replace(kind="damaged", reason=shortened(str(error), 300))
    return outcome._replace(answers=answers, marks=marks)


def _is_stray(outcome: FileOutcome) -> bool:
    return outcome.kind == "foreign" and not (outcome.owner or outcome.hand_in.within)


def _is_own(outcome: FileOutcome, own: Sequence[Path | None]) -> bool:
    return _is_stray(outcome) and is_among(Path(outcome.hand_in.path), own)
