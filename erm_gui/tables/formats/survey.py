"""What is learned of a sheet before calamine reads it.

calamine aborts the process if memory runs out, so each format is first held to the limits. That
pass also finds what calamine does not report.
"""

from dataclasses import dataclass, field

from erm_gui.errors import InputError
from erm_gui.tables.rows import MAX_CELLS

Corners = tuple[tuple[int, int], tuple[int, int]]  # the first and the last (row, column)


@dataclass
class SheetSurvey:
    """Rows and columns count from 0."""

    hidden: list[range] = field(default_factory=list)  # rows
    merged: list[Corners] | None = None  # only for ods, of which calamine does not report them


def require_span(height: int, width: int, others: int = 0) -> None:
    """The reader holds the whole rectangle around the filled cells, beside `others` cells."""
    if height * width > MAX_CELLS:
        raise InputError(
            f"a sheet spans {height:,} rows and {width:,} columns; the limit is {MAX_CELLS:,} cells"
        )
    if height * width + others > MAX_CELLS:
        raise InputError(f"its sheets span more than {MAX_CELLS:,} cells, which is the limit")
