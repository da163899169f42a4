"""`fit` on the same points, in the files that people bring."""

import json
import subprocess
import sys

import pytest

from erm_gui.cli import main
from tests.eight_points import FILES
from tests.sweeps import long


@pytest.fixture
def fit(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(content)

    def fit(line, class_id="rectangle"):
        assert main(["fit", *line.split(), "--class", class_id, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return fit


@pytest.mark.parametrize(
    "line",
    [
        *(name for name in FILES if name.startswith("table.")),
        "two-classes.arff --x1 length --x2 width",
        "four-classes.arff --label 3 --positive 1",
        "trees.arff --x1 1 --x2 2 --positive oak",
        "x.txt --label-file y.txt",
        "markdown.txt --x1 length --x2 width --label kind",
        "gbk.csv --encoding gbk",
        "russian.csv --positive да",
        "id-column.csv",
    ],
)
def test_a_line_gets_two_wrong_and_a_rectangle_none(fit, line):
    reports = fit(line, "halfplane"), fit(line, "rectangle")
    assert [(report["m"], report["mistakes"]) for report in reports] == [(8, 2), (8, 0)]


def test_an_assumed_encoding_is_said_and_the_right_one_gives_the_same_as_utf_8(fit):
    assert "not UTF-8, and was read as Windows-1252" in fit("gbk.csv --positive ÊÇ")["notes"][0]
    assert fit("gbk.csv --encoding gbk") == fit("utf-8.csv")


def test_it_is_said_when_only_the_alphabet_chose(fit):
    (note,) = fit("russian.csv")["notes"]
    assert note.startswith("'нет' counts as 1 only because it comes last in the alphabet")
    assert fit("russian.csv --positive да")["notes"] == []


@pytest.mark.parametrize(
    "text",
    [
        "a b c d e y\n 2.5  3.5  4.5  5.5  1.5  1.0\n 3.5  2.5  1.5  2.5  0.5 -1.0\n"
        " 1.5 12.5  3.5 14.5  2.5 -1.0\n",
        " 1.5 12.5  3.5 14.5  2.5 -1.0\n 2.5  3.5  4.5  5.5  1.5  1.0\n"
        " 3.5  2.5  1.5  2.5  0.5 -1.0\n",
    ],
    ids=["under a header", "in the first row"],
)
def test_right_aligned_columns_lose_no_row(fit, tmp_path, text):
    rest = " 6.5  7.5  8.5  2.5  1.5  1.0\n 7.5  1.5  3.5  4.5  1.5  1.0\n"
    (tmp_path / "t.txt").write_text(text + rest)
    report = fit("t.txt --x1 1 --x2 2 --label 6", "halfplane")
    assert (report["m"], report["mistakes"], report["skipped_rows"]) == (5, 1, 0)


@pytest.mark.parametrize("content", [long(b""), long(b"\xef\xbb\xbf"), "\r\n".encode("utf-16")])
def test_an_empty_file_gets_one_line(tmp_path, content):
    (tmp_path / "t.csv").write_bytes(content)
    command = [sys.executable, "-m", "erm_gui", "fit", tmp_path / "t.csv", "--class", "stump"]
    (line,) = subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
    assert line.endswith("t.csv: it is empty")


def test_a_perfect_line_of_exact_erm_has_its_margin(fit, tmp_path, capsys):
    (tmp_path / "t.csv").write_text("a,b,y\n1,1,0\n2,0,0\n2,3,1\n0,0,0\n")
    report = fit("t.csv", "halfplane")
    assert report["margin"] == pytest.approx(5**0.5 / 2, rel=1e-9)
    assert report["support_vectors"] == [[1, 1], [2, 3]]
    others = fit("table.csv", "halfplane"), fit("t.csv"), fit("t.csv --learner svm", "halfplane")
    assert not any({"margin", "support_vectors"} & each.keys() for each in others)
    for learner, words in (
        ("erm", "this is the hard-margin"),
        ("svm", "Nor is it the hard-margin"),
    ):
        main(["fit", "t.csv", "--class", "halfplane", "--learner", learner])
        assert words in capsys.readouterr().out
