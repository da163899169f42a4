"""What several commands share."""

import argparse
import json
from os.path import exists  # unlike Path.exists, it never raises
from pathlib import Path
from typing import NoReturn

from erm_gui.errors import InputError
from erm_gui.reports.report import Report
from erm_gui.reports.table import table_report
from erm_gui.scene.source import Source
from erm_gui.tables.choosing import choose
from erm_gui.tables.reading import is_table, read_table
from erm_gui.words.courses import SHIPPED

COLUMN_FLAGS = ("x1", "x2", "label", "positive")
TABLE_FLAGS = (*COLUMN_FLAGS, "encoding", "label_file")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def notation_option(parser: Parser, usual: str) -> None:
    meaning = f"{', '.join(SHIPPED)}, or a file (default {usual}); a lesson's own comes first"
    parser.add_argument("--notation", metavar="NAME|FILE", help=meaning)


def table_options(parser: Parser) -> Parser:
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


def refuse_table_flags(given: argparse.Namespace, name: str) -> None:
    for flag in TABLE_FLAGS:
        if getattr(given, flag) is not None:
            raise InputError(f"--{flag.replace('_', '-')} is for tables, and {name!r} is not one")


def names_a_table(name: str) -> bool:
    return exists(name) and is_table(Path(name))


def chosen_table(path: Path, given: argparse.Namespace) -> tuple[Source, Report]:
    """The chosen columns as D, and an account of how they were read."""
    table = read_table(path, given.encoding, given.label_file)
    choice = choose(table, *(getattr(given, flag) for flag in COLUMN_FLAGS))
    data = table.extract(choice)
    report = table_report(table, choice, data, positive_was_given=given.positive is not None)
    return Source(table.name, table=data), report


def print_report(report: Report, as_json: bool) -> int:
    print(json.dumps(report.fields, allow_nan=False) if as_json else report.text)
    return 0
