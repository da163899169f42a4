"""erm-gui grade: the marks for a homework."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from erm_gui.documents.scene_file import read_document
from erm_gui.errors import InputError
from erm_gui.homework.class_marks import ClassMarks, Submissions, grade
from erm_gui.homework.gradebook import Gradebook
from erm_gui.homework.roll import Student, tidy
from erm_gui.homework.rulings import read_rulings, rulings_beside
from erm_gui.jobs.waiting import WaitingJobs
from erm_gui.lessons.lesson import Lesson
from erm_gui.reports.progress import ProgressLine
from erm_gui.reports.report import Report
from erm_gui.storage.overwriting import refuse_overwriting
from erm_gui.storage.sheets import csv_bytes
from erm_gui.storage.writing import write_file
from erm_gui.words.notation import say


class GradeTargets(NamedTuple):
    output: Path | None
    gradebook: Path | None  # which the output is a filled copy of
    column: str | None
    feedback: Path | None


def grade_report(
    assignment: Path,
    places: Sequence[Path],
    targets: GradeTargets,
    draw_feedback: Callable[[ClassMarks], bytes],
) -> Report:
    """Nothing is written until all is known to be in order."""
    output, sheet, column_name, feedback = targets
    _require_target(output, ".csv")
    _require_target(feedback, ".zip")
    lesson = read_document(assignment)
    if not isinstance(lesson, Lesson):
        said = "{file} is not a lesson; the assignment comes before the answers"
        raise InputError(say(said, file=assignment))
    own = [assignment, sheet, rulings_beside(assignment)]
    rulings = read_rulings(rulings_beside(assignment))
    gradebook = Gradebook(sheet) if sheet else None
    column = gradebook.column(lesson.name, column_name) if gradebook else 0
    with closing(ProgressLine("batches of files")) as progress:
        marks = grade(Submissions.of(lesson, places), WaitingJobs(progress), [*own, output])
    assert marks
    marks = marks.overruled(rulings)
    for target in filter(None, (output, feedback)):
        refuse_overwriting(target, [*own, *marks.inputs])
    filled = gradebook.filled(marks.students, marks.out_of, column) if gradebook else None
    if output:
        write_file(output, filled.content if filled else csv_bytes(marks.sheet))
    if feedback:
        write_file(feedback, draw_feedback(marks))
    return _report(marks, [filled.summary, *filled.left_out] if filled else [])


def _require_target(path: Path | None, suffix: str) -> None:
    if path and path.suffix.lower() != suffix:
        said = "the output file must end in {suffix}, not {name!r}"
        raise InputError(say(said, suffix=suffix, name=path.name))
    if path and not path.parent.is_dir():
        said = "cannot write {path}: there is no folder {folder}"
        raise InputError(say(said, path=path, folder=path.parent))


def _report(marks: ClassMarks, notes: list[str]) -> Report:
    lines = [marks.summary]
    for row in marks.students:
        signs = " ".join(mark.sign for mark in row.marks)
        lines.append(f"{row.score:>3} of {marks.out_of}  {signs}  {row.label}")
        lines += [f"      ! {flag}" for flag in row.flags]
    right = (marks.tally(number).right for number in range(len(marks.tasks)))
    lines.append(say("Right, task by task: {counts}", counts=" ".join(map(str, right))))
    fields = {
        "title": marks.title,
        "tasks": len(marks.tasks),
        "points": [tidy(task.points) for task in marks.tasks],
        "out_of": marks.out_of,
        "students": list(map(_fields_of, marks.students)),
        "skipped": [
            {"file": each.hand_in.file, "kind": each.kind, "reason": each.reason}
            for each in marks.skipped
        ],
        "notes": notes,
    }
    lines += [each.line(each.hand_in.file) for each in marks.skipped]
    return Report("\n".join([*lines, *notes]), fields)


def _fields_of(student: Student) -> dict[str, object]:
    return {
        "student": student.name,
        "file": student.counted.hand_in.file,
        "marks": [mark.share for mark in student.marks],
        "score": student.score,
        "submitter": student.sender.id if student.sender else None,
        "flags": student.flags,
    }
