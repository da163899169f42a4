import subprocess
from contextlib import ExitStack

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings

from erm_gui.jobs.pool import WorkerJobs
from erm_gui.scene.layers import CHALLENGE
from erm_gui.topics import catalog
from erm_gui.topics.shatter import results as shattering
from erm_gui.ui.course.page import CoursePage
from erm_gui.ui.shell.application import application
from erm_gui.ui.shell.window import Window
from tests.quick_scene import QUICK_SCENE
from tests.ui.user import User

TOPICS = {topic.name: topic for topic in catalog.TOPICS}


def on_page(name, scene=QUICK_SCENE):
    return catalog.turned_to(TOPICS[name], scene)


def showing_all(scene):
    return scene.showing(*catalog.layers().values()).hiding(CHALLENGE)


@pytest.fixture(scope="session")
def qapp():
    return application()


@pytest.fixture(scope="session")
def shared_jobs():
    """Starting workers takes longer than most tests do, so windows borrow these."""
    jobs = WorkerJobs()
    stop, jobs.close = jobs.close, jobs.forget_requests
    yield jobs
    stop()


@pytest.fixture
def borrowed_workers(shared_jobs, sweep, monkeypatch):
    """A command that draws borrows them too, unless the run is long."""
    for module in ("erm_gui.cli", "erm_gui.cli.rendering"):
        monkeypatch.setattr(
            f"{module}.WorkerJobs", sweep(WorkerJobs, short=lambda **_: shared_jobs)
        )


@pytest.fixture
def open_window(qtbot, shared_jobs, sweep, monkeypatch):
    # The one number of trials that no scene can lower.
    monkeypatch.setattr(shattering, "COVER_TRIALS", sweep(shattering.COVER_TRIALS, short=4))

    monkeypatch.setattr(CoursePage, "_draw_covers", lambda page: None)  # they take many trials

    def open_window(scene=QUICK_SCENE, jobs=shared_jobs, settings=None, size=(1366, 768)):
        window = Window(scene, jobs, settings)
        qtbot.addWidget(window)
        window.setUpdatesEnabled(False)  # one finished picture, and not one for each result
        window.showNormal()
        window.resize(*size)
        window.activateWindow()
        user = User(window)
        user.wait()
        qtbot.waitUntil(window.isActiveWindow)
        window.setUpdatesEnabled(True)
        QCoreApplication.processEvents()
        return user

    yield open_window
    # No event loop runs, so closed windows would linger and follow each change of palette.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def settings(tmp_path):
    return QSettings(str(tmp_path / "layout.ini"), QSettings.Format.IniFormat)


@pytest.fixture
def user(open_window):
    return open_window()


@pytest.fixture
def shatterer(open_window):
    return open_window(QUICK_SCENE.with_view(workspace="shatter"))


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a program on the test's own display."""
    for name in ("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with ExitStack() as running:

        def start(command, **options):
            program = running.enter_context(subprocess.Popen(command.split(), **options))
            running.callback(program.terminate)
            return program

        command = "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1920x1080x24"
        server = start(command, stdout=subprocess.PIPE, text=True)
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        yield start
