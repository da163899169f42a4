import sys

import pytest
from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QMessageBox, QPlainTextEdit

from erm_gui import __version__
from erm_gui.ui.shell.application import ErrorReporter
from tests.sweeps import crossed
from tests.ui.conftest import QUICK_SCENE, TOPICS, on_page
from tests.ui.layout import check_layout


def docks(user):
    return {dock.name: dock for dock in user.window.workspace.docks}


def test_projector_mode_enlarges_blanks_and_backs_out(user):
    caption = user.panel("plane").caption
    small = caption.font().pixelSize()
    user.press("B", "F5", "F5")
    assert user.window.isFullScreen()
    assert not user.window.parts.projector.blackout.isVisible()
    assert caption.font().pixelSize() >= 1.3 * small
    assert user.plot.theme.scale >= 1.3
    user.press("N", ".")
    assert user.scene.experiment.draw_index == QUICK_SCENE.experiment.draw_index + 1
    assert user.window.parts.projector.blackout.isVisible()
    user.press("Esc")
    assert user.window.isFullScreen()
    user.press("Esc")
    assert not user.window.isFullScreen()
    assert (caption.font().pixelSize(), user.scene.view) == (small, QUICK_SCENE.view)


def test_page_keys_step_whatever_has_the_focus(user):
    for name in ("m", "Spread", "Distribution"):
        user.control(name).setFocus()
        user.press("PgDown")
    assert user.scene == QUICK_SCENE.with_experiment(m=46)


def test_the_layout_is_remembered_and_can_be_reset(open_window, tmp_path):
    settings = QSettings(str(tmp_path / "layout.ini"), QSettings.Format.IniFormat)
    user = open_window(settings=settings)
    docks(user)["learn-controls"].close()
    user.window.workspace.addDockWidget(
        Qt.DockWidgetArea.TopDockWidgetArea, docks(user)["decomposition"]
    )
    user.wait()
    user.window.close()

    user = open_window(settings=settings)
    user.window.begin()
    user.wait()
    area = user.window.workspace.dockWidgetArea
    assert not docks(user)["learn-controls"].isVisible()
    assert area(docks(user)["decomposition"]) == Qt.DockWidgetArea.TopDockWidgetArea
    user.window.commands["reset-layout"].trigger()
    user.wait()
    assert docks(user)["learn-controls"].isVisible()
    assert area(docks(user)["decomposition"]) == Qt.DockWidgetArea.RightDockWidgetArea


def test_stale_settings_give_the_default_layout(open_window, tmp_path):
    (tmp_path / "old.ini").write_text("geometry=7\n[docks]\nlearn=@ByteArray(junk)\n")
    user = open_window(settings=QSettings(str(tmp_path / "old.ini"), QSettings.Format.IniFormat))
    assert docks(user)["bounds"].isVisible()


def test_a_floating_dock_goes_and_comes_with_its_workspace(user):
    dock = docks(user)["bounds"]
    dock.setFloating(True)
    for workspace, visible in (("shatter", False), ("learn", True)):
        user.window.commands[f"go-{workspace}"].trigger()
        user.wait()
        assert dock.isVisible() == visible


def test_opening_files(user, distribution_file):
    user.window.parts.files.open(distribution_file(**{"<b>bold</b>": 1}))
    message = user.window.findChild(QMessageBox)
    assert "<b>bold</b>" in message.text()
    assert (message.textFormat(), user.scene) == (Qt.TextFormat.PlainText, QUICK_SCENE)
    message.accept()
    user.window.parts.files.open(distribution_file())
    user.wait()
    assert user.control("Distribution").currentText() == "mixture.json"
    assert user.equation().numbers[2:4] == ["0.193", "0.000"]


def test_about_gives_the_version_and_an_installers_licenses(user, tmp_path, monkeypatch):
    (tmp_path / "Qt.txt").write_text("<b>LGPL</b>")
    monkeypatch.setattr("erm_gui.ui.shell.help.INSTALLED_LICENSES", tmp_path)
    user.window.commands["about"].trigger()
    dialog = user.window.findChild(QDialog)
    assert any(__version__ in label.text() for label in dialog.findChildren(QLabel))
    assert dialog.findChild(QPlainTextEdit).toPlainText().startswith("MIT License")
    dialog.findChild(QComboBox).setCurrentText("Qt")
    assert dialog.findChild(QPlainTextEdit).toPlainText() == "<b>LGPL</b>"


def test_a_file_that_macos_hands_over_is_opened(user, distribution_file, qapp):
    qapp.sendEvent(qapp, QFileOpenEvent(str(distribution_file())))
    assert user.scene.experiment.source.name == "mixture.json"


def test_an_unexpected_error_is_shown_once_logged_and_survived(user, tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr(sys, "excepthook", ErrorReporter(user.window, tmp_path / "a" / "log"))
    for _ in range(3):
        QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(lambda: bool(user.window.findChildren(QMessageBox)))
    (message,) = user.window.findChildren(QMessageBox)
    assert "ZeroDivisionError" in (tmp_path / "a" / "log").read_text(encoding="utf-8")
    message.accept()
    assert user.scene == QUICK_SCENE
    user.push("Next Step")
    assert "of 42" in user.sentence


@pytest.mark.parametrize(
    ("page", "projector", "size"),
    crossed(
        list(TOPICS),
        [False, True],
        [(1024, 740), (1366, 740), (1920, 1080)],
    ),
)
def test_nothing_is_clipped_or_overlapping(open_window, size, projector, page):
    user = open_window(on_page(page), size=size)
    if projector:
        user.window.parts.projector.enlarge(size[1])
        user.wait()
    check_layout(user, size)
