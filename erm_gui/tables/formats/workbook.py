"""The cells of an xlsx, xls or ods file."""

import io
import struct
from collections.abc import Iterator
from typing import TYPE_CHECKING
from xml.etree.ElementTree import ParseError

from erm_gui.errors import InputError
from erm_gui.tables.formats import ods, xls, xlsx
from erm_gui.tables.formats.archives import ZIP_FAULTS, ZIP_START, opened
from erm_gui.tables.formats.survey import Corners, SheetSurvey
from erm_gui.tables.numbers import has_two_numbers, reads_two_ways
from erm_gui.tables.rows import (
    MAX_CELLS,
    SPARE_ROWS,
    RawTable,
    TextRow,
    filled,
    lines_listed,
    quoted,
)

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

DAMAGED = "it is damaged, or is not an xlsx, xls or ods workbook"


def recognizes(content: bytes) -> bool:
    return content.startswith((ZIP_START, xls.COMPOUND_START))


def read(content: bytes, columns_needed: int) -> RawTable:
    """The first visible sheet that has enough columns."""
    from python_calamine import CalamineError, PasswordError

    try:
        return _first_table(content, columns_needed)
    except InputError:
        raise
    except PasswordError:
        raise InputError(xls.LOCKED) from None
    except (CalamineError, ParseError, struct.error, *ZIP_FAULTS):
        raise InputError(DAMAGED) from None
    except BaseException as error:
        if _is_panic(error):
            raise InputError(DAMAGED) from None
        raise


def _first_table(content: bytes, columns_needed: int) -> RawTable:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    surveys = _surveys(content)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    visible = [
        (about.name, survey)
        for about, survey in zip(book.sheets_metadata, surveys, strict=True)
        if about.visible == SheetVisibleEnum.Visible
    ]
    for name, survey in visible:
        sheet = book.get_sheet_by_name(name, load_merged_cells=survey.merged is None)
        if sheet.start is None:
            continue
        rows = filled(_lines(sheet))
        if any(_is_enough(row.cells, columns_needed) for row in rows[:SPARE_ROWS]):
            merged = sheet.merged_cell_ranges if survey.merged is None else survey.merged
            _fill_down(rows, merged, sheet.start[1])
            notes = [f"Of {len(visible)} sheets, {quoted(name)} was read."] if visible[1:] else []
            return RawTable(rows, notes + _hidden_notes(rows, survey))
    if columns_needed == 1:
        raise InputError("it is empty")
    raise InputError("no sheet has two columns of numbers and a column of labels")


def _surveys(content: bytes) -> list[SheetSurvey]:
    """One for each sheet, in order."""
    if not content.startswith(ZIP_START):
        return xls.survey(content)
    with opened(content) as archive:
        is_xlsx = any(name.endswith("workbook.xml") for name in archive.namelist())
        if is_xlsx == ("content.xml" in archive.namelist()):
            raise InputError(
                "it is a zip file, but no xlsx, ods or npz; unpack it, or save it as xlsx or CSV"
            )
        return xlsx.survey(archive) if is_xlsx else ods.survey(archive)


def _is_enough(cells: list[str], columns_needed: int) -> bool:
    return columns_needed == 1 or (len(cells) >= columns_needed and has_two_numbers(cells))


def _lines(sheet: "CalamineSheet") -> Iterator[tuple[int, list[str]]]:
    line = 0
    try:
        # iter_rows starts at the sheet's first row, even if that is blank.
        for line, row in enumerate(sheet.iter_rows(), 1):
            yield line, list(map(_text, row))
    except BaseException as error:
        if not (isinstance(error, OverflowError) or _is_panic(error)):
            raise
        raise InputError(
            f"line {line + 1} has a date or duration that is far too large; "
            "format that cell as a number"
        ) from None


def _is_panic(error: BaseException) -> bool:
    """Rust's failure, whose class cannot be imported."""
    return type(error).__name__ == "PanicException"


def _text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    text = repr(value).removesuffix(".0")
    return text + "0" if reads_two_ways(text) else text  # a stored 1.234 is never 1234


def _fill_down(rows: list[TextRow], merged: list[Corners], first_column: int) -> None:
    """A cell that is merged over several rows holds for each of them."""
    by_index = {row.line - 1: row.cells for row in rows}
    if sum(abs(last[0] - first[0]) + 1 for first, last in merged) > MAX_CELLS:
        raise InputError(f"it merges more than {MAX_CELLS:,} cells, which is the limit")
    for (start, column), (end, _) in merged:
        at, top = column - first_column, by_index.get(start, [])
        if 0 <= at < len(top) and top[at]:
            for cells in filter(None, map(by_index.get, range(start, end + 1))):
                cells += [""] * (at + 1 - len(cells))
                cells[at] = top[at]


def _hidden_notes(rows: list[TextRow], survey: SheetSurvey) -> list[str]:
    indices = {index for span in survey.hidden for index in span}
    hidden = [row for row in rows if row.line - 1 in indices]
    return [f"Rows that the sheet hides were read too: {lines_listed(hidden)}."] if hidden else []
