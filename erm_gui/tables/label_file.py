"""Labels that are kept apart from their features, in the same order."""

from erm_gui.errors import InputError
from erm_gui.tables.labels import LABEL_NAMES
from erm_gui.tables.layout import TableLayout
from erm_gui.tables.numbers import is_number, is_text
from erm_gui.tables.rows import SPACES, RawTable, TextRow, quoted
from erm_gui.words.phrases import counted


def with_labels(table: TableLayout, found: RawTable | TableLayout, file_name: str) -> TableLayout:
    """The table, with the labels as its last column."""
    name, labels = _from_cells(found, table) if isinstance(found, RawTable) else _from_layout(found)
    if len(labels) != len(table.body):
        found_count, wanted = counted(len(labels), "label"), counted(len(table.body), "row")
        raise InputError(
            f"it has {found_count} under the name {quoted(name)}, but the table has {wanted}; "
            "write NA for a missing label"
            if name
            else f"it has {found_count}, but the table has {wanted}; "
            "write NA for a missing label, and a word for a header"
        )
    width = len(table.names)
    body = [
        TextRow(line, [*cells, *[""] * (width - len(cells)), label], width + 1)
        for (line, cells, _), label in zip(table.body, labels, strict=True)
    ]
    source = f"The labels are from {quoted(file_name)}."
    notes = [*table.notes, source, *(f"{file_name}: {note}" for note in found.notes)]
    names, encoding = [*table.names, name or "label"], found.guessed_encoding
    return table._replace(
        names=names, body=body, notes=notes, label=width, guessed_encoding=encoding
    )


def _from_layout(found: TableLayout) -> tuple[str, list[str]]:
    if len(found.body) == 1:
        return "", found.body[0].cells
    if found.label is None and len(found.names) > 1:
        raise _too_wide(len(found.names))
    at = found.label or 0
    return found.names[at], [row.cells[at] for row in found.body]


def _from_cells(found: RawTable, table: TableLayout) -> tuple[str, list[str]]:
    rows = [row.cells for row in found.rows if not row.cells[0].startswith("# ")]
    if _is_keyed(rows, table):
        start, labels = len(rows) - len(table.body), ["".join(cells[1:]) for cells in rows]
        return labels[0] if start and is_text(labels[0]) else "", labels[start:]
    if len(rows) == 1:
        labels = rows[0]
    elif found.separator == SPACES and not any(is_number(c[0]) for c in rows if len(c) > 1):
        labels = [" ".join(cells) for cells in rows]  # such as "not spam"
    elif (width := max(map(len, rows), default=1)) > 1:
        raise _too_wide(width)
    else:
        labels = [cells[0] for cells in rows]
    return (labels[0], labels[1:]) if _has_header(labels, len(table.body)) else ("", labels)


def _is_keyed(rows: list[list[str]], table: TableLayout) -> bool:
    """Whether each label stands beside its row's id, as pandas writes it."""
    ids = [row.cells[0] for row in table.body]
    keys = [cells[0] for cells in rows]
    return ids in (keys, keys[1:]) and max(map(len, rows)) == 2


def _has_header(labels: list[str], row_count: int) -> bool:
    if len(labels) < 2 or not is_text(labels[0]) or labels[0] in labels[1:]:
        return False
    is_a_name = labels[0].casefold() in LABEL_NAMES or not any(map(is_text, labels[1:]))
    return is_a_name or len(labels) > row_count


def _too_wide(width: int) -> InputError:
    return InputError(
        f"it has {width:,} columns; a file of labels needs one, "
        "or two of which the first repeats the table's first column"
    )
