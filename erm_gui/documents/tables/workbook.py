"""The cells of an xlsx file."""

import io
import re
import zipfile
import zlib

from erm_gui.documents.tables.numbers import has_two_numbers
from erm_gui.documents.tables.rows import SPARE_ROWS, Row, filled
from erm_gui.errors import InputError

MAX_UNPACKED = 400 * 2**20
MAX_CELLS = 20_000_000

_FILLED_CELL = re.compile(rb""" r=["']([A-Z]{1,3})([0-9]{1,9})["'][^<>/]*>""")


def sheet_rows(content: bytes) -> tuple[list[Row], list[str]]:
    """The first visible sheet that has rows of numbers, and a note if there are others."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _require_modest(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in names:
            sheet = book.get_sheet_by_name(name)
            if sheet.start is None:
                continue
            # iter_rows starts at the sheet's first row, even if that is blank.
            numbered = enumerate(sheet.iter_rows(), 1)
            rows = filled(Row(line, list(map(_text, values))) for line, values in numbered)
            if any(len(cells) >= 3 and has_two_numbers(cells) for _, cells in rows[:SPARE_ROWS]):
                return rows, [f"Of {len(names)} sheets, {name!r} was read."] * (len(names) > 1)
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError("it is damaged, or is not an xlsx workbook") from None
    raise InputError("no sheet has two columns of numbers and a column of labels")


def _require_modest(content: bytes) -> None:
    """The reader holds a sheet's whole rectangle in memory, and aborts if it cannot."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise InputError("it unpacks to more than 400 MB, which is the limit")
        if not any(name.endswith("workbook.xml") for name in archive.namelist()):
            raise InputError("it is not an xlsx workbook; save it as xlsx or CSV")
        for name in archive.namelist():
            if "worksheets/" in name:
                _require_compact(archive.read(name))


def _require_compact(sheet: bytes) -> None:
    columns, last_row = {b"A"}, b"1"
    for cell in _FILLED_CELL.finditer(sheet):
        columns.add(cell[1])
        last_row = cell[2]
    last_column = max(columns, key=lambda letters: (len(letters), letters))
    width = sum((letter - 64) * 26**place for place, letter in enumerate(last_column[::-1]))
    if width * int(last_row) > MAX_CELLS:
        corner = (last_column + last_row).decode()
        raise InputError(f"a sheet reaches to {corner}; the limit is {MAX_CELLS:,} cells")


def _text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return repr(value).removesuffix(".0")
