"""From a file, or pasted text, to a table. A file's content tells its format."""

from pathlib import Path

from erm_gui.errors import InputError
from erm_gui.tables.decoding import GUESSED, decoded
from erm_gui.tables.formats import arff, delimited, libsvm, matlab, numpy_files, workbook
from erm_gui.tables.label_file import with_labels
from erm_gui.tables.layout import TableLayout, lay_out
from erm_gui.tables.rows import MAX_BYTES, TOO_LARGE, RawTable
from erm_gui.tables.table import ParsedTable, naming

DOCUMENT_SUFFIXES = (".json", ".ermlab")
TABLE_PATTERNS = {
    "Delimited text": "*.csv *.tsv *.tab *.txt *.dat *.data *.dta *.md",
    "Workbooks": "*.xlsx *.xls *.ods",
    "ARFF, KEEL and LIBSVM": "*.arff *.dat *.libsvm *.svm *.svmlight",
    "MATLAB and NumPy": "*.mat *.npy *.npz",
}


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


def read_table(
    path: Path, encoding: str | None = None, label_file: Path | None = None
) -> ParsedTable:
    """The encoding is that of both files, where they are text."""
    found = _from_file(path, encoding, columns_needed=2 if label_file else 3)
    return _table(path.name, found, encoding, label_file)


def parse_table(
    text: str, name: str, encoding: str | None = None, label_file: Path | None = None
) -> ParsedTable:
    with naming(name):
        if len(text) > MAX_BYTES:
            raise InputError(TOO_LARGE)
        found = _from_text(text)
    return _table(name, found, encoding, label_file)


def _table(
    name: str, found: RawTable | TableLayout, encoding: str | None, label_file: Path | None
) -> ParsedTable:
    with naming(name):
        layout = lay_out(found) if isinstance(found, RawTable) else found
    if label_file:
        labels = _from_file(label_file, encoding, columns_needed=1)
        with naming(label_file.name):
            layout = with_labels(layout, labels, label_file.name)
    with naming(name):
        return ParsedTable(name, layout)


def _from_file(path: Path, encoding: str | None, columns_needed: int) -> RawTable | TableLayout:
    """Text and sheets give cells, among which the table is yet to be found."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    with naming(path.name):
        if len(content) > MAX_BYTES:
            raise InputError(TOO_LARGE)
        if numpy_files.recognizes(content):
            return numpy_files.read(content)
        if workbook.recognizes(content):
            return workbook.read(content, columns_needed)
        if matlab.recognizes(content, path.suffix):
            return matlab.read(content)
        text, read_as = decoded(content, encoding)
        found = _from_text(text)
    note = (
        f"The file is not UTF-8, and was read as {GUESSED.get(read_as, read_as.upper())}. "
        "If words look wrong, name its encoding (in a command, with --encoding)."
    )
    notes = [note, *found.notes] if read_as else found.notes
    return found._replace(notes=notes, guessed_encoding=GUESSED.get(read_as, ""))


def _from_text(text: str) -> RawTable | TableLayout:
    text = text.replace("\ufeff", "").rstrip("\x1a")
    lines = delimited.lines_of(text)
    if arff.recognizes(lines):
        return arff.read(lines)
    if libsvm.recognizes(lines):
        return libsvm.read(lines)
    return delimited.read(lines)
