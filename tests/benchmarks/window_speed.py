import compileall
import os
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QAbstractEventDispatcher, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import erm_gui
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.topics.shatter.arrangements import scattered
from erm_gui.topics.shatter.settings import Placement
from erm_gui.topics.uniform_convergence.settings import Tube
from erm_gui.ui.shell.application import application
from erm_gui.ui.shell.rendering import settle
from erm_gui.ui.shell.window import Window
from tests.benchmarks.measuring import ms, python, row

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
BARE = "pg.mkQApp(); w = pg.plot([1, 3, 2]); w.resize(1766, 993); pg.exec()"
OURS = "from erm_gui.cli import main; main([])"
INSTALLED = Path("build/linux/opt/erm-lab/runtime/bin/python3.11")
SCREEN = 1920, 1080
TURNS, FRAMES = 9, 20  # each contender has so many turns, of so many frames


def rows():
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")) and os.name == "posix":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    compileall.compile_dir(erm_gui.__path__[0], quiet=1)  # as pip did for the libraries
    launches = [[launch_time(code) for code in (OURS, BARE)] for _ in range(7)]
    ours, bare = np.median(launches, axis=0)
    yield row("first paint vs a bare pyqtgraph window", ms(ours, bare), ours / bare, "≤", 2)
    if INSTALLED.exists():
        launches = [[launch_time(OURS, INSTALLED, "-IB"), launch_time(OURS)] for _ in range(7)]
        built, ours = np.median(launches, axis=0)
        yield row("first paint, installed vs checkout", ms(built, ours), built / ours, "≤", 1.5)

    application()
    window, bare = Window(Scene(), WorkerJobs()), BareWindow()
    for each in (window, bare):
        each.setFixedSize(*SCREEN)
        each.show()
    try:
        for work, turn, target in FRAME_TARGETS:
            turns = [(turn(window, number), bare.turn()) for number in range(TURNS)]
            ours, theirs = np.median(turns, axis=0)
            yield row(f"{work} vs a bare frame", ms(ours, theirs), ours / theirs, "≤", target)
        yield from learn_rows(window)
    finally:
        window.close()
        bare.close()


def launch_time(code, *interpreter):
    with tempfile.TemporaryDirectory() as settings:
        start, env = time.time(), os.environ | {"XDG_CONFIG_HOME": settings}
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
