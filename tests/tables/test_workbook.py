import zipfile
from struct import pack

import openpyxl
import pytest

from erm_gui.errors import InputError
from erm_gui.tables.choosing import choose
from erm_gui.tables.formats import archives, xls
from erm_gui.tables.outline import ColumnChoice
from erm_gui.tables.reading import read_table
from tests.tables.workbooks import compound_file, ods_file, xls_file, xls_number, xls_record

ROWS = [["x", "y", "label"], [1.234, 2, True], [3, 4.5, False], [5, 0.1 + 0.2, True]]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def save(tmp_path):
    def save(rows=ROWS, change=lambda book: None):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        change(book)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def with_parts(path, changes):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts | changes).items():
            archive.writestr(name, content)
    return path


def sheet(rows):
    return {SHEET: f"<worksheet><sheetData>{rows}</sheetData></worksheet>"}


def test_a_table_among_titles_remarks_and_other_sheets(save):
    def clutter(book):
        book.active.move_range("A1:C4", rows=3, cols=1)
        book.active["B2"], book.active["G6"] = "Results", "measured twice"
        book.create_sheet("Read me", 0).append(["See the next sheet"])

    table = read_table(save(change=clutter))
    data = table.extract(choose(table))
    assert (data.axis_names, data.x1, data.labels) == (("x", "y"), (1.234, 3, 5), (1, 0, 1))
    assert table.notes[:2] == ["Of 2 sheets, 'Sheet' was read.", "Line 4 was taken as the header."]


def test_a_stored_number_keeps_its_value_beside_text_with_decimal_commas(save):
    table = read_table(save([[1.234, "2,5", "a"], [5.678, "3,5", "b"], [7, "4,5", "b"]]))
    data = table.extract(ColumnChoice(0, 1, 2, "b"))
    assert (data.x1, data.x2) == ((1.234, 5.678, 7), (2.5, 3.5, 4.5))


def test_a_last_column_without_a_name_does_not_shift_the_names(save):
    table = read_table(save([["x", "y", "z"], [5, 2, 3, "a"], [8, 5, 6, "b"]]))
    assert [column.name for column in table.columns] == ["x", "y", "z", "column 4"]


def test_a_complaint_gives_the_row_of_the_sheet(save):
    table = read_table(save([[], [], *ROWS, ["oops", 1, True]]))
    with pytest.raises(InputError, match="line 7: 'oops' in 'x'"):
        table.extract(choose(table))


@pytest.mark.parametrize("error", ["#N/A", "#SPILL!", "#CALC!"])
def test_a_failed_formula_beside_the_table_does_no_harm(save, error):
    def fail(book):
        book.active["G3"] = error
        book.active["G3"].data_type = "e"

    table = read_table(save(change=fail))
    assert table.extract(choose(table)).x1 == (1.234, 3, 5)


CORNER, FIRST = '<row><c r="XFD1048576"><v>1</v></c></row>', '<row><c r="A1"><v>1</v></c></row>'
BOMBS = {
    "a far cell": (sheet(FIRST + CORNER), "20,000,000 cells"),
    "a far cell first": (sheet(CORNER + FIRST), "20,000,000 cells"),
    "cells without places": (
        sheet(FIRST + f'<row r="1000000">{"<c><v>1</v></c>" * 99}</row>'),
        "20,000,000 cells",
    ),
    "too many rows": (sheet("<row><c><v>1</v></c></row>" * 102_000), "100,000 rows"),
    "one long string in many cells": (
        sheet('<row><c t="s"><v>0</v></c></row>' * 20_000)
        | {"xl/sharedStrings.xml": f"<sst><si><t>{'a' * 30_000}</t></si></sst>"},
        "400 MB",
    ),
}


@pytest.mark.parametrize(("parts", "limit"), BOMBS.values(), ids=BOMBS)
def test_a_small_file_that_would_fill_the_memory_is_refused(save, parts, limit):
    with pytest.raises(InputError, match=limit):
        read_table(with_parts(save(), parts))


def test_the_limit_on_the_unpacked_size(save, monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED", 100_000)
    with pytest.raises(InputError, match="unpacks to more"):
        read_table(with_parts(save(), {"padding": " " * 100_000}))


def test_damaged_workbooks(save):
    with pytest.raises(InputError, match="damaged"):
        read_table(with_parts(save(), {SHEET: "<worksheet><sheetData><row><c>"}))
    path = save()
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(InputError, match="damaged"):
        read_table(path)


GROUPED = [[1.5, 2, 1], [3, 4, None], [5, 6, None], [7, 8, 0], [9, 1, None]]
MERGED_CELLS = 0xE5


def grouped_xlsx(save):
    def merge_and_hide(book):
        book.active.move_range("A1:C5", rows=1, cols=1)
        book.active.merge_cells("D2:D4")
        book.active.merge_cells("D5:D6")
        book.active.row_dimensions[3].hidden = True
        book.create_sheet("Notes", 0).append(["hidden too"])
        book["Notes"].row_dimensions[1].hidden = True

    return save(GROUPED, merge_and_hide).read_bytes()


def grouped_xls(_):
    records = [
        xls_number(row, column, value)
        for row, values in enumerate(GROUPED, 1)
        for column, value in enumerate(values, 1)
        if value is not None
    ]
    hidden = xls_record(xls.ROW, pack("<H10xI", 2, xls.HIDDEN_ROW))
    merged = xls_record(MERGED_CELLS, pack("<9H", 2, 1, 3, 3, 3, 4, 5, 3, 3))
    return xls_file([hidden, *records, merged])


def ods_row(*cells, more=""):
    return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"


def ods_cell(value, more=""):
    if value is None:
        return "<table:covered-table-cell/>"
    return f'<table:table-cell office:value-type="float" office:value="{value}" {more}/>'


def ods_words(text, more=""):
    start = f'<table:table-cell office:value-type="string" {more}>'
    return f"{start}<text:p>{text}</text:p></table:table-cell>"


def repeated(what, count):
    return f'table:number-{what}-repeated="{count}"'


def grouped_ods(_):
    rows = [
        ods_row(
            "<table:table-cell/>",
            *map(ods_cell, (a, b)),
            ods_cell(label, f'table:number-rows-spanned="{3 if label else 2}"'),
            f"<table:table-cell {repeated('columns', 16_380)}/>",
            more='table:visibility="collapse"' * (a == 3),
        )
        for a, b, label in GROUPED
    ]
    blank = f"<table:table-cell {repeated('columns', 16_384)}/>"
    return ods_file(ods_row(blank) + "".join(rows) + ods_row(blank, more=repeated("rows", 10**6)))


@pytest.mark.parametrize("make", [grouped_xlsx, grouped_xls, grouped_ods])
def test_merged_labels_hold_for_each_row_and_hidden_rows_get_a_note(save, tmp_path, make):
    (tmp_path / "book").write_bytes(make(save))
    table = read_table(tmp_path / "book")
    data = table.extract(choose(table))
    assert (data.x1, data.labels) == ((1.5, 3, 5, 7, 9), (1, 1, 1, 0, 0))
    assert "Rows that the sheet hides were read too: line 3." in table.notes


@pytest.mark.parametrize("days", [1e12, -1e300])
def test_a_huge_duration_is_refused_with_its_line(save, days):
    def stretch(book):
        book.active["D3"] = days
        book.active["D3"].number_format = "[h]:mm:ss"

    with pytest.raises(InputError, match="line 3 has a date or duration that is far too large"):
        read_table(save(change=stretch))


def long_xls_string():
    """Of 24,000 letters, which fill three records."""
    first = xls_record(xls.STRINGS, pack("<IIHB", 1, 1, 24_000, 0) + b"a" * 8000)
    return first + 2 * xls_record(xls.CONTINUED, b"\0" + b"a" * 8000)


ONE = ods_cell(1)
REFUSED = {
    "ods, repeated rows": (ods_file(ods_row(ONE, more=repeated("rows", 10**6))), "100,000 rows"),
    "ods, repeated cells": (
        ods_file(ods_row(ods_cell(1, repeated("columns", 9999)), more=repeated("rows", 9999))),
        "20,000,000 cells",
    ),
    "ods, repeated words": (
        ods_file(ods_row(ods_words("a" * 9000), more=repeated("rows", 90_000))),
        "400 MB",
    ),
    "ods, repeated spaces": (
        ods_file(ods_row(ods_words('<text:s text:c="2000000000"/>'))),
        "400 MB",
    ),
    "xls, a far cell": (
        xls_file([xls_number(0, 0, 1), xls_number(65_535, 65_535, 1)]),
        "20,000,000 cells",
    ),
    "xls, a false size": (
        xls_file([xls_record(xls.DIMENSIONS, pack("<2I3H", 0, 2**31, 0, 256, 0))]),
        "20,000,000 cells",
    ),
    "xls, one long string in many cells": (
        xls_file(
            (xls_record(xls.SHARED_STRING, pack("<3HI", row, 0, 0, 0)) for row in range(20_000)),
            long_xls_string(),
        ),
        "400 MB",
    ),
    "xls, a password": (xls_file([], xls_record(xls.PASSWORD, bytes(6))), "password"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_the_older_and_the_open_format_keep_to_the_limits(tmp_path, content, cause):
    (tmp_path / "book").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / "book")


HUGE = pack("<I", 2**31)
FALSE_SIZES = {
    "of a sector": (30, b"\xff\xff"),
    "of the table of sectors": (44, HUGE),
    "of the table of small sectors": (64, HUGE),
    "of the small streams": (2 * 4096 + 120, HUGE),
    "of the workbook": (2 * 4096 + 128 + 120, HUGE),
}


@pytest.mark.parametrize(("at", "size"), FALSE_SIZES.values(), ids=FALSE_SIZES)
def test_an_xls_file_that_states_a_false_size_is_damaged(tmp_path, at, size):
    content = bytearray(grouped_xls(None))
    content[at : at + len(size)] = size
    (tmp_path / "book").write_bytes(content)
    with pytest.raises(InputError, match="damaged"):
        read_table(tmp_path / "book")


def test_a_locked_xlsx_file_is_said_to_be_locked(tmp_path):
    (tmp_path / "book").write_bytes(compound_file(bytes(4096), "EncryptedPackage"))
    with pytest.raises(InputError, match="locked with a password"):
        read_table(tmp_path / "book")
