"""Stumps, discs, rectangles and convex sets, beyond what every class owes."""

from math import exp, log

import numpy as np
import pytest
from scipy.optimize import differential_evolution
from scipy.stats import ncx2, norm

from erm_gui import erm
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.disc import curves, search
from erm_gui.theory.components import Gaussians
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.presets import PRESETS
from tests.sweeps import long
from tests.theory.brute_force import splits

SHAPES = ("stump", "disc", "rectangle")
every_shape = pytest.mark.parametrize("id", SHAPES)


def least_error(id, distribution):
    return class_named(id).best(distribution).true_error(distribution)


@pytest.mark.parametrize(
    ("points", "counts"),
    [
        ([(0, 0), (2, 0), (0, 2)], [6, 8, 7, 8]),
        ([(0.1, 0.2), (0.2, 0.3), (0.3, 0.4)], [6, 7, 7, 7]),
        ([(1, 1), (1, 1), (2, 5)], [4, 4, 4, 4]),
        ([(0, 0), (1, 0), (1, 1), (0, 1)], [6, 14, 10, 16]),
        ([(1, 3), (2, 4), (3, 1), (4, 2)], [12, 14, 16, 16]),
        ([(0, 0), (6, 0), (0, 6), (1, 2)], [10, 15, 13, 15]),
        (list(np.ndindex(3, 3)), [10, 108, 37, 214]),
    ],
)
def test_known_counts(points, counts):
    found = [class_named(id).labelings(np.array(points, float)) for id in (*SHAPES, "convex")]
    assert [len(each.possible) for each in found] == counts


@every_shape
@pytest.mark.parametrize(("m", "side"), [long(60, 5), (45, 7), long(40, 1000)])
def test_erm_equals_brute_force_where_the_search_must_prune(id, m, side):
    random = np.random.default_rng(m)
    points = random.integers(0, side, (m, 2))
    possible = splits(id, points)
    for noise in np.linspace(0, 0.5, 24):
        labels = possible[random.integers(len(possible))] ^ (random.random(m) < noise)
        typed = (points + random.choice([0, 0.3, -1e6], 2)) * random.choice([1, 0.1, 1e6])
        assert erm(typed, labels, id).mistakes == (possible != labels).sum(axis=1).min(), noise


def crowded(layout, random, m):
    """Whole-numbered points, many of them on a few lines or circles."""
    few, many = random.integers(0, 3, m), random.integers(-20, 20, m)
    lattice = np.mgrid[-8:9, -8:9].reshape(2, -1).T
    squares = (lattice**2).sum(axis=1)
    return {
        "two columns": np.column_stack([few % 2 * 7, many]),
        "three rows": np.column_stack([many, few * 300]),
        "tilted": np.column_stack([many, 2 * many + 9 * few]),
        "cross": many[:, None] * np.eye(2, dtype=int)[few % 2],
        "lattice": random.integers(0, 7, (m, 2)),
        "circle": random.choice(lattice[squares == 65], m),
        "rings": random.choice(lattice[np.isin(squares, [5, 25])], m),
    }[layout]


@pytest.mark.parametrize(
    "layout",
    [
        "two columns",
        long("three rows"),
        long("tilted"),
        "cross",
        long("lattice"),
        "circle",
        "rings",
    ],
)
def test_disc_erm_equals_brute_force_on_crowded_curves(layout, monkeypatch):
    monkeypatch.setattr(curves, "CROWD", 4)
    monkeypatch.setattr(curves, "LONG_LINE", 4)
    monkeypatch.setattr(search, "CROWD", 4)
    monkeypatch.setattr(search, "MANY_PLACES", 0)
    monkeypatch.setattr(search, "CHORDS_PER_CELL", 0.5)  # or so few points would need no bounds
    random = np.random.default_rng(0)
    points = crowded(layout, random, 32)
    possible = splits("disc", points)
    for noise in np.linspace(0, 0.5, 12):
        labels = possible[random.integers(len(possible))] ^ (random.random(len(points)) < noise)
        typed = (points + random.choice([0, 0.3, -1e6], 2)) * random.choice([1, 0.1, 1e6])
        assert erm(typed, labels, "disc").mistakes == (possible != labels).sum(axis=1).min(), noise


def test_on_two_long_columns_a_disc_holds_two_runs_with_one_middle():
    random = np.random.default_rng(0)
    points = np.mgrid[:2, :400].reshape(2, -1).T
    labels = random.random(800) < np.where(np.abs(points[:, 1] - 150) < 90, 0.7, 0.4)
    sums = np.cumsum(np.insert(2 * labels.reshape(2, -1) - 1, 0, 0, axis=1), axis=1)
    # Twice the middle, a whole number, stands for all the values up to the next one.
    twice, width = np.ogrid[-400:1200, 0:1200]
    start, stop = ((twice + 2 - width) // 2).clip(0, 400), ((twice + 2 + width) // 2).clip(0, 400)
    gain = (sums[:, stop] - sums[:, start]).max(axis=2).sum(axis=0).max()
    assert erm(points * [30, 1], labels, "disc").mistakes == labels.sum() - gain


def mass_in_stump(x, y, sigma, threshold, way):
    side, axis = np.divmod(np.floor(way) % 4, 2)
    return norm.cdf((2 * side - 1) * (np.where(axis, y, x) - threshold) / sigma)


def mass_in_disc(x, y, sigma, across, up, radius):
    return ncx2.cdf((radius / sigma) ** 2, 2, ((x - across) ** 2 + (y - up) ** 2) / sigma**2)


def mass_in_rectangle(x, y, sigma, left, right, bottom, top):
    across = norm.cdf(right, x, sigma) - norm.cdf(left, x, sigma)
    return np.abs(across * (norm.cdf(top, y, sigma) - norm.cdf(bottom, y, sigma)))


@pytest.mark.parametrize(
    ("id", "mass", "size"),
    [("stump", mass_in_stump, 2), ("disc", mass_in_disc, 3), ("rectangle", mass_in_rectangle, 4)],
)
@pytest.mark.parametrize("name", [long("unequal"), "xor", long("outliers"), long("moons")])
def test_evolution_finds_nothing_better_than_h_star(id, mass, size, name):
    distribution = PRESETS[name].distribution()
    blobs = [
        (*mean, part.cov[0][0] ** 0.5, share / len(part.means), part.label)
        for part, share in zip(distribution.components, distribution.shares, strict=True)
        for mean in part.means
    ]
    x, y, sigma, shares, labels = np.array(blobs).T

    def errors(settings):
        return np.abs(labels - mass(x, y, sigma, *settings[:, :, None])) @ shares

    options = {"popsize": 30, "maxiter": 200, "tol": 1e-6, "polish": False, "updating": "deferred"}
    rival = differential_evolution(errors, [(-8, 8)] * size, seed=0, vectorized=True, **options)
    assert least_error(id, distribution) <= rival.fun + 1e-6


@every_shape
def test_h_star_reaches_a_line_as_a_limit(id):
    gaussians, square = (PRESETS[name].distribution() for name in ("gaussians", "square"))
    assert least_error(id, gaussians) == pytest.approx(norm.cdf(-1), abs=1e-6)
    assert least_error(id, square) == pytest.approx(0, abs=1e-6)


def test_the_best_disc_between_concentric_gaussians():
    tight = Gaussians(1, 1, ((3, -2),), ((1, 0), (0, 1)))
    wide = Gaussians(0, 1, ((3, -2),), ((4, 0), (0, 4)))
    squared = 8 * log(4) / 3  # the radius at which the densities meet
    error = (exp(-squared / 2) + 1 - exp(-squared / 8)) / 2
    assert least_error("disc", Distribution((tight, wide))) == pytest.approx(error, abs=1e-6)


@pytest.mark.parametrize(("id", "error"), [("stump", 1 / 2), ("rectangle", 7 / 16)])
def test_on_the_checkerboard_the_best_gains_one_square_or_none(id, error):
    assert least_error(id, PRESETS["checkerboard"].distribution()) == pytest.approx(error, abs=1e-6)


@pytest.mark.parametrize(("id", "m"), [("stump", 100_000), ("disc", 2_000), ("rectangle", 10_000)])
def test_the_limit_on_m_is_taken_and_one_more_is_refused(id, m):
    points = np.random.default_rng(0).random((m + 1, 2))
    labels = points[:, 0] < 0.02
    assert erm(points[:m], labels[:m], id).mistakes == 0
    with pytest.raises(ValueError, match=f"{id}.*{m:,}"):
        erm(points, labels, id)


def test_convex_sets_have_no_erm():
    with pytest.raises(ValueError, match="shattering only"):
        erm([(0, 0)], [1], "convex")
