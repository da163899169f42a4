"""What every registered class owes, on every registered distribution."""

from itertools import pairwise

import numpy as np
import pytest

from erm_gui.experiments.truth import find_truth
from erm_gui.theory.bayes import BayesRegion
from erm_gui.theory.classes import FAMILIES, FINITE, ON_A_LINE, class_id, class_named
from erm_gui.theory.classes.disc.shape import Disc
from erm_gui.theory.classes.intervals.bands import Ring
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.distribution import table_distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import ERM, learners_for
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import sauer_bound
from erm_gui.topics.shatter.arrangements import scattered
from tests.sweeps import crossed, long, long_except
from tests.theory.brute_force import splits
from tests.theory.oracles import answers, disc_error, ring_error
from tests.theory.slicing import error_by_slices
from tests.theory.test_line_erm import LAYOUTS

MOONS = PRESETS["moons"].distribution()
TIED_TO_THE_ORIGIN = {"origin-halfplane", "centered-disc", "centered-ring", "sine"}
ROUND = {"disc", "centered-disc", "centered-ring"}


def ids_with(quality):
    return [id for id in map(class_id, FAMILIES) if quality(class_named(id))]


def classes_with(quality):
    return pytest.mark.parametrize("id", ids_with(quality))


every_class = classes_with(lambda each: each.has_labelings)
every_learning_class = classes_with(learners_for)
every_exact_class = classes_with(lambda each: each.has_erm)


def draw(distribution, m, seed=0):
    return distribution.draw(m, np.random.default_rng(seed))


def typed(id, random, points):
    """In other units and places, as far as that leaves the class's labelings alone."""
    if class_named(id).capacity.bits is not None:
        return points.astype(float)
    shift = random.choice([0, 0.3, -1e6], 2) * (id not in TIED_TO_THE_ORIGIN)
    return (points + shift) * random.choice([1, 0.1, 1e-6, 1e6], 1 if id in ROUND else 2)


def degenerate_cases(id, count, most):
    for layout in sorted(set(LAYOUTS) - {"outlier"}):
        for seed in range(count):
            random = np.random.default_rng(seed)
            points = LAYOUTS[layout](random, random.integers(1, most))
            yield points, typed(id, random, points), random


@every_exact_class
def test_erm_equals_brute_force_in_any_order(id, sweep):
    for points, disguised, random in degenerate_cases(id, sweep(40, short=6), 12):
        labels, order = (
            random.random(len(points)) < random.random(),
            random.permutation(len(points)),
        )
        sample = Sample(disguised, labels)
        pick = class_named(id).erm(sample, DEFAULT_FRAME)
        fewest = (splits(id, points) != labels).sum(axis=1).min()
        assert pick.wrong(sample).sum() == fewest, (disguised, labels)
        assert pick == class_named(id).erm(Sample(disguised[order], labels[order]), DEFAULT_FRAME)


def test_discs_are_exact_on_columns_as_unequal_as_they_claim(sweep):
    for seed in range(sweep(30, short=8)):
        random = np.random.default_rng(seed)
        points, labels = random.integers(0, 6, (8, 2)) * [1, 10**5], random.random(8) < 0.5
        sample = Sample(points / 100, labels)
        pick = class_named("disc").erm(sample, DEFAULT_FRAME)
        assert pick.wrong(sample).sum() == (splits("disc", points) != labels).sum(axis=1).min()


@every_exact_class
def test_h_star_on_a_table_equals_brute_force(id, sweep):
    for points, disguised, random in degenerate_cases(id, sweep(8, short=2), 12):
        if class_named(id).capacity.bits is not None:  # the oracles know only the default frame
            points = disguised = np.vstack([points.clip(-4, 4), [[-4, -4], [4, 4]]])
        labels = random.random(len(points)) < 0.5
        distribution = table_distribution(Sample(disguised, labels), label_noise=0.25)
        least = (splits(id, points) != labels).mean(axis=1).min()
        assert class_named(id).best_is_exact_on(distribution)
        assert find_truth(distribution, class_named(id)).floors.best_in_class == pytest.approx(
            0.25 + least / 2
        )


@pytest.mark.parametrize(
    ("id", "learner"),
    [
        (id, learner)
        for id in ids_with(lambda each: each.has_erm and each.capacity.bits is None)
        for learner in learners_for(class_named(id))
    ],
)
def test_rounding_never_splits_the_rows_on_a_boundary(id, learner, sweep):
    """The middle of a gap in a sample often holds rows. Split at random, they could beat h*."""
    method = Method.named(id, learner)
    points = np.mgrid[-3:4, -2:3].reshape(2, -1).T
    possible = {labeling.tobytes() for labeling in splits(id, points)}
    for seed in range(sweep(150 if method.learner is ERM else 40, short=30)):
        random = np.random.default_rng(seed)
        rows = typed(id, random, points)
        chosen = random.permutation(35)[: random.integers(1, 9)]
        sample = Sample(rows[chosen], random.random(len(chosen)) < 0.5)
        pick = method.learn(sample, Box.bounding(rows))
        assert pick.contains(rows).tobytes() in possible, seed


@every_class
def test_labelings_equal_brute_force_and_each_has_a_witness_or_a_reason(id, sweep):
    for points, disguised, _ in degenerate_cases(
        id, sweep(6, short=2), 4 if "polynomial" in id else 7
    ):
        found = class_named(id).labelings(disguised)
        expected = set(splits(id, points) @ (1 << np.arange(len(points))))
        assert set(found.possible.tolist()) == expected, disguised
        for labeling in found.possible[:: len(found.possible) // 40 + 1].tolist():
            given = found.witnesses[labeling].contains(disguised)
            assert np.array_equal(given, found.labels(labeling)), disguised
        for labeling in found.impossible[:: len(found.impossible) // 20 + 1].tolist():
            conflict = found.conflict(labeling)
            assert conflict.reason.endswith(".")
            assert np.isfinite(conflict.clash).all()


@every_class
def test_a_class_is_listed_in_the_group_that_it_belongs_to(id):
    hypotheses, group = class_named(id), FAMILIES[id.partition(":")[0]].group
    points = np.array(scattered(6, seed=0))
    whole, flattened = (hypotheses.labelings(each).possible for each in (points, points * [1, 0]))
    assert np.array_equal(whole, flattened) == hypotheses.on_a_line == (group == ON_A_LINE)
    assert (hypotheses.capacity.bits is not None) == (group == FINITE)


@every_class
def test_counts_keep_to_the_dimension(id):
    hypotheses = class_named(id)
    vc = hypotheses.capacity.vc
    if hypotheses.dimension and vc:
        assert len(hypotheses.dimension.shattered) == vc
        assert hypotheses.labelings(np.array(hypotheses.dimension.shattered, float)).shattered
    assert hypotheses.labelings(np.empty((0, 2))).shattered
    for m in range(1, 8):
        count = len(hypotheses.labelings(np.array(scattered(m, seed=m))).possible)
        ceiling = sauer_bound(m if vc is None else vc, m)
        assert count <= (hypotheses.growth(m) or ceiling) <= ceiling


@pytest.mark.parametrize(("id", "name"), crossed(ids_with(learners_for), PRESETS))
def test_risks_agree_with_monte_carlo(id, name):
    hypotheses, distribution = class_named(id), PRESETS[name].distribution(label_noise=0.1)
    test_set = draw(distribution, 200_000, seed=99)
    regions = [hypotheses.best(distribution)]
    if hypotheses.has_erm:
        regions.append(hypotheses.erm(draw(distribution, 15), distribution.frame))
    for region in regions:
        error = region.true_error(distribution)
        assert region.wrong(test_set).mean() == pytest.approx(error, abs=0.0045)  # four sigma
        if isinstance(region, Disc):  # the product itself integrates it by slices
            assert disc_error(region, distribution) == pytest.approx(error, abs=5e-6)
        elif isinstance(region, Ring):  # likewise
            assert ring_error(region, distribution) == pytest.approx(error, abs=5e-6)
        else:
            assert error_by_slices(region, distribution) == pytest.approx(error, abs=5e-6)


@pytest.mark.parametrize("name", long_except(PRESETS, "unequal", "xor", "square", "outliers"))
def test_the_bayes_error_agrees_with_monte_carlo(name):
    distribution = PRESETS[name].distribution(label_noise=0.1)
    bayes, test_set = BayesRegion(distribution), draw(distribution, 400_000)
    assert bayes.wrong(test_set).mean() == pytest.approx(bayes.true_error(distribution), abs=0.0025)


@pytest.mark.parametrize(
    ("setting", "name", "id"),
    crossed(["low", "high"], PRESETS, ids_with(lambda each: each.has_erm)),
)
def test_nothing_beats_g_or_h_star(id, name, setting):
    distribution = PRESETS[name].distribution([getattr(k, setting) for k in PRESETS[name].knobs])
    hypotheses, floors = class_named(id), find_truth(distribution, class_named(id)).floors
    m = min(hypotheses.instant_m * 2, 800)
    picks = [hypotheses.erm(draw(distribution, m, seed), distribution.frame) for seed in range(3)]
    assert floors.bayes <= floors.best_in_class + 5e-6
    assert min(pick.true_error(distribution) for pick in picks) >= floors.best_in_class - 5e-6
    if hypotheses.chart:
        chart = hypotheses.chart(distribution.frame).true_errors(distribution)
        assert chart.min() >= floors.best_in_class - 5e-6


@classes_with(lambda each: each.capacity and each.capacity.bits is not None)
def test_a_larger_finite_class_is_never_worse(id):
    name, sample = id.partition(":")[0], draw(MOONS, 300)
    ladder = [class_named(class_id(name, size)) for size in FAMILIES[name].sizes]
    for small, large in pairwise(ladder):
        mistakes = [each.erm(sample, MOONS.frame).wrong(sample).sum() for each in (small, large)]
        errors = [each.best(MOONS).true_error(MOONS) for each in (small, large)]
        assert mistakes[1] <= mistakes[0]
        assert errors[1] <= errors[0] + 1e-6


@classes_with(lambda each: each.tour)
@pytest.mark.parametrize("m", [0, 1, 2, 9, 60])
@pytest.mark.parametrize("seed", [0, long(1), long(2)])
def test_the_tour_counts_truly_and_arrives_at_the_pick(id, m, seed):
    hypotheses, sample = class_named(id), draw(MOONS, m, seed)
    pick = hypotheses.erm(sample, MOONS.frame)
    tour = hypotheses.tour(sample, pick, MOONS.frame)
    steps = range(len(tour.candidates))
    assert tour.route.start <= tour.positions[0] <= tour.positions[-1] <= tour.route.end
    rules = (each.rule(("a", "b"), sample.points).fields for each in tour.candidates)
    wrong = [answers(rule, sample.points) != sample.labels for rule in rules]
    assert tour.mistakes.tolist() == np.sum(wrong, axis=1).tolist()
    assert tour.candidates[tour.best_until(steps[-1])] == pick
    kept = [tour.mistakes[tour.best_until(step)] for step in steps]
    assert kept == np.minimum.accumulate(tour.mistakes).tolist()
    tied = [tour.candidates[step].wrong(sample) for step in [tour.pick, *tour.ties]]
    assert len({wrong.tobytes() for wrong in tied}) == len(tied)


@classes_with(lambda each: each.grasp)
def test_handles_give_a_hypothesis_even_when_they_meet(id):
    grasp, points = class_named(id).grasp, draw(MOONS, 99).points
    handles = grasp.handles(MOONS.frame)
    one_way, other_way = (grasp.hypothesis(h).contains(points) for h in (handles, handles[::-1]))
    assert 0 < one_way.sum() < 99
    assert np.array_equal(one_way, other_way ^ grasp.two_sided)
    assert 0 <= grasp.hypothesis(handles * 0).true_error(MOONS) <= 1


@every_learning_class
def test_a_boundary_is_drawn_with_the_positive_side_on_its_left(id):
    # At any distance from the origin the moons have both labels equally often.
    name = {"centered-disc": "ring", "centered-ring": "unequal"}.get(id, "moons")
    distribution = PRESETS[name].distribution()
    best = class_named(id).best(distribution)
    (path, *_) = best.drawing(distribution.frame).boundary
    middles, along = (path[1:] + path[:-1]) / 2, np.diff(path, axis=0)
    left = 0.02 * along[:, ::-1] * [-1, 1] / np.hypot(*along.T).clip(1e-12)[:, None]
    assert (best.contains(middles + left) & ~best.contains(middles - left)).mean() > 0.9


@pytest.mark.parametrize("name", [*PRESETS, "table"])
def test_a_sample_is_the_start_of_every_larger_one(name):
    source = PRESETS[name].distribution() if name in PRESETS else table_distribution(draw(MOONS, 9))
    distribution = source.with_noise(0.2)
    small, large = draw(distribution, 37), draw(distribution, 5000)
    assert np.array_equal(small.points, large.points[:37])
    assert np.array_equal(small.labels, large.labels[:37])
