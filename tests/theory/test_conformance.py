"""What every registered class owes on every registered distribution."""

import numpy as np
import pytest

from erm_gui.experiments.truth import find_truth
from erm_gui.theory.bayes import BayesRegion
from erm_gui.theory.classes import CLASSES
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.regions import integrated_error
from erm_gui.theory.sample import Sample

every_class = pytest.mark.parametrize("class_id", CLASSES)
every_preset = pytest.mark.parametrize("name", PRESETS)


def draw(distribution, m, seed=0):
    return distribution.draw(m, np.random.default_rng(seed))


@every_class
@every_preset
def test_risks_agree_with_monte_carlo(class_id, name):
    distribution = PRESETS[name].distribution(label_noise=0.1)
    test_set = draw(distribution, 400_000, seed=99)
    truth = find_truth(distribution, class_id)
    pick = CLASSES[class_id].erm(draw(distribution, 15), distribution.frame)
    for region, error in (
        (BayesRegion(distribution), truth.floors.bayes),
        (truth.best, truth.floors.best_in_class),
        (pick, pick.true_error(distribution)),
    ):
        four_sigma = 4 * np.sqrt(error * (1 - error) / len(test_set))
        assert region.wrong(test_set).mean() == pytest.approx(error, abs=four_sigma)
    assert integrated_error(pick, distribution) == pytest.approx(error, abs=1e-6)


@every_class
@every_preset
@pytest.mark.parametrize("setting", ["low", "default", "high"])
def test_nothing_beats_g_or_h_star(class_id, name, setting):
    distribution = PRESETS[name].distribution([getattr(k, setting) for k in PRESETS[name].knobs])
    hypotheses, floors = CLASSES[class_id], find_truth(distribution, class_id).floors
    picks = [hypotheses.erm(draw(distribution, 800, s), distribution.frame) for s in range(4)]
    assert floors.bayes <= floors.best_in_class + 1e-6
    assert min(pick.true_error(distribution) for pick in picks) >= floors.best_in_class - 1e-6
    chart = hypotheses.chart(distribution.frame).true_errors(distribution)
    assert chart.min() >= floors.best_in_class - 1e-6


@every_class
def test_the_pick_ignores_the_order_of_the_sample(class_id):
    frame = PRESETS["xor"].distribution().frame
    for seed in range(60):
        random = np.random.default_rng(seed)
        points, labels = random.integers(0, 6, (25, 2)) / 10, random.random(25) < 0.5
        order = random.permutation(25)
        first = CLASSES[class_id].erm(Sample(points, labels), frame)
        assert first == CLASSES[class_id].erm(Sample(points[order], labels[order]), frame)


@every_class
@pytest.mark.parametrize("m", [0, 1, 2, 9, 60])
@pytest.mark.parametrize("seed", range(4))
def test_the_tour_counts_truly_and_arrives_at_the_pick(class_id, m, seed):
    distribution, hypotheses = PRESETS["moons"].distribution(), CLASSES[class_id]
    sample = draw(distribution, m, seed)
    pick = hypotheses.erm(sample, distribution.frame)
    tour = hypotheses.tour(sample, pick, distribution.frame)
    steps = range(len(tour.candidates))
    assert tour.mistakes.tolist() == [each.wrong(sample).sum() for each in tour.candidates]
    assert tour.candidates[tour.best_until(steps[-1])] == pick
    kept = [tour.mistakes[tour.best_until(step)] for step in steps]
    assert kept == np.minimum.accumulate(tour.mistakes).tolist()
    tied = [tour.candidates[step].wrong(sample) for step in [tour.pick, *tour.ties]]
    assert len({wrong.tobytes() for wrong in tied}) == len(tied)
    assert all(wrong.sum() == kept[-1] for wrong in tied)


@every_class
def test_reversed_handles_swap_the_sides(class_id):
    distribution, hypotheses = PRESETS["moons"].distribution(), CLASSES[class_id]
    handles, points = hypotheses.default_handles(distribution.frame), draw(distribution, 99).points
    one_way, other_way = map(hypotheses.from_handles, (handles, handles[::-1]))
    assert (one_way.contains(points) != other_way.contains(points)).all()


@every_class
def test_a_drawing_shows_the_sides_that_the_hypothesis_gives(class_id):
    distribution = PRESETS["gaussians"].distribution()
    for seed in range(20):
        pick = CLASSES[class_id].erm(draw(distribution, 8, seed), distribution.frame)
        drawing = pick.drawing(distribution.frame)
        for shapes, label in ((drawing.negative, False), (drawing.positive, True)):
            assert all(pick.contains(shape.mean(axis=0)) == label for shape in shapes)
        for start, end, *_ in drawing.boundary:
            assert pick.contains((start + end) / 2 + 1e-3 * (end - start)[::-1] * [-1, 1])


@every_preset
def test_a_sample_is_the_start_of_every_larger_one(name):
    distribution = PRESETS[name].distribution(label_noise=0.2)
    small, large = draw(distribution, 37), draw(distribution, 5000)
    assert np.array_equal(small.points, large.points[:37])
    assert np.array_equal(small.labels, large.labels[:37])
