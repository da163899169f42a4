from math import erfc, exp, log, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import multivariate_normal

from erm_gui.experiments.truth import bayes_error, find_truth
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.rectangle.shape import Rectangle
from erm_gui.theory.components import Gaussians, UniformBox
from erm_gui.theory.decomposition import Floors, gap
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.presets import PRESETS
from tests.sweeps import long
from tests.theory.slicing import error_by_slices


def tail(z):
    return erfc(z / sqrt(2)) / 2


def blob(label, variance, *means, weight=1):
    return Gaussians(label, weight, means, ((variance, 0), (0, variance)))


def floors(*components):
    return find_truth(Distribution(components), class_named("halfplane")).floors


@pytest.mark.parametrize(
    ("name", "bayes", "best"),
    [("gaussians", 0.158655, 0.158655), ("xor", 0.091013, 0.332257), ("square", 0, 0)],
)
def test_known_floors(name, bayes, best):
    assert floors(*PRESETS[name].distribution().components)[:2] == pytest.approx(
        (bayes, best), abs=1e-6
    )


def test_ripleys_mixture():
    zeros, ones = blob(0, 0.03, (-0.7, 0.3), (0.3, 0.3)), blob(1, 0.03, (-0.3, 0.7), (0.4, 0.7))
    assert floors(zeros, ones)[:2] == pytest.approx((0.089327, 0.117951), abs=1e-6)


def test_the_best_line_gives_up_the_outliers():
    best = floors(*PRESETS["outliers"].distribution().components).best_in_class
    assert best == pytest.approx(0.065, abs=5e-4)


@pytest.mark.parametrize("inner", [0.25, long(1e-2), 1e-6])
def test_concentric_gaussians_have_a_circular_bayes_boundary(inner):
    radius_squared = 2 * log(1 / inner) / (1 / inner - 1)
    expected = (exp(-radius_squared / (2 * inner)) + 1 - exp(-radius_squared / 2)) / 2
    found = floors(blob(1, inner, (0.3, 0.7)), blob(0, 1, (0.3, 0.7))).bayes
    assert found == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("x_unit", "y_unit", "shift"), [(1, 1, 0), (1e-4, 1e3, 0), (1, 1, 1e5)])
def test_correlated_gaussians_in_any_units(x_unit, y_unit, shift):
    units, cov, step = np.array([x_unit, y_unit]), np.array([[1, 0.99], [0.99, 1]]), [0.1, -0.1]
    expected = tail(sqrt(step @ np.linalg.solve(cov, step)) / 2)
    scaled = tuple(map(tuple, cov * np.outer(units, units)))
    parts = [Gaussians(y, 1, (tuple(shift + y * units * step),), scaled) for y in (0, 1)]
    assert floors(*parts)[:2] == pytest.approx((expected, expected), abs=1e-6)


def test_a_bayes_strip_thinner_than_the_probes():
    wide = Gaussians(0, 3, ((0, 0.125),), ((1, 0), (0, 9)))
    half_width = sqrt(log(1.006) * 9 / 4)
    expected = (1.006 * 2 * tail(half_width) + 3 * (1 - 2 * tail(half_width / 3))) / 4.006
    found = floors(blob(1, 1, (0, 0.125), weight=1.006), wide).bayes
    assert found == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("distance", [long(100), 1e4, long(9e5)])
def test_a_far_component_does_not_hide_the_best_valley(distance):
    core = blob(0, 0.36, (1, 1), (-1, -1), weight=2), blob(1, 0.36, (-1, 1))
    core += (blob(1, 0.36, (1, -1), weight=1.05),)
    far = blob(0, 1, (distance, distance), weight=0.1)
    best_for_core = find_truth(Distribution(core), class_named("halfplane")).best
    reachable = best_for_core.true_error(Distribution((*core, far)))
    assert floors(*core, far).best_in_class <= reachable + 1e-7


def test_many_tilted_blobs_agree_with_a_plain_sum_over_pixels():
    random, parts = np.random.default_rng(0), []
    x, y = np.mgrid[-8:8:0.04, -8:8:0.04] + 0.02
    masses = np.zeros((2, *x.shape))
    for number in range(12):
        root, mean = random.normal(0, 0.6, (2, 2)), random.uniform(-2, 2, 2)
        cov = root @ root.T + 0.03 * np.eye(2)
        parts.append(Gaussians(number % 2, 1 + number, (tuple(mean),), tuple(map(tuple, cov))))
        masses[number % 2] += (1 + number) * multivariate_normal(mean, cov).pdf(np.dstack([x, y]))
    masses /= masses.sum()
    distribution = Distribution(tuple(parts))
    assert bayes_error(distribution) == pytest.approx(masses.min(axis=0).sum(), abs=1e-5)
    for region in HalfPlane((0.6, 0.8), 0.4), Rectangle(Box(-1, 0.4, -0.8, np.inf)):
        expected = np.where(region.contains(np.dstack([x, y])), *masses).sum()
        assert region.true_error(distribution) == pytest.approx(expected, abs=5e-5)


def test_overlapping_boxes():
    parts = UniformBox(0, 1, Box(0, 2, 0, 2)), UniformBox(1, 3, Box(1, 3, 1.5, 3.5))
    assert floors(*parts).bayes == pytest.approx(0.25 * 0.5 / 4, abs=1e-6)


def test_h_star_may_be_a_constant():
    assert floors(blob(0, 1, (0, 0)), blob(1, 1, (0, 0), weight=4))[:2] == pytest.approx((0.2, 0.2))
    assert floors(blob(1, 1, (0, 0)))[:2] == pytest.approx((0, 0), abs=1e-7)


def test_a_line_on_two_gaussians_has_its_closed_form():
    line = HalfPlane((0.6, 0.8), 0.25)
    expected = 0.1 + 0.8 * (tail(0.85) + tail(0.35)) / 2
    noisy = PRESETS["gaussians"].distribution(label_noise=0.1)
    assert line.true_error(noisy) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("name", ["moons", "checkerboard", "outliers"])
@pytest.mark.parametrize("up", [1, 0.3, -1e-2, 1e-5, 1e-12, 0])
@pytest.mark.parametrize("offset", [0, 0.777, np.inf])
def test_quadrature_matches_closed_forms_up_to_vertical(name, up, offset):
    distribution, line = PRESETS[name].distribution(), HalfPlane((sqrt(1 - up**2), up), offset)
    expected = line.true_error(distribution)
    assert error_by_slices(line, distribution) == pytest.approx(expected, abs=1e-6)


@given(st.lists(st.floats(0, 1), min_size=3, max_size=3), st.sampled_from([3, 4]))
def test_rounded_terms_add_up(errors, digits):
    bayes, best, true = sorted(errors)
    total, *terms = (round(t * 10**digits) for t in Floors(bayes, best).split(true, digits))
    assert sum(terms) == total
    assert min(terms) >= 0
    assert total == pytest.approx(true * 10**digits, abs=0.71)


def test_a_negative_gap_is_an_error_unless_within_the_accuracy():
    assert gap(0.3 - 1e-7, 0.3) == 0
    with pytest.raises(ArithmeticError):
        gap(0.299, 0.3)
