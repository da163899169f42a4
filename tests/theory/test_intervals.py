"""Rays, unions of intervals, and discs and rings about the origin."""

from itertools import groupby

import numpy as np
import pytest
from scipy.stats import norm

from erm_gui import erm
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.intervals.bands import Ring, Stripes
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.components import Gaussians, UniformBox
from erm_gui.theory.distribution import Distribution, table_distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import Sample
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.shatter.settings import Placement
from erm_gui.topics.trade_off.results import TradeOffResults, compared_classes
from erm_gui.topics.trade_off.settings import Ladder
from tests.facts import validate
from tests.theory.oracles import answers, inside_polygons, ring_error

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
IDS = ("ray", "intervals:1", "intervals:3", "centered-disc", "centered-ring")
INF = np.inf


def on_axis(x):
    return np.column_stack([x, np.zeros(len(x))])


def pick(id, x, labels):
    return class_named(id).erm(Sample(on_axis(x), np.array(labels, bool)), DEFAULT_FRAME)


def least_error(id, distribution):
    return class_named(id).best(distribution).true_error(distribution)


def most_won(gains, pattern):
    """Label by label, keeping the best total for each stage of the pattern."""
    totals = np.zeros(len(pattern))
    for gain in gains:
        totals = np.maximum.accumulate(totals) + gain * np.array(pattern)
    return totals.max()


@pytest.mark.parametrize("count", [1, 2, 7, 32])
def test_erm_is_exact_on_a_long_sample_with_repeats(count, sweep):
    random, m = np.random.default_rng(count), sweep(100_000, short=4_000)
    x, labels = random.integers(0, m // 2, m), random.random(m) < 0.5
    won = most_won(np.bincount(x, 2 * labels - 1), [0, 1] * count + [0])
    assert erm(on_axis(x / 10), labels, f"intervals:{count}").mistakes == labels.sum() - won


@pytest.mark.parametrize(
    ("id", "labels", "ends"),
    [
        ("ray", [0, 0, 1, 1], (3, INF)),
        ("ray", [1, 1, 1, 1], (-INF, INF)),
        ("ray", [0, 1, 0, 1], (6, INF)),  # the higher of two equals
        ("intervals:1", [0, 1, 1, 0], (1.5, 6)),
        ("intervals:1", [1, 0, 0, 1], (6, INF)),
        ("intervals:9", [1, 0, 0, 1], (-INF, 1.5, 6, INF)),
        ("intervals:9", [0, 0, 0, 0], ()),
        ("centered-disc", [1, 1, 0, 0], (-INF, 3)),
        ("centered-disc", [0, 0, 1, 0], ()),
        ("centered-ring", [0, 1, 0, 0], (1.5, 3)),
    ],
)
def test_the_pick_has_the_fewest_boundaries_each_in_the_middle_of_its_gap(id, labels, ends):
    assert pick(id, [1, 2, 4, 8], labels).ends == pytest.approx(ends)


def test_points_typed_equally_far_from_the_origin_cannot_be_parted():
    whole = np.array([(a, b) for a in range(66) for b in range(66) if a * a + b * b == 65**2])
    split = [unit for unit in (0.1, 0.01, 0.7, 1e-5) if np.ptp(np.hypot(*(whole * unit).T))]
    assert split
    for unit in split:
        distances = np.hypot(*(whole * unit).T)
        labels = distances < distances.max()
        for id in ("centered-disc", "centered-ring"):
            assert erm(whole * unit, labels, id).mistakes == min(labels.sum(), (~labels).sum())


def test_h_star_is_in_doubt_where_a_column_is_lost_in_the_distance():
    labels, discs = np.array([True, False]), class_named("centered-disc")
    for points, is_exact in (([[1e-6, 1e9], [2e-6, 1e9]], False), ([[0.3, 0.4], [0.5, 0]], True)):
        table = table_distribution(Sample(np.array(points), labels))
        assert discs.best_is_exact_on(table) == is_exact


def test_h_star_where_it_has_a_formula():
    assert least_error("ray", PRESETS["gaussians"].distribution()) == pytest.approx(norm.cdf(-1))
    assert class_named("ray").best(PRESETS["square"].distribution([1.0])).ends == (0, INF)
    stripes = PRESETS["stripes"].distribution()
    errors = [least_error(f"intervals:{count}", stripes) for count in (1, 2, 3, 32)]
    assert errors == pytest.approx([1 / 3, 1 / 6, 0, 0], abs=1e-9)
    assert class_named("intervals:32").best(stripes).ends == (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)

    # The densities of N(0, I) and N(0, 4I) cross where r² = 8 ln 4 / 3.
    tight, wide = (Gaussians(int(v == 1), 1, ((0, 0),), ((v, 0), (0, v))) for v in (1, 4))
    square = 8 * np.log(4) / 3
    error = (np.exp(-square / 2) + 1 - np.exp(-square / 8)) / 2
    for id in ("centered-disc", "centered-ring"):
        assert least_error(id, Distribution((tight, wide))) == pytest.approx(error, abs=1e-7)


def random_component(random, label):
    place, size = random.normal(0, 1.5, 2), 10 ** random.uniform(-1.5, 0.3, 2)
    weight = 10 ** random.uniform(-2, 0)
    if random.random() < 0.3:
        return UniformBox(label, weight, Box.bounding(np.array([place, place + 2 * size])))
    lean = random.choice([0, 0.5, -0.95])
    cov = np.outer(size, size) * [[1, lean], [lean, 1]]
    return Gaussians(label, weight, (tuple(place),), tuple(map(tuple, cov)))


def random_mixtures(count):
    for seed in range(count):
        random = np.random.default_rng(seed)
        yield Distribution(tuple(random_component(random, i % 2) for i in range(2 + seed % 7)))


def test_h_star_along_x1_is_as_good_as_the_best_on_a_fine_grid(sweep):
    x = np.linspace(-16, 16, 200_001)
    for distribution in random_mixtures(sweep(100, short=6)):
        won, ones = np.zeros(len(x)), 0
        for share, part in zip(distribution.shares, distribution.components, strict=True):
            if isinstance(part, Gaussians):
                below = norm.cdf(x, part.means[0][0], np.sqrt(part.cov[0][0]))
            else:
                below = np.interp(x, part.extent[:2], [0, 1])
            won, ones = won + share * (2 * part.label - 1) * below, ones + share * part.label
        gains = [sum(run) for _, run in groupby(np.diff(won).tolist(), key=lambda gain: gain > 0)]
        for id, pattern in (("ray", [0, 1]), ("intervals:2", [0, 1, 0, 1, 0])):
            on_grid = ones - most_won(gains, pattern)
            assert on_grid - 2e-3 < least_error(id, distribution) < on_grid + 1e-6


@pytest.mark.filterwarnings("ignore::scipy.integrate.IntegrationWarning")  # the oracle at a kink
def test_no_ring_beats_h_star(sweep):
    for distribution in random_mixtures(sweep(40, short=3)):
        best = class_named("centered-ring").best(distribution)
        radii = [*np.linspace(0, 6, 41), INF]
        radii += [end + step for end in best.ends for step in (-1e-2, -1e-3, 1e-3, 1e-2)]
        discs = np.array(
            [Ring((-INF, radius)).true_error(distribution) for radius in sorted(radii)]
        )
        least = (discs - np.maximum.accumulate(discs)).min() + Ring(()).true_error(distribution)
        assert best.true_error(distribution) < least + 2e-6
        assert best.true_error(distribution) == pytest.approx(
            ring_error(best, distribution), abs=5e-6
        )
        assert least_error("centered-disc", distribution) < discs.min() + 2e-6


@pytest.mark.parametrize("kind", [Stripes, Ring])
@pytest.mark.parametrize("ends", [(), (-INF, INF), (-INF, 2.0), (1.0, INF), (1.0, 2.5), (0.5, 9.0)])
def test_the_picture_and_the_rule_show_the_same_region(kind, ends):
    bands, box = kind(ends), Box(-3, 2, -1, 4)
    points = np.random.default_rng(0).uniform(*box.corners[::2], (300, 2))
    inside = bands.contains(points)
    assert np.array_equal(inside_polygons(bands.drawing(box).positive, points), inside)
    assert np.array_equal(answers(bands.rule(("a", "b"), points).fields, points), inside)


def test_rules_in_words():
    def text(id, labels):
        return pick(id, [1, 2, 4, 8], labels).rule(("a", "b"), on_axis([1, 2, 4, 8])).text

    assert text("intervals:2", [0, 1, 0, 1]) == "where 1.5 < a < 3 or a > 6"
    assert text("centered-ring", [0, 1, 1, 0]) == "where 1.5 < √((a)² + (b)²) < 6"


@pytest.mark.parametrize("id", IDS)
def test_each_stop_of_the_tour_is_the_best_that_starts_there(id):
    hypotheses, stripes = class_named(id), PRESETS["stripes"].distribution(label_noise=0.2)
    sample = stripes.draw(25, np.random.default_rng(0))
    tour = hypotheses.tour(sample, hypotheses.erm(sample, stripes.frame), stripes.frame)
    values = sample.points[:, 0] if hypotheses.on_a_line else np.hypot(*sample.points.T)
    values, votes = np.sort(values), (2 * sample.labels - 1)[values.argsort()]
    first, *pattern = [
        (stage + (id == "centered-disc")) % 2 for stage in range(hypotheses.capacity.vc + 1)
    ]
    for step in set(range(len(tour.positions))) - {tour.pick}:
        later = values > tour.positions[step]
        won = first * votes[~later].sum() + most_won(votes[later], pattern)
        assert tour.mistakes[step] == sample.labels.sum() - won


@pytest.mark.parametrize("count", [1, 7, 8, 9, 31, 32])
def test_every_number_of_intervals_works_in_a_scene(count):
    id = f"intervals:{count}"
    scene = Scene().with_experiment(class_id=id).set(Placement.class_id, id)
    validate(scene)
    results, hypotheses = LearnResults(scene, Jobs()), class_named(id)
    assert len(results.own_handles) == 2 * count
    assert results.own.mistakes >= results.pick.current.mistakes
    assert (hypotheses.dimension is not None) == (count <= 8)
    if hypotheses.dimension:
        found = hypotheses.labelings(np.array(hypotheses.dimension.shattered, float))
        assert len(found.witnesses) == 4**count


def test_the_ladder_of_intervals_has_its_u_at_the_true_number(sweep):
    scene = Scene().with_source(Source("stripes", label_noise=0.2))
    trials = sweep(2_000, short=150)
    results = TradeOffResults(
        scene.having(Ladder, family="intervals", m=100, trials=trials), Jobs()
    )
    true = dict(zip(results.sizes, results.means.current.true, strict=True))
    assert [true[count] for count in (1, 2, 3, 4, 8, 32)] == pytest.approx(
        [0.416, 0.336, 0.270, 0.276, 0.296, 0.331], abs=sweep(0.004, short=0.008)
    )
    assert results.rung_name(results.means.current.best_rung) == "K = 3"
    assert not results.means.current.levels_off


def test_the_bars_leave_out_classes_that_see_one_number():
    assert set(compared_classes()) == {
        "halfplane",
        "origin-halfplane",
        "stump",
        "disc",
        "rectangle",
    }
