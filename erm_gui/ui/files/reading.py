"""Reading a file, as work for a worker."""

from dataclasses import dataclass, field
from functools import lru_cache
from os.path import exists
from pathlib import Path
from time import monotonic_ns

from erm_gui.documents.lesson import Lesson
from erm_gui.documents.scene import Scene
from erm_gui.documents.scene_file import read_document
from erm_gui.documents.source import Source
from erm_gui.documents.tables import Choice, Outline, Table, example_table, parse_table, read_table
from erm_gui.documents.tables.data import TableData
from erm_gui.errors import InputError

LARGE_BYTES = 200_000


@dataclass(frozen=True)
class Origin:
    """A file, the name of an example, or else pasted text."""

    path: Path | None = None
    example: str = ""
    text: str = ""
    asked: int = field(default_factory=monotonic_ns)  # the file may have changed since last time


def is_large(path: Path) -> bool:
    """Whether reading it would hold up the window."""
    return exists(path) and path.stat().st_size > LARGE_BYTES


def document(origin: Origin) -> Scene | Lesson | Source | InputError:
    assert origin.path
    try:
        return read_document(origin.path)
    except InputError as error:
        return error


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
