"""Against published values, and against plain simulation with numpy.polyfit."""

from math import inf, isnan

import numpy as np
import pytest

from erm_gui.theory.bias_variance import split_of
from erm_gui.theory.regression import ORIGIN_LINE, Model, Regression, Target

SINE, PARABOLA, STEP = map(Target.named, ("sine", "parabola", "step"))
BENT = Target.named("sine", (0, 0.5, 0, 0, -1, 0, 0, 0.3))
GRID = np.linspace(-1, 1, 801)[1::2]


def fitted(problem, x, y):
    """On the grid. Ridge is least squares with the grid's points pulled to 0."""
    degree, weight = problem.model.degree, (problem.m * problem.penalty / len(GRID)) ** 0.5
    if problem.model.through_origin:
        return GRID * (x @ y) / (x @ x + weight**2 * GRID @ GRID)
    if not weight:
        return np.polyval(np.polyfit(x, y, degree), GRID)
    weights = np.append(np.ones(len(x)), np.full(len(GRID), weight))
    return np.polyval(
        np.polyfit(np.append(x, GRID), np.append(y, 0 * GRID), degree, w=weights), GRID
    )


def simulated(problem, trials):
    random, m, fits = np.random.default_rng(5), problem.m, []
    for _ in range(trials):
        x = (2 * np.arange(1, m + 1) - 1) / m - 1 if problem.even else random.uniform(-1, 1, m)
        fits.append(fitted(problem, x, problem.target(x) + random.normal(0, problem.noise, m)))
    fits, truth = np.array(fits), problem.target(GRID)
    best = fitted(problem._replace(penalty=0), GRID, truth)
    return {
        "bias_squared": ((fits.mean(axis=0) - truth) ** 2).mean(),
        "variance": fits.var(axis=0).mean(),
        "total": ((fits - truth) ** 2).mean() + problem.noise**2,
        "approximation": ((best - truth) ** 2).mean(),
        "estimation": ((fits - best) ** 2).mean(),
    }


@pytest.mark.parametrize(
    ("problem", "bias_squared", "variance", "within"),
    [
        (Regression(SINE, Model(0), 2), 0.5, 0.25, 1e-12),
        (Regression(SINE, ORIGIN_LINE, 2), 0.27064, 0.23658, 5e-6),
        (Regression(SINE, Model(1), 2), 0.20672, 1.67628, 5e-6),
        (Regression(PARABOLA, Model(1), 2), 1 / 5, 1 / 3, 1e-12),
        (Regression(PARABOLA, Model(15), 16), 0, 0, 1e-12),
        (Regression(SINE, Model(1), 20, 0.3, True), 0.196050, 0.009011, 5e-7),
        (Regression(SINE, Model(3), 20, 0.3, True), 0.004416, 0.018231, 5e-7),
        (Regression(SINE, Model(9), 20, 0.3, True), 0, 0.065984, 5e-7),
    ],
)
def test_known_values_need_no_trials(problem, bias_squared, variance, within):
    split = split_of(problem, 100, 1)
    assert (split.bias_squared, split.variance) == pytest.approx(
        (bias_squared, variance), abs=within
    )
    assert split.trials == 0 and split.accuracy < 1e-6


@pytest.mark.parametrize(
    "problem",
    [
        Regression(PARABOLA, Model(0), 3, 0.3, penalty=0.5),
        Regression(SINE, Model(1), 5),
        Regression(STEP, Model(3), 40, 0.5),
        Regression(BENT, Model(6), 12, 0.4, even=True),
        Regression(BENT, Model(5), 4, 0.3, penalty=0.03),
        Regression(STEP, Model(1), 2, 0.3, penalty=0.1),
        Regression(PARABOLA, ORIGIN_LINE, 12, 0.5),
    ],
)
def test_every_term_agrees_with_plain_simulation(problem, sweep):
    split, trials = split_of(problem, 20_000, 1), sweep(20_000, short=2_000)
    for name, value in simulated(problem, trials).items():
        assert getattr(split, name) == pytest.approx(
            value, abs=split.accuracy + 3 * split.total / trials**0.5
        ), name


def test_too_few_points_give_the_interpolant_of_least_mean_square():
    problem, x, y = Regression(SINE, Model(4), 3), np.array([-0.7, 0.1, 0.5]), np.array([1, 0, 2.0])
    least = fitted(problem._replace(penalty=1e-10), x, y)
    assert problem.model.features(GRID) @ problem.fit(x, y) == pytest.approx(least, abs=2e-3)


def test_coinciding_points_are_averaged():
    problem = Regression(SINE, Model(1), 2)
    pick = problem.fit(np.array([0.5, 0.5]), np.array([0.0, 1]))
    assert problem.model.features(np.array([0.5])) @ pick == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("target", "model", "noise", "infinite", "without_a_mean"),
    [
        (SINE, Model(0), 0.3, [], []),
        (SINE, Model(1), 0.3, [2, 3], [2]),
        (SINE, Model(3), 0.3, [2, 3, 4, 5, 6, 7], [2, 3, 4]),
        (SINE, ORIGIN_LINE, 0.3, [1, 2], [1]),
        (SINE, Model(2), 0, [], []),
        (SINE, ORIGIN_LINE, 0, [], []),
        (BENT, ORIGIN_LINE, 0, [1, 2], [1]),
        (STEP, Model(2), 0, [2, 3, 4], []),
    ],
)
def test_where_the_variance_is_infinite(target, model, noise, infinite, without_a_mean):
    splits = {m: split_of(Regression(target, model, m, noise), 100, 1) for m in range(1, 10)}
    assert [m for m, split in splits.items() if split.variance == inf] == infinite
    assert [m for m, split in splits.items() if not split.has_mean] == without_a_mean
    for tamed in ({"even": True}, {"penalty": 0.1}):
        assert split_of(Regression(target, model, 2, noise, **tamed), 1_000, 1).total < inf


@pytest.mark.parametrize(("degree", "m"), [(1, 2), (1, 3), (4, 2), (2, 5)])
def test_the_tail_of_an_infinite_variance_falls_no_faster_than_one_over_its_size(degree, m):
    x = np.random.default_rng(0).uniform(-1, 1, (20_000, m))
    passed_on = np.sort((np.linalg.pinv(x[..., None] ** np.arange(degree + 1)) ** 2).sum((1, 2)))
    assert np.log(passed_on[-200:] / passed_on[-201]).mean() > 0.85  # Hill's estimate of 1/α


@pytest.mark.parametrize("seed", range(5))
def test_a_mean_that_has_not_settled_is_not_given(seed):
    split = split_of(Regression(SINE, Model(9), 40, 0.3), 1_000, seed)
    assert isnan(split.variance) and split.terms(False, 3) == ["unsettled", 0.09, 0, "unsettled"]


@pytest.mark.parametrize(("degree", "m", "noise"), [(1, 10, 0.3), (3, 20, 0.3), (1, 5, 0)])
def test_the_stated_accuracy_holds(degree, m, noise):
    problem = Regression(SINE, Model(degree), m, noise)
    close = split_of(problem, 60_000, 99)
    splits = [each for seed in range(20) if (each := split_of(problem, 4_000, seed)).total < inf]
    assert len(splits) > 15
    for name in ("bias_squared", "variance", "total"):
        assert all(abs(getattr(s, name) - getattr(close, name)) <= s.accuracy for s in splits)


@pytest.mark.parametrize(
    ("problem", "variance"),  # each from 400,000 plain trials
    [(Regression(STEP, Model(3), 20), 0.061), (Regression(SINE, Model(5), 30, 0.4), 0.101)],
)
def test_trials_do_not_miss_the_rare_samples_that_carry_the_variance(problem, variance):
    for split in (split_of(problem, 2_000, seed) for seed in range(10)):
        assert abs(split.variance - variance) <= split.accuracy
