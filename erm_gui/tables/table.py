"""A table that has been read, before its columns are chosen."""

from collections.abc import Iterator
from contextlib import contextmanager

from erm_gui.errors import InputError
from erm_gui.tables.column import MAX_VALUES, Column
from erm_gui.tables.data import TableData
from erm_gui.tables.labels import label_key, shown
from erm_gui.tables.layout import TableLayout
from erm_gui.tables.numbers import evident_mark, is_gap, is_number, reads_two_ways
from erm_gui.tables.outline import ColumnChoice, TableOutline, guess
from erm_gui.tables.rows import listed, quoted

PREVIEW_ROWS = 30
PROBE_CELLS = 50_000


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Puts the table's name before any complaint."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


class ParsedTable:
    def __init__(
        self,
        name: str,
        layout: TableLayout,
        credit: str = "",
        suggestion: ColumnChoice | None = None,
    ) -> None:
        self.name, self.credit, self._suggestion = name, credit, suggestion
        names, self._body, notes, label, mark, semicolons, self.guessed_encoding = layout
        probe = self._body[:: len(self._body) * len(names) // PROBE_CELLS + 1]
        cells = [cell for row in probe for cell in row.cells]
        mark, mark_notes = (mark, []) if mark else _decimal_mark(cells, semicolons)
        self.notes = notes + mark_notes
        self.columns = [
            Column(at, name, self._body, mark, semicolons) for at, name in enumerate(names)
        ]
        self.label = None if label is None else self.columns[label]  # if the file names one
        if sum(column.numeric for column in self.columns if column is not self.label) < 2:
            raise InputError("it has fewer than two columns of numbers")
        if len(names) < 3:
            raise InputError(
                "it has only 2 columns, and needs a third of labels; "
                "if the labels are in a file of their own, add it (in a command, with --label-file)"
            )

    def outline(self) -> TableOutline:
        width = len(self.columns)
        return TableOutline(
            self.name,
            [column.name for column in self.columns],
            [column.values for column in self.columns],
            [cells + [""] * (width - len(cells)) for _, cells, _ in self._body[:PREVIEW_ROWS]],
            self.notes,
            self._suggestion or guess(self.columns, self.label),
        )

    def extract(self, choice: ColumnChoice) -> TableData:
        """Rows that lack one of the three values are skipped and counted."""
        with naming(self.name):
            if len(set(choice[:3])) < 3:
                raise InputError("the two features and the label must be three different columns")
            x1, x2, label = (self.columns[index] for index in choice[:3])
            keys = {cell: label.key(cell) for cell in dict.fromkeys(label.cells)}
            spellings = {key: cell for cell, key in reversed(keys.items()) if key}
            positive = label_key(choice.positive)
            if not spellings:
                raise InputError(f"the label column, {quoted(label.name)}, is empty")
            if positive is None and len(spellings) > MAX_VALUES:
                raise InputError(
                    f"{quoted(label.name)} has more than {MAX_VALUES} values; choose another label"
                )
            if positive is None or positive not in spellings:
                values = listed(quoted(shown(key, spellings[key])) for key in sorted(spellings))
                raise InputError(
                    f"{quoted(label.name)} has no value {quoted(choice.positive)}; it has: {values}"
                )
            needed = enumerate(zip(x1.cells, x2.cells, label.cells, strict=True))
            rows = [row for row, (a, b, y) in needed if keys[y] and not (is_gap(a) or is_gap(b))]
            if not rows:
                raise InputError("every row lacks a value in one of the chosen columns")
            one = shown(positive, spellings.pop(positive))
            zero = shown(*spellings.popitem()) if len(spellings) == 1 else f"not {one}"
            return TableData(
                axis_names=(x1.name, x2.name),
                label_names=(zero, one),
                x1=x1.numbers(rows),
                x2=x2.numbers(rows),
                labels=tuple(1 if keys[label.cells[row]] == positive else 0 for row in rows),
                skipped_rows=len(self._body) - len(rows),
                credit=self.credit,
            )


def _decimal_mark(cells: list[str], semicolons: bool) -> tuple[str | None, list[str]]:
    """The mark, if the table shows it, and notes on any reading that is not the plain one."""
    mark = evident_mark(cells)
    doubtful = "".join(filter(is_number, filter(reads_two_ways, cells)))
    # Spreadsheets write semicolons just where the comma is the decimal mark.
    if not mark and semicolons and "," in doubtful and "." not in doubtful:
        mark = ","
    notes = {
        "Commas in numbers were read as decimal commas.": mark == ",",
        "Points in numbers were read as separators of thousands.": mark == "," and "." in doubtful,
        "Commas in numbers were read as separators of thousands.": mark == "." and "," in doubtful,
        "Points in numbers were read as decimal points.": semicolons and not mark and doubtful,
    }
    return mark, [note for note, applies in notes.items() if applies]
