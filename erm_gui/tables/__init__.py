"""Tables of the user's own: reading them, and choosing their columns."""

from erm_gui.tables.choosing import choose
from erm_gui.tables.decoding import COMMON_ENCODINGS
from erm_gui.tables.examples import EXAMPLES, example_table
from erm_gui.tables.labels import default_positive, positive_notes
from erm_gui.tables.outline import ColumnChoice, TableOutline
from erm_gui.tables.reading import TABLE_PATTERNS, is_table, parse_table, read_table
from erm_gui.tables.table import ParsedTable

__all__ = [
    "COMMON_ENCODINGS",
    "EXAMPLES",
    "TABLE_PATTERNS",
    "ColumnChoice",
    "ParsedTable",
    "TableOutline",
    "choose",
    "default_positive",
    "example_table",
    "is_table",
    "parse_table",
    "positive_notes",
    "read_table",
]
