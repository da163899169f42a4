"""Checks that an installation works. Every library gets something to do."""

from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from math import erfc, isclose, sqrt
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import numpy as np
from PySide6.QtGui import QFontInfo

from erm_gui import erm
from erm_gui.documents.built_in_lessons import built_in_lessons
from erm_gui.documents.names import SWITCHES
from erm_gui.documents.scene import Scene
from erm_gui.documents.source import Source
from erm_gui.documents.tables import choose, example_table, read_table
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.results.learn.results import LearnResults
from erm_gui.theory.black_box import BlackBox
from erm_gui.theory.bounds import BOUNDS
from erm_gui.theory.classes import class_named
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import LEARNERS
from erm_gui.theory.methods import Method
from erm_gui.theory.sample import Sample
from erm_gui.ui.export.pictures import FORMATS, Figure
from erm_gui.ui.shell.about import licenses
from erm_gui.ui.shell.rendering import record, settle, unseen_window
from erm_gui.ui.shell.window import Window

Checks = Iterator[tuple[str, bool]]

BAYES_ERROR = erfc(1 / sqrt(2)) / 2  # of two Gaussians
SQUARE = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])
SHEET_ROWS = "".join(
    f"<row><c><v>{n}.5</v></c><c><v>{n * n}</v></c><c><v>{n % 2}</v></c></row>" for n in range(4)
)
WORKBOOK = {
    "_rels/.rels": '<Relationships><Relationship Target="xl/workbook.xml" Type="http://schemas.'
    'openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
    "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="a" r:id="a"/></sheets>'
    "</workbook>",
    "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="a" Target="worksheets/a.xml" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>'
    "</Relationships>",
    "xl/worksheets/a.xml": f"<worksheet><sheetData>{SHEET_ROWS}</sheetData></worksheet>",
}


def run_checks() -> int:
    scene = (
        Scene()
        .with_source(Source("gaussians"))
        .with_experiment(trials=4, learner="logistic", m_range=(5, 100))
    )
    scene = scene.with_ladder(trials=2).with_view(
        shown={name: name not in ("challenge", "beyond") for name in SWITCHES}
    )
    failures = 0
    with unseen_window(scene, WorkerJobs()) as window:
        for name, passed in chain(
            _theory(), _tables(), _workspaces(window), _lesson(window), _gif(window)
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
    with TemporaryDirectory() as folder:
        text, workbook = Path(folder, "text.csv"), Path(folder, "workbook.xlsx")
        text.write_text("Höhe;b;y\n0,5;0;0\n1,5;1;1\n2,5;4;0\n3,5;9;1\n", encoding="cp1252")
        with ZipFile(workbook, "w") as archive:
            for name, content in WORKBOOK.items():
                archive.writestr(name, content)
        for table in map(read_table, (text, workbook)):
            data = table.extract(choose(table, "1", "2", "3", None))
            yield f"a table is read from {table.name}", list(data.x1) == [0.5, 1.5, 2.5, 3.5]
    iris = example_table("iris")
    yield (
        "the iris flowers load",
        len(iris.extract(choose(iris, "1", "2", "5", "setosa")).x1) == 150,
    )


def _workspaces(window: Window) -> Checks:
    scene = window.session.scene
    yield "the icon loads", not window.windowIcon().pixmap(32).isNull()
    yield "the fonts load", QFontInfo(window.font()).family() == "FiraGO"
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
        "gets the 6 ringed" in window.slide.caption.accessibleDescription(),
    )
    with closing(Figure(window.workspace, "plane", (640, 480))) as figure:
        for suffix, signature in ((".png", b"PNG"), (".svg", b"<svg"), (".pdf", b"%PDF")):
            content = FORMATS[suffix](figure.laid_out())
            yield (
                f"a figure exports as {suffix}",
                signature in content[:200] and len(content) > 5000,
            )
