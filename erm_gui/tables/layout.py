"""Telling a table's header and body from the titles and comments around them."""

import re
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.tables.labels import LABEL_NAMES
from erm_gui.tables.numbers import has_two_numbers, is_gap, is_number, is_text
from erm_gui.tables.profile import RowProfile
from erm_gui.tables.rows import SPACES, RawTable, TextRow, lines_listed, require_size

INDEX_NAME = "index"

_COMMENT = re.compile(r"(?:#|%|//)+\s*")


class TableLayout(NamedTuple):
    names: list[str]  # one for each column; empty where it has none
    body: list[TextRow]
    notes: list[str]
    label: int | None = None  # the column that the file itself calls the label
    mark: str | None = None  # the decimal mark, if the format fixes it
    semicolons: bool = False  # between the cells
    guessed_encoding: str = ""  # of the file that holds the labels


def lay_out(cells: RawTable) -> TableLayout:
    rows, spaced = cells.rows, cells.separator == SPACES  # then an empty cell leaves no trace
    if not rows:
        raise InputError("it is empty")
    rows, comments = _without_comments(rows)
    profile = RowProfile(rows)
    start = _start(rows, profile)
    remarks = [_uncommented(row) for row in comments if row.line < rows[start].line]
    header = _header(rows[:start], remarks, profile, spaced)
    # Below the header, a spoilt row must not pass for a row of units.
    while header and start and rows[start - 1].line > header.line:
        if not profile.shares_a_value(rows[start - 1].cells):
            break
        start -= 1
    body, left_out = _trimmed(rows[start:], header, profile)
    left_out += [row for row in rows[:start] + comments if not header or row.line != header.line]
    names = _names(header, body, profile, spaced)
    require_size(len(body), len(names))
    notes = cells.notes + _notes(header, left_out, body, len(names))
    semicolons, encoding = cells.separator == ";", cells.guessed_encoding
    return TableLayout(names, body, notes, semicolons=semicolons, guessed_encoding=encoding)


def _without_comments(rows: list[TextRow]) -> tuple[list[TextRow], list[TextRow]]:
    marked = [row for row in rows if _COMMENT.match(row.cells[0]) and not is_gap(row.cells[0])]
    lines = {row.line for row in marked}
    plain = [row for row in rows if row.line not in lines]
    if marked and not any(has_two_numbers(row.cells) for row in plain):
        return rows, []  # the sign belongs to the values, as in #1, #2
    return plain, marked


def _uncommented(row: TextRow) -> TextRow:
    first = _COMMENT.sub("", row.cells[0], count=1)
    return row._replace(cells=[first, *row.cells[1:]])


def _start(rows: list[TextRow], profile: RowProfile) -> int:
    """Where the body starts: at the first full row of data, or at rows with gaps just above it."""

    def is_data(index: int) -> bool:
        below_names = index > 0 and _is_all_names(rows[index - 1], profile)
        if index + 1 < len(rows) and not below_names and profile.counts_columns(rows[index]):
            return False
        return profile.is_data(rows[index].cells)

    full = (index for index, row in enumerate(rows) if has_two_numbers(row.cells))
    start = next(filter(is_data, full), None)
    if start is None:
        raise InputError("it needs two columns of numbers and a column of labels")
    while start and is_data(start - 1):
        start -= 1
    return start


def _is_all_names(row: TextRow, profile: RowProfile) -> bool:
    return len(row.cells) == profile.width and not any(map(is_number, row.cells))


def _header(
    above: list[TextRow], remarks: list[TextRow], profile: RowProfile, spaced: bool
) -> TextRow | None:
    def fits(row: TextRow) -> bool:
        # A title in a spaced file is split too, so there only the count of words tells.
        if spaced:
            return max(profile.width - 1, min(3, profile.width)) <= len(row.cells) <= profile.width
        return len(row.cells) >= min(3, profile.width) and sum(map(bool, row.cells)) >= 2

    def merit(row: TextRow) -> tuple[int, int, bool, int]:
        """Rows of units or types repeat themselves, and titles come first."""
        names = {cell.casefold() for cell in row.cells[: profile.width] if is_text(cell)}
        misfit = abs(len(row.cells) - profile.width)
        return len(names), -misfit, bool(names & LABEL_NAMES), row.line

    if numbered := list(filter(profile.counts_columns, above)):
        return numbered[-1]
    if candidates := list(filter(fits, above)):
        return max(candidates, key=merit)
    for line, cells, span in remarks[-1:]:  # NumPy writes its header as a comment
        if not cells[0] and len(cells) > profile.width:
            cells, span = cells[1:], span - 1
        if profile.width <= len(cells) <= profile.span and not any(map(is_number, cells)):
            return TextRow(line, cells, span)
    return None


def _trimmed(
    rows: list[TextRow], header: TextRow | None, profile: RowProfile
) -> tuple[list[TextRow], list[TextRow]]:
    """The body; and the footers, and the repeats of the header in files joined end to end."""
    end, names = len(rows), header.cells if header else None
    while end and profile.is_footer(rows[end - 1].cells):
        end -= 1
    body = [row for row in rows[:end] if row.cells != names]
    if not body:
        raise InputError("it has a header, but no rows")
    return body, [row for row in rows[:end] if row.cells == names] + rows[end:]


def _names(
    header: TextRow | None, body: list[TextRow], profile: RowProfile, spaced: bool
) -> list[str]:
    names, span = (header.cells, header.span) if header else ([], profile.span)
    if header and profile.counts_columns(header):  # from 0, they would clash with our numbers
        names = ["" if is_number(name) else name for name in names]
    if header and _starts_with_row_names(body):
        if span == profile.span - 1 and len(names) < profile.width:  # as R writes them
            names, span = [INDEX_NAME, *names], span + 1
        elif not header.cells[0]:  # as pandas does
            names = [INDEX_NAME, *names[1:]]
    width = max(len(names), *(len(row.cells) for row in body))
    model = next((row for row in (header, *body) if row and row.span == span), header or body[0])
    _require_even(body, span, max(len(names), profile.width), model, spaced)
    return names + [""] * (width - len(names))


def _starts_with_row_names(body: list[TextRow]) -> bool:
    firsts = [row.cells[0] for row in body]
    distinct = len(set(firsts)) == len(firsts)
    return distinct and all(cell.isdigit() or is_text(cell) for cell in firsts)


def _require_even(body: list[TextRow], span: int, width: int, model: TextRow, spaced: bool) -> None:
    """A row may fill a column that has no name, if the other rows leave room for it."""
    for row in body:
        if row.span > span and len(row.cells) > min(span, width):
            raise InputError(
                f"line {row.line} has {row.span} cells, but line {model.line} has {model.span}; "
                "name every column, and put quotes around a value that holds the separator"
            )
        # Of three columns each is needed, so a short row is skipped whichever it lacks.
        if spaced and 3 <= row.span < span:
            raise InputError(
                f"line {row.line} has {row.span} cells, but line {model.line} has {model.span}; "
                "write NA for a missing value, and put quotes around a value that holds a space"
            )


def _notes(
    header: TextRow | None, left_out: list[TextRow], body: list[TextRow], width: int
) -> list[str]:
    notes = [] if header else ["No header was found, so the columns are numbered."]
    if header and (left_out or any(map(is_number, header.cells))):
        notes.append(f"Line {header.line} was taken as the header.")
    if header and header.span < width:
        notes.append("The header is one name short, so the first column was taken as an index.")
    if left_out:
        notes.append(f"Left out as titles or comments: {lines_listed(left_out)}.")
    if short := [row for row in body if 3 <= row.span < width]:
        notes.append(
            f"Cells are missing, and were taken to be the last ones, on {lines_listed(short)}."
        )
    return notes
