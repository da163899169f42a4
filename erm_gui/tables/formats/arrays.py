"""A table made of a file's named arrays, such as X and y."""

import re
from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from erm_gui.errors import InputError
from erm_gui.tables.labels import LABEL_NAMES
from erm_gui.tables.layout import TableLayout
from erm_gui.tables.rows import TextRow, listed, quoted, require_size

Array = NDArray[Any]
ArrayShape = tuple[int, ...]


def layout_of(shapes: dict[str, ArrayShape], load: Callable[[str], Array]) -> TableLayout:
    """An array is loaded only if it is used, and its shape is within the limits."""
    first, *beside = _chosen(shapes)
    count = prod(shapes[beside[0]]) if beside else _as_grid(shapes[first])[0]
    if not count:
        raise InputError("it is empty")
    require_size(count, prod(shapes[first]) // count + len(beside))
    main, notes = load(first), []
    if main.ndim == 2 and len(main) != count:
        main = main.T
        if main.shape[1] > 1:
            notes.append(f"Each column of {quoted(first)} was taken as a row.")
    blocks = [cells_of(main), *(cells_of(load(name).ravel()) for name in beside)]
    width = len(blocks[0][0])
    names = [*(main.dtype.names or ([first] if width == 1 else [""] * width)), *beside]
    body = [
        TextRow(line, [cell for part in parts for cell in part], len(names))
        for line, parts in enumerate(zip(*blocks, strict=True), 1)
    ]
    if len(shapes) > 1 + len(beside):
        used = listed(map(quoted, [first, *beside]), 8)
        notes.append(f"Of {len(shapes):,} arrays, only these were read: {used}.")
    has_labels = width > 1 and len(beside) == 1 and _is_called_labels(beside[0])
    return TableLayout(names, body, notes, label=width if has_labels else None, mark=".")


def cells_of(array: Array) -> list[list[str]]:
    if array.dtype.names:
        columns = [_texts(array[name].reshape(len(array))) for name in array.dtype.names]
        return np.column_stack(columns).tolist()
    return _texts(array.reshape(len(array), -1)).tolist()


def _texts(array: Array) -> Array:
    """Equal cells share one string, which keeps a wide table of zeros small."""
    if array.dtype.kind not in "biufUSTM":
        raise InputError(f"it holds {array.dtype.name} values, which are not real numbers or words")
    values, places = np.unique(array, return_inverse=True)
    if array.dtype.kind == "S":
        values = np.char.decode(values, "utf-8", "backslashreplace")  # unlike words stay unlike
    # Python would give a float32 digits that it never had.
    plain = values.astype(str) if array.dtype.kind == "M" or array.itemsize < 8 else values
    texts = [str(value).strip() for value in plain.tolist()]
    return np.array(texts, dtype=object)[places].reshape(array.shape)


def _chosen(shapes: dict[str, ArrayShape]) -> list[str]:
    """X, or else the first matrix, with the vectors that fit it; failing that, vectors alone."""
    grids = {name: _as_grid(shape) for name, shape in shapes.items() if 1 <= len(shape) <= 2}
    vectors = {name: rows for name, (rows, columns) in grids.items() if columns == 1 and rows > 1}
    matrices = [name for name, grid in grids.items() if min(grid) > 1]
    if not (matrices or vectors):
        held = listed((f"{quoted(n)} ({'×'.join(map(str, s))})" for n, s in shapes.items()), 8)
        needs = f"it needs a matrix with a row for each point, but has {held}"
        raise InputError(needs if shapes else "it is empty")
    if not matrices:
        return [name for name, rows in vectors.items() if rows == max(vectors.values())]
    first = max(matrices, key=lambda name: (name.lower() == "x", "train" in name.lower()))
    partner = first.lower().replace("x", "y", 1)
    if named := [name for name in grids if name != first and name.lower() == partner]:
        if vectors.get(named[0]) not in grids[first]:
            raise InputError(f"{quoted(named[0])} needs one label for each row of {quoted(first)}")
        return [first, named[0]]
    down, across = ([name for name in vectors if vectors[name] == side] for side in grids[first])
    labels = [name for name in down + across if _is_called_labels(name)]
    return [first, *(labels[:1] or down)]


def _is_called_labels(name: str) -> bool:
    """As y, labels and y_train are."""
    words = re.findall("[A-Z]?[a-z]*", name)
    return any({word.lower(), word.lower().removesuffix("s")} & LABEL_NAMES for word in words)


def _as_grid(shape: ArrayShape) -> tuple[int, int]:
    """A vector is a column, whichever way it was saved."""
    return (prod(shape), 1) if len(shape) == 1 or 1 in shape else (shape[0], shape[1])
