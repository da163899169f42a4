import compileall
import os
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import erm_gui
from erm_gui.documents.arrangements import scattered
from erm_gui.documents.scene import Scene
from erm_gui.documents.source import Source
from erm_gui.jobs.pool import WorkerJobs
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
    window = Window(Scene().with_experiment(m=1000, trials=8), WorkerJobs())
    window.setFixedSize(1920, 1080)
    window.show()
    try:
        yield from learn_rows(window)
        yield from shatter_rows(window)
        yield from tube_rows(window)
    finally:
        window.close()


def launch_time(code, *interpreter):
    with tempfile.TemporaryDirectory() as settings:
        start, env = time.time(), os.environ | {"XDG_CONFIG_HOME": settings}
        painted = python(FIRST_PAINT + code, *interpreter, env=env)
        return float(painted.split()[0]) - start


def learn_rows(window):
    session, plot = window.session, window.workspace.panels["plane"].plot
    idle, busy = [], []
    for seed in range(4):
        for frames, trials in ((idle, 8), (busy, 10_000)):
            session.change(session.scene.with_experiment(seed=seed, trials=8, edits=()))
            settle(window)
            session.change(session.scene.with_experiment(trials=trials))
            frames += drag(window, plot, window.workspace.results().drawn_sample.points[0])
    idle, busy = np.mean(idle), np.mean(busy)
    yield row("drag at m = 1,000, computing vs idle", ms(busy, idle), busy / idle, "≤", 1.3)
    yield row("the same drag, computing", ms(busy), 1 / busy, "≥", 30, " fps")

    waits = []
    for name in ("xor", "ring", "checkerboard", "gaussians", "outliers"):
        start = time.perf_counter()
        session.change(session.scene.with_source(Source(name)))
        while not ((results := window.workspace.results()).curves and results.floors):
            QTest.qWait(2)
        QApplication.processEvents()
        waits.append(time.perf_counter() - start)
    figures = f"median {ms(median(waits))}"
    yield row("new D to rough curves, slowest of five", figures, max(waits), "≤", 1, " s")


def shatter_rows(window):
    scene = Scene().with_view(workspace="shatter").with_placement(points=scattered(16, 0))
    window.session.change(scene.with_placement(labeling=12345))
    settle(window)
    plot = window.workspace.panels["points"].plot
    frame = np.mean(drag(window, plot, np.array(scene.placement.points[0])))
    yield row("drag with 65,536 labelings", ms(frame), 1 / frame, "≥", 30, " fps")


def tube_rows(window, frames=40):
    """Play without its pauses: each frame is a new sample, scored on every line and painted."""
    scene = Scene().with_view(workspace="bounds", page="tube").with_proof(lines=4096, m=10_000)
    window.session.change(scene.with_runs(1))
    settle(window)
    start = time.perf_counter()
    window.session.player.play()
    window.session.player.findChild(QTimer).setInterval(1)
    while window.session.scene.runs <= frames:
        QTest.qWait(1)
    frame = (time.perf_counter() - start) / frames
    window.session.player.pause()
    yield row("tube, K = 4,096 and m = 10,000", ms(frame), 1 / frame, "≥", 20, " fps")


def drag(window, plot, point, frames=60):
    """The time from each mouse move until the window has been repainted."""
    start, surface = plot.position_of(point).toPoint(), plot.viewport()
    QTest.mousePress(surface, Qt.MouseButton.LeftButton, pos=start)
    times = []
    for step in range(frames):
        before, began = window.session.scene, time.perf_counter()
        QTest.mouseMove(surface, start + QPoint(10 + 3 * step, step))
        for _ in range(3):  # the refresh, the plots' update, the paint
            QApplication.processEvents()
        times.append(time.perf_counter() - began)
        assert window.session.scene != before or step, "the drag missed its point"
    QTest.mouseRelease(surface, Qt.MouseButton.LeftButton, pos=start)
    return times
