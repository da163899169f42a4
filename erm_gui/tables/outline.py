"""What a preview needs to know of a table, and what the user picks there."""

from typing import NamedTuple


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
