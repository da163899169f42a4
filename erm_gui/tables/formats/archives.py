"""The zip files that xlsx, ods and npz are."""

import io
import zipfile
import zlib

from erm_gui.errors import InputError
from erm_gui.tables.rows import MAX_UNPACKED, UNPACKS_TOO_FAR

ZIP_START = b"PK\x03\x04"
ZIP_FAULTS = (
    *(zipfile.BadZipFile, zlib.error),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def opened(content: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise InputError(UNPACKS_TOO_FAR)
    return archive


def unpacked(archive: zipfile.ZipFile, name: str) -> bytes:
    entry = archive.getinfo(name)
    with archive.open(entry) as file:
        return file.read(entry.file_size)  # no more, even if that size is false
