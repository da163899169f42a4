from math import comb

import numpy as np
import pytest

from erm_gui.charts import Size, Theme
from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.sine import Sine
from erm_gui.theory.geometry import Box
from erm_gui.topics.shatter.arrangements import scattered
from erm_gui.topics.shatter.points import POINTS_PANEL
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import Placement
from tests.theory.brute_force import splits
from tests.theory.oracles import inside_polygons
from tests.theory.test_intervals import on_axis

pytestmark = pytest.mark.filterwarnings("error")
SINES = class_named("sine")
BOX = Box(-3.3, 3.3, -3, 3)
PROBES = np.random.default_rng(0).uniform(*BOX.corners[::2], (400, 2))


@pytest.mark.parametrize("sides", range(2, 8))
def test_around_a_ring_each_run_of_zeros_takes_a_side(sides):
    hypotheses, m = class_named(f"polygon:{sides}"), 2 * sides + 2
    assert hypotheses.labelings(np.array(hypotheses.dimension.shattered)).shattered
    found = hypotheses.labelings(np.array([(i, i * i) for i in range(m)], float))
    assert len(found.witnesses) == sum(2 * comb(m, 2 * runs) for runs in range(sides + 1))
    assert f"takes {sides + 1} such lines" in found.conflict(int(found.impossible[0])).reason


@pytest.mark.parametrize("sides", [2, 3, 5])
def test_a_polygon_has_its_sides_and_is_drawn_where_it_is(sides, sweep):
    for seed in range(sweep(10, short=1)):
        points = np.array(scattered(9, seed))
        found = class_named(f"polygon:{sides}").labelings(points)
        whole = (100 * points).round().astype(int)
        assert set(found.possible) == set(splits(f"polygon:{sides}", whole) @ (1 << np.arange(9)))
        for labeling in found.possible[:0:-7].tolist():
            polygon = found.witnesses[labeling]
            assert len(polygon.sides) <= sides
            assert np.array_equal(polygon.contains(points), found.labels(labeling))
            drawn = inside_polygons(polygon.drawing(BOX).positive, PROBES)
            assert np.array_equal(drawn, polygon.contains(PROBES))


def test_sines_shatter_sixteen_points_that_double():
    points = on_axis(0.1 * 2.0 ** np.arange(16))
    found = SINES.labelings(points)
    assert found.shattered
    for labeling in range(0, found.total, 257):
        frequency = found.witnesses[labeling].frequency
        assert np.array_equal(np.sin(frequency * points[:, 0]) > 0, found.labels(labeling))


@pytest.mark.parametrize("frequency", [0.2, -0.2, 3, -7, 150, -150])
def test_a_wave_and_its_stripes_are_drawn_where_they_are(frequency):
    sine = Sine(frequency)
    heights = np.sin(frequency * PROBES[:, 0])
    assert np.array_equal(inside_polygons(sine.drawing(BOX).positive, PROBES), heights > 0)
    assert np.interp(PROBES[:, 0], *sine.wave(*BOX[:2]).T) == pytest.approx(heights, abs=0.01)


def test_a_wave_too_fine_to_see_stays_cheap_to_draw():
    assert len(Sine(1e9).wave(-3, 3)) < 20_000
    assert sum(map(len, Sine(1e9).drawing(BOX).positive)) < 5_000


@pytest.mark.parametrize("x", [[1, 0.000001], [1, np.pi], [1e-20, 1], [1 / 999, 1 / 1000, 1]])
def test_too_fine_a_unit_is_refused_with_the_limit(x):
    with pytest.raises(InputError, match="100,000"):
        SINES.labelings(on_axis(x))
    scene = Scene().having(Placement, class_id="sine", points=tuple((v, 0) for v in x), labeling=0)
    results = ShatterResults(scene, Jobs())
    assert results.labelings is None
    chart = POINTS_PANEL.draw(results, Theme(), Size(400, 300, Theme(), lambda *text: (10, 10)))
    assert chart.below[0].text == "Too long a search"
    assert "100,000" in POINTS_PANEL.sentence(results)


def test_only_a_short_search_runs_on_the_spot():
    assert SINES.is_instant_on(np.array(scattered(16, seed=0)))
    assert not SINES.is_instant_on(on_axis([0.00001, 0.9, 1]))
    assert len(SINES.labelings(on_axis([0.00001, 1])).possible) == 4
