"""The cells of an xlsx file."""

import io
import zipfile
import zlib

from erm_gui.documents.tables.numbers import has_two_numbers, reads_two_ways
from erm_gui.documents.tables.rows import SPARE_ROWS, Row, filled, quoted
from erm_gui.documents.tables.workbook_limits import require_modest
from erm_gui.errors import InputError

ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def sheet_rows(content: bytes) -> tuple[list[Row], list[str]]:
    """The first visible sheet that has rows of numbers, and a note if there are others."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        require_modest(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in names:
            sheet = book.get_sheet_by_name(name)
            if sheet.start is None:
                continue
            # iter_rows starts at the sheet's first row, even if that is blank.
            rows = filled(enumerate((list(map(_text, row)) for row in sheet.iter_rows()), 1))
            if any(len(row.cells) >= 3 and has_two_numbers(row.cells) for row in rows[:SPARE_ROWS]):
                note = f"Of {len(names)} sheets, {quoted(name)} was read."
                return rows, [note] if len(names) > 1 else []
    except InputError:
        raise
    except (CalamineError, *ZIP_FAULTS):
        raise InputError("it is damaged, or is not an xlsx workbook") from None
    raise InputError("no sheet has two columns of numbers and a column of labels")


def _text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    text = repr(value).removesuffix(".0")
    return text + "0" if reads_two_ways(text) else text  # a stored 1.234 is never 1234
