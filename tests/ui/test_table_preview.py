from fnmatch import fnmatch

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from erm_gui.ui.files.preview import TablePreview
from tests.eight_points import FILES, SPECIMENS
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE

POINTS = "2.5,2.5,да\n2.6,3.1,да\n1.1,1.2,нет\n4.4,1.3,нет\n"


@pytest.fixture
def drop(user, tmp_path):
    def drop(content):
        (tmp_path / "t").write_bytes(content)
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(tmp_path / "t")])
        user.window.parts.files.take(data)
        user.wait()
        return user.window.findChild(TablePreview)

    return drop


def chosen(preview):
    return [box.currentText() for box in preview.boxes]


@pytest.mark.parametrize("name", [long("two-classes.arff"), long("markdown.txt"), "id-column.csv"])
def test_it_starts_on_the_features_and_the_label(drop, name):
    preview = drop(FILES[name])
    assert chosen(preview) == ["length", "width", "kind", "1"]
    assert preview.summary.text().startswith("8 rows: 3 ×")
    assert preview.notes.isHidden()


def test_another_encoding_can_be_chosen_or_typed(user, drop):
    preview = drop(f"длина,ширина,спелый\n{POINTS}".encode("cp1251"))
    box = preview.origin_bar.encoding
    assert "not UTF-8, and was read as Windows-1252" in preview.notes.text()
    box.lineEdit().selectAll()
    QTest.keyClicks(box, "cp125")
    QTest.keyClick(box, Qt.Key.Key_Return)
    user.wait()
    assert (preview.isVisible(), user.scene) == (True, QUICK_SCENE)
    assert "unknown encoding 'cp125'" in preview.summary.text()
    box.setCurrentIndex(index := box.findText("Cyrillic (windows-1251)"))
    box.activated.emit(index)
    user.wait()
    assert chosen(preview) == ["длина", "ширина", "спелый", "нет"]
    assert "UTF-8" not in preview.notes.text()
    assert user.session.theme.impossible not in preview.summary.styleSheet()


def test_the_note_on_the_alphabet_stands_until_the_user_chooses(user, drop):
    preview = drop(f"a,b,c\n{POINTS}".encode())
    assert preview.notes.text().startswith("'нет' counts as 1 only because")
    QTest.keyClick(preview.boxes[3], Qt.Key.Key_Up)
    user.wait()
    assert (chosen(preview)[3], preview.notes.text()) == ("да", "")


def test_a_file_of_labels_can_be_added_and_taken_away(user, drop, tmp_path):
    (tmp_path / "y&z.txt").write_text("1\n0\n0\n")
    preview = drop(b"1 5\n2 6\n3 8\n")
    button = preview.origin_bar.labels
    for _ in range(2):
        assert "a file of their own" in preview.summary.text()
        button.click()
        assert preview.findChildren(QFileDialog)[-1].directory().path() == tmp_path.as_posix()
        user.choose_file(tmp_path / "y&z.txt")
        assert (button.text(), preview.as_source.isEnabled()) == ("Do without y&&z.txt", True)
        assert preview.summary.text().startswith("3 rows: 1 ×")
        button.click()
        user.wait()


def test_a_dropped_array_file_becomes_d(user, drop):
    drop(SPECIMENS["table.npz"]).as_source.click()
    user.wait()
    assert user.scene.experiment.source.table.labels == (1, 1, 1, 0, 0, 0, 0, 0)


def test_the_open_dialog_shows_every_format(user):
    user.press("Ctrl+O")
    dialog = user.window.findChild(QFileDialog)
    patterns = dialog.nameFilters()[0].partition("(")[2].rstrip(")").split()
    dialog.reject()
    assert [name for name in SPECIMENS if not any(fnmatch(name, p) for p in patterns)] == []


def test_long_axis_titles_end_in_an_ellipsis_inside_the_picture(user, drop):
    preview = drop(f"{'across ' * 25},{'upward ' * 25},c\n{POINTS}".encode())
    plots = [preview.plot, user.plot]
    for plot in plots:
        plot.grab()
        for axis in plot._axes:
            rect, margin = axis.label.sceneBoundingRect(), axis.label.document().documentMargin()
            assert axis.label.toPlainText().strip().endswith("…")
            assert plot.sceneRect().adjusted(-margin, -margin, margin, margin).contains(rect)
        if plot is preview.plot:
            preview.as_source.click()
            user.wait()
