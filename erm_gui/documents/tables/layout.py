"""Telling a table's header and body from the titles and comments around them."""

import re
from collections import Counter
from typing import NamedTuple

from erm_gui.documents.tables.data import MAX_ROWS
from erm_gui.documents.tables.numbers import has_two_numbers, is_gap, is_number, is_text
from erm_gui.documents.tables.rows import TOO_LONG, Row, listed
from erm_gui.errors import InputError

PROBE_ROWS = 200
NOT_A_TABLE = "it needs two columns of numbers and a column of labels"

_COMMENT = re.compile(r"(?:#|%|//)+\s*")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")


class Layout(NamedTuple):
    names: list[str]  # one for each column; empty where it has none
    body: list[Row]
    notes: list[str]


class _Profile:
    """What the rows of data look like."""

    def __init__(self, rows: list[Row]) -> None:
        spread = rows[:: len(rows) // PROBE_ROWS + 1]
        self.probe = [row for row in spread if has_two_numbers(row.cells)]
        self.probe = self.probe or [row for row in rows if has_two_numbers(row.cells)][:PROBE_ROWS]
        if not self.probe:
            raise InputError(f"{NOT_A_TABLE}, but no line has two numbers")
        widths = Counter(len(row.cells) for row in self.probe)
        self.width = max(widths, key=lambda width: (widths[width], width))
        typical = [row.cells for row in self.probe if len(row.cells) == self.width]
        columns = list(zip(*typical, strict=True))
        self.numeric = [sum(map(is_number, c)) > sum(map(is_text, c)) for c in columns]
        self.counts = [Counter(map(str.casefold, column)) for column in columns]

    def is_data(self, cells: list[str]) -> bool:
        """Whether more of its cells look like values than like names."""
        values = names = 0
        for cell, numeric, counts in zip(cells, self.numeric, self.counts, strict=False):
            recurs = counts[cell.casefold()] > 1
            if is_gap(cell):
                continue
            if numeric and not is_number(cell):
                names += 1
            elif numeric:
                values += recurs or not _YEAR.fullmatch(cell)  # years often head columns
            else:
                values += recurs
        if values == names == 0:
            return len(cells) == self.width and not self._has_new_label(cells)
        return values > names

    def _has_new_label(self, cells: list[str]) -> bool:
        return any(
            is_text(cell) and counts[cell.casefold()] <= 1 and 2 * len(counts) <= counts.total()
            for cell, counts in zip(cells, self.counts, strict=True)
        )

    def numbers_columns(self, row: Row) -> bool:
        """Whether it is the header 0, 1, 2, … that pandas gives an array."""
        cells = row.cells[1:] if not row.cells[0] else row.cells
        if len(cells) < 3 or cells != [str(index) for index in range(len(cells))]:
            return False
        others = [each.cells for each in self.probe if each is not row]
        whole = any(all(cell.lstrip("-").isdigit() for cell in each) for each in others)
        return not whole or all(each[-1] != cells[-1] for each in others)


def lay_out(rows: list[Row], spaced: bool) -> Layout:
    """`spaced`: only spaces separate the cells, so that an empty one leaves no trace."""
    if not rows:
        raise InputError("it is empty")
    rows, comments = _without_comments(rows)
    profile = _Profile(rows)
    start = _start(rows, profile)
    above, body = rows[:start], rows[start:]
    remarks = [_uncommented(row) for row in comments if row.line < body[0].line]
    header = _header(above, remarks, profile, spaced)
    names = header.cells if header else []
    ignored = [row for row in above + comments if not header or row.line != header.line]
    while len(body[-1].cells) == 1 and profile.numeric[0] and is_text(body[-1].cells[0]):
        ignored.append(body.pop())
    ignored += [row for row in body if row.cells == names]  # as in files joined end to end
    body = [row for row in body if row.cells != names]
    if len(body) > MAX_ROWS:
        raise InputError(TOO_LONG)

    if header and profile.numbers_columns(header):
        names = [""] * len(names)
    elif len(names) == profile.width - 1 and _starts_with_row_names(body):
        names = ["", *names]  # as R writes them
    _require_even(body, len(names) or profile.width, header, spaced)
    notes = [] if header else ["No header was found, so the columns are numbered."]
    if header and (ignored or not any(names)):
        notes.append(f"Line {header.line} was taken as the header.")
    if ignored:
        lines = listed(map(str, sorted(row.line for row in ignored)), 8)
        notes.append(f"Left out as titles or comments: line{'s' * (len(ignored) > 1)} {lines}.")
    return Layout(names or [""] * profile.width, body, notes)


def _without_comments(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    marked = [row for row in rows if _COMMENT.match(row.cells[0]) and not is_gap(row.cells[0])]
    lines = {row.line for row in marked}
    plain = [row for row in rows if row.line not in lines]
    if marked and not any(has_two_numbers(row.cells) for row in plain):
        return rows, []  # the sign belongs to the values, as in #1, #2
    return plain, marked


def _uncommented(row: Row) -> Row:
    first = _COMMENT.sub("", row.cells[0], count=1)
    return Row(row.line, [first, *row.cells[1:]])


def _start(rows: list[Row], profile: _Profile) -> int:
    """Where the body starts: at the first full row of data, or at rows with gaps just above it."""
    full = (
        index
        for index, row in enumerate(rows)
        if has_two_numbers(row.cells)
        and profile.is_data(row.cells)
        and not (index + 1 < len(rows) and profile.numbers_columns(row))
    )
    start = next(full, None)
    if start is None:
        raise InputError(NOT_A_TABLE)
    while start and profile.is_data(rows[start - 1].cells):
        if profile.numbers_columns(rows[start - 1]):
            break
        start -= 1
    return start


def _header(above: list[Row], remarks: list[Row], profile: _Profile, spaced: bool) -> Row | None:
    def fits(row: Row) -> bool:
        # A title in a spaced file is split too, so there only the count of words tells.
        if spaced:
            return profile.width - 1 <= len(row.cells) <= profile.width and len(row.cells) >= 3
        return len(row.cells) >= min(3, profile.width) and sum(map(bool, row.cells)) >= 2

    def merit(row: Row) -> tuple[int, int, int]:
        """Rows of units or types come below the names, and repeat themselves."""
        names = len(set(filter(is_text, row.cells[: profile.width])))
        return names, -abs(len(row.cells) - profile.width), row.line if spaced else -row.line

    if numbered := list(filter(profile.numbers_columns, above)):
        return numbered[-1]
    if candidates := list(filter(fits, above)):
        return max(candidates, key=merit)
    for line, cells in remarks[-1:]:  # NumPy writes its header as a comment
        cells = cells[1:] if not cells[0] and len(cells) > profile.width else cells
        if len(cells) == profile.width and not profile.is_data(cells):
            return Row(line, cells)
    return None


def _starts_with_row_names(body: list[Row]) -> bool:
    firsts = [row.cells[0] for row in body]
    distinct = len(set(firsts)) == len(firsts)
    return distinct and all(cell.isdigit() or not is_number(cell) for cell in firsts)


def _require_even(body: list[Row], width: int, header: Row | None, spaced: bool) -> None:
    if width < 3:
        raise InputError(f"{NOT_A_TABLE}, but it has only {width} columns")
    model = f"the header on line {header.line} has" if header else "most lines have"
    for line, cells in body:
        if len(cells) > width:
            raise InputError(
                f"line {line} has {len(cells)} cells, but {model} {width}; "
                "name every column, and put quotes around a value that holds the separator"
            )
        # Of three columns each is needed, so a short row is skipped whichever it lacks.
        if spaced and 3 <= len(cells) < width:
            raise InputError(
                f"line {line} has {len(cells)} cells, but {model} {width}; "
                "write NA for the missing value, since spaces cannot show which it is"
            )
