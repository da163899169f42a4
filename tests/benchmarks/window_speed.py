import compileall
import os
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QAbstractEventDispatcher, QEventLoop, QPoint, QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scipy.spatial.distance import cdist

import erm_gui
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.topics.bias_variance.settings import Fitting
from erm_gui.topics.bias_variance.topic import BIAS_VARIANCE
from erm_gui.topics.catalog import turned_to
from erm_gui.topics.pac.settings import Game
from erm_gui.topics.shatter.arrangements import scattered
from erm_gui.topics.shatter.settings import Placement
from erm_gui.topics.uniform_convergence.settings import Tube
from erm_gui.ui.shell.application import application
from erm_gui.ui.shell.rendering import settle
from erm_gui.ui.shell.window import Window
from tests.benchmarks.measuring import ms, python, row, seconds
from tests.benchmarks.waiting_speed import run_until

# Prints the time once a plot has been painted with something on it, and leaves at once.
FIRST_PAINT = """
import os, time
import PySide6.QtWidgets, pyqtgraph as pg
paint = pg.GraphicsView.paintEvent
def report(view, event):
    paint(view, event)
    if hasattr(view, "foreground") and not view.foreground.marks:
        return
    pg.QtCore.QTimer.singleShot(0, lambda: (print(time.time(), flush=True), os._exit(0)))
pg.GraphicsView.paintEvent = report
"""
# The same for the course's page, on which a first launch opens.
FIRST_PAGE = """
from erm_gui.ui.course.page import CoursePage
paint, CoursePage.paintEvent = CoursePage.paintEvent, report
"""
BARE = "pg.mkQApp(); w = pg.plot([1, 3, 2]); w.resize(1766, 993); pg.exec()"
OURS = "from erm_gui.cli import main; main([])"
INSTALLED = Path("build/linux/opt/erm-lab/runtime/bin/python3.11")
SCREEN = 1920, 1080
TURNS, FRAMES = 9, 20  # each contender has so many turns, of so many frames


def rows():
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")) and os.name == "posix":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    compileall.compile_dir(erm_gui.__path__[0], quiet=1)  # as pip did for the libraries
    yield from launch_rows()
    application()
    window, bare = Window(Scene(), WorkerJobs()), BareWindow()
    for each in (window, bare):
        each.setFixedSize(*SCREEN)
        each.show()
    try:
        for work, turn, target in FRAME_TARGETS:
            ours, theirs = frames_of(turn, window, bare)
            yield row(f"{work} vs a bare frame", ms(ours, theirs), ours / theirs, "≤", target)
        for work, turn in HEAVY_DRAGS.items():  # at least 30 frames a second
            ours, theirs = frames_of(turn, window, bare)
            yield row(work, f"{ours / theirs:.1f} bare frames", 1000 * ours, "≤", 33, " ms")
        yield from learn_rows(window)
        yield from lesson_rows()
    finally:
        window.close()
        bare.close()


def frames_of(turn, window, bare):
    return np.median([(turn(window, number), bare.turn()) for number in range(TURNS)], axis=0)


def launch_rows():
    def in_turns(*launches):
        return np.median([[launch() for launch in launches] for _ in range(7)], axis=0)

    again = partial(launch_time, OURS)
    first = partial(launch_time, FIRST_PAGE + OURS, is_first=True)
    *ours, bare = in_turns(again, first, partial(launch_time, BARE))
    for work, each in zip(("launch", "the very first launch"), ours, strict=True):
        yield row(f"{work} vs a bare window", ms(each, bare), each / bare, "≤", 1.6)
    if INSTALLED.exists():
        # Apart, since each would edit anew the fonts that the other had kept.
        (built,), (ours,) = in_turns(partial(again, INSTALLED, "-IB")), in_turns(again)
        yield row("launch, installed vs checkout", ms(built, ours), built / ours, "≤", 1.5)


def launch_time(code, *interpreter, is_first=False):
    """A later launch finds a layout and its fonts, and opens on Learn."""
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"XDG_CONFIG_HOME": folder}
        if is_first:
            env["XDG_CACHE_HOME"] = folder
        else:
            settings = QSettings(f"{folder}/erm-lab/layout.ini", QSettings.Format.IniFormat)
            settings.setValue("geometry", "")
            settings.sync()
        start = time.time()
        painted = python(FIRST_PAINT + code, *interpreter, env=env)
        return float(painted.split()[0]) - start


class BareWindow(pg.PlotWidget):
    """Redraws 1,000 points and a line at each mouse move. Its axes never have to change."""

    def __init__(self):
        super().__init__()
        self.points = np.random.default_rng(0).normal(size=(1000, 2))
        self.dots, self.line = pg.ScatterPlotItem(pos=self.points), self.plot()
        self.addItem(self.dots)

    def mousePressEvent(self, event):
        event.accept()

    mouseReleaseEvent = mousePressEvent

    def mouseMoveEvent(self, event):
        self.points[0] = event.position().x() / 1000, event.position().y() / 1000
        self.dots.setData(*self.points.T)
        self.line.setData([-2, 2], [-1, self.points[0, 0]])

    def turn(self):
        bring_forward(self)
        return drag(self, QPoint(500, 500))


def learn_turn(window, number, trials=8):
    """Each turn takes another point of another sample."""
    scene = Scene().with_experiment(m=1000, seed=number, trials=8)
    bring_forward(window, scene)
    window.session.change(scene.with_experiment(trials=trials))
    plot = window.workspace.panels["plane"].plot
    point = window.workspace.results().drawn_sample.points[0]
    frame = drag(plot, plot.position_of(point).toPoint(), window.session if trials == 8 else None)
    assert window.session.scene.experiment.edits, "the drag missed its point"
    return frame


def shatter_turn(window, number):
    points = scattered(16, number)
    scene = Scene().with_view(workspace="shatter")
    bring_forward(window, scene.having(Placement, points=points, labeling=12345 + 5000 * number))
    plot = window.workspace.panels["points"].plot
    frame = drag(plot, plot.position_of(np.array(points[0])).toPoint(), window.session)
    assert window.session.scene[Placement.points] != points, "the drag missed its point"
    return frame


def fitting_turn(window, number, dragged="moved", **settings):
    """Drags a point, or else the target."""
    scene = turned_to(BIAS_VARIANCE, Scene())
    bring_forward(window, scene.with_experiment(seed=number).having(Fitting, **settings))
    plot, results = window.workspace.picture.plot, window.workspace.results()
    across = np.linspace(-0.9, 0, 50)
    on_target = np.column_stack([across, results.problem.target(across)])
    clearest = on_target[cdist(on_target, results.points).min(axis=1).argmax()]
    start = results.points[0] if dragged == "moved" else clearest
    frame = drag(plot, plot.position_of(start).toPoint())
    assert getattr(window.session.scene.of(Fitting), dragged), "the drag missed"
    return frame


def projected(turn, window, number):
    window.parts.projector.enlarge(SCREEN[1])
    try:
        return turn(window, number)
    finally:
        window.parts.projector.leave()


def game_turn(window, number, m=50):
    """Each frame plays all the runs again."""
    scene = Scene().with_view(workspace="bounds", page="pac").set(Game.game_m, m)
    bring_forward(window, scene.with_experiment(seed=number))
    plot = window.workspace.picture.plot
    frame = drag(plot, plot.position_of(np.array([0.5, 0.5])).toPoint(), window.session)
    assert window.session.scene[Game.game_target] != scene[Game.game_target], "the drag missed"
    return frame


def tube_turn(window, number, m=200):
    """Play without its pauses: each frame is a new sample, scored on every line and painted."""
    session = window.session
    scene = Scene().with_view(workspace="bounds", page="tube").having(Tube, lines=4096, m=m)
    bring_forward(window, scene.with_experiment(seed=number).set(Tube.runs, 1))
    start = time.perf_counter()
    session.player.play()
    timer = session.player.findChild(QTimer)
    timer.setInterval(60_000)  # the loop below ticks in its place, once a frame is on the screen
    while session.scene[Tube.runs] <= FRAMES:
        shown = session.scene[Tube.runs]
        timer.timeout.emit()
        if session.scene[Tube.runs] == shown:  # a worker is still at it
            waiting = QEventLoop.ProcessEventsFlag.WaitForMoreEvents
            QAbstractEventDispatcher.instance().processEvents(waiting)
        finish_frame()
    session.player.pause()
    finish_frame(session)  # the histogram may have fallen behind
    frame = (time.perf_counter() - start) / FRAMES
    assert window.workspace.results().errors.is_current
    return frame


FRAME_TARGETS = (
    ("Learn drag, m = 1,000", learn_turn, 1.5),
    ("Shatter drag, 16 points", shatter_turn, 2),
    ("tube, K = 4,096", tube_turn, 2),
    ("the same, m = 10,000", partial(tube_turn, m=10_000), 2),
)
bend_turn = partial(fitting_turn, dragged="bends")
HEAVY_DRAGS = {
    "bias and variance: a point": fitting_turn,
    "the same, m = 200": partial(fitting_turn, m=200),
    "bias and variance: the target": bend_turn,
    "the target, m = 200": partial(bend_turn, m=200),
    "the target, projected": partial(projected, bend_turn),
    "PAC: the target": game_turn,
    "the same, m = 500": partial(game_turn, m=500),
}


def learn_rows(window):
    # The same samples, but not one after the other, or the second drag would find its fits cached.
    turns = [
        (learn_turn(window, n, trials=10_000), learn_turn(window, (n + TURNS // 2) % TURNS))
        for n in range(TURNS)
    ]
    busy, idle = np.median(turns, axis=0)
    yield row("drag at m = 1,000, computing vs idle", ms(busy, idle), busy / idle, "≤", 1.3)

    session, waits = window.session, []
    for name in ("xor", "ring", "checkerboard", "gaussians", "outliers"):
        start = time.perf_counter()
        session.change(session.scene.with_source(Source(name)).with_experiment(trials=10_000))
        while not ((results := window.workspace.results()).curves and results.floors):
            QTest.qWait(2)
        QApplication.processEvents()
        waits.append(time.perf_counter() - start)
    figures = f"median {ms(median(waits))}"
    yield row("new D to rough curves, slowest of five", figures, max(waits), "≤", 1, " s")


def lesson_rows():
    """As a student has the window. A step is timed from the key until its first picture."""
    with tempfile.TemporaryDirectory() as folder:
        settings = QSettings(f"{folder}/layout.ini", QSettings.Format.IniFormat)
        window = Window(Scene(), WorkerJobs(), settings)
        window.setFixedSize(*SCREEN)
        window.show()
        settle(window)
        presenter, document = window.parts.presenter, window.session.document
        player = window.session.player
        try:
            opening = seconds(lambda: (presenter.show_course(), finish_frame()))
            yield row("opening the course's page", "", opening, "≤", 0.25, " s")
            covers = [card.picture for card in window.course.cards.values()]
            wait, pause = run_until(lambda: not any(each.image.isNull() for each in covers))
            yield row("longest pause for its covers", f"all in {ms(wait)}", pause, "≤", 0.25, " s")
            for name in ("erm", "lecture"):
                presenter.open_built_in(name)
                steps = []
                for _ in document.steps[1:]:
                    settle(window)
                    steps.append(seconds(lambda: (window.step(1), player.pause(), finish_frame())))
                work, figures = f"slowest of {len(steps)} steps", f"median {ms(median(steps))}"
                yield row(work, figures, max(steps), "≤", 0.25, " s")
        finally:
            window.close()


def bring_forward(window, scene=None):
    """A covered window would be spared the copying to the screen."""
    window.raise_()
    if scene:
        window.session.change(scene)
        settle(window)
    finish_frame()


def drag(plot, start, session=None):
    """The mean time from a mouse move until all that it changed is on the screen."""
    QTest.mousePress(plot.viewport(), Qt.MouseButton.LeftButton, pos=start)
    began = time.perf_counter()
    for step in range(FRAMES):
        QTest.mouseMove(plot.viewport(), start + QPoint(10 + 9 * step, 3 * step))
        finish_frame(session)
    frame = (time.perf_counter() - began) / FRAMES
    QTest.mouseRelease(plot.viewport(), Qt.MouseButton.LeftButton, pos=start)
    return frame


def finish_frame(session=None):
    """Until no event is left, the session's workers are done, and the display has caught up."""
    dispatcher, flags = QAbstractEventDispatcher.instance(), QEventLoop.ProcessEventsFlag
    while dispatcher.processEvents(flags.AllEvents) or (session and session.jobs.busy):
        if session and session.jobs.busy:
            dispatcher.processEvents(flags.WaitForMoreEvents)
    QApplication.sync()
