"""Grids, fixed lines and polynomials, beyond what every class owes."""

import pickle
from itertools import product
from math import comb

import numpy as np
import pytest

from erm_gui.theory.classes import FAMILIES, class_named
from erm_gui.theory.classes.finite_lines import _layout
from erm_gui.theory.classes.polynomial.curve import Polynomial
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.components import Gaussians
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, unit_vectors
from erm_gui.theory.sample import Sample
from tests.sweeps import long_except
from tests.theory.brute_force import splits
from tests.theory.oracles import smallest_conflict
from tests.theory.slicing import error_by_slices
from tests.theory.test_conformance import MOONS, draw
from tests.theory.test_learners import train


def rungs(family):
    return [class_named(f"{family}:{size}") for size in FAMILIES[family].sizes]


def mean_errors(learn, ladder, m, trials):
    samples = [draw(MOONS, m, seed) for seed in range(trials)]
    return np.mean([[learn(r, s).true_error(MOONS) for r in ladder] for s in samples], axis=0)


def exactly(rung, sample):
    return rung.erm(sample, MOONS.frame)


def filled(polygons, points):
    """Inside an odd number of them."""
    inside, (x, y) = np.zeros(len(points), dtype=bool), points.T
    for polygon in polygons:
        for (a, b), (c, d) in zip(polygon, np.roll(polygon, 1, axis=0), strict=True):
            if b != d:
                inside ^= ((b > y) != (d > y)) & (x < a + (y - b) * (c - a) / (d - b))
    return inside


def test_the_grid_ladder_is_a_u_whose_bottom_moves_right():
    bottoms = [mean_errors(exactly, rungs("grid"), m, 20).argmin() for m in (10, 100, 1_000)]
    assert 0 < bottoms[0] < bottoms[1] < bottoms[2] < 12


def test_the_ladder_of_fixed_lines_levels_off_at_all_lines():
    ladder = rungs("finite-lines")
    errors = mean_errors(exactly, ladder, 300, 10)
    assert np.ptp(errors[11:]) < 0.005
    best_line = class_named("halfplane").best(MOONS).true_error(MOONS)
    assert ladder[-1].best(MOONS).true_error(MOONS) == pytest.approx(best_line, abs=1e-4)


def test_the_polynomial_ladder_is_a_u_only_under_weak_regularization():
    def errors(regularization):
        def learn(degree, sample):
            return train("logistic", sample, MOONS.frame, degree, regularization)

        return mean_errors(learn, (1, 3, 6), 100, 8)

    (low, middle, high), strong = errors(1e-4), errors(1)
    assert middle + 0.015 < min(low, high)
    assert strong[0] > strong[1] > strong[2]


@pytest.mark.parametrize(
    "id", ["grid:1", "grid:2", "grid:4096", *(f"finite-lines:{k}" for k in (1, 2, 8, 512, 65_536))]
)
def test_other_sizes_equal_brute_force(id, sweep):
    random = np.random.default_rng(0)
    for _ in range(sweep(3, short=1)):
        points, labels = random.integers(-5, 6, (8, 2)), random.random(8) < 0.5
        sample, every = Sample(points.astype(float), labels), splits(id, points)
        pick, found = class_named(id).erm(sample, DEFAULT_FRAME), class_named(id).labelings(points)
        assert pick.wrong(sample).sum() == (every != labels).sum(axis=1).min()
        assert set(found.witnesses) == set(every @ (1 << np.arange(8)))


def test_fixed_lines_are_distinct_and_nested_and_the_first_wins():
    def members(size):
        return [_layout(MOONS.frame, size).member(number) for number in range(size)]

    lines, sample = members(1_024), draw(MOONS, 9)
    assert len(set(lines)) == 1_024
    assert all(members(1 << bits) == lines[: 1 << bits] for bits in range(10))
    first = min(lines, key=lambda line: line.wrong(sample).sum())
    assert class_named("finite-lines:1024").erm(sample, MOONS.frame) == first


def test_a_point_typed_onto_a_cut_is_in_the_cell_above():
    sample = Sample(np.array([[0.0, 0.15], [0.0, 0.149]]), np.array([True, False]))
    assert (0.1 + 0.2) / 2 > 0.15
    assert not class_named("grid:2").erm(sample, Box(-1, 1, 0.1, 0.2)).wrong(sample).any()


def test_cell_costs_on_a_needle_and_a_speck():
    needle = Gaussians(0, 1, ((0.0, 0.0),), ((1, 0.99999), (0.99999, 1)))
    speck = Gaussians(1, 1, ((0.001, 0.0),), ((1e-6, 0), (0, 1e-6)))
    distribution = Distribution((needle, speck), 0.1)
    for id in ("grid:8", "grid:1024"):
        pick = class_named(id).erm(draw(distribution, 500), distribution.frame)
        assert pick.true_error(distribution) == pytest.approx(
            error_by_slices(pick, distribution), abs=1e-6
        )


@pytest.mark.parametrize("box", [Box(-9, 9, -7, 7), Box(-1, 0.7, -0.5, 1.1)])
def test_drawings_fill_the_positive_region(box):
    sample = draw(MOONS, 200)
    points = box.center + box.size * np.random.default_rng(0).uniform(-0.5, 0.5, (2_000, 2))
    for pick, tolerance in [
        (exactly(class_named("grid:1"), sample), 0),
        (exactly(class_named("grid:512"), sample), 0),
        (train("svm", sample, MOONS.frame, 1, 0.01), 0),
        (train("svm", sample, MOONS.frame, 6, 1e-4), 0.003),
    ]:
        assert (filled(pick.drawing(box).positive, points) != pick.contains(points)).mean() <= (
            tolerance
        )


@pytest.mark.parametrize("radius", [0.02, 0.3, 2])
@pytest.mark.parametrize("degree", [2, 6])
def test_no_island_is_too_small_to_be_integrated(radius, degree):
    from scipy.stats import ncx2

    table = np.zeros((degree + 1, degree + 1))
    table[0, 0], table[2, 0], table[0, 2] = radius**2, -1, -1
    disc = Polynomial.of(table, np.array([0.29, 0.1]), np.ones(2))
    zeros = Distribution((Gaussians(0, 1, ((0.0, 0.0),), ((1, 0), (0, 1))),))
    mass = ncx2.cdf(radius**2, 2, 0.29**2 + 0.1**2)
    assert disc.true_error(zeros) == pytest.approx(mass, abs=1e-6)


def test_a_higher_degree_is_never_worse():
    errors = [rung.best(MOONS).true_error(MOONS) for rung in rungs("polynomial")]
    assert errors == sorted(errors, reverse=True)
    assert errors[2] == pytest.approx(0.09393, abs=1e-4)  # the Bayes error


@pytest.mark.parametrize(("shift", "stretch"), [(0, 1), (0.3, (1e-6, 1e6)), (-1e6, 0.1)])
@pytest.mark.parametrize(
    ("points", "count"),
    [
        ([(0, 0), (2, 0), (0, 2)], 8),
        ([(0.1, 0.2), (0.2, 0.3), (0.3, 0.4)], 8),
        ([(1, 1), (1, 1), (2, 5)], 4),
        ([(0, 0), (0, 1), (1, 0), (1, 1)], 16),
        ([(1, 3), (2, 4), (3, 1), (4, 2)], 16),
        ([(0, 0), (6, 0), (0, 6), (1, 2)], 16),
        (list(product(range(3), repeat=2)), 422),
    ],
)
def test_what_conics_realize(points, count, shift, stretch):
    points = (np.array(points, dtype=float) + shift) * stretch
    assert len(class_named("polynomial:2").labelings(points).possible) == count


@pytest.mark.parametrize("degree", long_except(range(1, 7), 1, 2, 6))
def test_twelve_points_on_a_line_on_a_circle_and_anywhere(degree):
    hypotheses, steps = class_named(f"polynomial:{degree}"), np.arange(12)
    for points, dimension in [
        (np.outer(steps, [0.1, 0.3]) + 0.7, degree + 1),
        (unit_vectors(steps * np.pi / 6), 2 * degree + 1),
        (np.random.default_rng(0).normal(size=(12, 2)), hypotheses.capacity.vc),
    ]:
        found = hypotheses.labelings(points)
        assert len(found.possible) == 2 * sum(comb(11, size) for size in range(dimension))
        for labeling in found.possible[::97].tolist():
            assert np.array_equal(
                found.witnesses[labeling].contains(points), found.labels(labeling)
            )
        for labeling in found.impossible[::997].tolist():
            assert len(smallest_conflict(found, labeling)) == dimension + 1


@pytest.mark.parametrize("id", ["grid:1", "grid:8", "grid:16", "polynomial:1", "polynomial:2"])
def test_each_dimension_is_reached_and_survives_pickling(id):
    hypotheses = class_named(id)
    points = np.array(hypotheses.dimension.shattered, dtype=float)
    found = pickle.loads(pickle.dumps(hypotheses.labelings(points)))
    assert len(points) == hypotheses.capacity.vc
    assert found.shattered
    assert np.array_equal(found.witnesses[1].contains(points), found.labels(1))
