import zipfile

import openpyxl
import pytest

from erm_gui.documents.tables import Choice, choose, read_table, workbook_limits
from erm_gui.errors import InputError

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
    data = table.extract(Choice(0, 1, 2, "b"))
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
    monkeypatch.setattr(workbook_limits, "MAX_UNPACKED", 100_000)
    with pytest.raises(InputError, match="unpacks to more"):
        read_table(with_parts(save(), {"padding": " " * 100_000}))


def test_damaged_workbooks(save):
    with pytest.raises(InputError, match="damaged"):
        read_table(with_parts(save(), {SHEET: "<worksheet><sheetData><row><c>"}))
    path = save()
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(InputError, match="damaged"):
        read_table(path)
