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
# Numbers say little about a language, so an open choice would often garble the few names.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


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
    from charset_normalizer import from_bytes

    match = from_bytes(content, cp_isolation=ENCODINGS, threshold=10).best()
    if match is None or re.search("[\x00-\x08]", text := str(match)):
        raise InputError("it is neither text nor an xlsx workbook; save it as CSV UTF-8 or xlsx")
    return text


def _from_text(text: str, name: str) -> Table:
    rows, delimiter = split(text.replace("\ufeff", "").rstrip("\x1a"))
    # Spreadsheets write semicolons just where the comma is the decimal mark.
    return Table(name, lay_out(rows, delimiter == SPACES), "," if delimiter == ";" else None)
