"""From a file, or pasted text, to a table."""

import re
from pathlib import Path

from erm_gui.documents.tables.delimited import SPACES, split
from erm_gui.documents.tables.layout import lay_out
from erm_gui.documents.tables.rows import MAX_BYTES, TOO_LARGE
from erm_gui.documents.tables.table import Table, naming
from erm_gui.documents.tables.workbook import sheet_rows
from erm_gui.errors import InputError

DOCUMENT_SUFFIXES = (".json", ".ermlab")
# Without a byte-order mark, the first that fits. Guessing by statistics garbles valid UTF-8 here,
# since a table of numbers says little about its language.
ENCODINGS = ["utf-8", "cp1252", "mac-roman"]


def is_table(path: Path) -> bool:
    """False for the app's JSON documents. An unreadable file is left for its reader to report."""
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        return False
    try:
        if not path.is_file():  # peeking would use up a pipe
            return True
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return not file.read(4096).lstrip().startswith("{")
    except OSError:
        return True


def read_table(path: Path) -> Table:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    with naming(path.name):
        if len(content) > MAX_BYTES:
            raise InputError(TOO_LARGE)
        if not content.startswith(b"PK\x03\x04"):
            return _from_text(_decoded(content), path.name)
        rows, notes = sheet_rows(content)
        layout = lay_out(rows, spaced=False)
        return Table(path.name, layout._replace(notes=notes + layout.notes))


def parse_table(text: str, name: str) -> Table:
    with naming(name):
        if len(text) > MAX_BYTES:
            raise InputError(TOO_LARGE)
        return _from_text(text, name)


def _decoded(content: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup
    if text is None or re.search("[\x00-\x08]", text):
        raise InputError("it is neither text nor an xlsx workbook; save it as CSV UTF-8 or xlsx")
    return text


def _from_text(text: str, name: str) -> Table:
    rows, delimiter = split(text.replace("\ufeff", "").rstrip("\x1a"))
    return Table(name, lay_out(rows, delimiter == SPACES), semicolons=delimiter == ";")
