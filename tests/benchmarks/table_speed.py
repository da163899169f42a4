from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import openpyxl

from erm_gui.tables.choosing import choose
from erm_gui.tables.reading import read_table
from tests.benchmarks.measuring import in_turns, ms, row


def write_csv(path, records):
    path.write_text("".join(",".join(map(str, record)) + "\n" for record in records))


def write_xlsx(path, records):
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for record in records:
        sheet.append(record)
    book.save(path)


def load(path):
    table = read_table(path)
    return table.outline(), table.extract(choose(table))


def rows():
    points = np.random.default_rng(0).normal(size=(100_000, 2)).tolist()
    records = [("x1", "x2", "label"), *((x, y, int(x > y)) for x, y in points)]
    with TemporaryDirectory() as folder:
        for kind, write in (("csv", write_csv), ("xlsx", write_xlsx)):
            paths = {count: Path(folder, f"{count}.{kind}") for count in (100_000, 10_000)}
            for count, path in paths.items():
                write(path, records[: count + 1])
            large, small = in_turns(3, *(partial(load, path) for path in paths.values()))
            yield row(f"{kind}, 100,000 rows vs 10,000", ms(large, small), large / small, "≤", 15)
