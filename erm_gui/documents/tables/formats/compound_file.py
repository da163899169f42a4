"""The container of an xls workbook, as in [MS-CFB]."""

from collections.abc import Sequence
from struct import iter_unpack, unpack_from

from erm_gui.errors import InputError

COMPOUND_START = bytes.fromhex("d0cf11e0a1b11ae1")
LAST_SECTOR = 0xFFFFFFFA
SMALL_STREAM, SMALL_SECTOR = 4096, 64
LOCKED = "it is locked with a password; save a copy without one"


def workbook_stream(content: bytes) -> bytes:
    (shift,) = unpack_from("<H", content, 30)
    size = {9: 512, 12: 4096}[shift]
    directory, _, _, small_table, _, more = unpack_from("<6I", content, 48)
    sectors, places = _cut(content[size:], size), _numbers(content[76:512])
    while more < LAST_SECTOR:
        *found, more = _numbers(sectors[more])
        places += found
        if len(places) > len(sectors) + size:
            raise ValueError("a chain of sectors never ends")
    table = _numbers(b"".join(sectors[at] for at in places if at < LAST_SECTOR))
    entries = _cut(_chain(sectors, table, directory), 128)
    streams = {
        entry[:64].decode("utf-16-le", "replace").split("\0")[0]: unpack_from("<II", entry, 116)
        for entry in entries
    }
    if "EncryptedPackage" in streams:
        raise InputError(LOCKED)
    start, length = streams.get("Workbook") or streams["Book"]
    if length < SMALL_STREAM:
        small = _chain(sectors, table, unpack_from("<I", entries[0], 116)[0])
        sectors, table = _cut(small, SMALL_SECTOR), _numbers(_chain(sectors, table, small_table))
    if length > len(content):
        raise ValueError("the workbook is longer than its file")
    return _chain(sectors, table, start)[:length]


def _chain(sectors: Sequence[bytes], table: Sequence[int], at: int) -> bytes:
    parts = []
    while at < LAST_SECTOR:
        parts.append(sectors[at])
        at = table[at]
        if len(parts) > len(sectors):
            raise ValueError("a chain of sectors never ends")
    return b"".join(parts)


def _cut(content: bytes, size: int) -> list[bytes]:
    return [content[at : at + size] for at in range(0, len(content), size)]


def _numbers(content: bytes) -> list[int]:
    return [number for (number,) in iter_unpack("<I", content)]
