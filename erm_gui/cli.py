"""The erm-gui command."""

import argparse
import io
import json
import re
import sys
from collections.abc import Sequence
from os.path import exists  # unlike Path.exists, it never raises
from pathlib import Path
from typing import NoReturn

from erm_gui import __version__
from erm_gui.documents.scene import WORKSPACES, Scene
from erm_gui.documents.scene_file import read_document
from erm_gui.documents.tables import is_table
from erm_gui.errors import InputError, require_between
from erm_gui.reports import Report, bound_report, curves_report, shatter_report
from erm_gui.theory.bounds import BOUNDS
from erm_gui.theory.classes import ID_PATTERNS
from erm_gui.theory.presets import PRESETS
from erm_gui.ui import launch

COMMANDS = {
    "curves": "average ERM's errors over trials, against m",
    "shatter": "count the labelings that a class gives some points",
    "bound": "solve a bound for m or for γ",
    "render": "draw the window or one panel to a PNG, SVG or PDF file",
    "self-test": "check that this installation works",
}
PICTURE_SUFFIXES = (".png", ".svg", ".pdf")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # reports hold Greek letters
    try:
        if words and words[0] in COMMANDS:
            parser = _Parser(f"erm-gui {words[0]}", description=COMMANDS[words[0]])
            runners = {"curves": _curves, "shatter": _shatter, "bound": _bound, "render": _render}
            return runners.get(words[0], _self_test)(parser, words[1:])
        return _window(words)
    except InputError as error:
        print("erm-gui:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _window(words: list[str]) -> int:
    parser = _Parser(
        "erm-gui",
        usage="erm-gui [FILE]\n       erm-gui COMMAND ...",
        description="ERM Lab: statistical learning theory made visible.",
        epilog="commands (each has its own --help):\n"
        + "\n".join(f"  {name:<12}{purpose}" for name, purpose in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a scene, a distribution or a table"
    )
    parser.add_argument("--version", action="version", version=f"erm-gui {__version__}")
    if words and not words[0].startswith("-") and not exists(words[0]):
        raise InputError(f"{words[0]!r} is not a file, nor one of {', '.join(COMMANDS)}")
    file = parser.parse_args(words).file
    if file and not is_table(file):
        read_document(file)  # a bad file is reported here, before any window
    return launch.open_window(Scene(), file)


def _curves(parser: _Parser, words: list[str]) -> int:
    parser.add_argument(
        "--distribution", required=True, help=f"a distribution file, or: {', '.join(PRESETS)}"
    )
    parser.add_argument("--m", default="10,100,1000", help="sample sizes (default %(default)s)")
    parser.add_argument("--trials", type=int, default=100, help="default %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default %(default)s")
    parser.add_argument("--delta", type=float, default=0.05, help="default %(default)s")
    parser.add_argument("--learner", default="erm", help="erm (default), logistic, svm, perceptron")
    given = _report_options(parser).parse_args(words)
    settings = given.m, given.trials, given.seed, given.delta, given.learner
    return _print(curves_report(given.distribution, given.class_id, *settings), given.json)


def _shatter(parser: _Parser, words: list[str]) -> int:
    parser.add_argument("--points", required=True, help='up to 16, such as "0,0 1,0 0,1"')
    # A leading space keeps a lone point such as -1,0 from being read as a flag.
    words = [re.sub(r"^(?=-[\d.])", " ", word) for word in words]
    given = _report_options(parser).parse_args(words)
    return _print(shatter_report(given.points, given.class_id), given.json)


def _bound(parser: _Parser, words: list[str]) -> int:
    parser.add_argument("--kind", required=True, metavar="ID", help=", ".join(BOUNDS))
    parser.add_argument("--k", help="for finite: the number of hypotheses, such as 1e9 or 2^192")
    parser.add_argument("--vc", help="for vc and vc-classic: the VC dimension")
    parser.add_argument("--params", metavar="D", help="for bits: the number of parameters")
    parser.add_argument("--bits", metavar="B", help="for bits: in each parameter (default 64)")
    parser.add_argument("--delta", type=float, default=0.05, help="default %(default)s")
    known = parser.add_mutually_exclusive_group(required=True)
    known.add_argument("--m", help="the sample size, to solve for γ")
    known.add_argument("--gamma", type=float, help="the largest gap allowed, to solve for m")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    given = parser.parse_args(words)
    sizes = {flag: getattr(given, flag) for flag in ("k", "vc", "params", "bits")}
    return _print(bound_report(given.kind, sizes, given.delta, given.m, given.gamma), given.json)


def _render(parser: _Parser, words: list[str]) -> int:
    parser.add_argument("source", help=f"{', '.join(WORKSPACES)}, or a file")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.png")
    parser.add_argument("--size", default="1920x1080", help="in pixels (default %(default)s)")
    parser.add_argument("--projector", action="store_true", help="with everything enlarged")
    parser.add_argument("--panel", metavar="NAME", help="only this panel")
    parser.add_argument("--step", type=int, default=1, metavar="N", help="counted from 1")
    given = parser.parse_args(words)
    if given.source in WORKSPACES:
        scene = Scene().with_view(workspace=given.source)
    elif exists(given.source):
        scene = _scene_in(Path(given.source))
    else:
        raise InputError(f"{given.source!r} is not a file, nor one of {', '.join(WORKSPACES)}")
    if given.step != 1:
        raise InputError(f"{given.source!r} has only step 1, not step {given.step}")
    if given.output.suffix.lower() not in PICTURE_SUFFIXES:
        raise InputError(
            f"the output file must end in .png, .svg or .pdf, not {given.output.name!r}"
        )
    launch.render(scene, given.output, _size(given.size), given.projector, given.panel)
    return 0


def _self_test(parser: _Parser, words: list[str]) -> int:
    parser.parse_args(words)
    return launch.self_test()


def _report_options(parser: _Parser) -> _Parser:
    parser.add_argument(
        "--class",
        dest="class_id",
        required=True,
        metavar="ID",
        help=", ".join(ID_PATTERNS.values()),
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _print(report: Report, as_json: bool) -> int:
    print(json.dumps(report.fields, allow_nan=False) if as_json else report.text)
    return 0


def _scene_in(path: Path) -> Scene:
    document = read_document(path)
    return document if isinstance(document, Scene) else Scene().with_source(document)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})", text.lower())
    if not match:
        raise InputError(f"--size must look like 1920x1080, not {text!r}")
    width, height = int(match[1]), int(match[2])
    require_between("the width in --size", width, *launch.SIZE_LIMITS[0])
    require_between("the height in --size", height, *launch.SIZE_LIMITS[1])
    return width, height
