"""However a table is saved, it gives the same rows."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erm_gui.tables.choosing import choose
from erm_gui.tables.reading import read_table

NAMES = [("x1", "x2", "y"), ("Größe", "Länge", "Art"), ("durée", "prix_€", "réussi")]
LABELS = [
    ("0", "1"),
    ("-1", "+1"),
    ("0.0", "1.0"),
    ("-1.0e+00", "1.0e+00"),
    ("false", "true"),
    ("no", "yes"),
    ("échec", "succès"),
]
PREAMBLES = [[], ["Measurements"], ["Lab results, spring term (week 3 of 12)", ""], ["# 1, 2; 3"]]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]

values = st.integers(-(10**7), 10**7).map(lambda whole: whole / 1000)


@st.composite
def tables(draw):
    """Only the label has two values, and some number shows which mark is the decimal one."""
    rows = draw(st.lists(st.tuples(values, values, st.integers(0, 1)), max_size=8))
    return draw(st.permutations([*rows, (0.5, -2.25, 0), (3.0, 0.125, 1), (-7.75, 40.0, 1)]))


@st.composite
def saved(draw, rows):
    """The file, and the names of its features if it has a header."""

    def pick(*options):
        return draw(st.sampled_from(options))

    separator = pick(",", ", ", ";", "\t", " ", "    ")
    quote = pick("", '"')
    mark = pick(".", ",") if quote or "," not in separator else "."
    names, labels, write = pick(None, *NAMES), pick(*LABELS), pick(repr, "{:.7e}".format)
    lines = [
        [write(x1), write(x2), pick(str.lower, str.upper, str.title)(labels[label])]
        for x1, x2, label in rows
    ]
    lines = [[cell.replace(".", mark) for cell in line] for line in lines]
    lines = [list(names), *lines] if names else lines
    if pick(False, True):
        lines = [[label, x1, x2] for x1, x2, label in lines]
    if pick(False, True):
        index = ["id"] * bool(names) + [str(row + 1) for row in range(len(rows))]
        lines = [[first, *line] for first, line in zip(index, lines, strict=True)]
    texts = [separator.join(quote + cell + quote for cell in line) for line in lines]
    if pick(False, True):
        texts.insert(draw(st.integers(0, len(texts))), pick("", separator * 2))
    end = pick("\n", "\r\n", "\r")
    return (end.join(pick(*PREAMBLES) + texts) + pick("", end)).encode(pick(*ENCODINGS)), names


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("tables") / "saved.txt"


@given(rows=tables(), ways=st.data())
def test_a_saved_table_gives_its_rows_back(path, rows, ways):
    content, names = ways.draw(saved(rows))
    path.write_bytes(content)
    table = read_table(path)
    data = table.extract(choose(table))
    assert list(zip(data.x1, data.x2, data.labels, strict=True)) == rows
    assert data.skipped_rows == 0
    assert data.axis_names == names[:2] if names else data.axis_names[0].startswith("column")
