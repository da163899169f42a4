"""erm-gui grade, from a site's zip to its gradebook."""

import csv
import json
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.homework import hand_ins
from erm_gui.homework.feedback import explained
from erm_gui.topics.shatter.settings import VERDICT
from tests.homework.downloads import CANVAS_SHEET, LESSON, MOODLE_SHEET, answers, zipped
from tests.lessons.solvers import HOMEWORK

ANN, ZOE = answers("Ann Lee"), answers("Zoë Ng", choice=1)
CANVAS = {"leeann_11_501_a.ermlab": ANN, "ngzoe_LATE_12_502_a.ermlab": ZOE}
MOODLE = {
    "Ann Lee_11_assignsubmission_file/a.ermlab": ANN,
    "Zoë Ng_12_assignsubmission_file_/a.ermlab": ZOE,
}


@pytest.fixture(autouse=True)
def homework(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sheet.ermlab").write_bytes(document_bytes(LESSON))


@pytest.fixture
def grade(capsys):
    def grade(files, *flags, status=0):
        Path("download.zip").write_bytes(zipped(files))
        assert main(["grade", "sheet.ermlab", "download.zip", *flags, "--json"]) == status
        said = capsys.readouterr()
        return said.err if status else json.loads(said.out)

    return grade


def rows(report):
    return [(row["submitter"], row["score"], len(row["flags"])) for row in report["students"]]


@pytest.mark.parametrize(
    ("submitter", "earlier", "later"),
    [
        ("11", "leeann_11_999_b.ermlab", "leeann_LATE_11_1000_a_12_345_.ermlab"),
        ("x7Kq2", "anon_x7Kq2_999_b.ermlab", "LATE_anon_x7Kq2_1000_a.ermlab"),
        (
            "alee",
            "HW_1_alee_attempt_2026-03-09-23-00-00_b.ermlab",
            "HW_1_alee_attempt_2026-03-10-01-00-00_a.ermlab",
        ),
        (
            "11",
            "11-5 - Ann Lee - Mar 9, 2026 105 PM/b.ermlab",
            "11-5 - Ann Lee - Mar 9, 2026 900 PM - a.ermlab",
        ),
    ],
)
def test_the_latest_upload_counts_on_each_site(grade, submitter, earlier, later):
    assert rows(grade({earlier: answers("Ann Lee", "1"), later: ANN})) == [(submitter, 4, 0)]
    report = grade({earlier: ANN, later: answers("Ann Lee", "1")})
    assert rows(report) == [(submitter, 3, 1)]
    assert "scored more: 4 against 3" in report["students"][0]["flags"][0]


def test_where_nothing_records_the_time_a_browsers_later_copy_counts_with_a_flag(grade):
    start = "Ann Lee_11_assignsubmission_file_a"
    files = {f"{start}.ermlab": answers("Ann Lee", "1"), f"{start} (1).ermlab": ANN}
    assert rows(grade(files)) == [("11", 4, 1)]


def test_without_a_site_the_time_of_saving_decides(grade):
    files = {"a.ermlab": answers("Ann", saved=2), "a (1).ermlab": answers("ANN", "1", saved=1)}
    assert rows(grade(files)) == [(None, 4, 0)]


def test_blackboard_user_names_may_end_alike_and_receipts_are_no_files(grade):
    report = grade(
        {
            "HW_ann_lee_attempt_2026-03-09-23-00-00_a.ermlab": ANN,
            "HW_ann_lee_attempt_2026-03-09-23-00-00.txt": "Name: Ann Lee",
            "HW_bo_lee_attempt_2026-03-09-23-00-00.txt": "Name: Bo Lee",
        }
    )
    assert rows(report) == [("ann_lee", 4, 0), ("bo_lee", 0, 1)]
    assert report["skipped"] == []


def test_a_copied_file_displaces_nobody_and_everyone_has_a_row(grade):
    copied = {"Bo_13_assignsubmission_file/leeann_11_501_a.ermlab": ANN}
    unfit = {"Cy_14_assignsubmission_file/a.pdf": "%PDF", "Di_15_assignsubmission_file/a.zip": "PK"}
    report = grade(MOODLE | copied | unfit, "-o", "marks.csv")
    assert rows(report) == [("11", 4, 1), ("13", 4, 1), ("14", 0, 1), ("15", 0, 1), ("12", 1, 0)]
    with Path("marks.csv").open(encoding="utf-8-sig") as file:
        ann, _, cy, *_ = csv.DictReader(file)
    assert [ann[key] for key in ("out_of", "task_1", "task_2")] == ["4", "1", "3"]
    assert "Bo (13)" in ann["flags"]
    assert (cy["student"], cy["task_1"]) == ("Cy", "")
    assert cy["flags"] == "a.pdf could not be marked: it is not an answers file."


@pytest.mark.parametrize(
    "pattern",
    [
        "student_{id}_5{id}_{file}",
        "Student_{id}_assignsubmission_file/{file}",
        "Student_{id}_assignsubmission_file_{file}",
        "HW_{id}_attempt_2026-03-09-23-00-00_{file}",
        "{id}-5 - Student - Mar 9, 2026 105 PM/{file}",
        "{id}-5 - Student - Mar 9, 2026 105 PM - {file}",
    ],
)
def test_whatever_was_handed_in_gets_a_flagged_row_on_each_site(grade, pattern):
    unfit = {"a.ermlab": ANN[:99], "b.ermlab": "", "a.pdf": b"%PDF\xff", "a.zip": "", "a": ""}
    unfit |= {".ermlab": "", "b.zip": zipped({".DS_Store": ""})}
    files = enumerate([("a.ermlab", ZOE), *unfit.items()], 11)
    report = grade({pattern.format(id=n, file=file): content for n, (file, content) in files})
    found = {row["submitter"]: " ".join(row["flags"]) for row in report["students"]}
    assert found.pop("11") == "" and sorted(found) == [str(n) for n in range(12, 19)]
    assert all("could not be marked" in flags for flags in found.values())
    assert "it is empty." in found["13"]


def test_feedback_says_whether_the_points_are_shattered():
    lesson = read_document(HOMEWORK)
    saved = HOMEWORK.with_name("answers-2.ermlab").read_bytes()
    pictures = [each.attempt for each in explained(document_bytes(lesson), saved)]
    of_points = [each for each in pictures if each.view.workspace == "shatter"]
    assert of_points and all(each.shows(VERDICT) for each in of_points)


def test_two_spellings_of_a_name_are_flagged(grade):
    assert rows(grade({"a.ermlab": ZOE, "b.ermlab": answers("Ng, Zoe")})) == [
        (None, 4, 1),
        (None, 1, 1),
    ]
    files = {"z_12_501_a.ermlab": ZOE, "z_12_502_a.ermlab": answers("Zoe")}
    assert "different names" in grade(files)["students"][0]["flags"][0]


def test_a_students_own_zip_is_opened_and_nothing_is_unpacked(grade, tmp_path):
    own = zipped({"../a.ermlab": ANN, "__MACOSX/._a.ermlab": "\0", ".DS_Store": "\0"})
    report = grade({"week/leeann_11_501_mine.ZIP": own, "__MACOSX/week/._x_1_502_a": "\0"})
    assert (rows(report), report["skipped"]) == ([("11", 4, 0)], [])
    assert {path.name for path in tmp_path.iterdir()} == {"sheet.ermlab", "download.zip"}


def test_the_lecturers_names_for_things_are_no_sites(capsys):
    (folder := Path("2026-27 - ML - Autumn 2026", "ml_2026_101_x")).mkdir(parents=True)
    (folder / "a.ermlab").write_bytes(answers("Cy"))
    Path("ml_2026_101_hw.zip").write_bytes(zipped(CANVAS))
    assert main(["grade", "sheet.ermlab", str(folder.parent), "ml_2026_101_hw.zip", "--json"]) == 0
    assert rows(json.loads(capsys.readouterr().out)) == [("11", 4, 0), (None, 4, 0), ("12", 1, 0)]


@pytest.mark.parametrize(
    ("own", "complaint"),
    [
        (zipped({"a.zip": zipped({"b.zip": zipped({"a.ermlab": ANN})})}), "within 3 zips"),
        (zipped({"a.ermlab": b" " * 5_000_001}), "larger than 5 MB"),
        (zipped({str(n): "" for n in range(101)}), "more than 100 files"),
        (zipped({"a.ermlab": ANN}, zipfile.ZIP_BZIP2), "unusual method"),
        (zipped({}), "empty zip"),
    ],
    ids=range(5),
)
def test_a_zip_past_a_limit_costs_only_its_sender(grade, own, complaint):
    report = grade(CANVAS | {"bo_13_503_mine.zip": own})
    assert rows(report) == [("11", 4, 0), ("13", 0, 1), ("12", 1, 0)]
    assert complaint in report["students"][1]["flags"][0]


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_UNPACKED_MEGABYTES"])
def test_a_class_past_a_limit_is_refused(grade, monkeypatch, limit):
    monkeypatch.setattr(hand_ins, limit, 0)
    assert "more than 0" in grade(CANVAS, status=2)


def test_marking_nobody_writes_nothing(grade):
    Path("marks.csv").write_text("old")
    flags = "-o", "marks.csv", "--feedback", "back.zip"
    assert "nobody" in grade({"leeann_11_501_a.ermlab": "{"}, *flags, status=2)
    assert Path("marks.csv").read_text() == "old"
    assert not Path("back.zip").exists()


def filled(grade, files, sheet, *flags):
    Path("site.csv").write_bytes(sheet)
    notes = grade(files, "--gradebook", "site.csv", "-o", "out.csv", *flags)["notes"]
    return Path("out.csv").read_bytes(), notes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_only_the_marks_change_in_the_canvas_sheet(grade, encoding, delimiter):
    def saved(text):
        return text.replace(",", delimiter).encode(encoding)

    files = CANVAS | {"test_13_503_a.pdf": "", "gone_14_504_a.ermlab": answers("Di")}
    content, notes = filled(grade, files, saved(CANVAS_SHEET))
    assert content == saved(CANVAS_SHEET.replace("3.50,,", "3.50,4,").replace(",2.00,", ",1,"))
    assert [note.partition(":")[0] for note in notes[1:]] == ["Not entered", "Left as it was"]


def test_the_moodle_sheet_is_filled_in_its_own_language_and_scale(grade):
    content, notes = filled(grade, MOODLE, MOODLE_SHEET.encode())
    assert content.decode() == MOODLE_SHEET.replace('n",,', 'n",10,').replace('"1,00"', '"2,5"')
    assert notes == ["Entered 2 marks under “Bewertung”. They are scaled from 4 points to 10."]


def test_a_full_score_that_cannot_be_read_is_not_passed_over(grade):
    Path("site.csv").write_text(CANVAS_SHEET.replace("4.00", "ca. 40"), "utf-8")
    assert "“ca. 40”" in grade(CANVAS, "--gradebook", "site.csv", "-o", "out.csv", status=2)


def test_a_changed_problem_leaves_its_student_out_of_the_sheet_unless_it_counts_for_nothing(grade):
    changed = LESSON.revised(0, scene=LESSON.steps[0].scene.with_experiment(m=30))
    Path("sheet.ermlab").write_bytes(document_bytes(changed))
    files = CANVAS | {"leeann_11_501_a.ermlab": answers("Ann Lee", "30")}
    content, notes = filled(grade, files, CANVAS_SHEET.encode())
    assert content.decode() == CANVAS_SHEET.replace("3.50,,", "3.50,4,")
    assert "Zoë Ng (12), for whom a task awaits your decision" in notes[1]
    free = changed.revised(0, task=replace(changed.steps[0].task, points=0))
    Path("sheet.ermlab").write_bytes(document_bytes(free))
    assert b"=1+1,0," in filled(grade, files, CANVAS_SHEET.encode())[0]


def test_loose_files_find_their_rows_by_name_or_number(grade):
    files = {"a.ermlab": answers("007"), "b.ermlab": ZOE}
    sheet = CANVAS_SHEET.encode()
    assert filled(grade, files, sheet)[0] == filled(grade, CANVAS, sheet)[0]


def test_a_column_or_a_site_is_never_guessed(grade):
    sheet = CANVAS_SHEET.replace("Sheet 1", "Week 1").encode()
    assert b'"A",5,,' in filled(grade, CANVAS, sheet, "--column", "Quiz")[0]
    flags = "--gradebook", "site.csv", "-o", "out.csv"
    assert "5 “Quiz (7)”, 6 “Week 1 (8)”" in grade(CANVAS, *flags, status=2)
    assert "no mark can be entered" in grade(MOODLE, *flags, "--column", "6", status=2)


@pytest.mark.parametrize(
    "words",
    [
        "grade sheet.ermlab in/download.zip --feedback in/download.zip",
        "grade sheet.ermlab in --feedback in/download.zip",
        "grade sheet.ermlab in -o in/bo_13_503_data.csv",
        "grade sheet.ermlab in --gradebook site.csv -o in/../site.csv",
        "grade sheet.ermlab in -o link.csv",
        "hand-out sheet.ermlab -o sheet.ermlab",
        "render link.png -o link.png",
    ],
)
def test_no_command_overwrites_its_input(words, tmp_path, capsys):
    Path("in").mkdir()
    Path("in/download.zip").write_bytes(zipped(CANVAS))
    Path("in/bo_13_503_data.csv").write_text("1,2")
    Path("site.csv").write_text(CANVAS_SHEET, "utf-8")
    for link in ("link.csv", "link.png"):
        Path(link).hardlink_to("sheet.ermlab")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    assert main(words.split()) == 2
    assert "one of the inputs" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


def test_the_students_copy_has_no_key_to_mark_or_print(capsys):
    assert main(["hand-out", "sheet.ermlab", "-o", "copy.ermlab"]) == 0
    assert read_document(Path("copy.ermlab")).students_copy
    for words in ("grade copy.ermlab .", "render copy.ermlab --handout --key -o key.pdf"):
        assert main(words.split()) == 2
        assert "has no key" in capsys.readouterr().err
