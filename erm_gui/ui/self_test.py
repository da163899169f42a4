"""Checks that an installation works: its mathematics, its workers and its window."""

from collections.abc import Iterator
from math import erfc, isclose, sqrt

import numpy as np
from PySide6.QtGui import QFontInfo

from erm_gui import erm
from erm_gui.documents.built_in_lessons import built_in_lessons
from erm_gui.documents.scene import Scene, Source
from erm_gui.theory.bounds import BOUNDS
from erm_gui.theory.classes import class_named
from erm_gui.ui.export.pictures import FORMATS, figure
from erm_gui.ui.learn.results import LearnResults
from erm_gui.ui.rendering import settle, unseen_window


def run_checks() -> int:
    failures = 0
    for name, passed in _checks():
        print("ok    " if passed else "FAILED", name, flush=True)
        failures += not passed
    return 1 if failures else 0


def _checks() -> Iterator[tuple[str, bool]]:
    lines, square = class_named("halfplane"), np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])
    yield "ERM makes one mistake on XOR", erm(square, [0, 1, 0, 1], "halfplane").mistakes == 1
    yield "lines give a square 14 labelings", len(lines.labelings(square).witnesses) == 14
    gamma = BOUNDS["vc"].gamma(lines.capacity, 1000, 0.05) or 0
    yield "the VC bound has its known value", isclose(gamma, 0.245073, abs_tol=1e-6)

    scene = Scene().with_source(Source("gaussians")).with_experiment(trials=4, learner="logistic")
    scene = scene.with_ladder(trials=2)
    with unseen_window(scene.with_view(hidden=frozenset({"challenge", "beyond"}))) as window:
        yield "the icon loads", not window.windowIcon().pixmap(32).isNull()
        for name, workspace in window.workspaces.items():
            window.go_to(name)
            settle(window)
            spoken = all(p.caption.text() for p in workspace.panels.values() if p.isVisible())
            yield f"the {workspace.title} workspace draws", spoken and not window.grab().isNull()
        results = LearnResults(scene, window.session.jobs)
        floors = results.floors or (0, 0)
        known = all(isclose(error, erfc(1 / sqrt(2)) / 2, abs_tol=1e-6) for error in floors)
        yield "a worker finds the Bayes error of two Gaussians", known
        yield "a worker runs trials", results.curves is not None
        yield "logistic regression fits", results.rival.is_current
        yield "a formula is typeset", results.formula.is_current
        yield "the fonts load", QFontInfo(window.font()).family() == "FiraGO"

        window.presenter.start(built_in_lessons()["errors"], index=1)
        settle(window)
        yield (
            "a lesson opens, with its numbers",
            "gets 4 of the 40" in window.lesson_bar.caption.text(),
        )
        with figure(window.workspace, "plane", (640, 480)) as panel:
            for suffix, signature in ((".png", b"PNG"), (".svg", b"<svg"), (".pdf", b"%PDF")):
                content = FORMATS[suffix](panel)
                yield (
                    f"a figure exports as {suffix}",
                    signature in content[:200] and len(content) > 5000,
                )
