"""Who handed in what: a row for each student, with the attempt that counts and its flags."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from math import fsum
from pathlib import PurePath
from typing import Literal, NamedTuple

from erm_gui.homework.answers import Answers
from erm_gui.homework.hand_ins import HandIn
from erm_gui.homework.marking import EARNS, Status
from erm_gui.homework.names import normalized
from erm_gui.homework.rulings import Ruling, Rulings, Subject
from erm_gui.homework.sites import Sender
from erm_gui.words.notation import say
from erm_gui.words.phrases import listed, shortened

NEVER = datetime.min.replace(tzinfo=UTC)
COPY_NUMBER = re.compile(r"\((\d{1,3})\)[^()]*$")  # as a browser adds it
MOST_NAMED = 5  # in one flag
LAPSED = "A mark that you overruled was for another answer or task, and no longer counts."


class TaskEntry(NamedTuple):
    fingerprint: str
    points: float
    name: str


class TaskMark(NamedTuple):
    task: TaskEntry
    status: Status = "unchecked"
    flag: str = ""
    answer: str = ""  # its fingerprint
    ruling: Ruling | None = None

    @property
    def share(self) -> float | None:
        """Of the task's points. None without an answer, or until a person decides."""
        if self.ruling:
            share = self.ruling.share
            return int(share) if share in (0, 1) else share
        earns = EARNS[self.status]
        return None if earns is None or self.status == "unanswered" else int(earns)

    @property
    def points(self) -> float | None:
        return None if self.share is None else tidy(self.share * self.task.points)

    @property
    def is_open(self) -> bool:
        return EARNS[self.status] is None and not self.ruling

    @property
    def sign(self) -> str:
        signs: dict[float | None, str] = {1: "✓", 0: "✗", None: "?" if self.is_open else "–"}
        return signs.get(self.share) or f"{self.points:g}"


class FileOutcome(NamedTuple):
    hand_in: HandIn
    name: str = ""  # as typed, if that can be read
    answers: Answers | None = None  # if they were marked
    marks: tuple[TaskMark, ...] = ()
    kind: Literal["", "damaged", "foreign", "repeated"] = ""  # if it does not count
    reason: str = ""

    @property
    def short_name(self) -> str:
        return shortened(PurePath(self.hand_in.file).name, 120)

    @property
    def owner(self) -> str:
        sender = self.hand_in.sender
        return f"{sender.site}:{sender.id}" if sender else normalized(self.name)

    def line(self, file: str) -> str:
        said = "Not marked ({kind}): {file}: {reason}"
        return shortened(say(said, kind=self.kind, file=file, reason=self.reason), 1000)


class Student(NamedTuple):
    counted: FileOutcome  # the latest that could be marked, or else any
    marks: tuple[TaskMark, ...]
    remarks: tuple[str, ...] = ()  # the flags that concern no one task
    lapsed: tuple[Subject, ...] = ()  # of the rulings that fit none of these marks

    @property
    def sender(self) -> Sender | None:
        return self.counted.hand_in.sender

    @property
    def name(self) -> str:
        return self.counted.name or (self.sender.name or self.sender.id if self.sender else "")

    @property
    def label(self) -> str:
        """It tells namesakes apart."""
        name = shortened(self.name, 80)
        return f"{name} ({shortened(self.sender.id)})" if self.sender else name

    @property
    def is_marked(self) -> bool:
        return self.counted.answers is not None

    @property
    def is_open(self) -> bool:
        """Whether the score may still rise."""
        return any(mark.is_open and mark.task.points for mark in self.marks)

    @property
    def score(self) -> float:
        return score_of(self.marks)

    @property
    def flags(self) -> list[str]:
        of_tasks = (
            say("Task {number}: {flag}", number=number, flag=mark.flag)
            for number, mark in enumerate(self.marks, 1)
            if mark.flag and not mark.ruling
        )
        return [*self.remarks, *of_tasks]

    def subject(self, mark: TaskMark) -> Subject:
        return self.counted.owner, mark.task.fingerprint, mark.answer


def tidy(points: float) -> float:
    """A whole number is written as one, and 0.1 + 0.2 as 0.3."""
    rounded = round(points, 9)
    return int(rounded) if rounded == int(rounded) else rounded


def score_of(marks: Sequence[TaskMark]) -> float:
    return tidy(fsum(mark.points or 0 for mark in marks))


def loosely(name: str) -> str:
    """Without Latin, Greek and Cyrillic accents or punctuation, and with its words in order."""
    bare = re.sub("[\u0300-\u036f'’.]", "", unicodedata.normalize("NFKD", normalized(name)))
    return " ".join(sorted(filter(None, re.split(r"[\s,_-]+", bare))))


def roll(
    outcomes: Sequence[FileOutcome], tasks: Sequence[TaskEntry]
) -> tuple[list[Student], list[FileOutcome]]:
    """The students by name, and the files that do not count."""
    owned = defaultdict(list)
    for outcome in outcomes:
        owned[outcome.owner].append(outcome)
    owned.pop("", None)
    students = {owner: _student(files, tasks) for owner, files in owned.items()}
    skipped = []
    for outcome in filter(_is_no_receipt, outcomes):
        if outcome.kind:
            skipped.append(outcome)
        elif (student := students[outcome.owner]).counted is not outcome:
            said = "{name} was marked from {file}, with {score}; this file would score {other}"
            scores = {"score": student.score, "other": score_of(outcome.marks)}
            reason = say(said, name=student.label, file=student.counted.short_name, **scores)
            skipped.append(outcome._replace(kind="repeated", reason=reason))
    by_name = sorted(students.values(), key=lambda row: (normalized(row.name), row.counted.owner))
    return _with_namesakes_flagged(by_name), skipped


def overruled(students: Sequence[Student], rulings: Rulings) -> list[Student]:
    made = defaultdict(set)
    for subject in rulings:
        made[subject[0]].add(subject)

    def ruled(student: Student) -> Student:
        marks = tuple(m._replace(ruling=rulings.get(student.subject(m))) for m in student.marks)
        upheld = {mark.task.fingerprint for mark in marks if mark.ruling}
        lapsed = tuple(each for each in made[student.counted.owner] if each[1] not in upheld)
        return Student(student.counted, marks, (*student.remarks, *[LAPSED] * bool(lapsed)), lapsed)

    return list(map(ruled, students))


def _student(files: list[FileOutcome], tasks: Sequence[TaskEntry]) -> Student:
    attempts = _oldest_first([file for file in files if file.answers])
    failed = [file for file in filter(_is_no_receipt, files) if not file.answers]
    said = "{file} could not be marked: {reason}."
    remarks = [
        say(said, file=file.short_name, reason=file.reason.rstrip("."))
        for file in failed[:MOST_NAMED]
    ]
    if not attempts:
        remarks = remarks or ["The site has a receipt, but no file."]
        return Student((failed or files)[-1], tuple(map(TaskMark, tasks)), tuple(remarks))
    return Student(attempts[-1], attempts[-1].marks, (*_about_attempts(attempts), *remarks))


def _oldest_first(attempts: list[FileOutcome]) -> list[FileOutcome]:
    """The site's clock is better than a student's, and either is better than a file's name."""
    site_knows = all(_uploaded(attempt) for attempt in attempts)

    def age(attempt: FileOutcome) -> tuple[int, datetime, int, str]:
        copy = COPY_NUMBER.search(attempt.short_name)
        uploaded = _uploaded(attempt) if site_knows else 0
        return uploaded, _saved(attempt), int(copy[1]) if copy else 0, attempt.hand_in.modified

    return sorted(attempts, key=age)


def _about_attempts(attempts: list[FileOutcome]) -> Iterator[str]:
    *earlier, last = attempts
    if not earlier:
        return
    score, best = score_of(last.marks), max(earlier, key=lambda each: score_of(each.marks))
    rivals = [each for each in earlier if score_of(each.marks) != score]
    if (more := score_of(best.marks)) > score:
        said = "An earlier attempt, {file}, scored more: {more} against {score}."
        yield say(said, file=best.short_name, more=more, score=score)
    elif any((_uploaded(each), _saved(each)) == (_uploaded(last), _saved(last)) for each in rivals):
        said = "Nothing records which attempt is the latest; {file} counts."
        yield say(said, file=last.short_name)
    names = {normalized(each.name): each.name for each in attempts}
    if len(names) > 1:
        yield say("These attempts bear different names: {names}.", names=_quoted([*names.values()]))
    folders = {PurePath(each.hand_in.file).parent for each in (last, *rivals)}
    if len(folders) > 1 and not last.hand_in.sender:
        yield "Files of this name lie in different folders, and may be from two people."


def _with_namesakes_flagged(students: list[Student]) -> list[Student]:
    alike = defaultdict(list)
    for student in students:
        alike[loosely(student.name)].append(student)

    def remarks(student: Student) -> Iterator[str]:
        others = [each for each in alike[loosely(student.name)] if each is not student]
        same = [each for each in others if normalized(each.name) == normalized(student.name)]
        if same:
            said = "The same name came from {others}: namesakes, or a copied file."
            yield say(said, others=listed(map(_sent_by, same[:MOST_NAMED])))
        if spellings := [each.name for each in others if each not in same]:
            said = "This may be another spelling of {names}, which has a row of its own."
            yield say(said, names=_quoted(spellings))

    return [each._replace(remarks=(*each.remarks, *remarks(each))) for each in students]


def _sent_by(student: Student) -> str:
    if not (sender := student.sender):
        return student.counted.short_name
    return shortened(f"{sender.name} ({sender.id})" if sender.name else sender.id, 120)


def _quoted(names: Sequence[str]) -> str:
    return listed(f"“{shortened(name, 80)}”" for name in names[:MOST_NAMED])


def _uploaded(attempt: FileOutcome) -> int:
    return attempt.hand_in.sender.order if attempt.hand_in.sender else 0


def _saved(attempt: FileOutcome) -> datetime:
    return (attempt.answers and attempt.answers.saved) or NEVER


def _is_no_receipt(outcome: FileOutcome) -> bool:
    return not (outcome.hand_in.sender and outcome.hand_in.sender.is_receipt)
