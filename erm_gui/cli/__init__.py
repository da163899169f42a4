"""The erm-gui command."""

import argparse
import errno
import io
import re
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from os.path import exists  # unlike Path.exists, it never raises
from pathlib import Path

from erm_gui import __version__
from erm_gui.cli.options import (
    Parser,
    chosen_table,
    names_a_table,
    notation_option,
    print_report,
    refuse_table_flags,
    table_options,
)
from erm_gui.cli.rendering import render
from erm_gui.documents.overwriting import require_replaceable
from erm_gui.documents.scene_file import document_bytes, read_document, write_document
from erm_gui.errors import InputError
from erm_gui.homework.class_marks import ClassMarks
from erm_gui.homework.hand_out import hand_out
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.lessons.lesson import Lesson
from erm_gui.reports.bias_variance import bias_variance_report
from erm_gui.reports.bound import bound_report
from erm_gui.reports.curves import curves_report, read_sizes
from erm_gui.reports.fit import fit_report
from erm_gui.reports.grade import GradeTargets, grade_report
from erm_gui.reports.lessons import lessons_report
from erm_gui.reports.progress import ProgressLine
from erm_gui.reports.shatter import read_pairs, shatter_report
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.storage.notation_file import notation_named
from erm_gui.storage.overwriting import refuse_overwriting
from erm_gui.tables.reading import is_table
from erm_gui.theory.bounds import FORMULAS
from erm_gui.theory.classes import id_patterns
from erm_gui.theory.learners import learner_patterns
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.regression import MAX_DEGREE, TARGETS, Target
from erm_gui.topics.how_much_data.counts import count_warning, sizes_warning
from erm_gui.ui.shell import launch

CLOSED_PIPE = errno.EPIPE, errno.EINVAL  # the second on Windows
TABLE_FORMATS = "delimited text, xlsx, xls, ods, ARFF, KEEL, LIBSVM, mat, npy or npz"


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
        return run(Parser(f"erm-gui {words[0]}", description=run.__doc__), words[1:])
    return _window(words)


def _window(words: list[str]) -> int:
    parser = Parser(
        "erm-gui",
        usage="erm-gui [FILE] [--projector]\n       erm-gui COMMAND ...",
        description="ERM Lab: statistical learning theory made visible.",
        epilog="commands (each has its own --help):\n"
        + "\n".join(f"  {name:<15}{run.__doc__}" for name, run in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    meaning = "a scene, lesson, notation, distribution or table, or the name of a lesson"
    parser.add_argument("file", metavar="FILE", nargs="?", default="", help=meaning)
    parser.add_argument("--projector", action="store_true", help="start in projector mode")
    notation_option(parser, "the one chosen last")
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


def _curves(parser: Parser, words: list[str]) -> int:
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
    given = table_options(_report_options(parser)).parse_args(words)
    if given.distribution not in PRESETS and names_a_table(given.distribution):
        source, preface = chosen_table(Path(given.distribution), given)
    else:
        source, preface = Source.named(given.distribution), None
        refuse_table_flags(given, given.distribution)
    method = Method.named(given.class_id, given.learner)
    settings = read_sizes(given.m), given.trials, given.seed, given.delta
    report = curves_report(source, method, *settings)
    _warn(sizes_warning("--m", given.m))
    return print_report(report.after(preface), given.json)


def _fit(parser: Parser, words: list[str]) -> int:
    """fit a class to all the rows of a table"""
    parser.add_argument("table", metavar="TABLE", type=Path, help=TABLE_FORMATS)
    parser.add_argument("--learner", default="erm", help=_learner_help())
    given = table_options(_report_options(parser)).parse_args(words)
    method = Method.named(given.class_id, given.learner)
    source, preface = chosen_table(given.table, given)
    return print_report(fit_report(source, given.class_id, method).after(preface), given.json)


def _shatter(parser: Parser, words: list[str]) -> int:
    """count the labelings that a class gives some points"""
    meaning = 'up to 16, such as "0,0 1,0 0,1", or "1 2 4" on the x₁ axis'
    parser.add_argument("--points", required=True, help=meaning)
    # A leading space keeps a lone point such as -1,0 from being read as a flag.
    words = [re.sub(r"^(?=-[\d.])", " ", word) for word in words]
    given = _report_options(parser, needs_class=True).parse_args(words)
    return print_report(shatter_report(read_pairs(given.points), given.class_id), given.json)


def _bound(parser: Parser, words: list[str]) -> int:
    """solve a bound for m or for γ"""
    parser.add_argument("--kind", required=True, metavar="ID", help=", ".join(FORMULAS))
    parser.add_argument(
        "--k", help="for finite and realizable: how many hypotheses, such as 2**192"
    )
    parser.add_argument("--vc", help="for vc, vc-classic and realizable-vc: the VC dimension")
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
    return print_report(report, given.json)


def _bias_variance(parser: Parser, words: list[str]) -> int:
    """split a fit’s squared error into noise, bias² and variance"""
    parser.add_argument("--target", required=True, metavar="ID", help=", ".join(TARGETS))
    meaning = f"polynomial:P with P from 0 to {MAX_DEGREE}, or origin-line"
    parser.add_argument("--model", required=True, metavar="ID", help=meaning)
    parser.add_argument("--m", type=int, required=True, help="the sample size")
    parser.add_argument("--noise", type=float, default=0, help="its standard deviation (default 0)")
    parser.add_argument("--inputs", default="random", help="random (the default) or even")
    parser.add_argument("--penalty", type=float, default=0, help="on the fit’s mean square")
    parser.add_argument("--trials", type=int, metavar="T", help="where there is no exact answer")
    parser.add_argument("--seed", type=int, default=1, help="default %(default)s")
    given = _json_option(parser).parse_args(words)
    setup = given.model, given.m, given.noise, given.inputs, given.penalty
    report = bias_variance_report(Target.named(given.target), *setup, given.trials, given.seed)
    return print_report(report, given.json)


def _lessons(parser: Parser, words: list[str]) -> int:
    """list the lessons"""
    return print_report(lessons_report(), _json_option(parser).parse_args(words).json)


def _hand_out(parser: Parser, words: list[str]) -> int:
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


def _grade(parser: Parser, words: list[str]) -> int:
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
    return print_report(
        grade_report(given.assignment, given.answers, targets, _feedback), given.json
    )


def _feedback(marks: ClassMarks) -> bytes:
    from erm_gui.ui.shell.rendering import render_feedback

    with closing(WorkerJobs(is_watched=False)) as jobs, closing(ProgressLine("pages")) as progress:
        return render_feedback(marks, jobs, progress)


def _self_test(parser: Parser, words: list[str]) -> int:
    """check that this installation works"""
    parser.parse_args(words)
    launch.prepare(needs_display=False)
    from erm_gui.ui.shell.self_test import run_checks

    return run_checks()


COMMANDS = {
    run.__name__.lstrip("_").replace("_", "-"): run
    for run in (
        _curves, _fit, _shatter, _bound, _bias_variance,
        _lessons, _hand_out, _grade, render, _self_test,
    )
}  # fmt: skip


def _report_options(parser: Parser, needs_class: bool = False) -> Parser:
    ids = ", ".join(id_patterns())
    meaning = ids if needs_class else f"{ids}; a flexible learner needs none"
    parser.add_argument(
        "--class", dest="class_id", required=needs_class, metavar="ID", help=meaning
    )
    return _json_option(parser)


def _learner_help() -> str:
    return f"{', '.join(learner_patterns())} (default %(default)s)"


def _json_option(parser: Parser) -> Parser:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _warn(warning: str) -> None:
    if warning:
        print("erm-gui: warning:", warning, file=sys.stderr)
