"""The pictures made for the lecture fit, and say what the scene asks for."""

import re

import pytest

from erm_gui.documents.scene import Scene
from erm_gui.experiments.draws import Edit
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import check_layout

BOUNDS = QUICK_SCENE.with_view(workspace="bounds")
EVENTS = BOUNDS.with_view(page="coins", enlarged="events")
TUBE = BOUNDS.with_view(page="tube").showing("gaps", False)
DATA = BOUNDS.with_view(page="data").showing("needed", False).showing("against-bound", False)
BARE = QUICK_SCENE.showing("axes", False).showing("numbers", False)


def words(user):
    panels = user.window.workspace.panels_in_view
    labels = [text for panel in panels for plot in panel.plots for text in user.labels(plot)]
    return " ".join([*labels, *(panel.caption.text() for panel in panels)])


@pytest.mark.long
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("projected", [True, False])
def test_they_fit_at_their_limits(open_window, size, projected):
    user = open_window(TUBE.with_view(dots=1), size=size)
    if projected:
        user.window.setFixedSize(*size)
        user.window.parts.projector.enlarge(size[1])
    crowds = (1, 1), (1, 100), (5, 60), (5, 130), (5, 265), (10, 40), (10_000, 150), (3, 10_000)
    docked = EVENTS.with_view(enlarged="").showing("events", True).showing("union", False)
    for scene in (
        *(each.with_proof(coins=k, flips=m) for each in (EVENTS, docked) for k, m in crowds),
        EVENTS.with_proof(coins=5).with_experiment(delta=0.999),
        DATA.with_view(enlarged="stored"),
        DATA.showing("stored", True),
        *(TUBE.with_view(dots=dots) for dots in (0, 1, 2, 100)),
        BARE.showing("fresh", True).with_view(fresh=2000),
    ):
        user.set(scene)
        check_layout(user, size)


def test_the_areas_and_the_stored_lines_are_headed_with_their_numbers(open_window):
    user = open_window(EVENTS.with_proof(coins=1000, flips=150))
    assert "(10 of 1,000 drawn)" in words(user)
    check_layout(user, (1366, 768))
    user.set(DATA.with_view(enlarged="stored"))
    assert re.search("2⁶ = 64.*2⁹ = 512.*2¹² = 4,096", words(user))
    check_layout(user, (1366, 768))


def test_new_points_are_counted_on_a_bare_plane(open_window):
    user = open_window(BARE.showing("fresh", True).showing("interval", False))
    assert "new points: 0" in user.labels(user.plot)
    assert not user.panel("plane").equation.isVisible()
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
    user = open_window(TUBE.with_view(dots=3))
    assert any(text.startswith("line 3\n") for text in user.labels(user.plot))
    assert user.labels(user.panel("line").plot) == ["line 3"]
    assert "ĥ" not in words(user)
    user.press("P", "PgDown")
    assert {"ĥ", "h*"} <= {*user.labels(user.plot)}


def test_without_hints_nothing_mentions_the_mouse(user):
    empty = QUICK_SCENE.with_view(workspace="shatter").with_placement(points=(), labeling=0)
    for scene in (QUICK_SCENE.showing("own", True), TUBE, empty):
        for hints in (True, False):
            user.set(scene.showing("hints", hints))
            assert bool(re.search("drag|click|point at", words(user), re.I)) == hints
