"""Lines, rectangles and discs, known only by their answers, against their closed forms."""

import numpy as np
import pytest
from scipy.stats import qmc

from erm_gui.experiments.traced_picks import TracedPick
from erm_gui.theory.black_box import BlackBox
from erm_gui.theory.classes import class_named
from erm_gui.theory.components import Gaussians, UniformBox
from erm_gui.theory.distribution import Distribution, table_distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sobol import BITS, FINE, Effort, _sobol_digits
from erm_gui.theory.tracing import trace
from tests.sweeps import long_except

VIEW = Box(-4, 4, -3, 3)


def blob(label, weight, mean, sigma, lean=0.0):
    both = lean * sigma**2
    return Gaussians(label, weight, (mean,), ((sigma**2, both), (both, sigma**2)))


def mixture(*components, label_noise=0.0):
    return Distribution(components, label_noise)


MIXTURES = {name: preset.distribution() for name, preset in PRESETS.items()} | {
    "narrow": mixture(
        blob(0, 1, (0, 0), 2), blob(1, 1, (1, 1), 1e-4), blob(0, 0.2, (1, 1.0001), 1e-4)
    ),
    "needles": mixture(blob(0, 1, (0, 0), 1, 0.9999), blob(1, 1, (0.02, 0), 1, -0.9999)),
    "far-flung": mixture(
        blob(0, 1, (-1e5, 0), 1),
        blob(1, 1, (-1e5 + 1, 0), 1),
        blob(1, 0.01, (1e5, 1e5), 0.01),
        UniformBox(0, 0.3, Box(9e4, 9e4 + 1, -5, 5)),
        label_noise=0.1,
    ),
    "crowded": mixture(*(blob(n % 2, n + 1, (n % 7, n % 11), 0.4) for n in range(60))),
}


def test_the_points_are_sobols():
    """Scrambling keeps which points share each box of a binary grid."""
    ours = _sobol_digits(256)
    theirs = (qmc.Sobol(3, scramble=False, bits=BITS).random(256) * 2**BITS).astype(int)
    theirs[np.arange(256) ^ np.arange(256) >> 1] = theirs.copy()  # SciPy goes by Gray code
    for depth in range(1, 9):
        ours_meet, theirs_meet = ((p[:, None] ^ p) >> BITS - depth == 0 for p in (ours, theirs))
        assert (ours_meet == theirs_meet).all()


@pytest.mark.parametrize("name", long_except(MIXTURES, "moons", "narrow", "needles", "far-flung"))
@pytest.mark.parametrize("class_id", ["halfplane", "rectangle"])
def test_the_integral_is_as_accurate_as_it_says(name, class_id, sweep):
    distribution = MIXTURES[name]
    for seed in range(sweep(40, short=4)):
        sample = distribution.draw(12, np.random.default_rng(seed))
        exact = class_named(class_id).erm(sample, distribution.frame)
        known = exact.true_error(distribution)
        for effort, at_worst in ((FINE, 2e-3), (Effort(4_096, seed), 0.015)):
            error, accuracy = BlackBox(exact.contains).estimate(distribution, effort)
            assert abs(error - known) <= accuracy <= at_worst


def test_errors_cancel_over_streams():
    moons = MIXTURES["moons"]
    line = class_named("halfplane").best(moons)
    errors = [BlackBox(line.contains).estimate(moons, Effort(1_024, n)).error for n in range(100)]
    assert np.mean(errors) == pytest.approx(line.true_error(moons), abs=np.std(errors) / 3)


def test_a_table_is_counted_unless_a_trial_cannot_afford_it():
    table = table_distribution(MIXTURES["xor"].draw(20_000, np.random.default_rng(0)), 0.1)
    box = BlackBox(lambda points: (points.prod(axis=1) < 0).astype(int))
    counted = 0.1 + 0.8 * np.mean((table.rows.points.prod(axis=1) < 0) != table.rows.labels)
    assert box.estimate(table) == (pytest.approx(counted), 1e-5)
    error, accuracy = box.estimate(table, Effort(1_024))
    assert 0 < abs(error - counted) < accuracy


def in_disc(points):
    return np.hypot(*(points - [0.5, 0]).T) < 2


@pytest.mark.parametrize("box", [VIEW, Box(2.4999, 2.5001, -1e-4, 1e-4)])
def test_the_outline_is_smooth_at_any_zoom(box):
    (path,) = BlackBox(in_disc).drawing(box).boundary
    middles = (path[1:] + path[:-1]) / 2
    distances = np.hypot(*(np.vstack([path, middles]) - [0.5, 0]).T)
    assert np.abs(distances - 2).max() < box.size.max() / 3_000
    left = np.diff(path, axis=0)[:, ::-1] * [-1, 1]
    assert in_disc(middles + left / np.hypot(*left.T)[:, None] * box.size.max() / 100).all()


def test_an_island_and_a_strip_are_found_from_their_landmarks():
    def contains(points):
        return (np.hypot(*(points - [1.03, 1.04]).T) < 0.02) | (np.abs(points[:, 1] - 0.04) < 0.01)

    assert not trace(contains, VIEW).boundary
    paths = trace(contains, VIEW, np.array([[1.03, 1.04], [0, 0.04]])).boundary
    assert sorted(np.ptp(path[:, 0]).round(2) for path in paths) == [0.04, 8, 8]


def test_a_likeness_answers_as_its_pick_does():
    on_the_rim = np.array([[2.5 - 1e-12, 0], [2.5, 0], [2.5, 0]])
    traced = TracedPick.of(BlackBox(in_disc), VIEW, on_the_rim, reach=12)
    points = np.vstack([on_the_rim, np.random.default_rng(0).normal(0, 2, (200, 2))])
    assert (traced.contains(points) == in_disc(points)).all()
    inside, outside = (traced.drawing(Box(x, x + 1, 0, 1)) for x in (0, 5))
    assert (inside.boundary, len(inside.positive), outside) == ([], 1, ([], []))
    assert not traced.lacks_detail
    speckled = BlackBox(lambda points: np.sin(3e3 * points).prod(axis=1) > 0)
    assert TracedPick.of(speckled, VIEW, points).lacks_detail
