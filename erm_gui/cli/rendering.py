"""erm-gui render."""

import argparse
import re
from contextlib import closing
from os.path import exists  # unlike Path.exists, it never raises
from pathlib import Path

from erm_gui.cli.options import (
    Parser,
    chosen_table,
    names_a_table,
    notation_option,
    print_report,
    refuse_table_flags,
    table_options,
)
from erm_gui.documents.scene_file import read_document
from erm_gui.errors import InputError, require_between
from erm_gui.homework.answers import Answers
from erm_gui.homework.hand_out import require_key
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.lessons.built_in_lessons import built_in, built_in_lessons
from erm_gui.lessons.lesson import Lesson
from erm_gui.reports.progress import ProgressLine
from erm_gui.reports.report import Report
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.storage.notation_file import notation_named
from erm_gui.storage.overwriting import refuse_overwriting
from erm_gui.topics.catalog import first_scene, workspaces
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.ui import GIF_SIZE_LIMITS, SIZE_LIMITS
from erm_gui.ui.shell import launch
from erm_gui.words.notation import DEFAULT, Notation, using

PICTURE_SUFFIXES = (".png", ".svg", ".pdf", ".gif")


def render(parser: Parser, words: list[str]) -> int:
    """draw the window or one panel as PNG, SVG or PDF, or its animation as GIF"""
    parser.add_argument("source", help=f"{', '.join(workspaces())}, a lesson's name, or a file")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.png")
    parser.add_argument("--size", default="1920x1080", help="in pixels (default %(default)s)")
    parser.add_argument("--projector", action="store_true", help="with everything enlarged")
    parser.add_argument("--panel", metavar="NAME", help="only this panel")
    notation_option(parser, DEFAULT.name.lower())
    parser.add_argument("--report-progress", action="store_true", help=argparse.SUPPRESS)
    steps = parser.add_mutually_exclusive_group()
    steps.add_argument("--step", type=int, default=1, metavar="N", help="counted from 1")
    steps.add_argument("--handout", action="store_true", help="every step of a lesson, as a PDF")
    parser.add_argument("--key", action="store_true", help="with the solution of each task")
    given = table_options(parser).parse_args(words)
    notation = DEFAULT if given.notation is None else notation_named(given.notation)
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
    jobs = WorkerJobs(is_watched=False)
    if isinstance(subject, Scene):
        _begin_trials(subject, jobs)
    elif given.handout:
        jobs.warm_up("erm_gui.experiments.curves", "scipy.special")
    from erm_gui.ui.shell.rendering import render_handout, render_picture

    unit = "pages" if given.handout else "frames" if suffix == ".gif" else "trials"
    line = ProgressLine(unit, given.report_progress)
    with closing(jobs), closing(line) as progress, using(notation):
        if given.handout and isinstance(subject, Lesson):
            render_handout(subject, given.output, jobs, progress, given.key)
        else:
            shown = subject if isinstance(subject, Scene) else (subject, given.step - 1)
            render_picture(shown, given.output, size, given.projector, given.panel, jobs, progress)
    return print_report(preface, as_json=False) if preface else 0


def _begin_trials(scene: Scene, jobs: WorkerJobs) -> None:
    """So that they run while Qt loads."""
    if scene.view.workspace == "learn":
        learn = LearnResults(scene, jobs)
        _ = learn.curves, learn.rival_curves
    elif scene.view.workspace == "trade-off":
        _ = TradeOffResults(scene, jobs).means
    jobs.poll(queued_parts=32)  # the next poll is far off


def _subject(given: argparse.Namespace, notation: Notation) -> tuple[Scene | Lesson, Report | None]:
    """What `render` is to draw, and for a table how it was read."""
    name = given.source
    with using(notation):
        first = first_scene()
    named: dict[str, Scene | Lesson] = {w: first.with_view(workspace=w) for w in workspaces()}
    if not (Path(name).suffix and exists(name)):  # a file's trials need not wait for the lessons
        named |= built_in_lessons()
        if lesson := built_in(name):  # exercises too, which would double the list below
            named[name] = lesson
    if name not in named and names_a_table(name):
        source, preface = chosen_table(Path(name), given)
        return Scene().with_source(source), preface
    if name not in named and not exists(name):
        raise InputError(f"{name!r} is not a file, nor one of {', '.join(named)}")
    refuse_table_flags(given, name)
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
