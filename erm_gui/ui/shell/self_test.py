"""Checks that an installation works. Every library gets something to do."""

from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from math import erfc, isclose, sqrt

import numpy as np
from PySide6.QtGui import QFontInfo

from erm_gui import erm
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.lessons.built_in_lessons import built_in_lessons, exercise_sets
from erm_gui.lessons.tasks.task import Answer
from erm_gui.scene.layers import CHALLENGE
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.storage.bundled import RESOURCES
from erm_gui.tables.choosing import choose
from erm_gui.tables.examples import example_table
from erm_gui.tables.reading import read_table
from erm_gui.tables.table import ParsedTable
from erm_gui.theory.black_box import BlackBox
from erm_gui.theory.bounds import BOUNDS
from erm_gui.theory.classes import class_named
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import LEARNERS
from erm_gui.theory.methods import Method
from erm_gui.theory.sample import Sample
from erm_gui.topics.catalog import layers
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.shatter.higher_dimensions import BEYOND_PANEL
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.ui.export.pictures import FORMATS, PanelCopy
from erm_gui.ui.shell.help import licenses
from erm_gui.ui.shell.rendering import record, settle, unseen_window
from erm_gui.ui.shell.window import Window
from erm_gui.ui.style.font_files import WORDS

Checks = Iterator[tuple[str, bool]]

BAYES_ERROR = erfc(1 / sqrt(2)) / 2  # of two Gaussians
SQUARE = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])
SPECIMENS = RESOURCES / "self-test"  # the same made-up points in every format
SPECIMEN = (
    (2.5, 2.6, 3.2, 1.1, 4.4, 1.2, 4.6, 2.9),
    (2.5, 3.1, 2.7, 1.2, 1.3, 4.5, 4.7, 5.2),
    (1, 1, 1, 0, 0, 0, 0, 0),
)


def run_checks() -> int:
    scene = (
        Scene()
        .with_source(Source("gaussians"))
        .with_experiment(trials=4, learner="logistic", m_range=(5, 100))
    )
    scene = scene.set(Ladder.trials, 2).showing(*layers().values()).hiding(CHALLENGE, BEYOND_PANEL)
    failures = 0
    with unseen_window(scene, WorkerJobs()) as window:
        for name, passed in chain(
            _theory(),
            _tables(),
            _workspaces(window),
            _lesson(window),
            _exercise(window),
            _gif(window),
        ):
            print("ok    " if passed else "FAILED", name, flush=True)
            failures += not passed
    return 1 if failures else 0


def _theory() -> Checks:
    lines = class_named("halfplane")
    yield "ERM makes one mistake on XOR", erm(SQUARE, [0, 1, 0, 1], "halfplane").mistakes == 1
    for name, count in (("halfplane", 14), ("polynomial:2", 16)):
        found = class_named(name).labelings(SQUARE).witnesses
        yield f"{name} gives a square {count} labelings", len(found) == count
    gamma = BOUNDS["vc"].gamma(lines.capacity, 1000, 0.05) or 0
    yield "the VC bound has its known value", isclose(gamma, 0.245073, abs_tol=1e-6)
    clusters = np.vstack([corner + SQUARE / 10 for corner in SQUARE])
    sample = Sample(clusters, clusters[:, 0] > 0.5)
    for name in LEARNERS:
        pick = Method.named("halfplane", name).learn(sample, Box.bounding(clusters))
        yield f"the {name} learner fits", not pick.wrong(sample).any()
    error = BlackBox(lambda points: points[:, 0] > 0).true_error(Source("gaussians").distribution)
    yield "Sobol points give a line’s true error", isclose(error, BAYES_ERROR, abs_tol=1e-3)


def _tables() -> Checks:
    for kind in ("csv", "xlsx", "xls", "ods", "arff", "libsvm", "mat", "npy", "npz"):
        table = read_table(SPECIMENS / f"table.{kind}")
        yield f"a table is read from table.{kind}", _holds_the_specimen(table)
    table = read_table(SPECIMENS / "features.txt", "gbk", SPECIMENS / "labels-gbk.txt")
    yield "labels are read from a file in GBK", _holds_the_specimen(table)
    iris = example_table("iris")
    yield (
        "the iris flowers load",
        len(iris.extract(choose(iris, "1", "2", "5", "setosa")).x1) == 150,
    )


def _holds_the_specimen(table: ParsedTable) -> bool:
    data = table.extract(choose(table, "1", "2", "3"))
    return (data.x1, data.x2, data.labels) == SPECIMEN


def _workspaces(window: Window) -> Checks:
    scene = window.session.scene
    yield "the icon loads", not window.windowIcon().pixmap(32).isNull()
    yield "the fonts load", QFontInfo(window.font()).family() == WORDS
    yield "the license is there", "MIT" in licenses()["ERM Lab"]
    for name, workspace in window.parts.stack.spaces.items():
        window.parts.stack.go_to(name)
        settle(window)
        spoken = all(panel.caption.text() for panel in workspace.panels_in_view)
        yield f"the {workspace.title} workspace draws", spoken and not window.grab().isNull()
    results = LearnResults(scene, window.session.jobs)
    floors = results.floors[:2] if results.floors else (0, 0)
    known = all(isclose(error, BAYES_ERROR, abs_tol=1e-6) for error in floors)
    yield "a worker finds the Bayes error of two Gaussians", known
    yield "a worker runs trials", results.curves is not None and results.rival.is_current
    yield "a formula is typeset", results.formula.is_current


def _gif(window: Window) -> Checks:
    window.session.document.open_scene(Scene().with_view(workspace="shatter"))
    content = record(window, window.workspace.picture.name, (320, 240), lambda *_: None)
    yield "an animation exports as .gif", content.startswith(b"GIF89a") and len(content) > 5000


def _lesson(window: Window) -> Checks:
    window.session.document.open_lesson(built_in_lessons()["errors"], index=1)
    settle(window)
    yield (
        "a lesson opens, with its numbers",
        "gets the 6 ringed" in window.column().task.question.accessibleDescription(),
    )
    with closing(PanelCopy(window.workspace, "plane", (640, 480))) as copy:
        for suffix, signature in ((".png", b"PNG"), (".svg", b"<svg"), (".pdf", b"%PDF")):
            content = FORMATS[suffix](copy.laid_out())
            yield (
                f"a figure exports as {suffix}",
                signature in content[:200] and len(content) > 5000,
            )


def _exercise(window: Window) -> Checks:
    document = window.session.document
    document.open_lesson(exercise_sets()["hoeffding-exercises"])
    document.give(Answer("0.0366"))
    settle(window)
    window.commands["check"].trigger()
    settle(window)
    yield "an exercise checks its answer", document.is_done(0)
