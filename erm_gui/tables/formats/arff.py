"""Weka's ARFF, and KEEL's dialect of it. SciPy's reader refuses strings and sparse rows."""

import re
from collections.abc import Iterator
from itertools import islice

from erm_gui.errors import InputError
from erm_gui.tables.layout import TableLayout
from erm_gui.tables.rows import SPARE_ROWS, TextRow, require_size

INVALID = "line {line} is not valid ARFF; look for a stray quote or brace"
ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}

_ATTRIBUTE = re.compile(r"""(?i)\s*@attribute\s+(?:'((?:\\.|[^'\\])*)'|"([^"]*)"|([^\s{]+))(.*)""")
_OUTPUT = re.compile(r"(?i)\s*@outputs?\s+(.*)")
_DATA = re.compile(r"(?i)\s*@data\b")
_KINDS = re.compile(r"\s*\{(.*)\}")
_PLACE = re.compile("[0-9]{1,9}")
_VALUE = re.compile(
    r"""'((?:\\.|[^'\\])*+)' | "((?:\\.|[^"\\])*+)"
    | ([^\s,'"{}%][^\s,'"{}]* | [{}])  # spaces part values as commas do
    | (?<![^,])(?=\s*(?:,|$))  # an empty one
    | ([%'"].*)  # a comment, or a quote that is never closed""",
    re.VERBOSE,
)


def recognizes(lines: list[str]) -> bool:
    return any(map(_ATTRIBUTE.match, islice(filter(_has_content, lines), SPARE_ROWS)))


def read(lines: list[str]) -> TableLayout:
    start = next((at for at, line in enumerate(lines, 1) if _DATA.match(line)), None)
    if start is None:
        raise InputError("it starts as an ARFF file does, but has no @data line")
    declared = {at: m for at, line in enumerate(lines[:start], 1) if (m := _ATTRIBUTE.match(line))}
    names = [
        _unescaped(found[1] or "") or found[2] or found[3] or "" for found in declared.values()
    ]
    types = {at: found[4] for at, found in declared.items()}
    data = {at: line for at, line in enumerate(lines[start:], start + 1) if _has_content(line)}
    if not (names and data):
        raise InputError("it has no rows below @data" if names else "it has no @attribute lines")
    if any(each.strip().lower() == "relational" for each in types.values()):
        raise InputError("it has a relational attribute, so each row is a table and not a point")
    require_size(len(data), len(names))
    outputs = [found[1].strip() for line in lines[:start] if (found := _OUTPUT.match(line))]
    label = names.index(outputs[0]) if outputs and outputs[0] in names else None
    return TableLayout(names, list(_rows(types, data)), [], label=label, mark=".")


def _has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "%")


def _rows(types: dict[int, str], data: dict[int, str]) -> Iterator[TextRow]:
    """Both are by line. What a sparse row leaves out is 0, or the first of an attribute's kinds."""
    kinds: list[list[str]] = []
    for line, text in data.items():
        if text.lstrip().startswith("{"):
            kinds = kinds or [_kinds(*each) for each in types.items()]
            cells = _unfolded(line, _values(line, text), kinds)
        else:
            cells = _values(line, text)
        if len(cells) != len(types):
            raise InputError(
                f"line {line} does not have one value for each of the {len(types):,} attributes"
            )
        yield TextRow(line, cells, len(types))


def _kinds(line: int, declared: str) -> list[str]:
    return _values(line, found[1]) if (found := _KINDS.match(declared)) else []


def _unfolded(line: int, values: list[str], kinds: list[list[str]]) -> list[str]:
    places = values[1:-1:2]
    if values[-1] != "}" or len(values) % 2 or not all(map(_PLACE.fullmatch, places)):
        raise InputError(INVALID.format(line=line))
    cells = [each[0] if each else "0" for each in kinds]
    for at, value in zip(map(int, places), values[2::2], strict=True):
        if at >= len(kinds):
            raise InputError(f"line {line} has the index {at:,}, which no attribute has")
        if kinds[at] and value != "?" and value not in kinds[at]:
            raise InputError(f"line {line} has a value that its @attribute line does not list")
        cells[at] = value
    return cells


def _values(line: int, text: str) -> list[str]:
    values = []
    for single, double, bare, rest in _VALUE.findall(text.strip()):
        if rest.startswith("%"):
            break
        if rest:
            raise InputError(INVALID.format(line=line))
        values.append(bare or _unescaped(single or double).strip())
    return values


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: ESCAPES.get(found[1], found[1]), text)
