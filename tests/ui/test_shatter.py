from PySide6.QtTest import QTest

from erm_gui.documents.arrangements import scattered
from tests.ui.user import LEFT, RIGHT


def verdict(user):
    return user.panel("points").verdict.text()


def test_add_relabel_and_remove(shatterer):
    user = shatterer
    assert "segments cross" in user.sentence
    user.click((2, 2), RIGHT)
    assert verdict(user) == "Shattered: all 8 labelings"
    user.click((-1, -1))
    assert verdict(user) == "Not shattered: 14 of 16 possible"
    assert "D lies inside triangle ABC" in user.sentence
    user.click((-2, -2))
    assert user.sentence.startswith("This line says 1")


def test_a_snapped_drag_updates_live_and_is_one_undo_step(shatterer):
    user, seen = shatterer, []
    user.choose("Arrangement", "Triangle")
    user.push("Snap to a grid")
    user.drag((0, 2), (0.1, -1.6), during=lambda: seen.append(verdict(user)))
    assert (seen[0], seen[-1]) == ("Shattered: all 8 labelings", "Not shattered: 6 of 8 possible")
    assert "VC dimension is still 3" in user.panel("growth").caption.text()
    user.press("Ctrl+Z")
    assert verdict(user) == seen[0]


def test_the_gallery_filters_picks_and_steps(shatterer):
    user, tiles = shatterer, shatterer.panel("gallery").tiles
    QTest.mouseClick(tiles.viewport(), LEFT, pos=tiles.tile_rect(3).center().toPoint())
    assert user.scene.placement.labeling == 3
    user.choose("Gallery", "Only the impossible")
    assert user.results.listed.tolist() == [0b0101, 0b1010]
    assert user.scene.placement.labeling == 0b0101
    user.press("PgDown")
    assert user.scene.placement.labeling == 0b1010


def test_play_runs_to_the_end(shatterer, qtbot):
    shatterer.set(shatterer.scene.with_placement(labeling=13))
    shatterer.press("P")
    qtbot.waitUntil(lambda: not shatterer.window.session.player.playing)
    assert shatterer.scene.placement.labeling == 15


def test_sixteen_points_is_the_limit(shatterer):
    user, tiles = shatterer, shatterer.panel("gallery").tiles
    user.set(user.scene.with_placement(points=scattered(16, 1), labeling=65_535))
    user.click((3.1, 3.1))
    assert verdict(user) == "Not shattered: 242 of 65,536 possible"
    assert tiles.viewport().rect().contains(tiles.tile_rect(65_535).center().toPoint())


def test_no_points_and_hidden_answers(shatterer):
    shatterer.press("T")
    assert verdict(shatterer) == "Shattered or not?"
    assert "14" not in "".join(p.caption.text() for p in shatterer.window.workspace.panels.values())
    shatterer.push("Clear Points")
    shatterer.press("T", "PgDown", "P", "PgDown")
    assert verdict(shatterer) == "No points yet"
