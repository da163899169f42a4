"""How long one waits: beside other programs, after a slow setting, and on an export."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer

from erm_gui.documents.scene_file import document_bytes
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.jobs.scheduler import usable_cores
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.tables.data import TableData
from erm_gui.ui.shell.application import application
from erm_gui.ui.shell.window import Window
from tests.benchmarks.measuring import command, in_turns, ms, row

CURVES = "curves --distribution moons --class halfplane --m 100,1000,10000 --trials 1500"


def rows():
    with tempfile.TemporaryDirectory() as folder:
        yield from command_rows(Path(folder))
        if not os.environ.get("DISPLAY") and sys.platform == "linux":
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        application()
        with closing(Window(Scene().with_experiment(trials=8), WorkerJobs())) as window:
            window.setFixedSize(1920, 1080)
            window.show()
            yield from stale_rows(window)
            yield from pause_rows(window, Path(folder))


def command_rows(folder):
    learn = command("render", "learn", "-o", folder / "a.png")

    def crowded():
        with ExitStack() as others:
            for _ in range(usable_cores()):
                busy = others.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: 0"]))
                others.callback(busy.kill)
            learn()

    quiet, busy = in_turns(3, learn, crowded)
    yield row("render learn, cores busy vs quiet", ms(busy, quiet), busy / quiet, "≤", 3)
    if hasattr(os, "sched_setaffinity") and usable_cores() > 1:
        cores = sorted(os.sched_getaffinity(0))
        one, two = in_turns(1, *(command(*CURVES.split(), cores=cores[:n]) for n in (1, 2)))
        yield row("curves, one core vs two", ms(one, two), one / two, "≥", 1.7)


def run_until(done):
    """The seconds that it took, and the longest for which the window did not answer."""
    loop, timer, times = QEventLoop(), QTimer(interval=1), [time.perf_counter()]
    timer.timeout.connect(lambda: (times.append(time.perf_counter()), done() and loop.quit()))
    timer.start()
    loop.exec()
    return times[-1] - times[0], np.diff(times).max()


def table(rows, values=None, seed=0):
    random = np.random.default_rng(seed)
    x1 = random.integers(values, size=rows) if values else random.normal(size=rows)
    columns = x1.astype(float), random.normal(size=rows), random.integers(2, size=rows)
    data = TableData(("a", "b"), ("0", "1"), *(tuple(each.tolist()) for each in columns))
    return Scene().with_source(Source("table", table=data))


def stale_rows(window):
    """The new picture is ĥ with its three terms, and rough curves."""
    session, seeds = window.session, iter(range(100))

    def new_picture():
        source = Source("xor", label_noise=next(seeds) / 1000)
        session.change(Scene().with_source(source).with_experiment(m=5000, trials=8))
        return run_until(lambda: (r := window.workspace.results()).split and r.curves)[0]

    noise = Scene().with_source(Source("moons", label_noise=0.5))
    slow = [
        table(2000, values=2).with_experiment(class_id="disc").with_whole_table(True),
        noise.with_experiment(m=100_000, m_range=(1000, 100_000), trials=10_000),
        noise.with_experiment(class_id="rectangle", m=10_000, m_range=(1000, 10_000)),
        table(100_000).with_experiment(class_id="polynomial:6", learner="svm", m=10_000),
    ]
    times = []
    for scene in slow:
        run_until(lambda: session.settled)
        idle = new_picture()
        session.change(scene)
        end = time.perf_counter() + 3
        run_until(lambda end=end: time.perf_counter() > end)
        times.append((new_picture(), idle))
    after, idle = max(times, key=lambda pair: pair[0] - pair[1])
    yield row("new picture, after slow work vs idle", ms(after, idle), after - idle, "≤", 1, " s")


def pause_rows(window, folder):
    session, parts, large = window.session, window.parts, table(100_000).with_experiment(trials=2)
    steps = tuple(Step("", large.with_experiment(m=m)) for m in range(10, 210))
    (folder / "a.ermlab").write_bytes(document_bytes(Lesson("Long", steps)))

    def export(suffix):
        return lambda: parts.exporter.save_picture("plane", (7680, 4320), suffix, folder / "a")

    def save():
        parts.files.save_to(session.document.lesson, folder / "b.ermlab")

    works = {
        "a PNG of 7680×4320": export(".png"),
        "an SVG": export(".svg"),
        "a PDF": export(".pdf"),
        "opening 200 steps": lambda: parts.files.open(folder / "a.ermlab"),
        "saving them": save,
        "a CSV of 100,000 rows": lambda: (
            session.change(large.with_whole_table(True).with_experiment(class_id="stump")),
            parts.exporter.save_numbers("plane", folder / "a.csv"),
        ),
    }
    for name, work in works.items():
        run_until(lambda: session.settled)
        QTimer.singleShot(0, work)
        _, pause = run_until(lambda: session.settled and not parts.exporter.busy)
        yield row(f"longest pause: {name}", "", pause, "≤", 0.25, " s")
