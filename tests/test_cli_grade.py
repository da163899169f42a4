"""erm-gui grade, on the sample homework."""

import csv
import json
import os

import pytest
from msgspec.structs import replace

from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes, read_document
from tests.lessons.solvers import HOMEWORK, hand_in

KEPT_ANSWERS = HOMEWORK.with_name("answers-1.ermlab")


@pytest.fixture
def grade(capsys):
    def grade(*places, assignment=HOMEWORK):
        assert main(["grade", *map(str, (assignment, *places)), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return grade


def altered(path, **changes):
    return json.dumps(json.loads(path.read_bytes()) | changes)


def test_answers_that_an_earlier_release_saved_are_still_right(grade):
    (row,) = grade(KEPT_ANSWERS)["students"]
    assert (row["student"], row["marks"]) == ("Zoë Ng", [1] * 10)


def test_each_student_gets_a_row_and_names_stay_text(grade, tmp_path):
    (tmp_path / "deeper").mkdir()
    hand_in(tmp_path / "a.ermlab", '=HYPERLINK("x"), jr', "✓✗✓✗✓✗✓✗✓✗")
    hand_in(tmp_path / "deeper" / "b.ermlab", "007", "✗✓ ✓")
    for _ in range(2):  # the marks are not taken for answers
        assert grade(tmp_path, "-o", tmp_path / "marks.csv")["skipped"] == []
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        heading, *rows = csv.reader(file, quoting=csv.QUOTE_NONNUMERIC)
    assert heading[:4] == ["student", "score", "out_of", "task_1"]
    assert [row[:-4] for row in rows] == [
        ["007", 2, 10, 0, 1, "", 1, *[""] * 6],
        ['\'=HYPERLINK("x"), jr', 5, 10, *[1, 0] * 5],
    ]


def test_copied_answers_are_wrong_for_other_numbers(grade, tmp_path):
    (tmp_path / "copy.ermlab").write_text(altered(KEPT_ANSWERS, student="Max"))
    assert grade(tmp_path)["students"][0]["score"] <= 5


def test_bad_files_are_named_and_the_rest_are_marked(grade, tmp_path):
    good = hand_in(tmp_path / "1.ermlab", "Ann Lee", "✓")
    blank = [{}] * 10
    files = {
        "repeated": [altered(good, student=" ann  LEE")],
        "foreign": [
            altered(good, title="Another", tasks=[], answers=[]),
            HOMEWORK.read_text("utf-8"),
            "[]",
        ],
        "damaged": [
            "",
            good.read_text()[:90],
            "[" * 100_000,
            altered(good, version=99),
            altered(good, student=" "),
            altered(good, student="a\nb"),
            altered(good, score=10),
            altered(good, answers=blank[:3]),
            altered(good, answers=[*blank[:9], {"points": [[1e300, 0]]}]),
            altered(good, answers=[*blank[:4], {"components": [{"label": 0}]}, *blank[5:]]),
        ],
    }
    expected = {str(tmp_path / "notes.pdf"): "foreign", str(tmp_path / "gone"): "damaged"}
    (tmp_path / "notes.pdf").write_bytes(b"%PDF\xff")
    for kind, texts in files.items():
        for number, text in enumerate(texts):
            (path := tmp_path / f"{kind}-{number}.ermlab").write_text(text, "utf-8")
            expected[str(path)] = kind
    os.utime(tmp_path / "repeated-0.ermlab", (0, 0))
    report = grade(tmp_path, tmp_path / "gone")
    assert [(row["student"], row["score"]) for row in report["students"]] == [("Ann Lee", 1)]
    assert {each["file"]: each["kind"] for each in report["skipped"]} == expected
    assert all(each["reason"] for each in report["skipped"])


def test_nonsense_in_an_answer_is_only_wrong(grade, tmp_path):
    answers = [{"number": "{m} $1/0"}, {"handles": [[0, 0], [0, 0]]}, {"choice": 5}]
    answers += [{"number": "nan"}, {}, {"number": "inf"}, {"m": 1}, {}, {"choice": 1}, {"m": 4}]
    (tmp_path / "a.ermlab").write_text(altered(KEPT_ANSWERS, answers=answers))
    assert grade(tmp_path)["students"][0]["marks"] == [0, 0, 0, 0, None, 0, 0, None, 0, 0]


def test_a_key_can_be_mended_after_handing_out_but_a_question_cannot(grade, tmp_path, capsys):
    lesson, path = read_document(HOMEWORK), tmp_path / "mended.ermlab"
    task = replace(lesson.steps[3].task, right=0, hint="Another hint")
    path.write_bytes(document_bytes(lesson.revised(3, task=task)))
    assert grade(KEPT_ANSWERS, assignment=path)["students"][0]["marks"] == [1, 1, 0, *[1] * 7]
    scene = lesson.steps[1].scene.with_experiment(m=50)
    path.write_bytes(document_bytes(lesson.revised(1, scene=scene)))
    assert main(["grade", str(path), str(KEPT_ANSWERS)]) == 2
    assert "another version" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ([KEPT_ANSWERS, HOMEWORK], "the assignment comes before the answers"),
        ([HOMEWORK.with_name("lesson-2.ermlab"), KEPT_ANSWERS], "has no tasks"),
        ([HOMEWORK, HOMEWORK], "no answers file"),
        ([HOMEWORK, KEPT_ANSWERS, "-o", "answers.ermlab"], "must end in .csv"),
    ],
)
def test_a_slip_in_the_command_is_explained(words, complaint, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["grade", *map(str, words)]) == 2
    assert complaint in capsys.readouterr().err
