"""The survey of an ods workbook, in which any row, cell or space may say how often it repeats."""

import re
from zipfile import ZipFile

from erm_gui.errors import InputError
from erm_gui.tables.formats.archives import unpacked
from erm_gui.tables.formats.survey import Corners, SheetSurvey, require_span
from erm_gui.tables.rows import MAX_LINES, MAX_ROWS_READ, MAX_UNPACKED, TOO_LONG, UNPACKS_TOO_FAR

_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*|/)?>")
_COUNT = re.compile(rb"""number-(\w+-\w+)\s*=\s*["']\+?([0-9]+)""")
_SPACES = re.compile(rb"""text:c\s*=\s*["']\+?([0-9]+)""")
_HIDDEN = re.compile(rb"""visibility\s*=\s*["'](?:collapse|filter)""")
_FILLED = re.compile(rb"value|formula")


def survey(archive: ZipFile) -> list[SheetSurvey]:
    xml = unpacked(archive, "content.xml")
    sheets: list[SheetSurvey] = []
    merged: list[Corners] = []
    rows = range(0)
    column = height = width = filled_rows = earlier_cells = copied = 0
    for tag in _TAG.finditer(xml):
        name, attributes = tag[1], tag[2] or b""
        counts = {key: int(count) for key, count in _COUNT.findall(attributes)}
        if name == b"table":
            sheets.append(SheetSurvey(merged=(merged := [])))
            earlier_cells += height * width
            rows, height, width, filled_rows = range(0), 0, 0, 0
        elif name == b"table-row":
            rows, column = range(rows.stop, rows.stop + counts.get(b"rows-repeated", 1)), 0
            if rows.stop > MAX_LINES:
                raise InputError(TOO_LONG)
            if _HIDDEN.search(attributes):
                sheets[-1].hidden.append(rows)
        else:
            repeats = counts.get(b"columns-repeated", 1)
            if (span := counts.get(b"rows-spanned", 1)) > 1:
                merged.append(((rows.start, column), (rows.start + span - 1, column)))
            column += repeats
            if not _FILLED.search(attributes):
                continue
            filled_rows += len(rows) * (height < rows.stop)
            height, width = rows.stop, max(width, column)
            copied += _length(xml, tag) * repeats * len(rows)
            if filled_rows > MAX_ROWS_READ:
                raise InputError(TOO_LONG)
            require_span(height, width, earlier_cells)
            if copied > MAX_UNPACKED:
                raise InputError(UNPACKS_TOO_FAR)
    return sheets


def _length(xml: bytes, tag: re.Match[bytes]) -> int:
    """Of a cell, with its runs of spaces written out."""
    if tag[0].endswith(b"/>"):
        return len(tag[0])
    end = xml.index(b"</table:" + tag[1], tag.end())
    return end - tag.start() + sum(map(int, _SPACES.findall(xml, tag.end(), end)))
