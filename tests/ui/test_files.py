import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QMessageBox

from erm_gui.documents.scene_file import read_document
from erm_gui.ui.files.preview import TablePreview
from tests.ui.conftest import QUICK_SCENE

TABLE = "id;<b>kg</b>;cm;kind\n1;1,5;10;cat\n2;2,5;30;dog\n3;;20;cat\n4;3,5;12;cat\n5;1;31;dog\n"
KILLED = """
import os, pathlib, sys
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from erm_gui.documents.scene import Scene
from erm_gui.ui.shell.application import application
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.ui.shell.window import Window
application()
jobs = WorkerJobs()
jobs.poll = lambda: False
window = Window(Scene(), jobs, QSettings(sys.argv[1], QSettings.Format.IniFormat))
window.session.change(Scene().with_experiment(seed=77, trials=2, m_range=(5, 100)))
while not list(pathlib.Path(sys.argv[1]).parent.glob("recovery/*.ermlab")):
    QTest.qWait(50)
os._exit(9)
"""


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
    assert "bounds do not cover" in user.sentence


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
    user.window.parts.keeper.list_recent(menu)
    menu.actions()[0].trigger()
    user.wait()
    assert (user.scene, user.window.windowTitle()) == (saved, "a&b.ermlab[*] – ERM Lab")


def test_closing_asks_before_work_is_lost(open_window, settings, tmp_path):
    user, path = open_window(settings=settings), tmp_path / "a.ermlab"
    user.window.parts.keeper.save_to(user.session.document.own, path)
    user.press("N")
    assert not user.window.close()
    user.window.findChild(QMessageBox).button(QMessageBox.StandardButton.Save).click()
    assert not user.window.isVisible()
    assert read_document(path) == user.scene
    assert not user.window.findChild(QFileDialog)


def test_a_full_disk_leaves_the_old_file_whole(user, tmp_path):
    resource, path = pytest.importorskip("resource"), tmp_path / "a.ermlab"
    user.window.parts.keeper.save_to(user.session.document.own, path)
    user.press("N")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        user.window.parts.keeper.save()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert "Cannot write" in user.window.findChild(QMessageBox).text()
    assert (read_document(path), list(tmp_path.iterdir())) == (QUICK_SCENE, [path])
    assert user.window.isWindowModified()


def test_the_scene_of_a_killed_window_is_offered_once(open_window, settings):
    child = subprocess.run([sys.executable, "-c", KILLED, settings.fileName()], timeout=60)
    assert child.returncode == 9
    user = open_window(settings=settings)
    assert "did not close properly" in user.window.parts.banner.label.text()
    user.window.parts.banner.accept.click()
    assert user.scene.experiment.seed == 77
    user.window.close()
    assert "properly" not in open_window(settings=settings).window.parts.banner.label.text()
