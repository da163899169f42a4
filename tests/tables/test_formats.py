"""ARFF, KEEL, LIBSVM, MATLAB and NumPy files."""

import io
import zipfile

import numpy as np
import pytest
from scipy.io import savemat
from scipy.sparse import csc_matrix

from erm_gui.errors import InputError
from erm_gui.tables.choosing import choose
from erm_gui.tables.formats import matlab
from erm_gui.tables.reading import read_table
from tests import eight_points

ROWS = ((0.5, 0, 0), (1.5, 1, 1), (2.5, 4, 0), (3.5, 9, 1))
X, Y = np.array(ROWS)[:, :2], np.array(ROWS)[:, 2]
WORDS = np.array(["no", "yes", "no", "yes"])
ARFF = "@relation r\n@attribute a real\n@attribute b real\n@attribute kind {no,yes}\n@data\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="t"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(tmp_path / name)

    return read


def rows(table, **flags):
    data = table.extract(choose(table, **flags))
    return tuple(zip(data.x1, data.x2, data.labels, strict=True))


def lines(pattern):
    """{0} to {2} are the cells, and {3} is the label as a word."""
    return "".join(pattern.format(*row, word) + "\n" for row, word in zip(ROWS, WORDS, strict=True))


def saved(save, *arguments, **options):
    save(file := io.BytesIO(), *arguments, **options)
    return file.getvalue()


def npy_header(shape, kind="<f8"):
    header = {"descr": kind, "fortran_order": False, "shape": shape}
    return saved(np.lib.format.write_array_header_1_0, header)


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


SAME_ROWS = {
    "ARFF with comments, tabs and odd case": (
        "% hand\r\n@RELATION\tr\r\n@ATTRIBUTE\ta\tREAL\r\n% more\r\n@Attribute b Integer % cm\r\n"
        "@attribute kind { no, yes }\r\n@DATA\r\n%\r\n" + lines("{0}, {1}, {3} % seen")
    ),
    "ARFF with spaces for commas": ARFF + lines("{0} {1}\t{3}"),
    "ARFF with gaps": ARFF + "?,1,no\n" + lines("{0},{1},'{3}'") + "1,2,?\n",
    "ARFF with empty cells": ARFF + ",1,no\n1, ,no\n" + lines('{0},{1},"{3}" % it\'s') + "1,2,\n",
    "ARFF with quotes in sparse rows": ARFF + lines("{{0 '{0}', 1 {1}, 2 '{3}'}} % seen"),
    "ARFF with sparse rows": (ARFF + "{0 0.5}\n{0 1.5, 1 1, 2 yes}\n{0 2.5,1 4}\n3.5,9,yes\n"),
    "LIBSVM from 0, without its zeros": "0 0:0.5\n1 0:1.5 1:1\n0 0:2.5 1:4\n1 0:3.5 1:9",
    "LIBSVM with comments": "# one\n\n" + lines("+{2} qid:7 1:{0}\t2:{1} # a: b\r"),
    "npy of records": saved(np.save, np.rec.fromarrays([*X.T, WORDS], names="a,b,kind")),
    "npy of words": saved(np.save, np.column_stack([X, WORDS]).astype(bytes)),
    "npy of small floats": saved(np.save, np.asfortranarray(ROWS, dtype=">f4")),
    "npz without names": saved(np.savez, X, Y == 1),
    "npz with the labels first": saved(np.savez, target=WORDS, ids=np.arange(4), data=X),
    "npz of vectors": saved(np.savez, a=X[:, 0], b=X[:, 1], kind=Y),
    "npz of a split": saved(np.savez, X_test=-X, y_test=1 - Y, X_train=X, y_train=Y),
    "npz with a pickle beside": saved(np.savez, X=X, y=Y, about={"a": 1}),
    "mat with a point in each column": saved(savemat, {"X": X.T, "Y": Y}),
    "mat with more": saved(savemat, {"Xval": -X, "yval": 1 - Y, "X": X, "y": Y, "n": 4, "s": "a"}),
    "mat with cells": saved(savemat, {"meas": X, "species": WORDS.astype(object)}),
    "mat with a sparse X": saved(savemat, {"X": csc_matrix(X), "y": Y}),
    "mat with one matrix": saved(savemat, {"data": np.array(ROWS)}),
}


@pytest.mark.parametrize("content", SAME_ROWS.values(), ids=SAME_ROWS)
def test_it_gives_the_rows_whatever_the_file_is_called(read, content):
    assert rows(read(content)) == ROWS


@pytest.mark.parametrize(
    "kind", ["csv", "xlsx", "xls", "ods", "arff", "libsvm", "mat", "npy", "npz"]
)
def test_the_files_of_the_self_test_hold_the_eight_points(read, kind):
    assert list(rows(read(eight_points.SPECIMENS[f"table.{kind}"]))) == eight_points.ROWS


def test_the_oldest_mat_format_is_known_by_its_ending(read):
    assert rows(read(saved(savemat, {"X": X, "y": Y}, format="4"), "t.mat")) == ROWS


def test_arff_names_strings_and_dates(read):
    table = read(
        "@relation r\n@attribute 'leaf length' numeric\n@attribute \"b\" numeric\n"
        "@attribute 'owner\\'s' string\n@attribute day date \"yyyy-MM-dd HH:mm\"\n"
        "@attribute Größe {'a, b',süß}\n@data\n"
        "1.234,2,'it\\'s 5% {off}',\"2020-01-02 03:04\",'a, b'\n3,4,x,?,süß\n"
    )
    outline = table.outline()
    assert outline.column_names == ["leaf length", "b", "owner's", "day", "Größe"]
    assert outline.first_rows[0] == ["1.234", "2", "it's 5% {off}", "2020-01-02 03:04", "a, b"]
    assert (rows(table, label="größe"), table.notes) == (((1.234, 2, 0), (3, 4, 1)), [])


def test_keel_names_its_own_label(read):
    table = read(
        "@relation r\n@attribute Sick{0,1}\n@attribute a real[0.5, 3.5]\n"
        "@attribute b integer [0, 9]\n@attribute Sex {f, m}\n@inputs a, b, Sex\n@outputs Sick\n"
        "@data\n" + lines("{2}, {0}, {1}, f") + "1, <null>, 2, m\n"
    )
    assert (rows(table), table.outline().guess[:3]) == (ROWS, (1, 2, 0))


def test_what_was_assumed_of_arrays_is_said(read):
    table = read(saved(savemat, {"X": X.T, "y": Y, "Xtest": X}))
    assert table.notes == [
        "Each column of 'X' was taken as a row.",
        "Of 3 arrays, only these were read: 'X', 'y'.",
    ]


def test_words_of_bytes_that_are_not_utf_8_stay_apart(read):
    words = [word.encode("cp1251") for word in ("ах", "да", "ах", "да")]
    assert rows(read(saved(np.savez, X=X, y=words))) == ROWS


def test_times_of_day_do_not_make_a_file_libsvm(read):
    assert rows(read(lines("{2} 12:30 {0} {1}"))) == ROWS


WIDE_ARFF = "".join(f"@attribute a{at} real\n" for at in range(5000)) + "@data\n"
REFUSALS = {
    "no @data line": ARFF.replace("@data", ""),
    "no rows below @data": ARFF,
    "a relational attribute": "@attribute bag relational\n" + ARFF + "'1,2',no\n",
    "line 8 does not have one value for each of the 3": ARFF + "1,2,no\n%\n1,2\n",
    "line 6 is not valid ARFF": ARFF + "1,2,'no\n",
    "line 7 is not valid ARFF": ARFF + "{0 1}\n{0 1, 1 2\n",
    "line 6 has the index 3, which no attribute has": ARFF + "{0 1, 3 2}\n",
    "line 2 is not valid ARFF": "%\n@attribute c {'a,b}\n" + ARFF + "{1 1}\n",
    "line 6 has a value that its @attribute line does not list": ARFF + "{2 maybe}\n",
    "line 7: 'x' in 'a' is not a number": ARFF + "1,2,no\nx,3,yes\n",
    "fewer than two columns of numbers": ARFF + "a,b,no\n",
    "5,000 rows and 5,000 columns; the limit": WIDE_ARFF + "{0 1}\n" * 5000,
    "t: it has more than 100,000 rows": ARFF + "1,2,no\n" * 100_001,
    "line 3 is not LIBSVM's": "1 1:1 2:2\n\n1 2:1 1:2\n1 1:1\n",
    "2,000,000,001 columns; the limit is 16,384": "1 1:1 2000000000:2\n",
    "line 2 has an index above 16,384": "1 1:1\n1 99999999999999999999:2\n",
    "2,000 rows and 16,001 columns; the limit": "1 1:1 16000:2\n" * 2000,
    "more than 100,000 rows, which": "1 1:1 2:2\n" * 100_001,
    "has more than 100,000 rows": npy_header((10**12, 3)),
    "unpacks to more than 400 MB": zipped("X.npy", npy_header((9, 9), "<U99999999")),
    "the limit is 20,000,000 cells": saved(
        savemat, {"X": csc_matrix((9000, 9000)), "y": np.zeros(9000)}
    ),
    "damaged NumPy file": npy_header((4, 3)),
    r"but has 'array' \(2×3×4\)": saved(np.save, np.zeros((2, 3, 4))),
    "complex128 values": saved(np.save, np.ones((4, 3), complex)),
    "'y' needs one label for each row of 'X'": saved(np.savez, X=X, y=Y[:3]),
    "only structs": saved(savemat, {"data": {"X": X, "y": Y}}),
    "version 7.3": b"MATLAB 7.3".ljust(124) + b"\0\2IM" + bytes(400),
    "a zip file, but no xlsx, ods or npz": zipped("table.csv", "1,2,3"),
}


@pytest.mark.parametrize(("cause", "content"), REFUSALS.items(), ids=list(REFUSALS))
def test_a_refusal_names_the_cause(read, cause, content):
    with pytest.raises(InputError, match=cause):
        rows(read(content))


def test_octaves_text_does_not_pass_for_a_table(read):
    with pytest.raises(InputError, match="Octave's text format; save it again"):
        read("# Created by Octave 8\n# name: X\n" + lines("{0} {1} {2}"), "t.mat")


def test_a_compressed_mat_file_is_measured_before_it_is_read(read, monkeypatch):
    monkeypatch.setattr(matlab, "MAX_UNPACKED", 50_000)
    with pytest.raises(InputError, match="unpacks to more"):
        read(saved(savemat, {"X": np.zeros((100, 100))}, do_compression=True))


class Trap:
    def __reduce__(self):
        return pytest.fail, ("it was unpickled",)


@pytest.mark.parametrize(
    "content",
    [
        saved(np.save, np.full((4, 3), Trap())),
        saved(np.save, {"X": Trap()}),
        saved(np.savez, X=X, y=np.full(4, Trap())),
    ],
    ids=["a matrix", "a dict", "the labels"],
)
def test_nothing_is_unpickled(read, content):
    with pytest.raises(InputError, match="pickled Python objects"):
        read(content)


@pytest.mark.parametrize("name", ["table.xls", "table.ods", "table.mat", "table.npy", "table.npz"])
def test_half_a_download_is_called_damaged(read, name):
    content = eight_points.SPECIMENS[name]
    with pytest.raises(InputError, match="damaged"):
        read(content[: len(content) * 6 // 10])
