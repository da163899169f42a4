"""How a table was read, so that a wrong guess or a skipped row cannot pass unseen."""

from erm_gui.reports.report import Report
from erm_gui.tables.data import TableData
from erm_gui.tables.labels import positive_notes
from erm_gui.tables.outline import ColumnChoice
from erm_gui.tables.table import ParsedTable


def table_report(
    table: ParsedTable, choice: ColumnChoice, data: TableData, positive_was_given: bool
) -> Report:
    (x1, x2), (zero, one) = data.axis_names, data.label_names
    label, rows, ones = table.columns[choice.label].name, len(data.labels), sum(data.labels)
    skipped = f"{data.skipped_rows:,} skipped for a missing value"
    label_notes = [] if positive_was_given else positive_notes(table.columns[choice.label].values)
    notes = table.notes + [f"{note} --positive chooses another." for note in label_notes]
    lines = [
        f"Rows:     {rows:,} used, {skipped if data.skipped_rows else 'none skipped'}",
        f"Features: {x1} and {x2}",
        f"Label:    {label}; positive is {one} ({ones:,}), negative is {zero} ({rows - ones:,})",
        *notes,
    ]
    fields = {
        "skipped_rows": data.skipped_rows,
        "columns": {"x1": x1, "x2": x2, "label": label},
        "positive": one,
        "notes": notes,
    }
    return Report("\n".join(lines), fields)
