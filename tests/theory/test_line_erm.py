import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize

from erm_gui import erm
from erm_gui.theory.classes.halfplane import search
from erm_gui.theory.classes.halfplane.pick import fewest_mistakes
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import Sample
from tests.sweeps import crossed
from tests.theory.oracles import fewest_line_mistakes, fewest_line_mistakes_by_rotation


def on_a_line(random, m):
    return random.integers(-9, 9, (m, 1)) * random.integers(-3, 4, 2)


def with_outlier(random, m):
    return np.vstack([random.integers(0, 5, (m, 2)), [10**8, random.choice([0, 7, 10**8])]])


LAYOUTS = {
    "repeats": lambda random, m: random.integers(0, 2, (m, 2)),
    "lattice": lambda random, m: random.integers(0, 5, (m, 2)),
    "scattered": lambda random, m: random.integers(-1000, 1000, (m, 2)),
    "collinear": on_a_line,
    "two runs": lambda random, m: np.vstack([on_a_line(random, m), on_a_line(random, 5) + 1]),
    "outlier": with_outlier,
}


def disguised(random, points):
    """The same points as someone might type them: in other units, and far from zero."""
    return (points + random.choice([0, 0.3, -1e6], 2)) * random.choice([1, 0.1, 1e-6, 1e6], 2)


def fit(points, labels):
    return erm(points, labels, "halfplane")


@pytest.mark.parametrize("by_sweep", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_equals_brute_force(layout, by_sweep, monkeypatch, sweep):
    if by_sweep:
        monkeypatch.setattr(search, "FREE_WORK", -np.inf)
    for seed in range(sweep(150 if by_sweep else 450, short=25)):
        random = np.random.default_rng(seed)
        points = LAYOUTS[layout](random, random.integers(1, 22))
        labels = random.random(len(points)) < random.choice([0, 0.2, 0.5, 0.5, 0.5, 1])
        typed = disguised(random, points)
        pick = fit(typed, labels)
        assert pick.mistakes == fewest_line_mistakes(points, labels), seed
        assert pick.mistakes == np.sum(pick.predict(typed) != labels), seed


@given(st.lists(st.tuples(*[st.integers(-4, 4)] * 2, st.booleans()), min_size=1, max_size=14))
def test_decimals_mean_what_was_typed(rows):
    points, labels = np.array(rows)[:, :2], np.array(rows)[:, 2]
    typed = [[float(f"{x}e-1") + 0.7, float(f"{1000 + y}e-2")] for x, y in points]
    assert fit(typed, labels).mistakes == fewest_line_mistakes(points, labels)


@pytest.mark.parametrize(("name", "noise"), crossed(PRESETS, [0, 0.4]))
def test_equals_rotation_on_larger_samples(name, noise):
    sample = PRESETS[name].distribution(label_noise=noise).draw(700, np.random.default_rng(1))
    expected = fewest_line_mistakes_by_rotation(sample.points, sample.labels)
    assert fit(sample.points, sample.labels).mistakes == expected


@pytest.mark.parametrize(
    "shape",
    [
        lambda points, labels: np.exp(3 * (points + labels[:, None])),
        lambda points, labels: points * 1e-5 + (points[:, :1] > labels[:, None] - 0.5),
        lambda points, labels: points @ [[1, 1], [0, 1e-6]] + labels[:, None] * [0, 1e-6],
    ],
    ids=["heavy tails", "tight clusters", "nearly one line"],
)
def test_awkward_shapes_in_small_batches(shape, monkeypatch):
    monkeypatch.setattr(search, "FREE_WORK", np.inf)
    monkeypatch.setattr(search, "BATCH_TRACKS", 3000)
    monkeypatch.setattr(search, "WAITING_TRACKS", 5000)
    random = np.random.default_rng(0)
    labels = random.integers(0, 2, 150)
    points = shape(random.normal(size=(150, 2)), labels)
    assert fit(points, labels).mistakes == fewest_line_mistakes_by_rotation(points, labels)


@pytest.mark.parametrize("curve", [lambda t: (np.cos(t), np.sin(t)), lambda t: (0.1 * t, 0.3 * t)])
def test_alternating_labels_where_nearly_all_lines_tie(curve):
    points = np.column_stack(curve(np.linspace(0, 2 * np.pi, 400, endpoint=False)))
    assert fit(points, np.arange(400) % 2).mistakes == 199


@pytest.mark.parametrize(
    ("name", "m", "released"),
    [
        ("moons", 30, [318.342, 287.929, 309.638, 266.075, 294.576, 271.994]),
        ("xor", 300, [310.394, 48.855, 47.932, 225.824, 46.885, 131.366]),
        ("ring", 3_000, [290.982, 12.073, 254.045, 327.224, 61.125, 123.266]),
        ("checkerboard", 20_000, [45.348, 46.312, 315.285, 314.879, 45.081, 225.429]),
    ],
)
def test_of_equal_lines_the_pick_is_the_one_that_saved_files_showed(name, m, released):
    distribution = PRESETS[name].distribution(label_noise=0.1)
    samples = (distribution.draw(m, np.random.default_rng(seed)) for seed in range(len(released)))
    angles = [fewest_mistakes(sample).degrees(np.ones(2)) for sample in samples]
    assert angles == pytest.approx(released, abs=1e-3)


def test_a_gap_that_only_rounding_opened_is_not_used():
    assert fit([(0.1, 0.2), (0.2, 0.3), (0.3, 0.4)], [1, 0, 1]).mistakes == 1
    assert fit([(0.3, 1), (0.1 + 0.2, 1)], [1, 0]).mistakes == 1
    assert fit([(0.1, 0.2), (0.2, 0.3000000001), (0.3, 0.4)], [1, 0, 1]).mistakes == 0


@pytest.mark.parametrize("seed", range(15))
def test_the_line_has_the_widest_margin(seed):
    random = np.random.default_rng(seed)
    points = random.normal(size=(12, 2))
    labels = points @ random.normal(size=2) > 0
    signed = np.column_stack([points, np.ones(12)]) * (2 * labels[:, None] - 1)
    svm = minimize(
        lambda w: np.hypot(w[0], w[1]),
        np.ones(3),
        constraints={"type": "ineq", "fun": lambda w: signed @ w - 1},
    )
    heights = fewest_mistakes(Sample(points, labels)).heights(points)
    assert heights[labels].min() == pytest.approx(1 / svm.fun, rel=1e-4)
    assert heights[~labels].max() == pytest.approx(-1 / svm.fun, rel=1e-4)


@pytest.mark.parametrize(
    ("points", "labels"),
    [
        ([[-5e6, -5e6], [4, 3], [4, 2], [3, 2]], [0, 0, 1, 1]),
        ([[1e52, 1.012e43], [1e52, 1e43]], [0, 1]),
        ([[1e44, 10001], [1e44, 10000]], [0, 1]),
        ([[0, 0], [1e-120, 0], [0, 1e-120]], [1, 0, 0]),
    ],
)
def test_separable_at_extreme_scales(points, labels):
    assert fit(points, labels).mistakes == 0


def test_the_line_avoids_a_location_whose_labels_cancel():
    points = np.array([[-1.0, 0], [1, 0], [0, 0], [0, 0]])
    line = fewest_mistakes(Sample(points, np.array([False, True, False, True])))
    assert np.abs(line.heights(points)).min() == pytest.approx(0.5)
