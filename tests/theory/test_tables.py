"""A table as D, against direct counts."""

from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from erm_gui.errors import InputError
from erm_gui.experiments import coins, ladders
from erm_gui.experiments.curves import ErrorCurves, Trials, run_trial
from erm_gui.experiments.draws import Draw, Edit, earlier_picks, tour
from erm_gui.experiments.truth import bayes_error, density_map, find_truth, true_chart
from erm_gui.experiments.uniform import LineRuns, line_errors_on, lines_holding
from erm_gui.theory.classes import FAMILIES, class_id, class_named, disc
from erm_gui.theory.classes.halfplane import search as line_search
from erm_gui.theory.classes.rectangle import pick as rectangle_pick
from erm_gui.theory.distribution import table_distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import ERM, learners_for
from erm_gui.theory.methods import Method
from erm_gui.theory.sample import Sample
from tests.sweeps import crossed
from tests.theory.oracles import fewest_line_mistakes

pytestmark = pytest.mark.filterwarnings("error")

METHODS = {
    f"{id} {learner}": Method.named(id, learner)
    for id in map(class_id, FAMILIES)
    for learner in learners_for(class_named(id))
}
UNITS = {  # a factor and a shift for each column
    "plain": ((1, 1), (0, 0)),
    "tenths": ((0.1, 0.1), (0.3, -0.7)),
    "unequal": ((1e-6, 1e9), (0, 0)),
    "dates": ((0.1, 60), (2000, 1.7e9)),
}
DEGENERATE = {
    "one row": ([[3, -2]], [1]),
    "the origin": ([[0, 0]], [1]),
    "one label": ([[0, 1], [2, 5], [3, 3]], [0, 0, 0]),
    "constant x": ([[7, 1], [7, 2], [7, 3], [7, 4]], [0, 1, 1, 0]),
    "constant y": ([[1, 1e9], [2, 1e9], [3, 1e9]], [0, 0, 1]),
    "equal rows": ([[0.1, 2020]] * 5, [0, 1, 1, 0, 1]),
    "equal but for rounding": ([[0.3, 1], [0.1 + 0.2, 1], [0.3, 2]], [0, 1, 1]),
    "extremes": ([[1e100, 1e-300], [-1e100, 0], [0, 3e-300]], [0, 1, 1]),
}
every_unit = pytest.mark.parametrize("units", UNITS)


def table(points, labels, units="plain", noise=0.0):
    factor, shift = UNITS[units]
    return table_distribution(Sample(np.multiply(points, factor) + shift, np.array(labels)), noise)


def lattice(units="plain", noise=0.0, rows=120):
    """Full of repeats with both labels, and of collinear and cocircular rows."""
    random = np.random.default_rng(1)
    points = random.integers(0, 9, (rows, 2))
    return table(points, points @ [1, 2] + random.normal(0, 4, rows) > 12, units, noise)


def counted(hypothesis, distribution):
    rows, eta = distribution.rows, distribution.label_noise
    return np.where(hypothesis.contains(rows.points) == rows.labels, eta, 1 - eta).mean()


def tally(sample):
    return Counter(zip(map(tuple, sample.points.tolist()), sample.labels.tolist(), strict=True))


def test_a_table_needs_a_row():
    with pytest.raises(InputError, match="at least one row"):
        table(np.empty((0, 2)), [])


def test_tables_are_equal_when_their_rows_are():
    assert len({lattice(), lattice(), lattice("tenths"), lattice(noise=0.1)}) == 3


def test_draws_are_uniform_over_the_rows_and_then_flipped():
    distribution = table([[0, 0], [0, 0], [0, 0], [1, 2]], [0, 0, 1, 1], noise=0.2)
    drawn = tally(Draw(distribution, 40_000, 0, 0).sample())
    shares = [drawn[point, label] / 40_000 for point in [(0, 0), (1, 2)] for label in (0, 1)]
    assert shares == pytest.approx([0.45, 0.3, 0.05, 0.2], abs=0.01)


@every_unit
@pytest.mark.parametrize("noise", [0, 0.2, 0.5])
def test_the_bayes_error_is_the_minority_at_each_place(units, noise):
    counts = tally(lattice().rows)
    minority = sum(min(counts[at, 0], counts[at, 1]) for at in product(range(9), repeat=2)) / 120
    assert minority > 0
    expected = minority * (1 - noise) + (1 - minority) * noise
    assert bayes_error(lattice(units, noise)) == pytest.approx(expected)


@pytest.mark.parametrize("id", ["halfplane", "stump", "rectangle", "finite-lines:1024", "grid:64"])
def test_floors_do_not_depend_on_units(id):
    assert len({find_truth(lattice(units), class_named(id)).floors for units in UNITS}) == 1


@pytest.mark.parametrize(("name", "units"), crossed(METHODS, UNITS))
def test_curves_count_truly_and_keep_above_the_floors(name, units):
    method, distribution = METHODS[name], lattice(units, noise=0.1)
    plan = Trials(distribution, method, 3, (1, 6, 60))
    curves = ErrorCurves.of(plan.sizes, [run_trial(plan, 0)])
    floors = find_truth(distribution, method.hypotheses).floors
    sample = Draw(distribution, 60, 3, 0).sample()
    pick = method.learn(sample, distribution.frame)
    assert curves.true[0, -1] == pytest.approx(counted(pick, distribution))
    assert curves.training[0, -1] == np.mean(pick.contains(sample.points) != sample.labels)
    assert floors.bayes <= floors.best_in_class <= curves.true.min()


@pytest.mark.parametrize("learner", ["logistic", "svm"])
def test_a_practical_learner_answers_alike_in_any_units(learner):
    answers = set()
    for distribution in map(lattice, UNITS):
        pick = Method.named("polynomial:3", learner).learn(distribution.rows, distribution.frame)
        answers.add(pick.contains(distribution.rows.points).tobytes())
    assert len(answers) == 1


@pytest.mark.parametrize("name", DEGENERATE)
def test_degenerate_tables(name):
    distribution = table(*DEGENERATE[name])
    rows, frame = distribution.rows, distribution.frame
    assert (frame.size > 0).all()
    assert frame.contains(rows.points).all()
    for method in METHODS.values():
        best, floors = find_truth(distribution, method.hypotheses)
        pick = method.learn(rows, frame)
        assert floors.bayes <= floors.best_in_class == pytest.approx(counted(best, distribution))
        if method.hypotheses.best_is_exact_on(distribution):
            assert floors.best_in_class <= pick.true_error(distribution)
        assert all(np.isfinite(path).all() for path in pick.drawing(frame).boundary)
        if method.learner is ERM and (
            watched := tour(Draw(distribution, 5, 0, 0), method.hypotheses)
        ):
            assert watched.mistakes[watched.pick] == watched.mistakes.min()
    assert np.isfinite(true_chart(distribution, class_named("halfplane"))).all()
    assert density_map(distribution, frame).density.max() == 1


@pytest.mark.parametrize("id", ["disc", "rectangle"])
def test_beyond_its_limit_a_class_finds_nearly_the_best(id, monkeypatch):
    random = np.random.default_rng(0)
    points = random.normal(size=(600, 2))
    distribution = table(points, np.hypot(*points.T) + random.normal(0, 0.3, 600) < 1, "tenths")
    hypotheses = class_named(id)
    assert hypotheses.best_is_exact_on(distribution)
    least = counted(hypotheses.best(distribution), distribution)
    monkeypatch.setattr(hypotheses, "max_m", 60)
    monkeypatch.setattr(disc, "SCOUTS", 60)
    monkeypatch.setattr(rectangle_pick, "COARSE_ROWS", 20)
    assert not hypotheses.best_is_exact_on(distribution)
    assert least <= counted(hypotheses.best(distribution), distribution) <= least + 0.015


@pytest.mark.parametrize(("id", "limit"), [("disc", "halfplane"), ("rectangle", "stump")])
@every_unit
def test_the_best_found_is_no_worse_than_the_limits_of_the_class(id, limit, units, monkeypatch):
    random = np.random.default_rng(0)
    distribution = table(random.normal(size=(400, 2)), random.random(400) < 0.5, units)
    monkeypatch.setattr(class_named(id), "max_m", 10)
    monkeypatch.setattr(disc, "SCOUTS", 10)
    monkeypatch.setattr(rectangle_pick, "COARSE_ROWS", 2)
    found, ceiling = (
        find_truth(distribution, class_named(each)).floors.best_in_class for each in (id, limit)
    )
    assert found <= ceiling


@pytest.mark.parametrize(("id", "like"), [("halfplane", "stump"), ("disc", "rectangle")])
@pytest.mark.parametrize("slope", [0, 1.8])
def test_rows_on_one_line_are_a_problem_in_one_dimension(id, like, slope):
    random = np.random.default_rng(0)
    x, labels = random.normal(size=2_000).round(3), random.random(2_000) < 0.5
    tilted, level = (table(np.column_stack([x, 32 + each * x]), labels) for each in (slope, 0))
    assert find_truth(tilted, class_named(id)).floors == find_truth(level, class_named(like)).floors


@pytest.mark.parametrize("values", [(2, 40), (40, 3), (4, 4)])
def test_lines_stay_exact_where_a_column_has_few_values(values, monkeypatch):
    monkeypatch.setattr(line_search, "MANY_POINTS", 0)
    for seed, units in product(range(8), UNITS):
        random = np.random.default_rng(seed)
        points, labels = random.integers(0, values, (12, 2)), random.random(12) < 0.5
        floors = find_truth(table(points, labels, units), class_named("halfplane")).floors
        assert floors.best_in_class == fewest_line_mistakes(points, labels) / 12


def test_a_disc_is_drawn_truly_on_wildly_unequal_columns():
    distribution = table(np.mgrid[:3, :3].reshape(2, -1).T, [0, 0, 0, 0, 1, 0, 1, 1, 1], "unequal")
    best = find_truth(distribution, class_named("disc")).best
    (path,) = best.drawing(distribution.frame).boundary
    step = distribution.frame.size * [0.01, 0]
    assert isinstance(best, disc.Disc)
    assert (best.contains(path + step) & ~best.contains(path - step)).all()


def test_discs_on_wildly_unequal_columns_give_only_the_best_found():
    assert class_named("disc").best_is_exact_on(lattice("dates"))
    assert not class_named("disc").best_is_exact_on(lattice("unequal"))


def test_discs_on_a_few_long_stripes_give_only_the_best_found():
    stripes = table([[y % 2, y / 1_000] for y in range(1_000)], np.arange(1_000) > 300)
    assert not class_named("disc").best_is_exact_on(stripes)
    assert class_named("disc").best_is_exact_on(lattice(rows=1_000))
    assert find_truth(stripes, class_named("disc")).floors[:2] == (0, 0)


def test_values_that_only_rounding_parts_leave_h_star_in_doubt():
    distribution = table(*DEGENERATE["equal but for rounding"])
    assert not class_named("stump").best_is_exact_on(distribution)
    assert class_named("grid:4").best_is_exact_on(distribution)


@pytest.mark.parametrize("family", ["finite-lines", "grid", "polynomial"])
def test_a_ladder_never_loses_by_growing(family):
    distribution = lattice("dates", noise=0.1)
    ids = tuple(class_id(family, size) for size in FAMILIES[family].sizes)
    rungs = tuple(Method.named(id, next(iter(learners_for(class_named(id))))) for id in ids)
    problem = distribution, tuple(map(class_named, ids))
    bests = np.array([ladders.rung_floors(problem, rung).best_in_class for rung in range(len(ids))])
    _, true, *_ = ladders.run_ladder_trial(ladders.LadderTrials(distribution, rungs, 40, 0), 0).T
    assert (np.diff(bests) <= 0).all()
    assert bests[0] > bests[-1] >= bayes_error(distribution)
    assert (true >= bests).all()


@every_unit
def test_the_chart_shows_each_lines_count(units):
    distribution, random = lattice(units, noise=0.1), np.random.default_rng(0)
    frame, errors = distribution.frame, true_chart(distribution, class_named("halfplane"))
    points = (distribution.rows.points - frame.center) / frame.units
    reach = np.hypot(*frame.size / frame.units) / 2
    for row, column in random.integers(0, errors.shape, (200, 2)):
        angle, offset = np.radians(2 * column + 1), reach * ((2 * row + 1) / 90 - 1)
        right = (points @ [np.cos(angle), np.sin(angle)] > offset) == distribution.rows.labels
        assert errors[row, column] == pytest.approx(np.where(right, 0.1, 0.9).mean())


@every_unit
def test_the_tube_counts_each_fixed_line(units):
    distribution = lattice(units, noise=0.1)
    draw = Draw(distribution, 30, 0, 0)
    errors, sample = line_errors_on(draw, 200), draw.sample()
    lines = [lines_holding(200).member(number, distribution.frame) for number in range(200)]
    assert errors.true == pytest.approx([counted(line, distribution) for line in lines])
    assert errors.training.tolist() == [line.wrong(sample).mean() for line in lines]


def test_runs_are_random_even_when_the_table_is_fitted_whole():
    whole = Draw(lattice(), 120, 0, 0, whole=True)
    assert not line_errors_on(whole, 16).deviations.any()
    assert all(errors.deviations.any() for errors in LineRuns(whole, 16).errors(0))
    assert earlier_picks(replace(whole, index=5), Method.named("stump")) == []


def test_a_fixed_lines_mistakes_are_a_coin():
    judge = coins.fixed_line(lattice("dates", noise=0.1))
    flips, _ = coins.OneCoinRuns(judge, 1_000, 0).flips(1_000, 0)
    assert flips.mean() == pytest.approx(judge.true_error, abs=0.008)  # four sigma


def test_a_short_table_is_fitted_in_its_own_order():
    distribution = lattice(noise=0.3, rows=2_000)
    sample = Draw(distribution, 2_000, 7, 3, whole=True).sample()
    assert np.array_equal(sample.points, distribution.rows.points)
    assert np.array_equal(sample.labels, distribution.rows.labels)


def test_a_long_table_is_fitted_in_one_fixed_shuffle():
    distribution = table([[x, 0] for x in range(5_000)], np.arange(5_000) >= 2_500)
    whole = Draw(distribution, 5_000, 0, 0, whole=True)
    start = replace(whole, m=2_000, seed=9, index=4).sample()
    assert tally(whole.sample()) == tally(distribution.rows)
    assert np.array_equal(start.points, whole.sample().points[:2_000])
    assert start.labels.mean() == pytest.approx(0.5, abs=0.04)
    assert start.points[:3, 0].tolist() == [398, 3833, 4836]  # saved edits rely on it

    erased = replace(whole, edits=(Edit(1, None),))
    assert erased.size == 4_999
    assert list(tally(whole.sample()) - tally(erased.sample())) == [((3833, 0), True)]


def test_the_density_map_counts_the_rows_in_view():
    distribution = table([[0, 0]] * 4 + [[9, 1], [50, 50]], [1, 1, 1, 0, 0, 1], noise=0.1)
    picture = density_map(distribution, Box(0, 9, 0, 1))
    assert picture.density[[0, -1], [0, -1]].tolist() == [1, 0.25]
    assert picture.density.sum() == 1.25
    assert picture.share_of_ones[[0, -1], [0, -1]] == pytest.approx([0.7, 0.1])
    assert picture.bayes_boundary == []
