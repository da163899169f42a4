"""A student's answers to a homework, and their file. tests/documents/formats/ has some."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import asdict, replace

from erm_gui.errors import InputError
from erm_gui.homework.names import for_a_file, normalized
from erm_gui.homework.responses import Response
from erm_gui.homework.ties import AKIN, Tie, paired, resemblance
from erm_gui.lessons.fingerprints import fingerprint
from erm_gui.lessons.lesson import MAX_STEPS, MAX_TITLE, Lesson
from erm_gui.lessons.markup import in_words
from erm_gui.lessons.practice import Attempt
from erm_gui.lessons.tasks.mathematics import drawn_numbers
from erm_gui.lessons.tasks.numbers import typed_or_none
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer
from erm_gui.storage.json_files import Record, naming_faults, require_readable
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened

ANSWERS_FORMAT = "erm-lab answers"
VERSION = 2
MAX_NAME = 80
MAX_ANSWERS = 2 * MAX_STEPS  # those to tasks that have gone are kept
TITLE_BYTES, NAME_BYTES = 60, 90  # a course site adds its own to a file's name, which has 255


class Answers(Record, frozen=True, omit_defaults=True):
    format: Literal["erm-lab answers"]
    version: Annotated[int, Meta(ge=1)]
    title: Annotated[str, Meta(max_length=MAX_TITLE)]
    student: str
    answers: Annotated[tuple[Answer, ...], Meta(max_length=MAX_ANSWERS)]
    tasks: Annotated[tuple[Tie, ...], Meta(max_length=MAX_ANSWERS)] = ()  # one for each answer
    saved: Annotated[datetime, Meta(tz=True)] | None = None  # format 1 does not say
    assignment: Annotated[str, Meta(max_length=64)] = ""  # in format 1, in place of `tasks`

    def __post_init__(self) -> None:
        if not self.student.strip() or len(self.student) > MAX_NAME:
            raise InputError(say("A name or number needs 1 to {most} characters", most=MAX_NAME))
        if any(ord(letter) < 32 or 0xD800 <= ord(letter) < 0xE000 for letter in self.student):
            raise InputError("A name or number cannot hold control characters")
        if self.version > 1 and len(self.tasks) != len(self.answers):
            raise InputError("`tasks` and `answers` must be equally long")

    def __eq__(self, other: object) -> bool:
        """Saving them again changes nothing."""
        untimed = {"saved": None}
        return isinstance(other, Answers) and asdict(self) | untimed == asdict(other) | untimed

    def __ne__(self, other: object) -> bool:
        return not self == other

    @classmethod
    def blank(cls, lesson: Lesson, student: str) -> "Answers":
        name = " ".join(student.split()) if normalized(student) else ""
        ties = _ties(lesson, by_place=lesson.keeps_numbers)
        return cls("erm-lab answers", VERSION, lesson.title, name, (NO_ANSWER,) * len(ties), ties)

    @property
    def given(self) -> int:
        return sum(map(self.has_answer, range(len(self.answers))))

    def has_answer(self, number: int) -> bool:
        """One that can be read, to the problem as it is now."""
        answer, is_outdated = self.answers[number], self.tasks and self.tasks[number].outdated
        is_unreadable = answer.number and typed_or_none(answer.number) is None
        return not (answer == NO_ANSWER or is_outdated or is_unreadable)

    @property
    def file_stem(self) -> str:
        """A student keeps many homeworks in one folder, and a lecturer many students."""
        parts = for_a_file(in_words(self.title), TITLE_BYTES), for_a_file(self.student, NAME_BYTES)
        return "-".join(["answers", *filter(None, parts)])

    def stamped(self) -> "Answers":
        return replace(self, saved=datetime.now(UTC)) if self.version > 1 else self

    def with_answer(self, number: int, answer: Answer) -> "Answers":
        return replace(self, answers=(*self.answers[:number], answer, *self.answers[number + 1 :]))

    def with_attempt(self, lesson: Lesson, number: int, attempt: Attempt) -> "Answers":
        """A new answer, with the problem that it answers. They must be fitted to the lesson."""
        if attempt.answer == attempt.recorded or attempt.draw is None:
            return self
        attempt.recorded, seed = attempt.answer, attempt.draw.seed
        tie = Tie.of(lesson.steps[lesson.tasks[number]], seed)
        if attempt.answer != NO_ANSWER:
            tie = replace(tie, numbers=drawn_numbers(attempt.problem))
        elif isinstance(seed, str):
            tie = replace(tie, seed="")  # as it was before any answer
        ties = (*self.tasks[:number], tie, *self.tasks[number + 1 :])
        return replace(self.with_answer(number, attempt.answer), tasks=ties)

    def mismatch(self, lesson: Lesson) -> str:
        """Why these are not answers to that lesson, if they are not."""
        if self._belong_to(lesson):
            return ""
        title = shortened(in_words(self.title), MAX_TITLE)
        if self.title == lesson.title:
            return say("it answers another version of “{title}”", title=title)
        return say("it answers another homework, “{title}”", title=title)

    def responses(self, lesson: Lesson) -> list[Response]:
        """One for each task of the lesson, which must be theirs."""
        if mismatch := self.mismatch(lesson):
            raise InputError(mismatch)
        tasks, responses = _ties(lesson, by_place=lesson.keeps_numbers), []
        saved = self.tasks if self.version > 1 else _ties(lesson, by_place=True)
        if len(saved) != len(self.answers):
            said = "it has {n} answers for {tasks} tasks"
            raise InputError(say(said, n=len(self.answers), tasks=len(tasks)))
        for number, place in enumerate(paired(tasks, saved)):
            step, now = lesson.steps[lesson.tasks[number]], tasks[number]
            twins = sum(each.mathematics == now.mathematics for each in tasks[:number])
            then, given = (now, NO_ANSWER) if place is None else (saved[place], self.answers[place])
            responses.append(Response(self.student, step, twins, now, then, given, place))
        return responses

    def attempt(self, lesson: Lesson, number: int) -> Attempt:
        """The tasks are counted from 0."""
        return self.responses(lesson)[number].attempt()

    def fitted_to(self, lesson: Lesson) -> "Answers":
        """In the newest format and the lesson's order, to go on with. No answer is dropped."""
        responses = self.responses(lesson)
        entries = [(each.given, each.tie_to_keep()) for each in responses]
        used = {each.place for each in responses}
        entries += [
            (self.answers[place], replace(tie, outdated=True))
            for place, tie in enumerate(self.tasks)
            if place not in used and self.answers[place] != NO_ANSWER
        ]
        answers, ties = zip(*entries[:MAX_ANSWERS], strict=True)
        return Answers(self.format, VERSION, lesson.title, self.student, answers, ties, self.saved)

    def _belong_to(self, lesson: Lesson) -> bool:
        """Under another title, most of their tasks must still be there."""
        if self.version == 1:
            return self.assignment == (lesson.copy_of or fingerprint(lesson))
        tasks = _ties(lesson)
        places = zip(tasks, paired(tasks, self.tasks), strict=True)
        pairs = [(now, self.tasks[place]) for now, place in places if place is not None]
        if self.title == lesson.title:
            return bool(pairs)
        kept = sum(
            now.mathematics == then.mathematics
            and (not now.options or resemblance(now.words, then.words) >= AKIN)
            for now, then in pairs
        )
        return 2 * kept > len(self.tasks)


def answers_in(content: dict[str, object], path: Path) -> Answers:
    require_readable(content, VERSION, path)
    with naming_faults(path, "answers"):
        return msgspec.convert(content, Answers)


_last_ties: list[tuple[Lesson, tuple[Tie, ...]]] = []  # a lesson cannot be the key of a cache


def _ties(lesson: Lesson, by_place: bool = False) -> tuple[Tie, ...]:
    if not (_last_ties and _last_ties[0][0] is lesson):
        _last_ties[:] = [(lesson, tuple(Tie.of(lesson.steps[index]) for index in lesson.tasks))]
    ties = _last_ties[0][1]
    return tuple(replace(tie, seed=n) for n, tie in enumerate(ties)) if by_place else ties
