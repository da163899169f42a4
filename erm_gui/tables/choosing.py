"""Choosing columns from a command's flags. What the table leaves open is never guessed."""

from erm_gui.errors import InputError
from erm_gui.tables.column import MAX_VALUES, Column
from erm_gui.tables.labels import default_positive, positive_notes
from erm_gui.tables.outline import ColumnChoice
from erm_gui.tables.rows import listed, quoted
from erm_gui.tables.table import ParsedTable, naming

MAX_NUMBERED_KINDS = 10


def choose(
    table: ParsedTable,
    x1: str | None = None,
    x2: str | None = None,
    label: str | None = None,
    positive: str | None = None,
) -> ColumnChoice:
    """Columns are given by name, or by number from 1."""
    with naming(table.name):
        first, second, labels = (
            None if text is None else _find(table.columns, flag, text)
            for flag, text in (("--x1", x1), ("--x2", x2), ("--label", label))
        )
        if not labels and table.label not in (first, second):
            labels = table.label
        free = [column for column in table.columns if column not in (first, second, labels)]
        wanted = [flag for flag, column in (("--x1", first), ("--x2", second)) if not column]
        labels = labels or _label(free, len(wanted))
        features = _features([column for column in free if column is not labels], wanted)
        first, second = first or features.pop(0), second or features.pop(0)
        value = _positive(labels, table.guessed_encoding) if positive is None else positive
        return ColumnChoice(first.index, second.index, labels.index, value)


def _find(columns: list[Column], flag: str, text: str) -> Column:
    text = text.strip()
    matches = [column for column in columns if column.name == text] or [
        column for column in columns if column.name.casefold() == text.casefold()
    ]
    number = text.casefold().removeprefix("column ")
    if not matches or text.isdecimal():
        matches += [c for c in columns if str(c.index + 1) == number and c not in matches]
    if len(matches) > 1:
        places = listed(f"'column {each.index + 1}'" for each in matches)
        raise InputError(f"{flag} {quoted(text)} fits several columns; write one of: {places}")
    if not matches:
        raise InputError(f"{flag} {quoted(text)} is not a column; choose from: {_menu(columns)}")
    return matches[0]


def _label(free: list[Column], features_wanted: int) -> Column:
    useful = [column for column in free if any(column.cells) and not column.is_index]
    candidates = useful if len(useful) > features_wanted else free
    has_spare_columns = len(candidates) > features_wanted + 1
    if sum(column.numeric for column in candidates) <= features_wanted:
        candidates = [column for column in candidates if not column.numeric] or candidates
    # Beside a column of several kinds, such as species, one of two values need not be the label.
    likely = [
        column
        for column in candidates
        if len(column.values) == 2
        or (_has_kinds(column) and (has_spare_columns or not column.numeric))
    ]
    for found in (candidates, likely):
        if len(found) == 1:
            return found[0]
    raise InputError(f"choose the label column with --label, from: {_menu(free)}")


def _has_kinds(column: Column) -> bool:
    most = MAX_NUMBERED_KINDS if column.numeric else MAX_VALUES
    return 2 <= len(column.values) <= min(most, len(column.cells) / 2)


def _features(free: list[Column], flags: list[str]) -> list[Column]:
    numeric = [column for column in free if column.numeric]
    for candidates in (numeric, [column for column in numeric if not column.is_index]):
        if len(candidates) == len(flags) or not flags:
            return candidates
    if len(numeric) < len(flags):
        raise InputError("it needs two columns of numbers besides the label")
    if len(flags) == 1:
        raise InputError(f"choose the other feature with {flags[0]}, from: {_menu(numeric)}")
    raise InputError(f"choose the features with --x1 and --x2, from: {_menu(numeric)}")


def _positive(label: Column, guessed_encoding: str) -> str:
    if len(label.values) == 2:
        garbled = any(2 * sum(map(str.isascii, word)) <= len(word) for word in label.values)
        if guessed_encoding and garbled and positive_notes(label.values):
            raise InputError(
                f"it is not UTF-8, and its labels were read as {guessed_encoding}: "
                f"{listed(map(quoted, label.values))}; name its encoding with --encoding"
            )
        return default_positive(label.values)
    name, values = quoted(label.name), listed(map(quoted, label.values))
    if values:
        raise InputError(f"choose the positive value of {name} with --positive, from: {values}")
    if any(map(label.key, label.cells)):
        raise InputError(f"{name} has more than {MAX_VALUES} values; choose one with --positive")
    raise InputError(f"the label column, {name}, is empty")


def _menu(columns: list[Column]) -> str:
    return listed(f"{each.index + 1} {quoted(each.heading or each.name)}" for each in columns)
