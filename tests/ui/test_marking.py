"""Looking into a class's marks, overruling them, and sending them back."""

import json
import re
import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QMessageBox

from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes
from erm_gui.ui.marking.marks_page import MarksPage
from tests.homework.downloads import CANVAS_SHEET, LESSON, answers, zipped

HOSTILE = "<img src=x> {m} $x$"
FILES = {
    "leeann_11_501_a.ermlab": answers("Ann Lee"),
    "ngzoe_12_502_a.ermlab": answers(HOSTILE, "<u>{m}$x$", 1),
    "zed_13_503_a.pdf": "",
}


@pytest.fixture
def lecturer(open_window, tmp_path):
    (tmp_path / "sheet.ermlab").write_bytes(document_bytes(LESSON))
    (tmp_path / "download.zip").write_bytes(zipped(FILES))
    user = open_window()
    user.window.parts.files.open(tmp_path / "sheet.ermlab")
    user.wait()
    return user


def marked(user, folder):
    user.window.commands["grade-zip"].trigger()
    user.choose_file(folder / "download.zip")
    return next(page for page in user.window.findChildren(MarksPage) if page.isVisible())


def click(user, page, row, column):
    place = page.table.visualRect(page.table.model().index(row, column)).center()
    QTest.mouseClick(page.table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    user.wait()


def overrule(user, page, points, comment=""):
    click(user, page, 0, 3)
    page.attempt.points.setValue(points)
    page.attempt.comment.setText(comment)
    page.attempt.overrule.click()
    user.wait()


def pages_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_click_shows_the_attempt_and_why(lecturer, tmp_path):
    page = marked(lecturer, tmp_path)
    click(lecturer, page, 0, 3)
    assert page.attempt.heading.text() == f"{HOSTILE} (12) · Task 2"
    said = page.attempt.cards.accessibleDescription()
    assert "B. No\n✗ Wrong: <script>Think again</script>\nSolution: The answer is A." in said
    assert not page.attempt.picture.pixmap().isNull()
    assert "1 right, 1 wrong, 0 blank, 1 to decide" in page.bars.accessibleDescription()


def test_a_ruling_outlasts_the_window_but_not_another_answer(lecturer, tmp_path, capsys):
    def by_command():
        files = tmp_path / "sheet.ermlab", tmp_path / "download.zip"
        assert main(["grade", *map(str, files), "--json"]) == 0
        return json.loads(capsys.readouterr().out)["students"][0]

    overrule(lecturer, page := marked(lecturer, tmp_path), 1.5)
    page.window().close()
    page = marked(lecturer, tmp_path)
    assert page.table.model().index(0, 3).data() == "1.5*"
    assert page.table.columnWidth(3) >= page.table.sizeHintForColumn(3)
    assert (by_command()["score"], by_command()["marks"][1]) == (1.5, 0.5)
    reworded = LESSON.revised(1, caption="Well then?").moved(1, 0)
    (tmp_path / "sheet.ermlab").write_bytes(document_bytes(reworded))
    assert by_command()["score"] == 1.5
    later = {"ngzoe_12_504_a.ermlab": answers(HOSTILE, "", None)}
    (tmp_path / "download.zip").write_bytes(zipped(FILES | later))
    assert by_command()["score"] == 0
    assert "no longer counts" in " ".join(by_command()["flags"])
    click(lecturer, page, 0, 3)
    page.attempt.take_back.click()
    assert page.table.model().index(0, 3).data() == "✗"


def test_a_ruling_on_a_problem_that_has_changed_can_be_forgotten(lecturer, tmp_path):
    overrule(lecturer, page := marked(lecturer, tmp_path), 1.5)
    assert not page.attempt.forget.isVisible()
    page.window().close()
    changed = LESSON.revised(1, scene=LESSON.steps[1].scene.with_experiment(m=7))
    (tmp_path / "sheet.ermlab").write_bytes(document_bytes(changed))
    lecturer.window.parts.files.open(tmp_path / "sheet.ermlab")
    lecturer.wait()
    overrule(lecturer, page := marked(lecturer, tmp_path), 2)
    assert "no longer counts" in page.remarks.toPlainText() and page.attempt.forget.isVisible()
    page.attempt.forget.click()
    assert "no longer counts" not in page.remarks.toPlainText()
    assert page.table.model().index(0, 3).data() == "2*"


def test_the_sites_sheet_is_filled_in_but_never_replaced(lecturer, tmp_path):
    (source := tmp_path / "site.csv").write_text(CANVAS_SHEET.replace("Sheet 1", "Week"), "utf-8")
    overrule(lecturer, page := marked(lecturer, tmp_path), 3)
    for target in (source, tmp_path / "filled.csv"):
        page.fill.click()
        lecturer.choose_file(source)
        (question,) = (each for each in page.findChildren(QInputDialog) if each.isVisible())
        question.setTextValue("6. Week (8)")
        question.accept()
        lecturer.choose_file(target)
        (box,) = (each for each in page.findChildren(QMessageBox) if each.isVisible())
        assert ("one of the inputs" if target == source else "not in it: 1") in box.text()
        box.accept()
    assert "3.50,4,70" in (text := target.read_text("utf-8")) and "=1+1,3," in text


@pytest.mark.usefixtures("borrowed_workers")
def test_feedback_goes_back_under_the_sites_names_with_text_as_text(lecturer, tmp_path, qtbot):
    overrule(lecturer, page := marked(lecturer, tmp_path), 2, "<a href=x>See me</a>")
    page.feedback.click()
    lecturer.choose_file(tmp_path / "back.zip")
    qtbot.waitUntil(lambda: page.news.text() == "Saved back.zip.")
    pages = pages_in(tmp_path / "back.zip")
    assert set(pages) == {name.rpartition("_")[0] + "_feedback.html" for name in FILES}
    zoe = pages["ngzoe_12_502_feedback.html"].replace("\N{WORD JOINER}", "")
    assert not re.search("<(script|u>|i>|a |img src=x|b>m)", zoe)
    for words in ("{m} $x$: 2 of 4", "&lt;u&gt;{m}$x$", "See me", "Think again", "Square"):
        assert words in zoe
    assert (zoe.count("data:image/png"), zoe.count("data:image/svg")) == (2, 1)
    assert "not an answers file" in pages["zed_13_503_feedback.html"]
    for _ in range(2):  # an earlier zip of feedback is neither marked nor spared
        words = tmp_path / "sheet.ermlab", tmp_path, "--feedback", tmp_path / "back.zip"
        assert main(["grade", *map(str, words)]) == 0
    assert pages_in(tmp_path / "back.zip").keys() == pages.keys()
