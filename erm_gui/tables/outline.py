"""What a preview needs to know of a table, and what the user picks there."""

from typing import NamedTuple

from erm_gui.tables.column import Column
from erm_gui.tables.labels import LABEL_NAMES, default_positive


class ColumnChoice(NamedTuple):
    """Columns count from 0."""

    x1: int
    x2: int
    label: int
    positive: str


class TableOutline(NamedTuple):
    name: str
    column_names: list[str]
    column_values: list[tuple[str, ...]]  # as labels; empty where there are too many
    first_rows: list[list[str]]
    notes: list[str]  # what was assumed
    guess: ColumnChoice


def guess(columns: list[Column], named: Column | None) -> ColumnChoice:
    """A first choice, for the user to correct. The file itself calls `named` the label."""
    numeric = [column for column in columns if column.numeric]
    spare = [column for column in columns if len(numeric) > 2 or not column.numeric]
    label = named if named and named.values else max(spare, key=_as_label)
    features = sorted((column for column in numeric if column is not label), key=_as_feature)
    x1, x2 = sorted(column.index for column in features[:2])
    return ColumnChoice(x1, x2, label.index, default_positive(label.values))


def _as_label(column: Column) -> tuple[bool, bool, bool, int, int]:
    count = len(column.values)
    named = column.name.casefold() in LABEL_NAMES and 2 * count <= len(column.cells)
    return count >= 2, named and count <= 10, not column.is_index, -count, column.index


def _as_feature(column: Column) -> tuple[bool, bool]:
    return column.is_index or column.is_called_an_id, 1 <= len(column.values) <= 2
