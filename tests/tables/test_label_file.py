import numpy as np
import openpyxl
import pytest

from erm_gui.errors import InputError
from erm_gui.tables.choosing import choose
from erm_gui.tables.reading import read_table

FEATURES = "1.5 2\n3 4.25\n5 6\n7 8\n"
LABELS = "0\n1\n1\n0\n"
ROWS = [(1.5, 2, 0), (3, 4.25, 1), (5, 6, 1), (7, 8, 0)]
WITH_IDS = ",a,b\n7,1.5,2\n2,3,4.25\n9,5,6\n4,7,8\n"


@pytest.fixture
def read(tmp_path):
    def read(features=FEATURES, labels=LABELS):
        (tmp_path / "x.txt").write_text(features)
        if isinstance(labels, str):
            (tmp_path / "y.txt").write_text(labels)
            labels = tmp_path / "y.txt"
        table = read_table(tmp_path / "x.txt", label_file=labels)
        data = table.extract(choose(table))
        return list(zip(data.x1, data.x2, data.labels, strict=True))

    return read


@pytest.mark.parametrize(
    "features",
    [
        FEATURES,
        "a b\n" + FEATURES,
        "# a b\n" + FEATURES,
        "0,1\n" + FEATURES.replace(" ", ","),
        FEATURES.replace(".", ","),
        "a;b\n" + FEATURES.replace(" ", ";").replace(".", ","),
        WITH_IDS,
    ],
)
def test_two_columns_are_enough_beside_a_file_of_labels(read, features):
    assert read(features) == ROWS


@pytest.mark.parametrize(
    "labels",
    [
        "  -1.0e+00\r\n   1.0e+00\r\n   1.0e+00\r\n  -1.0e+00\r\n\r\n",
        "passed\n" + LABELS,
        "# passed\n" + LABELS,
        "kind\nno\nyes\nyes\nno\n",
        "not spam\nspam\nspam\nnot spam\n",
        "0 1 1 0",
        "0,1,1,0\n",
        ",passed\n7,0\n2,1\n9,1\n4,0\n",
        ",0\n7,0\n2,1\n9,1\n4,0\n",
    ],
)
def test_labels_as_people_save_them(read, labels):
    assert read(WITH_IDS, labels) == ROWS


def test_labels_in_an_array_or_a_sheet(read, tmp_path):
    np.save(tmp_path / "y.npy", [False, True, True, False])
    book = openpyxl.Workbook()
    for label in ("passed", 0, 1, 1, 0):
        book.active.append([label])
    book.save(tmp_path / "y.xlsx")
    assert read(labels=tmp_path / "y.npy") == read(labels=tmp_path / "y.xlsx") == ROWS


def test_a_gap_in_either_file_skips_just_its_own_row(read):
    assert read(FEATURES.replace("3 ", "NA "), "0\n1\n1\nNA\n") == [ROWS[0], ROWS[2]]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        ("0\n1\n\n0\n", "y.txt: it has 3 labels, but the table has 4 rows"),
        ("0\n" + LABELS, "it has 5 labels"),
        ("no\nno\nyes\nyes\nno\n", "it has 5 labels"),
        ("passed\n0\n1\n1\n", "it has 3 labels under the name 'passed'"),
        ("", "it has 0 labels"),
        ("2,1\n4,0\n7,0\n9,1\n", "2 columns; a file of labels needs one"),
    ],
)
def test_labels_that_may_not_be_in_step_are_refused(read, labels, cause):
    with pytest.raises(InputError, match=cause):
        read(WITH_IDS, labels)
