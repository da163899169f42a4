"""MATLAB's .mat, up to version 7."""

import io
import struct
import warnings
import zlib
from typing import Any

import numpy as np

from erm_gui.errors import InputError
from erm_gui.tables.formats.arrays import Array, layout_of
from erm_gui.tables.layout import TableLayout
from erm_gui.tables.rows import MAX_UNPACKED, UNPACKS_TOO_FAR, quoted

HEADER_BYTES = 128
COMPRESSED = 15  # the type of a variable that zlib has packed
PIECE_BYTES = 2**14
SAVE_AGAIN = "save it again with save('-v7', 'data.mat', 'X', 'y')"
NOT_ARRAYS = ("struct", "object", "function", "opaque", "unknown")


def recognizes(content: bytes, suffix: str) -> bool:
    """Version 4 has no signature, and Octave's own text format would pass for a table."""
    is_unsigned = b"\0" in content[:4] or content.startswith(b"# Created by Octave")
    is_signed = content[124:HEADER_BYTES] in (b"\0\1IM", b"\1\0MI", b"\0\2IM")
    return is_signed or (is_unsigned and suffix.lower() == ".mat")


def read(content: bytes) -> TableLayout:
    if content.startswith(b"#"):
        raise InputError(f"it is in Octave's text format; {SAVE_AGAIN}")
    try:
        with warnings.catch_warnings(action="ignore"):
            return _layout(content)
    except InputError:
        raise
    except NotImplementedError:
        raise InputError(f"it is a version 7.3 MAT-file; {SAVE_AGAIN}") from None
    except Exception:  # SciPy meets a damaged file with errors of a dozen kinds
        raise InputError(f"it is damaged, or holds MATLAB objects; {SAVE_AGAIN}") from None


def _layout(content: bytes) -> TableLayout:
    from scipy.io import loadmat, whosmat

    file: Any = io.BytesIO(content)  # SciPy's stubs know only of paths

    def load(name: str) -> Array:
        array = loadmat(file, variable_names=[name])[name]
        if not isinstance(array, np.ndarray):  # but sparse
            return array.tocoo().toarray()
        return _words(array, name) if array.dtype.hasobject else array

    _require_modest(content)
    variables = [each for each in whosmat(file) if not each[0].startswith("__")]
    shapes = {name: shape for name, shape, kind in variables if kind not in NOT_ARRAYS}
    if variables and not shapes:
        raise InputError(f"it holds only structs or objects, and no plain matrix; {SAVE_AGAIN}")
    return layout_of(shapes, load)


def _words(cells: Array, name: str) -> Array:
    """A cell array, as MATLAB keeps the names of classes."""
    if any(cell.size > 1 or cell.dtype.hasobject for cell in cells.flat):
        raise InputError(f"{quoted(name)} needs one word or number in each cell")
    words = [str(cell.item()) if cell.size else "" for cell in cells.flat]
    return np.array(words, dtype=np.dtypes.StringDType()).reshape(cells.shape)


def _require_modest(content: bytes) -> None:
    """A variable does not say truly how far it unpacks, so that is counted."""
    order = {b"IM": "<", b"MI": ">"}.get(content[126:HEADER_BYTES])
    start, total = HEADER_BYTES, 0
    while order and start + 8 <= len(content):
        kind, size = struct.unpack_from(f"{order}II", content, start)
        packed, start = content[start + 8 : start + 8 + size], start + 8 + size
        if not size:
            return
        if kind == COMPRESSED:
            stream = zlib.decompressobj()
            for at in range(0, len(packed), PIECE_BYTES):
                total += len(stream.decompress(packed[at : at + PIECE_BYTES]))
                if total > MAX_UNPACKED:
                    raise InputError(UNPACKS_TOO_FAR)
