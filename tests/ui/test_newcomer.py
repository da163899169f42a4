"""The window as someone finds it who has not read the manual."""

import re
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QCheckBox, QTabBar, QToolButton

from erm_gui.charts.shared_marks import band
from erm_gui.charts.theme import DARK, Theme
from erm_gui.scene.scene import Scene
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.ui.widgets.captions import Caption
from tests.sweeps import long, long_except
from tests.ui.conftest import TOPICS, on_page
from tests.ui.layout import check_layout

SYMBOL = re.compile(r"[εγδφωĥ]|h\*|\b[gmkKN]\b|VC|x₁|x₂")
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "usual": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    "deuteranopia": [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
}
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])


def seen(color, sight):
    """As CIELAB."""
    channels = np.array(list(bytes.fromhex(color[1:]))) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    x, y, z = np.cbrt(TO_XYZ @ (SIGHTS[sight] @ linear).clip(0, 1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("theme", [Theme(), DARK])
def test_bands_and_labels_stay_apart_for_the_color_blind(theme, sight):
    for one, other in combinations(theme.bands, 2):
        assert abs(seen(one, sight)[0] - seen(other, sight)[0]) > 7
    assert [bool(band(theme, term, np.arange(2), 0, 1).hatching) for term in range(3)] == [0, 1, 0]
    zero, one = (seen(color, sight) for color in theme.labels)
    assert np.linalg.norm(zero - one) > 60


@pytest.mark.parametrize("size", [(1024, 768), long((1920, 1080))])
def test_the_first_screen_has_the_whole_main_job(open_window, size):
    user = open_window(Scene().with_experiment(trials=10), size=size)
    plane, errors, bound = user.window.workspace.panels_in_view
    check_layout(user, size)
    assert {*user.labels(bound.plot)} == {
        "VC bound 2γ",
        "measured, 5–95%",
        "this sample",
        "says nothing",
    }
    assert "Empirical risk minimization (ERM)" in plane.caption.text()
    assert "no training error is off by more than γ" in bound.caption.text()
    for m in (1, 3):
        above, below = (
            each.plot.mapTo(user.window, each.plot.position_of(np.array([m, 0])).toPoint())
            for each in (errors, bound)
        )
        assert above.x() == below.x()


def test_beat_erm_rings_the_mistakes_that_it_counts(user):
    user.push("Beat ERM")
    rings = [mark for mark in user.plot.foreground.marks if getattr(mark, "shape", "") == "ring"]
    count = sum(len(each.points) for each in rings)
    assert f"Your line makes {count} mistakes (ringed)" in user.sentence
    assert count != user.results.pick.current.mistakes


def test_the_first_screen_is_calm_and_picks_gather(open_window):
    user = open_window(Scene().with_experiment(trials=2, m_range=(5, 100)))
    panels = user.window.workspace.panels_in_view
    words = " ".join(word for each in panels for word in user.labels(each.plot))
    assert "earlier" not in words
    assert min(user.results.split[1:]) > 0.015
    assert [box.text() for box in user.window.toolbar.findChildren(QCheckBox)] == ["Truth"]
    user.press("N", "N")
    assert len(user.results.earlier.current) == 2


@pytest.mark.parametrize("place", long_except(TOPICS, "learn"))
def test_every_symbol_explains_itself_under_the_pointer(open_window, place):
    scene = on_page(place).showing(*TOPICS[place].panels[1:])
    user, checked = open_window(scene.set(Lunch.noisy_cells, True), size=(1920, 1080)), 0
    user.window.grab()
    for plot in (plot for panel in user.window.workspace.panels_in_view for plot in panel.plots):
        origin = plot.position_of(plot.box.corners[3])
        for text, rect in plot.placed_labels:
            for symbol in SYMBOL.findall(text):
                assert symbol in plot.explanation(plot.point_at(origin + rect.center())), text
                checked += 1
    assert checked or place == "shatter"


def test_d_h_and_m_stay_in_view_and_closed_controls_leave_a_way_back(user):
    for fold in ("SVM, trees and more", "Test the pick", "Change the sample", "Curves and bounds"):
        user.push(fold)
    for name in ("Distribution", "Class", "m"):
        control = user.control(name)
        assert control.visibleRegion().boundingRect() == QRect(QPoint(), control.size())
    controls = user.window.workspace.docks[0]
    controls.close()
    user.wait()
    buttons = filter(QToolButton.isVisible, user.window.toolbar.findChildren(QToolButton))
    (way_back,) = (each for each in buttons if each.text() == "Show the controls")
    assert not controls.isVisible()
    way_back.click()
    user.wait()
    assert controls.isVisible()


def test_a_panel_without_room_becomes_a_tab(user):
    user.show("Error over all lines")
    user.show("Loss against margin")
    (tabs,) = filter(QTabBar.isVisible, user.window.workspace.findChildren(QTabBar))
    assert not user.panel("landscape").isVisible()
    tabs.setCurrentIndex(1 - tabs.currentIndex())
    user.wait()
    assert all(plot.isVisible() and plot.width() > 250 for plot in user.panel("landscape").plots)


def test_no_last_word_stands_alone(qapp):
    caption, text = Caption(), "The last word of this sentence would wrap alone"
    caption.resize(caption.fontMetrics().horizontalAdvance(text) - 10, 50)
    caption.say(text)
    assert caption.balanced_width < 0.75 * caption.width()
    assert caption.heightForWidth(caption.balanced_width) == caption.heightForWidth(caption.width())


def test_a_floating_dock_has_an_edge(user):
    dock = user.window.workspace.docks[1]
    dock.setFloating(True)
    user.wait()
    edge = dock.grab().toImage().pixelColor(0, dock.height() // 2)
    assert edge.name() == user.session.theme.muted
