"""Workbooks that no spreadsheet would write, for the tests of limits."""

import io
from struct import pack
from zipfile import ZIP_DEFLATED, ZipFile

from erm_gui.tables.formats import xls

BEGIN, SMALL_STREAM = 0x809, 4096
END_OF_CHAIN, TABLE_SECTOR, FREE = -2, -3, -1


def ods_file(rows):
    table = f'<table:table table:name="a">{rows}</table:table>'
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:spreadsheet>{table}</office:spreadsheet>",
        }
    )


def xls_record(kind, data=b""):
    return pack("<HH", kind, len(data)) + data


def xls_number(row, column, value):
    return xls_record(xls.NUMBER, pack("<3Hd", row, column, 0, value))


def xls_file(records, shared=b""):
    """One sheet of these records, after those that all sheets share."""
    book, sheet = (xls_record(BEGIN, pack("<HH12x", 0x600, kind)) for kind in (5, 16))
    end, name = xls_record(xls.END), b"\1\0a"
    start = len(book + shared + end + name) + 10
    book += xls_record(xls.SHEET, pack("<IH", start, 0) + name) + shared + end
    return compound_file((book + sheet + b"".join(records) + end).ljust(SMALL_STREAM, b"\0"))


def compound_file(stream, name="Workbook"):
    """Sectors of 4,096 bytes: one lists the chains, one the streams, and the rest hold ours."""

    def entry(name, kind, child, start, size):
        fields = 2 * len(name) + 2, kind, 1, FREE, FREE, child, start, size
        return pack("<64sH2B3i36xiQ", name.encode("utf-16-le"), *fields)

    count = -(-len(stream) // 4096)
    fields = 0x3E, 4, 0xFFFE, 12, 6, 1, 1, 1, 0, SMALL_STREAM, END_OF_CHAIN, 0, END_OF_CHAIN, 0, 0
    header = pack("<8s16x5H6x10i", xls.COMPOUND_START, *fields).ljust(512, b"\xff")
    chains = pack(f"<{count + 2}i", TABLE_SECTOR, END_OF_CHAIN, *range(3, count + 2), END_OF_CHAIN)
    streams = entry("Root Entry", 5, 1, END_OF_CHAIN, 0) + entry(name, 2, FREE, 2, len(stream))
    start = header.ljust(4096, b"\0") + chains.ljust(4096, b"\xff") + streams.ljust(4096, b"\0")
    return start + stream.ljust(4096 * count, b"\0")


def _zipped(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
