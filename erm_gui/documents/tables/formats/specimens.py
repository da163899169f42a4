"""One small table in every format, so that an installation can try its readers."""

import io
from collections.abc import Iterable, Mapping, Sequence
from struct import pack
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from erm_gui.documents.tables.formats import xls
from erm_gui.documents.tables.formats.compound_file import COMPOUND_START, SMALL_STREAM

ROWS = ((0.5, 0, 0), (1.5, 1, 1), (2.5, 4, 0), (3.5, 9, 1))
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
END_OF_CHAIN, TABLE_SECTOR, FREE = -2, -3, -1


def specimens(rows: Sequence[tuple[float, float, int]] = ROWS) -> dict[str, bytes]:
    """The content of each file, by its name."""
    from scipy.io import savemat

    def lines(pattern: str) -> str:
        return "".join(pattern.format(*row) for row in rows)

    matrix, npy, npz, mat = np.array(rows), io.BytesIO(), io.BytesIO(), io.BytesIO()
    np.save(npy, matrix)
    np.savez_compressed(npz, X=matrix[:, :2], y=matrix[:, 2])
    variables = {"X": matrix[:, :2], "y": matrix[:, 2]}
    savemat(mat, variables, do_compression=True)  # type: ignore[arg-type]  # it takes a file too
    arff = "@relation r\n@attribute a real\n@attribute b real\n@attribute y {0,1}\n@data\n"
    ods_cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    return {
        "table.csv": ("Höhe;b;y\n" + lines("{};{};{}\n").replace(".", ",")).encode("cp1252"),
        "table.xlsx": xlsx_file(lines(f"<row>{'<c><v>{}</v></c>' * 3}</row>")),
        "table.xls": xls_file(
            xls_number(row, column, value) for (row, column), value in np.ndenumerate(matrix)
        ),
        "table.ods": ods_file(lines(f"<table:table-row>{ods_cell * 3}</table:table-row>")),
        "table.arff": (arff + lines("{},{},{}\n")).encode(),
        "table.libsvm": lines("{2} 1:{0} 2:{1}\n").encode(),
        "table.mat": mat.getvalue(),
        "table.npy": npy.getvalue(),
        "table.npz": npz.getvalue(),
    }


def xlsx_file(rows: str) -> bytes:
    def link(kind: str, target: str) -> str:
        attributes = f'Id="a" Target="{target}" Type="{RELATION}/{kind}"'
        return f"<Relationships><Relationship {attributes}/></Relationships>"

    sheets = '<sheets><sheet name="a" r:id="a"/></sheets>'
    return _zipped(
        {
            "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{RELATION}">{sheets}</workbook>',
            "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/a.xml"),
            "xl/worksheets/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def ods_file(rows: str) -> bytes:
    table = f'<table:table table:name="a">{rows}</table:table>'
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:spreadsheet>{table}</office:spreadsheet>",
        }
    )


def xls_record(kind: int, data: bytes = b"") -> bytes:
    return pack("<HH", kind, len(data)) + data


def xls_number(row: int, column: int, value: float) -> bytes:
    return xls_record(xls.NUMBER, pack("<3Hd", row, column, 0, value))


def xls_file(records: Iterable[bytes], shared: bytes = b"") -> bytes:
    """One sheet of these records, after those that all sheets share."""
    book, sheet = (xls_record(xls.BEGIN, pack("<HH12x", 0x600, kind)) for kind in (5, 16))
    end, name = xls_record(xls.END), b"\1\0a"
    start = len(book + shared + end + name) + 10
    book += xls_record(xls.SHEET, pack("<IH", start, 0) + name) + shared + end
    return _compound((book + sheet + b"".join(records) + end).ljust(SMALL_STREAM, b"\0"))


def _compound(stream: bytes) -> bytes:
    """Sectors of 4,096 bytes: one lists the chains, one the streams, and the rest hold ours."""

    def entry(name: str, kind: int, child: int, start: int, size: int) -> bytes:
        fields = 2 * len(name) + 2, kind, 1, FREE, FREE, child, start, size
        return pack("<64sH2B3i36xiQ", name.encode("utf-16-le"), *fields)

    count = -(-len(stream) // 4096)
    fields = 0x3E, 4, 0xFFFE, 12, 6, 1, 1, 1, 0, SMALL_STREAM, END_OF_CHAIN, 0, END_OF_CHAIN, 0, 0
    header = pack("<8s16x5H6x10i", COMPOUND_START, *fields).ljust(512, b"\xff")
    chains = pack(f"<{count + 2}i", TABLE_SECTOR, END_OF_CHAIN, *range(3, count + 2), END_OF_CHAIN)
    streams = entry("Root Entry", 5, 1, END_OF_CHAIN, 0) + entry(
        "Workbook", 2, FREE, 2, len(stream)
    )
    start = header.ljust(4096, b"\0") + chains.ljust(4096, b"\xff") + streams.ljust(4096, b"\0")
    return start + stream.ljust(4096 * count, b"\0")


def _zipped(parts: Mapping[str, str]) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
