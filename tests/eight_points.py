"""The same eight points in many files. A line gets two of them wrong, and a rectangle none."""

from erm_gui.storage.bundled import RESOURCES

INSIDE = [(2.5, 2.5), (2.6, 3.1), (3.2, 2.7)]
AROUND = [(1.1, 1.2), (4.4, 1.3), (1.2, 4.5), (4.6, 4.7), (2.9, 5.2)]
ROWS = [(*point, int(point in INSIDE)) for point in INSIDE + AROUND]
IDS = [70412, 70033, 70987, 70250, 70618, 70129, 70774, 70506]
YES_NO = "是是是否否否否否"


def text(header, pattern="{0},{1},{2}", extra="11100000", encoding="utf-8"):
    """{0} to {2} are a row, and {3} is its share of `extra`."""
    lines = (pattern.format(*row, each) + "\n" for row, each in zip(ROWS, extra, strict=True))
    return (header + "".join(lines)).encode(encoding)


def arff(kinds, features=("length", "width")):
    attributes = "".join(f"@attribute {name} numeric\n" for name in features)
    return f"@relation toy\n{attributes}@attribute kind {{{kinds}}}\n@data\n"


SPECIMENS = {path.name: path.read_bytes() for path in sorted(RESOURCES.glob("self-test/table.*"))}
FILES = SPECIMENS | {
    "two-classes.arff": text(arff("0,1")),
    "four-classes.arff": text(arff("1,2,3,4"), "{0},{1},{3}", "11122334"),
    "trees.arff": text(
        arff("oak,elm,ash", ("length", "width", "depth")),
        "{0},{1},{0}1,{3}",
        ["oak"] * 3 + ["elm"] * 3 + ["ash"] * 2,
    ),
    "x.txt": text("", "{0} {1}"),
    "y.txt": text("", "{2}"),
    "markdown.txt": text("| length | width | kind |\n|---:|---:|---:|\n", "| {0} | {1} | {2} |"),
    "gbk.csv": text("长度,宽度,成熟\n", "{0},{1},{3}", YES_NO, "gbk"),
    "utf-8.csv": text("长度,宽度,成熟\n", "{0},{1},{3}", YES_NO),
    "russian.csv": text("длина,ширина,спелый\n", "{0},{1},{3}", ["да"] * 3 + ["нет"] * 5),
    "id-column.csv": text("CustomerID,length,width,kind\n", "{3},{0},{1},{2}", IDS),
}
