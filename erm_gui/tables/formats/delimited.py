"""Splitting text into cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from statistics import multimode

from erm_gui.errors import InputError
from erm_gui.tables.numbers import has_two_numbers, is_number
from erm_gui.tables.rows import MAX_COLUMNS, MAX_LINES, SPACES, TOO_LONG, RawTable, filled

PROBE_LINES = 1_200
PROBE_CHARACTERS = 400_000

_WORD = re.compile(r'"((?:[^"]++|"")*+)"(?!\S)|(\S+)')
_RULE = re.compile(r"(?=.*(?:---|===|:-|-:))[-=:+| ]+\n?")  # as under a header in Markdown
_WIDE_GAP = re.compile(r"\s{2,}|\t")


def lines_of(text: str) -> list[str]:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise InputError(TOO_LONG)
    return io.StringIO(text, newline=None).readlines()


def read(lines: list[str]) -> RawTable:
    delimiter = _delimiter("".join(lines)[:PROBE_CHARACTERS])
    if delimiter in ("|", SPACES):
        lines = ["\n" if _RULE.fullmatch(line[:1000]) else line for line in lines]
    rows = filled(_rows(lines, delimiter))
    if delimiter == "|" and not any(row.cells[0] for row in rows if len(row.cells) > 1):
        rows = [row._replace(cells=row.cells[1:] or row.cells, span=row.span - 1) for row in rows]
    return RawTable(rows, [], delimiter)


def _delimiter(start: str) -> str:
    """The one that sets numbers free. csv.Sniffer is misled by titles and decimal commas."""
    lines = list(islice(filter(str.strip, io.StringIO(start, newline=None)), PROBE_LINES))
    shares = {each: list(_shares_of_numbers(lines, each)) for each in ("\t", ";", "|", ",", SPACES)}
    most = max(map(len, shares.values()))
    if most == 0:
        return max("\t;|,", key=start.count) if re.search("[\t;|,]", start) else SPACES
    for delimiter in "\t;|":  # unlike commas and spaces, these seldom stand inside a cell
        if 2 * len(shares[delimiter]) > most:
            return delimiter
    return max(shares, key=lambda each: sum(shares[each]))


def _shares_of_numbers(lines: list[str], delimiter: str) -> Iterator[float]:
    """In each line that has two."""
    for line in lines:  # one by one, so that a stray quote spoils only its own
        with suppress(InputError):
            for _, raw in _rows([line], delimiter):
                cells = [cell.strip() for cell in raw]
                if has_two_numbers(cells):
                    yield sum(map(is_number, cells)) / len(cells)


def _rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    if delimiter == SPACES:
        yield from enumerate(_spaced(lines), 1)
        return
    reader, done = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:  # a stray quote would swallow rows unnoticed
                record = lines[done : reader.line_num]
                next(csv.reader(record, reader.dialect, strict=True))
            yield done + 1, cells
            done = reader.line_num
    except csv.Error:
        raise InputError(
            f"line {done + 1} has a quote that is never closed, or a cell that is far too long"
        ) from None


def _spaced(lines: list[str]) -> Iterator[list[str]]:
    """Any gap parts cells, unless the table's width shows that one space lies within a name."""
    probe = islice(filter(str.strip, lines), PROBE_LINES)
    widths = [width for line in probe for width in {len(_words(line)), len(_phrases(line))}]
    width = min(multimode(widths), default=0)
    return (words if len(words := _words(line)) == width else _phrases(line) for line in lines)


def _words(line: str) -> list[str]:
    if '"' not in line:
        return line.split(maxsplit=MAX_COLUMNS)
    found = islice(_WORD.finditer(line), MAX_COLUMNS + 1)
    return [word[2] or word[1].replace('""', '"') for word in found]


def _phrases(line: str) -> list[str]:
    """What wide gaps part. Only in a line of names, such as "Exam 1", may they hold numbers."""
    cells = _WIDE_GAP.split(line.strip(), MAX_COLUMNS)
    joined = " ".join(cell for cell in cells if " " in cell).split()
    is_data = any(is_number(cell.partition(" ")[0]) for cell in cells)
    if '"' in line or len(cells) < 3 or (is_data and any(map(is_number, joined))):
        return _words(line)
    return cells
