"""What is repainted in patches, or not at all, looks as if it had been painted afresh."""

import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QApplication

from erm_gui.charts import Surface
from erm_gui.charts.marks import FAINT, Dots, Line, curve
from erm_gui.charts.theme import Theme
from erm_gui.theory.geometry import Box
from erm_gui.topics.bias_variance.topic import BIAS_VARIANCE
from erm_gui.topics.catalog import turned_to
from erm_gui.topics.learn.settings import OWN
from erm_gui.topics.shatter.arrangements import scattered
from erm_gui.topics.shatter.settings import Placement
from erm_gui.topics.uniform_convergence.settings import Tube
from erm_gui.ui.painting import painters
from erm_gui.ui.painting.canvas import Canvas, blank
from erm_gui.ui.painting.damage import damage
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE

TUBE = QUICK_SCENE.with_view(workspace="bounds", page="tube").set(Tube.runs, 1)
ROUNDING = 2  # of 255, where a clip cuts through a smoothed edge


def pixels(picture):
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    channels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    return channels.astype(np.int16)


def on_screen(window):
    for _ in range(3):  # the refresh, the plots' update, the paint
        QApplication.processEvents()
    return pixels(window.screen().grabWindow(window.winId()))


def check_against_a_fresh_paint(user):
    user.wait()
    patched = on_screen(user.window)
    for panel in user.window.workspace.panels_in_view:
        panel.draw(user.results)
        assert panel.caption.text() == panel.panel.sentence(user.results)
        for plot in panel.plots:
            plot.backdrop.update()
    assert np.abs(patched - pixels(user.window.grab())).max() <= ROUNDING


@pytest.mark.parametrize(
    ("m", "class_id"), [(12, "halfplane"), (1000, "halfplane"), long(200, "disc"), (60, "grid:16")]
)
def test_dragging_a_point_in_learn_leaves_no_trace(open_window, m, class_id):
    user = open_window(QUICK_SCENE.with_experiment(m=m, class_id=class_id))
    start = user.results.drawn_sample.points[0]
    user.drag(start, (-2, 1), during=lambda: check_against_a_fresh_paint(user))
    assert user.scene.experiment.edits
    user.press("Ctrl+Z")
    check_against_a_fresh_paint(user)


def test_dragging_your_own_line_leaves_no_trace(open_window):
    user = open_window(QUICK_SCENE.showing(OWN))
    user.drag(user.results.own_handles[0], (3, 1), during=lambda: check_against_a_fresh_paint(user))
    assert user.scene.experiment.own_handles


@pytest.mark.parametrize("count", [4, long(16)])
def test_dragging_a_point_in_shatter_leaves_no_trace(open_window, count):
    points = scattered(count, 0)
    scene = QUICK_SCENE.with_view(workspace="shatter").having(Placement, points=points, labeling=5)
    user = open_window(scene)
    user.drag(points[0], np.negative(points[0]), during=lambda: check_against_a_fresh_paint(user))
    assert user.scene[Placement.points] != points


@pytest.mark.parametrize("m", [long(200), 1000])
def test_the_tube_leaves_no_trace_of_earlier_samples(open_window, m):
    user = open_window(TUBE.having(Tube, lines=1024, m=m))
    for _ in range(3):
        user.press("N")
        check_against_a_fresh_paint(user)


def test_a_point_dragged_among_fits_leaves_no_trace_and_the_bars_alone(open_window):
    user = open_window(turned_to(BIAS_VARIANCE, QUICK_SCENE))
    bars = user.window.workspace.picture.plots[1]
    surface = bars.surface
    user.drag(user.results.points[3], (0, 1), during=lambda: check_against_a_fresh_paint(user))
    assert user.results.settings.moved and bars.surface is surface


def test_a_faint_curve_looks_the_same_in_pieces(qapp, monkeypatch):
    x = np.linspace(0, 1, 122)
    wave = Line(curve(x, 0.5 + 0.4 * np.sin(9 * x)), "#0000ff", 1, opacity=FAINT)

    def painted():
        with blank(picture := QPixmap(600, 400), 1) as painter:
            painter.fillRect(picture.rect(), "white")
            surface = Surface(600, 400, Box(0, 1, 0, 1), Theme(scale=2))
            painters.paint([wave], Canvas(painter, surface))
        return pixels(picture)

    pieces = painted()
    monkeypatch.setattr(painters, "SMOOTH", 1000)
    whole = painted()
    assert (255 - pieces).sum() == pytest.approx((255 - whole).sum(), rel=0.02)
    assert np.abs(pieces - whole).max() < (255 - whole).max() / 4


def test_one_moved_dot_damages_only_its_own_two_places():
    points = np.random.default_rng(0).random((1000, 2))
    before, after = (Dots(np.vstack([points, [x, 0.5]]), "red") for x in (0.1, 0.9))
    patches = list(damage([before], [after], Surface(1000, 1000, Box(0, 1, 0, 1), Theme())))
    assert {patch.center().toTuple() for patch in patches} == {(100, 500), (900, 500)}
    assert max(patch.width() for patch in patches) < 30


EXPORT = """
import sys
import numpy as np
from erm_gui.ui.shell.application import application
from erm_gui.ui.export.pictures import png
from erm_gui.charts import Chart, marks
from erm_gui.ui.painting import plot
from erm_gui.ui.style.properties import column
application()
view = plot.Plot()
holder = column(view)
holder.setFixedSize(200, 200)
holder.show()
dots = marks.Dots(np.random.default_rng(0).random((20, 2)), "#0072b2")
for _ in range(3):
    view.display(Chart(view.box), view.theme)
    application().processEvents()
view.display(Chart(view.box, marks=[dots]), view.theme)
open(sys.argv[1], "wb").write(png(holder))
"""


@pytest.mark.long
def test_exported_markers_are_the_same_at_any_display_scaling(qapp, tmp_path):
    def exported(scaling):
        path = str(tmp_path / f"{scaling}.png")
        env = os.environ | {"QT_SCALE_FACTOR": scaling, "QT_QPA_PLATFORM": "offscreen"}
        subprocess.run([sys.executable, "-c", EXPORT, path], env=env, check=True)
        return QImage(path)

    assert exported("1") == exported("1.5") == exported("2")
