"""Reading a table, as work for a worker: the window hears only of the small results."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from time import monotonic_ns

from erm_gui.documents.tables import Choice, Outline, Table, example_table, parse_table, read_table
from erm_gui.documents.tables.data import TableData
from erm_gui.errors import InputError


@dataclass(frozen=True)
class Origin:
    """A file, the name of an example, or else pasted text."""

    path: Path | None = None
    example: str = ""
    text: str = ""
    asked: int = field(default_factory=monotonic_ns)  # the file may have changed since last time


def outline(origin: Origin) -> Outline | InputError:
    try:
        return _table(origin).outline()
    except InputError as error:
        return error


def extract(origin: Origin, choice: Choice) -> TableData | InputError:
    try:
        return _table(origin).extract(choice)
    except InputError as error:
        return error


@lru_cache(maxsize=1)
def _table(origin: Origin) -> Table:
    if origin.path:
        return read_table(origin.path)
    return (
        example_table(origin.example)
        if origin.example
        else parse_table(origin.text, "Pasted table")
    )
