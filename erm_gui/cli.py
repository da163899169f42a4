"""The erm-gui command."""

import argparse
import errno
import io
import json
import re
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from os.path import exists  # unlike Path.exists, it never raises
from pathlib import Path
from typing import NoReturn

from erm_gui import __version__
from erm_gui.documents.overwriting import require_replaceable
from erm_gui.documents.scene_file import document_bytes, read_document, write_document
from erm_gui.errors import InputError, require_between
from erm_gui.homework.answers import Answers
from erm_gui.homework.class_marks import ClassMarks
from erm_gui.homework.hand_out import hand_out, require_key
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.lessons.built_in_lessons import built_in, built_in_lessons
from erm_gui.lessons.lesson import Lesson
from erm_gui.reports.bound import bound_report
from erm_gui.reports.curves import curves_report, read_sizes
from erm_gui.reports.fit import fit_report
from erm_gui.reports.grade import GradeTargets, grade_report
from erm_gui.reports.lessons import lessons_report
from erm_gui.reports.progress import ProgressLine
from erm_gui.reports.report import Report
from erm_gui.reports.shatter import read_pairs, shatter_report
from erm_gui.reports.table import table_report
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.storage.notation_file import notation_named
from erm_gui.storage.overwriting import refuse_overwriting
from erm_gui.tables.choosing import choose
from erm_gui.tables.reading import is_table, read_table
from erm_gui.theory.bounds import FORMULAS
from erm_gui.theory.classes import id_patterns
from erm_gui.theory.learners import learner_patterns
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import PRESETS
from erm_gui.topics.catalog import first_scene, workspaces
from erm_gui.topics.how_much_data.counts import count_warning, sizes_warning
from erm_gui.ui import GIF_SIZE_LIMITS, SIZE_LIMITS
from erm_gui.ui.shell import launch
from erm_gui.words.courses import SHIPPED
from erm_gui.words.notation import Notation, using

CLOSED_PIPE = errno.EPIPE, errno.EINVAL  # the second on Windows
TABLE_FORMATS = "delimited text, xlsx, xls, ods, ARFF, KEEL, LIBSVM, mat, npy or npz"
PICTURE_SUFFIXES = (".png", ".svg", ".pdf", ".gif")
COLUMN_FLAGS = ("x1", "x2", "label", "positive")
TABLE_FLAGS = (*COLUMN_FLAGS, "encoding", "label_file")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # reports hold Greek letters
    try:
        try:
            return _run(words)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except InputError as error:
        print("erm-gui:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try it again on its way out
        if error.errno not in CLOSED_PIPE:
            print(f"erm-gui: {error}", file=sys.stderr)
        return 1


def _run(words: list[str]) -> int:
    if words and (run := COMMANDS.get(words[0])):
        return run(_Parser(f"erm-gui {words[0]}", description=run.__doc__), words[1:])
    return _window(words)


def _window(words: list[str]) -> int:
    parser = _Parser(
        "erm-gui",
        usage="erm-gui [FILE] [--projector]\n       erm-gui COMMAND ...",
        description="ERM Lab: statistical learning theory made visible.",
        epilog="commands (each has its own --help):\n"
        + "\n".join(f"  {name:<12}{run.__doc__}" for name, run in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    meaning = "a scene, lesson, notation, distribution or table, or the name of a lesson"
    parser.add_argument("file", metavar="FILE", nargs="?", default="", help=meaning)
    parser.add_argument("--projector", action="store_true", help="start in projector mode")
    _notation_option(parser, "the one chosen last")
    parser.add_argument("--version", action="version", version=f"erm-gui {__version__}")
    name = words[0] if words and not words[0].startswith("-") else ""
    if name and not exists(name) and not built_in(name):
        raise InputError(f"{name!r} is not a file or lesson, nor one of {', '.join(COMMANDS)}")
    given = parser.parse_args(words)
    notation = None if given.notation is None else notation_named(given.notation)
    if not given.file or built_in(given.file):
        return launch.open_window(Scene(), None, given.file, given.projector, notation)
    if not is_table(file := Path(given.file)):
        read_document(file)  # a bad file is reported here, before any window
    return launch.open_window(Scene(), file, "", given.projector, notation)


def _curves(parser: _Parser, words: list[str]) -> int:
    """average ERM's errors over trials, against m"""
    parser.add_argument(
        "--distribution",
        required=True,
        help=f"a distribution file, a table, or: {', '.join(PRESETS)}",
    )
    parser.add_argument("--m", default="10,100,1000", help="sample sizes (default %(default)s)")
    parser.add_argument("--trials", type=int, default=100, help="default %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default %(default)s")
    parser.add_argument("--delta", type=float, default=0.05, help="default %(default)s")
    parser.add_argument("--learner", default="erm", help=_learner_help())
    given = _table_options(_report_options(parser)).parse_args(words)
    if given.distribution not in PRESETS and _names_a_table(given.distribution):
        source, preface = _table(Path(given.distribution), given)
    else:
        source, preface = Source.named(given.distribution), None
        _refuse_table_flags(given, given.distribution)
    method = Method.named(given.class_id, given.learner)
    settings = read_sizes(given.m), given.trials, given.seed, given.delta
    report = curves_report(source, method, *settings)
    _warn(sizes_warning("--m", given.m))
    return _print(report.after(preface), given.json)


def _fit(parser: _Parser, words: list[str]) -> int:
    """fit a class to all the rows of a table"""
    parser.add_argument("table", metavar="TABLE", type=Path, help=TABLE_FORMATS)
    parser.add_argument("--learner", default="erm", help=_learner_help())
    given = _table_options(_report_options(parser)).parse_args(words)
    method = Method.named(given.class_id, given.learner)
    source, preface = _table(given.table, given)
    return _print(fit_report(source, given.class_id, method).after(preface), given.json)


def _shatter(parser: _Parser, words: list[str]) -> int:
    """count the labelings that a class gives some points"""
    meaning = 'up to 16, such as "0,0 1,0 0,1", or "1 2 4" on the x₁ axis'
    parser.add_argument("--points", required=True, help=meaning)
    # A leading space keeps a lone point such as -1,0 from being read as a flag.
    words = [re.sub(r"^(?=-[\d.])", " ", word) for word in words]
    given = _report_options(parser, needs_class=True).parse_args(words)
    return _print(shatter_report(read_pairs(given.points), given.class_id), given.json)


def _bound(parser: _Parser, words: list[str]) -> int:
    """solve a bound for m or for γ"""
    parser.add_argument("--kind", required=True, metavar="ID", help=", ".join(FORMULAS))
    parser.add_argument(
        "--k", help="for finite and realizable: how many hypotheses, such as 2**192"
    )
    parser.add_argument("--vc", help="for vc and vc-classic: the VC dimension")
    parser.add_argument("--params", metavar="D", help="for bits: the number of parameters")
    parser.add_argument("--bits", metavar="B", help="for bits: in each parameter (default 64)")
    parser.add_argument("--delta", type=float, default=0.05, help="default %(default)s")
    known = parser.add_mutually_exclusive_group(required=True)
    known.add_argument("--m", help="the sample size, to solve for γ")
    known.add_argument("--gamma", type=float, help="the largest gap allowed, to solve for m")
    given = _json_option(parser).parse_args(words)
    sizes = {flag: getattr(given, flag) for flag in ("k", "vc", "params", "bits")}
    report = bound_report(given.kind, sizes, given.delta, given.m, given.gamma)
    for flag, text in (sizes | {"m": given.m}).items():
        _warn(count_warning(f"--{flag}", text or ""))
    return _print(report, given.json)


def _lessons(parser: _Parser, words: list[str]) -> int:
    """list the lessons"""
    return _print(lessons_report(), _json_option(parser).parse_args(words).json)


def _hand_out(parser: _Parser, words: list[str]) -> int:
    """write the students’ copy of a homework, without the key"""
    parser.add_argument("homework", metavar="HOMEWORK", help="your own lesson file")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="COPY")
    given = parser.parse_args(words)
    lesson = built_in(given.homework) or read_document(Path(given.homework))
    if not isinstance(lesson, Lesson):
        raise InputError(f"{given.homework} is not a lesson")
    refuse_overwriting(given.output, [Path(given.homework)])
    require_replaceable(given.output, copy := hand_out(lesson))
    write_document(given.output, document_bytes(copy))
    return 0


def _grade(parser: _Parser, words: list[str]) -> int:
    """mark the answers to a homework"""
    meaning = "your own lesson file, which has the key"
    parser.add_argument("assignment", metavar="ASSIGNMENT", type=Path, help=meaning)
    meaning = "a course site’s zip, the students’ files, or folders of them"
    parser.add_argument("answers", metavar="ANSWERS", type=Path, nargs="+", help=meaning)
    meaning = "write one row for each student, or the gradebook filled in"
    parser.add_argument("-o", "--output", type=Path, metavar="MARKS.csv", help=meaning)
    meaning = "the sheet that you downloaded from Canvas or Moodle"
    parser.add_argument("--gradebook", type=Path, metavar="DOWNLOADED.csv", help=meaning)
    meaning = "of the gradebook, by heading or by number from 1, if it leaves a choice"
    parser.add_argument("--column", metavar="COL", help=meaning)
    meaning = "write a page for each student, to upload to the site"
    parser.add_argument("--feedback", type=Path, metavar="OUT.zip", help=meaning)
    given = _json_option(parser).parse_args(words)
    if given.gradebook and not given.output:
        raise InputError("--gradebook needs -o, the file for the sheet once it is filled in")
    if given.column is not None and not given.gradebook:
        raise InputError("--column goes with --gradebook")
    if given.feedback:
        launch.prepare(needs_display=False)
    targets = GradeTargets(given.output, given.gradebook, given.column, given.feedback)
    return _print(grade_report(given.assignment, given.answers, targets, _feedback), given.json)


def _feedback(marks: ClassMarks) -> bytes:
    from erm_gui.ui.shell.rendering import render_feedback

    with closing(WorkerJobs()) as jobs, closing(ProgressLine("pages")) as progress:
        return render_feedback(marks, jobs, progress)


def _render(parser: _Parser, words: list[str]) -> int:
    """draw the window or one panel as PNG, SVG or PDF, or its animation as GIF"""
    parser.add_argument("source", help=f"{', '.join(workspaces())}, a lesson's name, or a file")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.png")
    parser.add_argument("--size", default="1920x1080", help="in pixels (default %(default)s)")
    parser.add_argument("--projector", action="store_true", help="with everything enlarged")
    parser.add_argument("--panel", metavar="NAME", help="only this panel")
    _notation_option(parser, "cs229")
    parser.add_argument("--report-progress", action="store_true", help=argparse.SUPPRESS)
    steps = parser.add_mutually_exclusive_group()
    steps.add_argument("--step", type=int, default=1, metavar="N", help="counted from 1")
    steps.add_argument("--handout", action="store_true", help="every step of a lesson, as a PDF")
    parser.add_argument("--key", action="store_true", help="with the solution of each task")
    given = _table_options(parser).parse_args(words)
    notation = notation_named("cs229" if given.notation is None else given.notation)
    subject, preface = _subject(given, notation)
    refuse_overwriting(
        given.output, [Path(given.source), given.label_file, Path(given.notation or given.source)]
    )
    suffix = given.output.suffix.lower()
    size = _size(given.size, is_gif=suffix == ".gif")
    if suffix not in PICTURE_SUFFIXES:
        raise InputError(
            f"the output file must end in .png, .svg, .pdf or .gif, not {given.output.name!r}"
        )
    if given.handout and (not isinstance(subject, Lesson) or suffix != ".pdf" or given.panel):
        raise InputError("--handout takes a lesson and an output file in .pdf, and no --panel")
    if given.key and not (given.handout and isinstance(subject, Lesson) and subject.tasks):
        raise InputError("--key goes with --handout, for a lesson that has tasks")
    if isinstance(subject, Lesson):
        if given.key:
            require_key(subject)
        require_between(f"--step for {given.source!r}", given.step, 1, len(subject.steps))
    elif given.step != 1:
        raise InputError(f"{given.source!r} has only step 1, not step {given.step}")

    launch.prepare(needs_display=False)
    jobs = launch.head_start(subject, trials=True) if isinstance(subject, Scene) else WorkerJobs()
    from erm_gui.ui.shell.rendering import render_handout, render_picture

    unit = "pages" if given.handout else "frames" if suffix == ".gif" else "trials"
    line = ProgressLine(unit, given.report_progress)
    with closing(jobs), closing(line) as progress, using(notation):
        if given.handout and isinstance(subject, Lesson):
            render_handout(subject, given.output, jobs, progress, given.key)
        else:
            shown = subject if isinstance(subject, Scene) else (subject, given.step - 1)
            render_picture(shown, given.output, size, given.projector, given.panel, jobs, progress)
    return _print(preface, as_json=False) if preface else 0


def _self_test(parser: _Parser, words: list[str]) -> int:
    """check that this installation works"""
    parser.parse_args(words)
    launch.prepare(needs_display=False)
    from erm_gui.ui.shell.self_test import run_checks

    return run_checks()


COMMANDS = {
    run.__name__[1:].replace("_", "-"): run
    for run in (_curves, _fit, _shatter, _bound, _lessons, _hand_out, _grade, _render, _self_test)
}


def _report_options(parser: _Parser, needs_class: bool = False) -> _Parser:
    ids = ", ".join(id_patterns())
    meaning = ids if needs_class else f"{ids}; a flexible learner needs none"
    parser.add_argument(
        "--class", dest="class_id", required=needs_class, metavar="ID", help=meaning
    )
    return _json_option(parser)


def _learner_help() -> str:
    return f"{', '.join(learner_patterns())} (default %(default)s)"


def _notation_option(parser: _Parser, usual: str) -> None:
    meaning = f"{', '.join(SHIPPED)}, or a file (default {usual}); a lesson's own comes first"
    parser.add_argument("--notation", metavar="NAME|FILE", help=meaning)


def _json_option(parser: _Parser) -> _Parser:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _table_options(parser: _Parser) -> _Parser:
    group = parser.add_argument_group(
        "columns of a table",
        "By name, or by number from 1. Needed where the table leaves a choice.",
    )
    group.add_argument("--x1", metavar="COL", help="the first feature")
    group.add_argument("--x2", metavar="COL", help="the second feature")
    group.add_argument("--label", metavar="COL", help="the labels")
    group.add_argument("--positive", metavar="VALUE", help="the label that is 1; the rest are 0")
    files = parser.add_argument_group("files of a table")
    files.add_argument("--encoding", metavar="NAME", help="of text that is not UTF-8, such as gbk")
    files.add_argument(
        "--label-file", metavar="FILE", type=Path, help="labels kept apart, one for each row"
    )
    return parser


def _refuse_table_flags(given: argparse.Namespace, name: str) -> None:
    for flag in TABLE_FLAGS:
        if getattr(given, flag) is not None:
            raise InputError(f"--{flag.replace('_', '-')} is for tables, and {name!r} is not one")


def _names_a_table(name: str) -> bool:
    return exists(name) and is_table(Path(name))


def _table(path: Path, given: argparse.Namespace) -> tuple[Source, Report]:
    """The chosen columns as D, and an account of how they were read."""
    table = read_table(path, given.encoding, given.label_file)
    choice = choose(table, *(getattr(given, flag) for flag in COLUMN_FLAGS))
    data = table.extract(choice)
    report = table_report(table, choice, data, positive_was_given=given.positive is not None)
    return Source(table.name, table=data), report


def _warn(warning: str) -> None:
    if warning:
        print("erm-gui: warning:", warning, file=sys.stderr)


def _print(report: Report, as_json: bool) -> int:
    print(json.dumps(report.fields, allow_nan=False) if as_json else report.text)
    return 0


def _subject(given: argparse.Namespace, notation: Notation) -> tuple[Scene | Lesson, Report | None]:
    """What `render` is to draw, and for a table how it was read."""
    name = given.source
    with using(notation):
        first = first_scene()
    named: dict[str, Scene | Lesson] = {w: first.with_view(workspace=w) for w in workspaces()}
    named |= built_in_lessons()
    if lesson := built_in(name):  # exercises too, which would double the list below
        named[name] = lesson
    if name not in named and _names_a_table(name):
        source, preface = _table(Path(name), given)
        return Scene().with_source(source), preface
    if name not in named and not exists(name):
        raise InputError(f"{name!r} is not a file, nor one of {', '.join(named)}")
    _refuse_table_flags(given, name)
    document = named.get(name) or read_document(Path(name))
    if isinstance(document, Answers):
        raise InputError(f"{name} holds a student’s answers, which only `grade` can use")
    if isinstance(document, Notation):
        raise InputError(f"{name} holds a notation: give it as --notation, and name what to draw")
    return Scene().with_source(document) if isinstance(document, Source) else document, None


def _size(text: str, is_gif: bool) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})", text.lower())
    if not match:
        raise InputError(f"--size must look like 1920x1080, not {text!r}")
    width, height = int(match[1]), int(match[2])
    limits, where = (GIF_SIZE_LIMITS, "a GIF’s --size") if is_gif else (SIZE_LIMITS, "--size")
    require_between(f"the width in {where}", width, *limits[0])
    require_between(f"the height in {where}", height, *limits[1])
    return width, height
