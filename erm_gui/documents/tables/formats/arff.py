"""Weka's ARFF, and KEEL's dialect of it.

scikit-learn's reader takes strings and sparse rows, which SciPy's refuses. It knows neither dates
nor KEEL's ranges, so it is given a plain header, and the cells stay text as in any other table.
"""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from erm_gui.documents.tables.layout import Layout
from erm_gui.documents.tables.rows import SPARE_ROWS, Row, require_size
from erm_gui.errors import InputError

_ATTRIBUTE = re.compile(r"""(?i)\s*@attribute\s+(?:'((?:\\.|[^'\\])*)'|"([^"]*)"|([^\s{]+))(.*)""")
_OUTPUT = re.compile(r"(?i)\s*@outputs?\s+(.*)")
_DATA = re.compile(r"(?i)\s*@data\b")
_KINDS = re.compile(r"\s*(\{.*\})")
_MARKS = re.compile("""['"{]""")


def recognizes(lines: list[str]) -> bool:
    return any(map(_ATTRIBUTE.match, islice(filter(_has_content, lines), SPARE_ROWS)))


def read(lines: list[str]) -> Layout:
    start = next((at for at, line in enumerate(lines, 1) if _DATA.match(line)), None)
    if start is None:
        raise InputError("it starts as an ARFF file does, but has no @data line")
    attributes = [found for line in lines[:start] if (found := _ATTRIBUTE.match(line))]
    names = [(found[1] or found[2] or found[3] or "").replace("\\'", "'") for found in attributes]
    data = {at: line for at, line in enumerate(lines[start:], start + 1) if _has_content(line)}
    if not (names and data):
        raise InputError("it has no rows below @data" if names else "it has no @attribute lines")
    if any(found[4].strip().lower() == "relational" for found in attributes):
        raise InputError("it has a relational attribute, so each row is a table and not a point")
    require_size(len(data), len(names))
    outputs = [found[1].strip() for line in lines[:start] if (found := _OUTPUT.match(line))]
    label = names.index(outputs[0]) if outputs and outputs[0] in names else None
    body = list(_rows([found[4] for found in attributes], data))
    return Layout(names, body, [], label=label, mark=".")


def _has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "%")


def _rows(types: list[str], data: dict[int, str]) -> Iterator[Row]:
    from sklearn.externals import _arff

    # What a sparse row leaves out is the first of an attribute's kinds, so only there they matter.
    is_sparse = any(line.lstrip().startswith("{") for line in data.values())
    kinds = (found[1] if is_sparse and (found := _KINDS.match(t)) else "string" for t in types)
    header = ["@relation r", *(f"@attribute a{at} {t}" for at, t in enumerate(kinds)), "@data"]
    place = "an @attribute line"
    try:
        text = chain(header, map(_plain, data.values()))
        records = _arff.load(text, return_type=_arff.DENSE_GEN)["data"]
        for line in data:
            place = f"line {line}"
            yield Row(line, [(value or "").strip() for value in next(records)], len(types))
    except _arff.BadDataFormat:
        raise InputError(
            f"{place} does not have one value for each of the {len(types):,} attributes"
        ) from None
    except _arff.BadNominalValue:
        raise InputError(f"{place} has a value that its @attribute line does not list") from None
    except (_arff.ArffException, csv.Error, ValueError, IndexError, StopIteration):
        raise InputError(
            f"{place} is not valid ARFF; look for a stray quote, or a space outside quotes"
        ) from None


def _plain(line: str) -> str:
    """Weka also takes a comment after the values, and spaces in place of commas."""
    if _MARKS.search(line):
        return line
    values = line.partition(" %")[0]
    return values if "," in values else ",".join(values.split())
