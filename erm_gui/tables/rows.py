"""Rows of text cells, as every format yields them, and the limits on their size."""

from collections.abc import Iterable
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.tables.data import MAX_ROWS

MAX_BYTES = 50 * 2**20
MAX_COLUMNS = 16_384  # as in Excel
MAX_CELLS = 20_000_000
MAX_UNPACKED = 400 * 2**20
MAX_LINES = 2**21  # a spreadsheet may save a million blank rows
SPARE_ROWS = 1_000  # for titles, headers and comments
MAX_ROWS_READ = MAX_ROWS + SPARE_ROWS
SPACES = " "  # as a separator: any run of them
TOO_LONG = f"it has more than {MAX_ROWS:,} rows, which is the limit"
TOO_LARGE = "it is larger than 50 MB, which is the limit"
UNPACKS_TOO_FAR = "it unpacks to more than 400 MB, which is the limit"


class TextRow(NamedTuple):
    line: int
    cells: list[str]
    span: int = 0  # the number of cells, with the empty ones at the end


class RawTable(NamedTuple):
    """Of a text or a sheet, with any titles and comments."""

    rows: list[TextRow]
    notes: list[str]
    separator: str = ""
    guessed_encoding: str = ""


def require_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(TOO_LONG)
    if columns > MAX_COLUMNS:
        raise InputError(f"it has {columns:,} columns; the limit is {MAX_COLUMNS:,}")
    if rows * columns > MAX_CELLS:
        raise InputError(
            f"it has {rows:,} rows and {columns:,} columns; the limit is {MAX_CELLS:,} cells"
        )


def filled(rows: Iterable[tuple[int, list[str]]]) -> list[TextRow]:
    """The rows that are not blank, trimmed, and without the empty cells at their ends."""
    kept = []
    for line, raw in rows:
        if not any(raw) or not any(cells := list(map(str.strip, raw))):
            continue
        while not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise InputError(f"line {line} has more than {MAX_COLUMNS:,} cells, which is the limit")
        kept.append(TextRow(line, cells, len(raw)))
        if len(kept) > MAX_ROWS_READ:
            raise InputError(TOO_LONG)
    return kept


def quoted(cell: str) -> str:
    """For a message, which has to stay one short line."""
    return repr(cell if len(cell) <= 40 else cell[:39] + "…")


def listed(items: Iterable[str], most: int = 50) -> str:
    every = list(items)
    rest = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(every[:most]) + rest


def lines_listed(rows: list[TextRow]) -> str:
    numbers = listed(map(str, sorted(row.line for row in rows)), 8)
    return f"lines {numbers}" if len(rows) > 1 else f"line {numbers}"
