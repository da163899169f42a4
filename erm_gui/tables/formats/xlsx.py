"""The survey of an xlsx workbook."""

import re
from collections import Counter
from collections.abc import Iterator
from posixpath import basename
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from erm_gui.errors import InputError
from erm_gui.tables.formats.archives import unpacked
from erm_gui.tables.formats.survey import SheetSurvey, require_span
from erm_gui.tables.rows import MAX_ROWS_READ, MAX_UNPACKED, TOO_LONG, UNPACKS_TOO_FAR

EXCEL_ROWS = 2**20  # all of which may be saved blank

_HIDDEN = re.compile(rb"""row\s(?:[^<>]{0,300}\s)?hidden=["'](?:1|true)[^<>]{0,300}(?<!/)>""")
_SHEET = re.compile(rb"[<:]sheetData[\s>]")
_ROW_END = re.compile(rb"</(?:\w{1,20}:)?row>")
_ROW_NUMBER = re.compile(rb"""row\s(?:[^<>]{0,300}\s)?r=["']([0-9]{1,10})""")
_FILLED_CELL = re.compile(rb"""r=["']([A-Za-z]{1,7})([0-9]{1,10})["'][^<>/]{0,300}>""")
_STRING_END = re.compile(rb"</(?:\w{1,20}:)?si>")
_STRING_USE = re.compile(rb"""t=["']s["'][^<>]{0,300}>\s*<[^<>]{1,30}>([0-9]{1,10})<""")


def survey(archive: ZipFile) -> list[SheetSurvey]:
    lengths: list[int] = []
    uses: Counter[bytes] = Counter()
    sheets = {}
    for name in archive.namelist():
        part = unpacked(archive, name)
        if name.lower().endswith("sharedstrings.xml"):
            lengths = [len(string) for string in _pieces(part, _STRING_END)]
        elif _SHEET.search(part):
            sheets[basename(name).lower()] = _sheet(part)
            uses.update(use[1] for use in _STRING_USE.finditer(part))
    # A string is stored once, but the reader copies it into every cell that uses it.
    copied = (lengths[int(at)] * count for at, count in uses.items() if int(at) < len(lengths))
    if sum(copied) > MAX_UNPACKED:
        raise InputError(UNPACKS_TOO_FAR)
    return [sheets.get(basename(path).lower(), SheetSurvey()) for path in _sheet_paths(archive)]


def _sheet_paths(archive: ZipFile) -> Iterator[str]:
    """In the order of the tabs. A chart's tab has its place too."""
    book, links = (
        fromstring(unpacked(archive, max(archive.namelist(), key=lambda n: n.endswith(ending))))
        for ending in ("workbook.xml", "workbook.xml.rels")
    )
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        yield "" if "chartsheets/" in targets[link] else targets[link]


def _sheet(sheet: bytes) -> SheetSurvey:
    found = SheetSurvey()
    filled = width = height = 0
    for above, row in enumerate(_pieces(sheet, _ROW_END)):
        has_values = b"v>" in row or b"is>" in row
        filled += has_values
        if filled > MAX_ROWS_READ or above > EXCEL_ROWS:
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
        require_span(height, width)
        if b"hidden" in row and _HIDDEN.search(row):
            line = int(lines[-1]) if lines else above + 1
            found.hidden.append(range(line - 1, line))
    return found


def _pieces(xml: bytes, end: re.Pattern[bytes]) -> Iterator[bytes]:
    start = 0
    for match in end.finditer(xml):
        yield xml[start : match.start()]
        start = match.end()
    yield xml[start:]


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))
