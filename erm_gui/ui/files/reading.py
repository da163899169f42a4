"""Reading a file, as work for a worker."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from os.path import exists
from pathlib import Path
from time import monotonic_ns

from erm_gui.documents.scene_file import Document, read_document
from erm_gui.errors import InputError
from erm_gui.tables.data import TableData
from erm_gui.tables.examples import example_table
from erm_gui.tables.outline import ColumnChoice, TableOutline
from erm_gui.tables.reading import TABLE_PATTERNS, parse_table, read_table
from erm_gui.tables.table import ParsedTable

LARGE_BYTES = 200_000
ANY_TABLE = " ".join(dict.fromkeys(" ".join(TABLE_PATTERNS.values()).split()))
FORMAT_FILTERS = [f"{kind} ({patterns})" for kind, patterns in TABLE_PATTERNS.items()]


@dataclass(frozen=True)
class Origin:
    """A file, the name of an example, or else pasted text."""

    path: Path | None = None
    example: str = ""
    text: str = ""
    encoding: str | None = None
    label_file: Path | None = None
    asked: int = field(default_factory=monotonic_ns)  # the file may have changed since last time

    def asked_again(self) -> "Origin":
        return replace(self, asked=monotonic_ns())


def is_large(path: Path) -> bool:
    """Whether reading it would hold up the window."""
    return exists(path) and path.stat().st_size > LARGE_BYTES


def document(origin: Origin) -> Document | InputError:
    assert origin.path
    try:
        return read_document(origin.path)
    except InputError as error:
        return error


def outline(origin: Origin) -> TableOutline | InputError:
    try:
        return _table(origin).outline()
    except InputError as error:
        return error


def extract(origin: Origin, choice: ColumnChoice) -> TableData | InputError:
    try:
        return _table(origin).extract(choice)
    except InputError as error:
        return error


@lru_cache(maxsize=1)
def _table(origin: Origin) -> ParsedTable:
    if origin.path:
        return read_table(origin.path, origin.encoding, origin.label_file)
    if origin.example:
        return example_table(origin.example)
    return parse_table(origin.text, "Pasted table", origin.encoding, origin.label_file)
