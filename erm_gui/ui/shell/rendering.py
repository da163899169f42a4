"""Draws the window, or one panel, to a file."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QThread
from PySide6.QtWidgets import QApplication, QWidget

from erm_gui.errors import InputError, look_up
from erm_gui.homework.class_marks import ClassMarks
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.jobs.waiting import ProgressCallback
from erm_gui.lessons.lesson import Lesson
from erm_gui.scene.layers import HINTS
from erm_gui.scene.scene import Scene
from erm_gui.storage.writing import write_file
from erm_gui.topics.catalog import TOPICS, docks, turned_to
from erm_gui.topics.common.topic import Panel
from erm_gui.ui.export.gif import Gif
from erm_gui.ui.export.pictures import FORMATS, PanelCopy, Pdf, image_of
from erm_gui.ui.lessons.preloader import StepPreloader
from erm_gui.ui.marking.feedback_maker import FeedbackMaker
from erm_gui.ui.shell.application import application
from erm_gui.ui.shell.window import Window

HANDOUT_SIZE = (1273, 900)  # the shape of A4
PAGES_AHEAD = 8  # are computed meanwhile; the results of more would not fit the cache


def render_picture(
    subject: Scene | tuple[Lesson, int],
    path: Path,
    size: tuple[int, int],
    projector: bool,
    panel_name: str | None,
    jobs: WorkerJobs,
    progress: ProgressCallback,
) -> None:
    """The subject is a scene, or a lesson with the index of a step."""
    _require_folder(path)
    with unseen_window(subject if isinstance(subject, Scene) else Scene(), jobs) as window:
        window.setFixedSize(*size)
        if projector:
            window.parts.projector.enlarge(size[1])
        suffix, session = path.suffix.lower(), window.session
        if not isinstance(subject, Scene):
            show_step(window, *subject)
            if suffix == ".gif":
                session.change(subject[0].steps[subject[1]].picture)
        if panel_name is not None:
            panel = look_up("panel", panel_name, window.workspace.declared)
            topic = next(topic for topic in TOPICS if panel in topic.panels)
            session.change(turned_to(topic, session.scene).with_view(enlarged=panel_name))
        if suffix == ".gif":
            write_file(path, record(window, panel_name, size, progress))
            return
        settle(window, progress)
        with _view(window, panel_name, size) as view:
            write_file(path, FORMATS[suffix](view()))


def record(
    window: Window, panel_name: str | None, size: tuple[int, int], progress: ProgressCallback
) -> bytes:
    """The animation of the window's scene, as a GIF."""
    settle(window)
    gif = Gif(window.session.scene, window.session.jobs)
    with _view(window, panel_name, size) as view:
        for scene in gif.scenes:
            window.session.change(scene)
            settle(window, lambda *_: progress(gif.added, len(gif.scenes)))
            gif.add(image_of(view()))
    return gif.finish()


@contextmanager
def _view(
    window: Window, panel_name: str | None, size: tuple[int, int]
) -> Iterator[Callable[[], QWidget]]:
    """Gives what is to be painted of the window's scene: all of it, or one panel."""
    if panel_name is None:
        yield lambda: window
        return
    with closing(PanelCopy(window.workspace, panel_name, size)) as copy:

        def panel() -> QWidget:
            copy.turn_to(window.session.scene)
            return copy.laid_out()

        yield panel


def render_handout(
    lesson: Lesson, path: Path, jobs: WorkerJobs, progress: ProgressCallback, key: bool = False
) -> None:
    _require_folder(path)
    with unseen_window(Scene(), jobs) as window:
        window.setFixedSize(*HANDOUT_SIZE)
        window.parts.projector.enlarge(screen_height=1)  # the smallest projected scale
        document, window.slide.on_paper = Pdf(), True
        preloader = StepPreloader(window.session, window.parts.stack)
        unbooked = iter(range(1, len(lesson.steps)))
        for index in range(len(lesson.steps)):
            show_step(window, lesson, index)
            if attempt := window.session.document.attempt:
                window.column().task.on_paper = True
                attempt.asked = "solution" if key else ""
                settle(window)
            window.session.change(window.session.scene.hiding(HINTS))
            # Paper has room for every panel.
            window.session.called_up = {d.name for d in docks() if isinstance(d, Panel)}
            for later in islice(unbooked, 1 if index else PAGES_AHEAD):
                preloader.book(window.session.document.on_arrival(later))
            settle(window, lambda *_, page=index: progress(page, len(lesson.steps)))
            document.add_page(window)
        write_file(path, document.finish())


def render_feedback(marks: ClassMarks, jobs: WorkerJobs, progress: ProgressCallback) -> bytes:
    with unseen_window(Scene(), jobs) as window:
        window.hide()  # or its own panels would run trials that no page shows
        maker = FeedbackMaker(window.parts.stack, marks)
        window.session.refreshing.connect(maker.refresh)
        settle(window, lambda *_: progress(maker.done, len(marks.students)))
    assert maker.content is not None
    return maker.content


def show_step(window: Window, lesson: Lesson, index: int) -> None:
    """As it stands once its animation is over. A homework has its author's numbers."""
    window.session.document.open_lesson(lesson._replace(homework=False), index=index)
    window.session.document.reveal(lesson.steps[index].presses)
    if window.session.player.playing:
        window.session.player.step(1)


def _require_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")


@contextmanager
def unseen_window(scene: Scene, jobs: WorkerJobs) -> Iterator[Window]:
    """An exception that Qt's event loop would have swallowed is raised at the end."""
    application()
    errors: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    window = Window(scene, jobs)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.setUpdatesEnabled(False)  # or Qt would paint every result as it comes, for nobody
    window.show()
    try:
        yield window
    finally:
        window.close()
        window.deleteLater()
        sys.excepthook = usual_hook
    if errors:
        raise errors[0]


def settle(window: Window, progress: Callable[..., None] = lambda *_: None) -> None:
    """Wait until every result is in, and layouts have stopped moving."""
    session, flags = window.session, QEventLoop.ProcessEventsFlag
    session.request_refresh()
    quiet_rounds = 0
    while quiet_rounds < 3:
        QApplication.processEvents(flags.AllEvents if session.settled else flags.WaitForMoreEvents)
        progress(*session.jobs.progress)
        quiet = session.settled and not window.parts.exporter.busy
        quiet_rounds = quiet_rounds + 1 if quiet else 0
        QThread.msleep(2 if window.parts.exporter.busy else 0)
