"""erm-gui grade: the marks for a homework."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from erm_gui.documents.scene_file import read_document
from erm_gui.errors import InputError
from erm_gui.homework.class_marks import Submissions, grade
from erm_gui.jobs.waiting import WaitingJobs
from erm_gui.lessons.lesson import Lesson
from erm_gui.reports.progress import ProgressLine
from erm_gui.reports.report import Report
from erm_gui.storage.sheets import csv_bytes
from erm_gui.storage.writing import write_file
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened


def grade_report(assignment: Path, places: Sequence[Path], output: Path | None) -> Report:
    if output and output.suffix.lower() != ".csv":  # or a slip could overwrite someone's answers
        raise InputError(say("the output file must end in .csv, not {name!r}", name=output.name))
    lesson = read_document(assignment)
    if not isinstance(lesson, Lesson):
        said = "{file} is not a lesson; the assignment comes before the answers"
        raise InputError(say(said, file=assignment))
    submissions = Submissions.of(
        lesson, places, but=[assignment, output] if output else [assignment]
    )
    with closing(ProgressLine("files")) as progress:
        marks = grade(submissions, WaitingJobs(progress))
    assert marks
    if output:
        write_file(output, csv_bytes(marks.sheet))
    lines = [marks.summary]
    lines += [
        f"{row.score:>3} of {marks.tasks}  {' '.join(row.signs)}  {shortened(row.student, 80)}"
        for row in marks.students
    ]
    lines += [each.line for each in marks.skipped]
    fields = {
        "title": marks.title,
        "tasks": marks.tasks,
        "students": [row._asdict() | {"score": row.score} for row in marks.students],
        "skipped": [each._asdict() for each in marks.skipped],
    }
    return Report("\n".join(lines), fields)
