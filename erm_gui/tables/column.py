"""One column, read as numbers or as labels."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, islice, pairwise

from erm_gui.errors import InputError
from erm_gui.tables.labels import LabelKey, label_key, shown
from erm_gui.tables.numbers import UNITS, evident_mark, is_gap, is_number, number, reads_two_ways
from erm_gui.tables.rows import TextRow, quoted
from erm_gui.theory.sample import LARGEST_COORDINATE

MAX_VALUES = 50
PROBE_CELLS = 200
INDEX_NAMES = frozenset({"#", "id", "index", "idx", "row", "rownames", "no", "nr", "unnamed: 0"})

NOT_A_NUMBER = "{cell} in {column} is not a number; correct it, or empty it to skip the row"
TOO_LARGE = "{cell} in {column} is larger than {limit:g}, which is the limit"
OTHER_UNIT = "{cell} in {column} is not in the same unit as {first} above it"
OTHER_MARK = {
    ".": "{cell} in {column} does not use the decimal point, as other rows do",
    ",": "{cell} in {column} does not use the decimal comma, as other rows do",
}
TWO_READINGS = (
    "{cell} in {column} could mean {whole} or {decimal}; "
    "use one decimal mark throughout, and no separator of thousands"
)

_ID = re.compile(r"(?i:^id[\W_]|[\W_]id$)|[a-z]I[Dd]$|^I[Dd][A-Z][a-z]")  # but not "acid"


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: str
    body: list[TextRow]
    usual_mark: str | None  # the table's decimal mark, if it shows one
    semicolons: bool  # between the cells

    @property
    def name(self) -> str:
        return " ".join(self.heading.split()) or f"column {self.index + 1}"

    @cached_property
    def cells(self) -> list[str]:
        at = self.index
        return [cells[at] if at < len(cells) else "" for _, cells, _ in self.body]

    @cached_property
    def numeric(self) -> bool:
        """Mostly numbers. A slip among them is reported when the column is used."""
        probe = list(islice(filterfalse(is_gap, self.cells), PROBE_CELLS))
        return bool(probe) and 2 * sum(map(is_number, probe)) >= len(probe)

    @property
    def is_called_an_id(self) -> bool:
        name = self.heading.rstrip(".")
        return name.casefold() in INDEX_NAMES or bool(_ID.search(name))

    @cached_property
    def is_index(self) -> bool:
        """Whether it only numbers or names the rows."""
        cells = self.cells
        if self.is_called_an_id:
            return len(set(cells)) == len(cells)
        if self.index or not all(cell.isdecimal() and len(cell) < 19 for cell in cells):
            return False
        steps = {int(after) - int(before) for before, after in pairwise(cells)}
        return steps == {1} and int(cells[0]) <= 1

    @cached_property
    def values(self) -> tuple[str, ...]:
        """Its distinct labels in order, or none if there are too many."""
        found: dict[LabelKey, str] = {}
        for cell in dict.fromkeys(self.cells):
            if (key := self.key(cell)) and key not in found:
                found[key] = shown(key, cell)
                if len(found) > MAX_VALUES:
                    return ()
        return tuple(found[key] for key in sorted(found))

    def key(self, cell: str) -> LabelKey | None:
        if is_gap(cell) and self._has_numbered_labels:
            return None
        return label_key(cell, self.usual_mark or ".")

    @cached_property
    def _has_numbered_labels(self) -> bool:
        """Among 0 and 1 a dash is a gap, but beside + it is a label."""
        labels = set(filterfalse(is_gap, set(self.cells)))
        return len(labels) >= 2 and all(map(is_number, labels))

    def numbers(self, rows: list[int]) -> tuple[float, ...]:
        """Its values in these rows, none of which has a gap here."""
        own_mark = evident_mark(self.cells)
        mark = own_mark or self.usual_mark
        values = tuple(self._number(row, mark) for row in rows)
        if not mark or mark != (self.usual_mark or mark):
            self._require_one_reading(rows, mark)
        units = [self._unit(row) for row in rows]
        for row, unit in zip(rows, units, strict=True):
            if unit != units[0]:
                raise self._error(row, OTHER_UNIT, first=quoted(self.cells[rows[0]]))
        return values

    def _require_one_reading(self, rows: list[int], mark: str | None) -> None:
        """For when nothing shows the decimal mark, or this column and its table disagree."""
        # Without other evidence a point is a decimal point, except as in 950;1.200.
        hundreds = self.semicolons and any(len(c) == 3 and c.isdigit() for c in self.cells)
        for row in rows:
            cell = self.cells[row]
            if reads_two_ways(cell) and (mark or hundreds or "," in cell):
                whole, decimal = cell.replace(",", "").replace(".", ""), cell.replace(",", ".")
                raise self._error(row, TWO_READINGS, whole=whole, decimal=decimal)

    def _unit(self, row: int) -> str:
        return next((unit for unit in UNITS if unit in self.cells[row]), "")

    def _number(self, row: int, mark: str | None) -> float:
        cell = self.cells[row]
        value = number(cell, mark or ".")
        if value is None and mark and is_number(cell):
            raise self._error(row, OTHER_MARK[mark])
        if value is None:
            raise self._error(row, NOT_A_NUMBER)
        if abs(value) > LARGEST_COORDINATE:
            raise self._error(row, TOO_LARGE, limit=LARGEST_COORDINATE)
        return value

    def _error(self, row: int, template: str, **facts: object) -> InputError:
        sentence = template.format(cell=quoted(self.cells[row]), column=quoted(self.name), **facts)
        return InputError(f"line {self.body[row].line}: {sentence}")
