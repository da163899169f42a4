"""The pictures made for the lecture fit, and say what the scene asks for."""

import re

import pytest
from PySide6.QtWidgets import QWidget

from erm_gui.experiments.draws import Edit
from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.scene.layers import HINTS
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.tables.data import TableData
from erm_gui.topics.how_much_data.panels import AGAINST_BOUND_PANEL, NEEDED_PANEL
from erm_gui.topics.how_much_data.stored_panel import STORED_PANEL
from erm_gui.topics.learn.bounds import BOUNDS_PANEL
from erm_gui.topics.learn.settings import AXES, FRESH, INTERVAL, NUMBERS, OWN, LearnView
from erm_gui.topics.many_coins.events_panel import EVENTS_PANEL
from erm_gui.topics.many_coins.panels import UNION_PANEL
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.shatter.settings import Placement
from erm_gui.topics.uniform_convergence.panels import GAPS_PANEL
from erm_gui.topics.uniform_convergence.settings import TubeView
from erm_gui.ui.painting.equation import EquationView
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.shell.rendering import show_step
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import check_layout, label_faults

BOUNDS = QUICK_SCENE.with_view(workspace="bounds")
EVENTS = BOUNDS.with_view(page="coins", enlarged="events")
TUBE = BOUNDS.with_view(page="tube").hiding(GAPS_PANEL)
DATA = BOUNDS.with_view(page="data").hiding(NEEDED_PANEL).hiding(AGAINST_BOUND_PANEL)
BARE = QUICK_SCENE.hiding(AXES).hiding(NUMBERS)


def words(user):
    panels = user.window.workspace.panels_in_view
    labels = [text for panel in panels for plot in panel.plots for text in user.labels(plot)]
    return " ".join([*labels, *(panel.caption.text() for panel in panels)])


def faults(user):
    plots = filter(QWidget.isVisible, user.window.findChildren(Plot))
    return [fault for plot in plots for fault in label_faults(plot)]


def projecting(open_window, size, scene=QUICK_SCENE):
    user = open_window(scene, size=size)
    user.window.setFixedSize(*size)
    user.window.parts.projector.enlarge(size[1])
    user.wait()
    return user


def show(user, lesson, id):
    steps = built_in(lesson).steps
    show_step(user.window, built_in(lesson), [step.id for step in steps].index(id))
    user.wait()


@pytest.mark.long
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("name", ["lecture", "lecture-2"])
def test_no_label_of_a_lecture_is_struck_or_in_anothers_band(open_window, size, name):
    user, lecture, found = projecting(open_window, size), built_in(name), []
    for index, step in enumerate(lecture.steps):
        show_step(user.window, lecture, index)
        user.wait()
        found += [(step.title, fault) for fault in faults(user)]
    assert found == []


@pytest.mark.parametrize("size", [(1366, 768), long((1920, 1080))])
def test_nor_is_one_on_the_first_screen(open_window, size):
    user = projecting(open_window, size, QUICK_SCENE.with_experiment(trials=8, m_range=(5, 1000)))
    assert faults(user) == []


def test_nor_is_one_where_a_table_has_a_rival(open_window):
    sample = Scene().experiment.fair_draw(200, 0).sample()
    columns = (tuple(each.tolist()) for each in (*sample.points.T, sample.labels.astype(int)))
    table = TableData(("a", "b"), ("0", "1"), *columns)
    scene = QUICK_SCENE.with_source(Source("t", table=table)).hiding(BOUNDS_PANEL)
    user = open_window(scene.with_experiment(learner="logistic", trials=8), size=(1024, 768))
    plot = user.panel("decomposition").plot
    assert {"ERM", "Logistic regression", "○ unseen error"} <= {*user.labels(plot)}
    assert [*label_faults(plot)] == []


def test_under_a_card_on_a_small_screen_the_portraits_give_way_to_the_u(open_window):
    user = projecting(open_window, (1024, 768))
    show(user, "bias-variance", "bias-variance")
    assert user.panel("ladder").plot.pixel_size[1] > 320
    assert faults(user) == []


@pytest.mark.long
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("projected", [True, False])
def test_they_fit_at_their_limits(open_window, size, projected):
    user = open_window(TUBE.set(TubeView.dots, 1), size=size)
    if projected:
        user.window.setFixedSize(*size)
        user.window.parts.projector.enlarge(size[1])
    crowds = (1, 1), (1, 100), (5, 60), (5, 130), (5, 265), (10, 40), (10_000, 150), (3, 10_000)
    docked = EVENTS.with_view(enlarged="").showing(EVENTS_PANEL).hiding(UNION_PANEL)
    for scene in (
        *(
            each.set(Coins.coins, k).set(Flipping.flips, m)
            for each in (EVENTS, docked)
            for k, m in crowds
        ),
        EVENTS.set(Coins.coins, 5).with_experiment(delta=0.999),
        DATA.with_view(enlarged="stored"),
        DATA.showing(STORED_PANEL),
        *(TUBE.set(TubeView.dots, dots) for dots in (0, 1, 2, 100)),
        BARE.showing(FRESH).set(LearnView.fresh, 2000),
    ):
        user.set(scene)
        check_layout(user, size)


def test_the_areas_and_the_stored_lines_are_headed_with_their_numbers(open_window):
    user = open_window(EVENTS.set(Coins.coins, 1000).set(Flipping.flips, 150))
    assert "(10 of 1,000 drawn)" in words(user)
    check_layout(user, (1366, 768))
    user.set(DATA.with_view(enlarged="stored"))
    assert re.search("2⁶ = 64.*2⁹ = 512.*2¹² = 4,096", words(user))
    check_layout(user, (1366, 768))


def test_new_points_are_counted_on_a_bare_plane(open_window):
    user = open_window(BARE.showing(FRESH).hiding(INTERVAL))
    assert "new points: 0" in user.labels(user.plot)
    assert not any(map(QWidget.isVisible, user.panel("plane").findChildren(EquationView)))
    user.press("P", "PgDown")
    wrong = user.results.fresh.mistakes
    assert f"new points: {wrong} of 1,000 wrong = {wrong / 1000:.3f}" in user.labels(user.plot)
    assert user.scene.experiment.m == Scene().experiment.m
    user.push("Grow m")
    user.press("PgDown")
    assert user.scene.experiment.m == 100


def test_a_point_outside_the_view_is_counted_and_pointed_to(user):
    assert "m = 40" in user.labels(user.plot)
    user.set(user.scene.with_edit(Edit(0, (50.0, 0.0), True)))
    assert "m = 40, edited (1 outside)" in user.labels(user.plot)
    marks = [mark for mark in user.plot.foreground.marks if hasattr(mark, "dash")]
    (arrowhead,) = (mark for mark in marks if mark.color == user.plot.theme.labels[1])
    assert user.plot.box.contains(arrowhead.points).all()


def test_the_newest_dot_and_its_line_share_a_name(open_window):
    user = open_window(TUBE.set(TubeView.dots, 3))
    assert any(text.startswith("line 3\n") for text in user.labels(user.plot))
    assert user.labels(user.panel("line").plot) == ["line 3"]
    assert "ĥ" not in words(user)
    user.press("P", "PgDown")
    assert {"ĥ", "h*"} <= {*user.labels(user.plot)}


def test_without_hints_nothing_mentions_the_mouse(user):
    empty = QUICK_SCENE.with_view(workspace="shatter").having(Placement, points=(), labeling=0)
    for scene in (QUICK_SCENE.showing(OWN), TUBE, empty):
        for hints in (True, False):
            user.set(scene.showing(HINTS, on=hints))
            assert bool(re.search("drag|click|point at", words(user), re.I)) == hints
