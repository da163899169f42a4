"""The survey of an xls workbook, whose records are as in [MS-XLS]."""

import io
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from struct import calcsize, unpack_from

from erm_gui.errors import InputError
from erm_gui.tables.formats.survey import SheetSurvey, require_span
from erm_gui.tables.rows import MAX_UNPACKED, UNPACKS_TOO_FAR

COMPOUND_START = bytes.fromhex("d0cf11e0a1b11ae1")
LOCKED = "it is locked with a password; save a copy without one"
MAX_TABLE_SECTORS = 2_000  # which list the others; a file of 50 MB needs 800
END, CONTINUED = 0x0A, 0x3C
SHEET, PASSWORD, STRINGS = 0x85, 0x2F, 0xFC  # of the whole book
DIMENSIONS, ROW = 0x200, 0x208
NUMBER, MANY_NUMBERS, SHARED_STRING = 0x203, 0xBD, 0xFD
CELLS = frozenset({NUMBER, MANY_NUMBERS, SHARED_STRING, 0x06, 0xD6, 0x204, 0x205, 0x27E})
HIDDEN_ROW = 0x20


def survey(content: bytes) -> list[SheetSurvey]:
    book = _workbook_stream(content)
    if any(kind == PASSWORD for kind, _ in _records(book, 0)):
        raise InputError(LOCKED)
    starts = [unpack_from("<I", data)[0] for kind, data in _records(book, 0) if kind == SHEET]
    if len(set(starts)) < len(starts):
        raise ValueError("two sheets in one place")
    sheets, earlier_cells, copied = [], 0, 0
    lengths = _string_lengths(book)
    for start in starts:
        sheets.append(sheet := SheetSurvey())
        height = width = 0
        for kind, data in _records(book, start):
            if kind in CELLS:
                row, column = unpack_from("<HH", data)
                if kind == MANY_NUMBERS:
                    column += len(data) // 6 - 2
                elif kind == SHARED_STRING:  # stored once, but copied into every cell that uses it
                    copied += lengths.get(unpack_from("<I", data, 6)[0], 0)
                height, width = max(height, row + 1), max(width, column + 1)
            elif kind == DIMENSIONS:  # for which the reader reserves room
                top, bottom, left, right = unpack_from("<2I2H" if len(data) > 10 else "<4H", data)
                require_span((bottom - top) % 2**32, (right - left) % 2**32)
            elif kind == ROW and data[12] & HIDDEN_ROW:
                (row,) = unpack_from("<H", data)
                sheet.hidden.append(range(row, row + 1))
        require_span(height, width, earlier_cells)
        earlier_cells += height * width
    if copied > MAX_UNPACKED:
        raise InputError(UNPACKS_TOO_FAR)
    return sheets


def _workbook_stream(content: bytes) -> bytes:
    """olefile believes the sizes that a file states, and would follow a loop that far."""
    from olefile import OleFileIO

    shift, *table_sectors = unpack_from("<H12xI16xI", content, 30)
    if shift not in (9, 12) or max(table_sectors) > MAX_TABLE_SECTORS:
        raise ValueError("the header states false sizes")
    with OleFileIO(io.BytesIO(content)) as container:
        if container.exists("EncryptedPackage"):
            raise InputError(LOCKED)
        name = "Workbook" if container.exists("Workbook") else "Book"
        small_streams = container.root.size  # type: ignore[union-attr]  # the stubs lack it
        if max(container.get_size(name), small_streams) > len(content):
            raise ValueError("the workbook is longer than its file")
        return container.openstream(name).read()


def _string_lengths(book: bytes) -> dict[int, int]:
    """A long string runs on into further records, each of which says anew how wide it is."""
    after = dropwhile(lambda record: record[0] != STRINGS, _records(book, 0))
    data, at = next(after, (STRINGS, b""))[1], 8
    parts = (part for _, part in takewhile(lambda record: record[0] == CONTINUED, after))
    lengths: dict[int, int] = {}
    while True:
        while at >= len(data):
            at, data = at - len(data), next(parts, b"")
            if not data:
                return lengths
        length, flags = unpack_from("<HB", data, at)
        lengths[len(lengths)] = length
        extras = "<" + ("H" if flags & 8 else "0s") + ("I" if flags & 4 else "0s")
        runs, phonetics = (size or 0 for size in unpack_from(extras, data, at + 3))
        at += 3 + calcsize(extras)
        while length > (fits := (len(data) - at) >> (flags & 1)):
            length, data, at = length - fits, next(parts, b""), 1
            flags = data[0]
        at += (length << (flags & 1)) + 4 * runs + phonetics


def _records(book: bytes, start: int) -> Iterator[tuple[int, bytes]]:
    while start + 4 <= len(book):
        kind, size = unpack_from("<HH", book, start)
        if kind == END:
            return
        yield kind, book[start + 4 : start + 4 + size]
        start += 4 + size
