"""What a table's rows of data look like, so that other lines can be told from them."""

import re
from collections import Counter

from erm_gui.errors import InputError
from erm_gui.tables.labels import LABEL_NAMES
from erm_gui.tables.numbers import has_two_numbers, is_gap, is_number, is_text
from erm_gui.tables.rows import TextRow

PROBE_ROWS = 200
TOTALS = frozenset({"total", "totals", "grand total", "sum"})

_YEAR = re.compile(r"(?:19|20)[0-9]{2}")


class RowProfile:
    def __init__(self, rows: list[TextRow]) -> None:
        spread = rows[:: len(rows) // PROBE_ROWS + 1]
        probe = [row for row in spread if has_two_numbers(row.cells)]
        self._probe = probe or [row for row in rows if has_two_numbers(row.cells)][:PROBE_ROWS]
        if not self._probe:
            raise InputError("it needs two columns of numbers, but no line has two numbers")
        self.width = _most_common([len(row.cells) for row in self._probe])
        self.span = _most_common([row.span for row in self._probe])
        typical = [row.cells for row in self._probe if len(row.cells) == self.width]
        columns = list(zip(*typical, strict=True))
        self._numeric = [sum(map(is_number, c)) > sum(map(is_text, c)) for c in columns]
        self._counts = [Counter(map(str.casefold, column)) for column in columns]

    def is_data(self, cells: list[str]) -> bool:
        """Whether more of its cells look like values than like names."""
        values = names = 0
        for cell, numeric, counts in zip(cells, self._numeric, self._counts, strict=False):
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

    def shares_a_value(self, cells: list[str]) -> bool:
        pairs = zip(cells, self._counts, strict=False)
        return any(not is_gap(cell) and counts[cell.casefold()] > 1 for cell, counts in pairs)

    def is_footer(self, cells: list[str]) -> bool:
        is_remark = is_text(cells[0]) if len(cells) == 1 else cells[0].casefold() in TOTALS
        return is_remark and not self.shares_a_value(cells[:1])

    def counts_columns(self, row: TextRow) -> bool:
        """Whether it is a header such as 0, 1, 2 or 0, 1, label, which pandas gives an array."""
        cells = row.cells[1:] if not row.cells[0] else row.cells
        if len(cells) < min(3, self.width) or cells[0] not in ("0", "1"):
            return False
        *counted, last = cells
        *expected, next_number = (str(int(cells[0]) + step) for step in range(len(cells)))
        if counted != expected:
            return False
        others = [each.cells for each in self._probe if each is not row]
        is_new = all(each[-1].casefold() != last.casefold() for each in others)
        if last != next_number:
            named = last.casefold() in LABEL_NAMES or (self._numeric[-1] and is_text(last))
            return is_new and named
        if cells[0] == "1":  # a likely first row of data too, unless 3 is no label
            return is_new and 2 * len({each[-1] for each in others}) <= len(others)
        return is_new or not any(all(c.lstrip("-").isdigit() for c in each) for each in others)

    def _has_new_label(self, cells: list[str]) -> bool:
        for cell, counts in zip(cells, self._counts, strict=True):
            own = counts[cell.casefold()]
            if is_text(cell) and own <= 1 and 2 * (len(counts) - own) <= counts.total() - own:
                return True
        return False


def _most_common(sizes: list[int]) -> int:
    counts = Counter(sizes)
    return max(counts, key=lambda size: (counts[size], size))
