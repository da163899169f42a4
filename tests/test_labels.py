"""Where labels go, and how mistakes are marked."""

import numpy as np
import pytest

from erm_gui.charts import Dots, Label, Line, Surface, Theme, curve
from erm_gui.charts.labels import place_labels
from erm_gui.charts.marks import Band
from erm_gui.charts.shared_marks import CROWD, band_label, judged_points, mistakes_cue
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import Sample

THEME = Theme()
SURFACE = Surface(400, 300, Box(0, 400, 0, 300), THEME)
ACROSS = np.array([0.0, 400])


def ruler(text, pixels, bold):
    return 8 * len(text), 16


def placed(*marks):
    """Each label's tag, with the heights of its lower and upper edge."""
    tags = place_labels(SURFACE, marks, ruler)
    return [(tag, 300 - tag.edges[3], 300 - tag.edges[1]) for tag in tags]


def band(low, high):
    return Band.between(ACROSS, low, high, "#000000", 1)


def test_a_band_holds_its_name_if_there_is_room_between_its_rims():
    thick, thin = band(0, 100), band(100, 108)
    rims = [Line(curve(ACROSS, y), "") for y in (100, 108)]
    names = band_label(thick, "thick", ""), band_label(thin, "thin", "")
    (inside, low, high), (outside, above, _) = placed(thick, thin, *rims, *names)
    assert 0 <= low < high <= 100 and inside.leader is None
    assert above > 108 and 100 < 300 - outside.leader[3] < 108


def test_a_dot_in_a_band_is_named_from_outside_it():
    ((tag, low, _),) = placed(band(0, 100), Label("dot", "", curve(200, 60)))
    assert low > 95
    assert tag.leader[2:] == pytest.approx((200, 240), abs=6)


def test_a_label_would_rather_cover_many_dots_than_one_line():
    crowd = Dots(np.random.default_rng(0).uniform((150, 155), (250, 200), (90, 2)), "")
    ((_, low, high),) = placed(crowd, Line(curve(ACROSS, 138), ""), Label("x", "", curve(200, 150)))
    assert not low < 138 < high


def test_a_line_passes_behind_a_label_that_cannot_move():
    label = Label("m = 40", "", curve(200, 150), None, backing=0)
    backings = [placed(Line(curve(ACROSS, y), ""), label)[0][0].backing for y in (150, 50)]
    assert backings == [1, 0]


def test_a_crowd_without_mistakes_keeps_its_color():
    sample, none = Sample(np.zeros((500, 2)), np.arange(500) < 250), np.zeros(500, dtype=bool)
    marks = judged_points(THEME, sample, ~none, none, 5, THEME.ink)
    assert {each.color for each in marks if len(each.points)} == {*THEME.labels}


@pytest.mark.parametrize("count", [CROWD, CROWD + 1])
def test_just_the_mistakes_stand_out_and_as_the_words_say(count):
    random = np.random.default_rng(0)
    sample = Sample(random.normal(size=(count, 2)), random.random(count) < 0.5)
    wrong = random.random(count) < 0.2
    marks = judged_points(THEME, sample, np.ones_like(wrong), wrong, 5, THEME.ink)
    rings = [each for each in marks if each.shape == "ring"]
    assert bool(rings) == (mistakes_cue(count) == " (ringed)") == (count == CROWD)
    marked = rings or [each for each in marks if each.color in THEME.labels]
    points = np.vstack([each.points for each in marked])
    assert sorted(points.tolist()) == sorted(sample.points[wrong].tolist())
