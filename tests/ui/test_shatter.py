import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from erm_gui.jobs.instant import Jobs
from erm_gui.topics.catalog import animation_of
from erm_gui.topics.shatter.arrangements import scattered
from erm_gui.topics.shatter.settings import VERDICT, Placement, with_points
from tests.sweeps import long
from tests.ui.user import LEFT, RIGHT


def test_add_relabel_and_remove(shatterer):
    user = shatterer
    assert "segments cross" in user.sentence
    user.click((2, 2), RIGHT)
    assert user.verdict() == "Shattered: all 8 labelings"
    user.click((-1, -1))
    assert user.verdict() == "Not shattered: 14 of 16 possible"
    assert "D lies inside triangle ABC" in user.sentence
    user.click((-2, -2))
    assert user.sentence.startswith("This line gives every point its label")


def test_a_snapped_drag_updates_live_and_is_one_undo_step(shatterer):
    user, seen = shatterer, []
    user.choose("Arrangement", "Triangle")
    user.push("Snap to a grid")
    user.drag((0, 2), (0.1, -1.6), during=lambda: seen.append(user.verdict()))
    assert (seen[0], seen[-1]) == ("Shattered: all 8 labelings", "Not shattered: 6 of 8 possible")
    assert "VC dimension is still 3" in user.panel("growth").caption.text()
    user.press("Ctrl+Z")
    assert user.verdict() == seen[0]


def test_the_gallery_filters_picks_and_steps(shatterer):
    user, tiles = shatterer, shatterer.panel("gallery").gallery
    QTest.mouseClick(tiles.viewport(), LEFT, pos=tiles.tile_rect(3).center().toPoint())
    assert user.scene[Placement.labeling] == 3
    user.choose("Gallery", "Only the impossible")
    assert user.results.listed.tolist() == [0b0101, 0b1010]
    assert user.scene[Placement.labeling] == 0b0101
    user.press("PgDown")
    assert user.scene[Placement.labeling] == 0b1010


def test_play_shows_every_labeling_and_ends_on_one_with_both_labels(shatterer, qtbot):
    first = shatterer.scene.set(Placement.labeling, 0)
    played = [scene[Placement.labeling] for scene in animation_of(first, Jobs())]
    assert sorted(played) == list(range(1, 16))
    shatterer.set(shatterer.scene.set(Placement.labeling, 12))
    shatterer.press("P")
    qtbot.waitUntil(lambda: not shatterer.window.session.player.playing)
    assert shatterer.scene[Placement.labeling] == 14


def test_sixteen_points_is_the_limit(shatterer):
    user, tiles = shatterer, shatterer.panel("gallery").gallery
    user.set(user.scene.having(Placement, points=scattered(16, 1), labeling=65_535))
    user.click((3.1, 3.1))
    assert user.verdict() == "Not shattered: 242 of 65,536 possible"
    assert tiles.viewport().rect().contains(tiles.tile_rect(65_535).center().toPoint())


def test_one_labelings_answer_without_the_verdict_asks_nothing(shatterer):
    shatterer.set(shatterer.scene.hiding(VERDICT))
    assert shatterer.headlines() == []


def test_no_points_and_hidden_answers(shatterer):
    shatterer.press("T")
    assert shatterer.verdict() == "Shattered or not?"
    assert "14" not in "".join(p.caption.text() for p in shatterer.window.workspace.panels.values())
    shatterer.push("Clear Points")
    shatterer.press("T", "PgDown", "P", "PgDown")
    assert shatterer.verdict() == "No points yet"


def test_a_homeworks_points_are_pasted_read_and_edited(user):
    QApplication.clipboard().setText("1,3 / 2,4 / 3,1 / 4,2")
    user.press("Ctrl+V")
    assert user.verdict() == "Not shattered: 14 of 16 possible"
    assert user.plot.box.contains(user.results.points).all()
    assert user.plot.explanation(np.array([2.0, 4.0])).startswith("B (2, 4)")
    box = user.control("Coordinates")
    box.setPlainText("(1, 3), (2, 4), (3, oops)")
    user.wait()
    assert (len(user.results.points), "oops" in box.parent().problem.text()) == (4, True)
    box.setPlainText("(1, 3), (2, 4), (300, 1)")
    user.wait()
    assert user.verdict() == "Shattered: all 8 labelings"
    assert user.plot.box.contains(user.results.points).all()


def test_zoom_and_pan_leave_the_points_alone(shatterer):
    user, home = shatterer, shatterer.plot.box
    user.wheel((0, 0), 5)
    assert "4 out of view" in user.labels()
    user.drag((0, 0), (-1, -1))
    assert user.plot.box.center == pytest.approx([1, 1], abs=0.05)
    user.press("R")
    assert (user.plot.box, user.scene.of(Placement)) == (home, Placement())


def test_until_one_is_picked_the_labeling_is_a_telling_one(shatterer):
    user = shatterer
    user.push("Clear Points")
    for count, point in enumerate(scattered(7, seed=1), 1):
        user.click(point)
        assert (user.results.conflict is not None) == (count > 3)
        assert count == 1 or 0 < user.results.labeling < user.results.total - 1
    user.push("Challenge")
    assert user.verdict() == "No points yet"


def test_a_line_of_ones_own_is_tried_on_the_labeling(shatterer):
    user = shatterer
    user.set(with_points(user.scene, ((-2, 2), (2, 2), (2, -2), (-2, -2)), 0b0011))
    user.push("Try It Yourself")
    assert user.sentence.startswith("Your line gets 2 points wrong")
    assert "swap its sides" in user.sentence and "drag, or click to swap sides" in user.labels()
    user.drag(user.results.own.handles[0], (-1, 0))
    user.drag(user.results.own.handles[1], (1, 0))
    before = user.verdict()
    user.click((1, 0))
    assert {before, user.verdict()} == {"✓ Your line fits", "Your line: 4 wrong"}
    user.drag((2.8, 0), (2.8, 2.8))
    assert user.sentence.startswith("Your line gets 2 points wrong")
    user.press("Esc", "Esc")
    assert user.sentence.startswith("This line gives every point its label")


def test_the_try_follows_a_change_of_class(shatterer):
    user = shatterer
    user.push("Try It Yourself")
    user.drag(user.results.own.handles[0], (-1, 0))
    user.set(with_points(user.scene, ((-2, 0), (1, 1), (2, -1)), 0b100))
    user.choose("Class", "Rays")
    assert user.sentence.startswith("Your ray gets 1 point wrong")
    (handle,) = user.results.own.handles
    user.drag(handle, (1.5, 0.5))
    assert user.sentence.startswith("Your ray gives this labeling.")


def test_a_class_on_a_line_gets_a_number_line(shatterer):
    user = shatterer
    user.choose("Class", "K intervals")
    user.choose("Class size", "K = 1")
    assert user.verdict() == "Not shattered: 7 of 8 possible"
    assert {"x₁", "−2", "A", "B", "C"} <= set(user.labels())
    user.click((-1, 0.6))
    user.drag((2, 0), (3, -0.5))
    assert np.array(user.scene[Placement.points][2:]) == pytest.approx(
        np.array([[3, 0], [-1, 0]]), abs=0.011
    )
    user.set(with_points(user.scene, ((1, 5), (1, -40))))
    assert "same x₁" in user.sentence
    user.click(user.results.places[1], RIGHT)
    assert user.scene[Placement.points] == ((1, 5),)


@pytest.mark.parametrize("rest", [", (3, oops)", long(", (3"), ", (3, 1)" * 15])
def test_a_refused_entry_gets_no_verdict_on_its_start(shatterer, rest):
    user, start = shatterer, "(1, 3), (2, 4)"
    box = user.control("Coordinates")
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, start + rest)
    user.wait()
    assert user.verdict() == "Shattered or not?"
    assert all(each.caption.text().endswith("?") for each in user.window.workspace.panels_in_view)
    box.clearFocus()
    user.wait()
    assert (user.verdict(), box.toPlainText()) == ("Shattered or not?", start + rest)
    box.setPlainText(start)
    user.wait()
    assert user.verdict() == "Shattered: all 4 labelings"


def test_a_click_on_the_plane_replaces_a_refused_entry(shatterer):
    shatterer.control("Coordinates").setPlainText("oops")
    shatterer.click((2, 2), RIGHT)
    assert shatterer.verdict() == "Shattered: all 8 labelings"
