import shutil
import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QMessageBox

from erm_gui.documents import scene_file
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.tables.data import TableData
from erm_gui.topics.shatter.settings import Placement
from erm_gui.ui.files.preview import TablePreview
from tests.documents.test_scene_file import FORMATS
from tests.ui.conftest import QUICK_SCENE

TABLE = "id;<b>kg</b>;cm;kind\n1;1,5;10;cat\n2;2,5;30;dog\n3;;20;cat\n4;3,5;12;cat\n5;1;31;dog\n"
KILLED = """
import os, pathlib, sys
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from erm_gui.scene.scene import Scene
from erm_gui.ui.shell.application import application
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.ui.shell.window import Window
from erm_gui.topics.shatter.settings import Placement
application()
jobs = WorkerJobs()
jobs.poll = lambda: False
window = Window(Scene(), jobs, QSettings(sys.argv[1], QSettings.Format.IniFormat))
scene = Scene().with_experiment(seed=77, trials=2, m_range=(5, 100))
window.session.change(scene.having(Placement, points=((1, 2),), labeling=0))
while not list(pathlib.Path(sys.argv[1]).parent.glob("recovery/*.json")):
    QTest.qWait(50)
os._exit(9)
"""


@pytest.fixture
def relaunch(open_window, settings):
    def relaunch(before=None):
        assert before is None or before.window.close()
        user = open_window(settings=settings)
        user.window.begin()
        user.wait()
        return user

    return relaunch


def answer(user, action, button):
    action()
    (box,) = filter(QMessageBox.isVisible, user.window.findChildren(QMessageBox))
    box.button(QMessageBox.StandardButton[button]).click()
    user.window.activateWindow()
    QApplication.processEvents()


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.press("Ctrl+V")
    return user.window.findChild(TablePreview)


def test_a_pasted_table_becomes_d_under_its_own_names(user):
    preview = paste(user, TABLE)
    assert [box.currentText() for box in preview.boxes[:3]] == ["<b>kg</b>", "cm", "kind"]
    assert "1 row skipped" in preview.summary.text()
    assert user.scene == QUICK_SCENE
    preview.as_source.click()
    user.wait()
    assert user.scene.experiment.source.table.x1 == (1.5, 2.5, 3.5, 1)
    assert user.plot._axes[0].label.toPlainText().strip() == "<b>kg</b>"
    assert user.results.floors.best_in_class == 0


def test_a_dropped_table_can_be_fitted_whole(user, tmp_path):
    (tmp_path / "pets.csv").write_text(TABLE)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "pets.csv")])
    plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *plain))
    user.wait()
    user.window.findChild(TablePreview).as_sample.click()
    user.wait()
    assert "m = 4, the whole table" in user.labels()
    assert "on these same rows" in user.sentence


def test_a_failed_import_leaves_the_scene(user):
    preview = paste(user, "just some words")
    assert not preview.as_source.isEnabled()
    assert "Reading" not in preview.summary.text()
    preview.reject()
    assert user.scene == QUICK_SCENE


def test_saving_marks_remembers_and_reopens(open_window, settings, tmp_path):
    user, path = open_window(settings=settings), tmp_path / "a&b.ermlab"
    user.press("N")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    user.choose_file(path)
    assert not user.window.isWindowModified()
    saved = user.scene

    user = open_window(settings=settings)
    menu = QMenu()
    user.window.parts.files.recent.list_in(user.window.parts.files.open, menu)
    menu.actions()[0].trigger()
    user.wait()
    assert (user.scene, user.window.windowTitle()) == (saved, "a&b.ermlab[*] – ERM Lab")


def test_closing_asks_before_work_is_lost(open_window, settings, tmp_path):
    user, path = open_window(settings=settings), tmp_path / "a.ermlab"
    user.window.parts.files.save_to(user.session.document.own, path)
    user.press("N")
    assert not user.window.close()
    user.window.findChild(QMessageBox).button(QMessageBox.StandardButton.Save).click()
    assert not user.window.isVisible()
    assert read_document(path) == user.scene
    assert not user.window.findChild(QFileDialog)


def test_a_full_disk_leaves_the_old_file_whole(user, tmp_path):
    resource, path = pytest.importorskip("resource"), tmp_path / "a.ermlab"
    user.window.parts.files.save_to(user.session.document.own, path)
    user.press("N")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        user.window.parts.files.save()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert user.window.findChild(QMessageBox).text().endswith("a.ermlab: File too large")
    assert (read_document(path), list(tmp_path.iterdir())) == (QUICK_SCENE, [path])
    assert user.window.isWindowModified()


def test_the_work_of_a_killed_window_is_offered_until_the_user_answers(relaunch, settings):
    child = subprocess.run([sys.executable, "-c", KILLED, settings.fileName()], timeout=60)
    assert child.returncode == 9
    user = relaunch()
    user.press("Ctrl+C")
    assert user.window.parts.launch_and_quit.offers.isVisible()
    user = relaunch(user)
    offers = user.window.parts.launch_and_quit.offers
    assert "did not close properly" in offers.label.text()
    offers.accept.click()
    assert (user.scene.experiment.seed, offers.isVisible()) == (77, False)
    assert not relaunch(user).window.parts.launch_and_quit.offers.isVisible()


def test_a_copy_that_the_first_release_left_is_offered(relaunch, tmp_path):
    (tmp_path / "recovery").mkdir()
    shutil.copy(FORMATS / "lesson-1.ermlab", tmp_path / "recovery")
    (tmp_path / "recovery" / "damaged.json").write_text("{")
    user = relaunch()
    user.window.parts.launch_and_quit.offers.accept.click()
    assert (user.session.document.title, user.session.document.modified) == ("Two steps", True)
    answer(user, user.window.close, "Discard")


def test_placed_points_are_there_next_time_until_one_starts_afresh(relaunch):
    user = relaunch()
    user.press("Ctrl+4")
    user.click((0.5, 0.5))
    left, user = user.scene, relaunch(user)
    assert (user.scene, len(left[Placement.points])) == (left, 5)
    answer(user, user.window.parts.banner.accept.click, "Discard")
    assert user.scene == Scene()


def test_opening_asks_first_and_undo_stays_within_a_file(relaunch, tmp_path):
    user, first, second = relaunch(), tmp_path / "a.ermlab", tmp_path / "b.ermlab"
    second.write_bytes(document_bytes(other := QUICK_SCENE.with_experiment(seed=9)))
    user.window.parts.files.save_to(user.session.document.own, first)
    user.press("N")
    answer(user, lambda: user.window.parts.files.open(second), "Save")
    user.press("Ctrl+Z", "Ctrl+S")
    assert (read_document(first), read_document(second)) == (QUICK_SCENE.with_next_sample(), other)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a file name")
def test_a_lone_surrogate_in_a_name_is_saved(user, tmp_path):
    mixture, path = Source("xor").as_mixture(), tmp_path / "caf\udce9.ermlab"
    user.set(QUICK_SCENE.with_source(Source.of_mixture("a\ud800", mixture)))
    user.window.parts.files.save_to(user.session.document.own, path)
    user.wait()
    assert read_document(path) == user.scene


def test_a_scene_that_could_not_be_opened_again_is_not_saved(user, tmp_path, monkeypatch):
    monkeypatch.setattr(scene_file, "MEGABYTE", 10)
    user.window.parts.files.save_to(user.session.document.own, tmp_path / "a.ermlab")
    assert "larger than 50 MB" in user.window.findChild(QMessageBox).text()


def test_a_large_lesson_is_read_by_a_worker_and_holds_its_table_once(user, tmp_path):
    x = tuple(range(20_000))
    table = TableData(("a", "b"), ("0", "1"), x, x, (0, 1) * 10_000)
    scene = QUICK_SCENE.with_source(Source("t", table=table)).with_experiment(class_id="stump")
    steps = tuple(Step("", scene.with_experiment(m=m)) for m in range(1, 201))
    (tmp_path / "a.ermlab").write_bytes(document_bytes(Lesson("Long", steps)))
    user.window.parts.files.open(tmp_path / "a.ermlab")
    assert user.session.document.lesson is None
    user.wait()
    assert (
        len({id(step.scene.experiment.source.table) for step in user.session.document.steps}) == 1
    )


def test_our_own_arguments_are_not_opened_when_macos_hands_them_over(user, qapp):
    qapp.sendEvent(qapp, QFileOpenEvent(sys.orig_argv[0]))
    assert not user.window.findChildren(QDialog)
