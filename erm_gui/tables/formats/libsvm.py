"""LIBSVM's rows of `label index:value index:value`."""

import io
import re
from itertools import islice

from erm_gui.errors import InputError
from erm_gui.tables.formats.arrays import cells_of
from erm_gui.tables.layout import TableLayout
from erm_gui.tables.rows import MAX_COLUMNS, TextRow, require_size

PROBE_LINES = 20

_RECORD = re.compile(r"\s*[-+]?\w[\w.,+-]*+(?:\s++(?:qid|[0-9]++):[^\s#:,;]++)++\s*+(?:#.*)?\s*")


def recognizes(lines: list[str]) -> bool:
    probe = list(islice(filter(_has_content, lines), PROBE_LINES))
    return 0 < len(probe) <= 2 * sum(bool(_RECORD.fullmatch(line)) for line in probe)


def read(lines: list[str]) -> TableLayout:
    places = [at for at, line in enumerate(lines, 1) if _has_content(line)]
    require_size(len(places), 1)  # before the slow import
    from sklearn.datasets import load_svmlight_file

    file = io.BytesIO("".join(lines).encode(errors="replace"))
    try:
        features, labels = load_svmlight_file(file, zero_based=True)
    except (ValueError, OverflowError) as error:
        line = file.getvalue().count(b"\n", 0, file.tell() - 1) + 1
        raise InputError(
            f"line {line} has an index above {MAX_COLUMNS:,}, which is the limit on columns"
            if isinstance(error, OverflowError)
            else f"line {line} is not LIBSVM's one number as the label, "
            "followed by index:value with rising indices"
        ) from None
    first = 0 if (features.indices == 0).any() else 1
    require_size(len(places), features.shape[1] - first + 1)
    names = [f"feature {index}" for index in range(first, features.shape[1])]
    rows = zip(places, cells_of(features[:, first:].toarray()), cells_of(labels), strict=True)
    body = [TextRow(line, x + y, len(x) + 1) for line, x, y in rows]
    return TableLayout([*names, "label"], body, [], label=len(names), mark=".")


def _has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")
