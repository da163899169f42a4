"""Refusing a workbook before it is read: the reader aborts the process if memory runs out."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator

from erm_gui.documents.tables.data import MAX_ROWS
from erm_gui.documents.tables.rows import SPARE_ROWS, TOO_LONG
from erm_gui.errors import InputError

MAX_UNPACKED = 400 * 2**20
MAX_CELLS = 20_000_000
EXCEL_ROWS = 2**20  # all of which may be saved blank
UNPACKS_TOO_FAR = "it unpacks to more than 400 MB, which is the limit"

_SHEET = re.compile(rb"[<:]sheetData[\s>]")
_ROW_END = re.compile(rb"</(?:\w{1,20}:)?row>")
_ROW_NUMBER = re.compile(rb"""row\s(?:[^<>]{0,300}\s)?r=["']([0-9]{1,10})""")
_FILLED_CELL = re.compile(rb"""r=["']([A-Za-z]{1,7})([0-9]{1,10})["'][^<>/]{0,300}>""")
_STRING_END = re.compile(rb"</(?:\w{1,20}:)?si>")
_STRING_USE = re.compile(rb"""t=["']s["'][^<>]{0,300}>\s*<[^<>]{1,30}>([0-9]{1,10})<""")


def require_modest(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise InputError(UNPACKS_TOO_FAR)
        if not any(name.endswith("workbook.xml") for name in archive.namelist()):
            raise InputError("it is not an xlsx workbook; save it as xlsx or CSV")
        lengths: list[int] = []
        uses: Counter[bytes] = Counter()
        for entry in archive.infolist():
            with archive.open(entry) as file:
                part = file.read(entry.file_size)  # no more, even if that size is false
            if entry.filename.lower().endswith("sharedstrings.xml"):
                lengths = [len(string) for string in _pieces(part, _STRING_END)]
            elif _SHEET.search(part):
                _require_compact(part)
                uses.update(use[1] for use in _STRING_USE.finditer(part))
    # A string is stored once, but the reader copies it into every cell that uses it.
    copied = (lengths[int(at)] * count for at, count in uses.items() if int(at) < len(lengths))
    if sum(copied) > MAX_UNPACKED:
        raise InputError(UNPACKS_TOO_FAR)


def _require_compact(sheet: bytes) -> None:
    """The reader holds the whole rectangle around the filled cells."""
    filled = width = height = 0
    for above, row in enumerate(_pieces(sheet, _ROW_END)):
        has_values = b"v>" in row or b"is>" in row
        filled += has_values
        if filled > MAX_ROWS + SPARE_ROWS or above > EXCEL_ROWS:
            raise InputError(TOO_LONG)
        if not has_values:
            continue
        cells = row.count(b"</c>") + row.count(b":c>")
        if places := _FILLED_CELL.findall(row):
            columns, lines = zip(*places, strict=True)
            width = max(width, _column_number(max(zip(map(len, columns), columns, strict=True))[1]))
        else:  # cells need not say where they are
            lines = tuple(_ROW_NUMBER.findall(row))
        width, height = max(width, cells), max(height, filled, *map(int, set(lines)))
        if width * height > MAX_CELLS:
            raise InputError(
                f"a sheet spans {height:,} rows and {width:,} columns; "
                f"the limit is {MAX_CELLS:,} cells"
            )


def _pieces(xml: bytes, end: re.Pattern[bytes]) -> Iterator[bytes]:
    start = 0
    for match in end.finditer(xml):
        yield xml[start : match.start()]
        start = match.end()
    yield xml[start:]


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))
