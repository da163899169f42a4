"""NumPy's .npy and .npz. Nothing is ever unpickled."""

import io
from collections.abc import Callable
from math import prod
from tokenize import TokenError
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy

from erm_gui.errors import InputError
from erm_gui.tables.formats.archives import ZIP_FAULTS, ZIP_START, opened
from erm_gui.tables.formats.arrays import Array, ArrayShape, layout_of
from erm_gui.tables.layout import TableLayout
from erm_gui.tables.rows import MAX_UNPACKED, UNPACKS_TOO_FAR, quoted, require_size

NPY_START = b"\x93NUMPY"


def recognizes(content: bytes) -> bool:
    """A zip file names its first part at byte 30."""
    name_end = 30 + int.from_bytes(content[26:28], "little")
    is_npz = content.startswith(ZIP_START) and content[30:name_end].endswith(b".npy")
    return is_npz or content.startswith(NPY_START)


def read(content: bytes) -> TableLayout:
    try:
        if content.startswith(NPY_START):
            return _layout(["array"], lambda _: io.BytesIO(content))
        with opened(content) as archive:
            names = [name[:-4] for name in archive.namelist() if name.endswith(".npy")]
            return _layout(names, lambda name: archive.open(f"{name}.npy"))
    except InputError:
        raise
    except (*ZIP_FAULTS, SyntaxError, TokenError, TypeError):
        raise InputError("it is a damaged NumPy file") from None


def _layout(names: list[str], open_array: Callable[[str], IO[bytes]]) -> TableLayout:
    def header(name: str) -> tuple[ArrayShape, np.dtype[Any]]:
        with open_array(name) as file:
            is_first_version = npy.read_magic(file) == (1, 0)
            read = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
            shape, _, dtype = read(file)
        return shape, dtype

    def load(name: str) -> Array:
        shape, dtype = headers[name]
        if dtype.hasobject:
            raise InputError(
                f"{quoted(name)} holds pickled Python objects, which are not safe to open; "
                "save it with astype(float) or astype(str)"
            )
        if prod(shape) * dtype.itemsize > MAX_UNPACKED:
            raise InputError(UNPACKS_TOO_FAR)
        if dtype.names:
            require_size(prod(shape), len(dtype.names))
        with open_array(name) as file:
            return npy.read_array(file, allow_pickle=False)

    headers = {name: header(name) for name in names}
    # A pickled dict has no shape, and would be passed over with a wrong cause.
    if all(dtype.hasobject for _, dtype in headers.values()):
        load(names[0])
    return layout_of({name: shape for name, (shape, _) in headers.items()}, load)
