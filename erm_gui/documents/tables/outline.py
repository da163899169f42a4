"""What a preview needs to know of a table, and what the user picks there."""

from typing import NamedTuple


class Choice(NamedTuple):
    """Columns count from 0."""

    x1: int
    x2: int
    label: int
    positive: str


class ColumnOutline(NamedTuple):
    name: str
    numeric: bool
    values: tuple[str, ...]  # as labels; empty if there are too many


class Outline(NamedTuple):
    name: str
    row_count: int
    columns: list[ColumnOutline]
    first_rows: list[list[str]]
    notes: list[str]  # what was assumed
    guess: Choice
