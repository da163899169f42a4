"""The experiments of the Bounds workspace."""

from math import exp, log2

import numpy as np
import pytest

from erm_gui.experiments import coins, hyperplanes, uniform
from erm_gui.experiments.draws import Draw
from erm_gui.theory.bounds import finite_gamma
from erm_gui.theory.classes.finite_lines import FiniteLines
from erm_gui.theory.hoeffding import is_off, log_hoeffding, log_tail
from erm_gui.theory.presets import PRESETS

MOONS = PRESETS["moons"].distribution((), 0.0)
COIN_FLIPS = PRESETS["gaussians"].distribution((), 0.5)  # every line's mistakes are fair flips


def runs(experiment, plan, count):
    return np.concatenate([experiment(plan, batch) for batch in range(count // plan.batch)])


@pytest.mark.parametrize("coin", [0.5, 0.0, 1.0, coins.fixed_line(MOONS)])
def test_one_coin_is_off_as_often_as_the_binomial_says(coin):
    plan = coins.OneCoinRuns(coin, 50, seed=1)
    heads = runs(coins.count_heads, plan, 4000)
    rates = is_off(heads / plan.sizes - plan.phi, 0.1).mean(axis=0)
    exact = [exp(log_tail(plan.phi, m, 0.1)) for m in plan.sizes.tolist()]
    assert rates == pytest.approx(exact, abs=0.025)
    assert (np.log(rates + 1e-99) < [log_hoeffding(m, 0.1) for m in plan.sizes]).all()
    assert plan.run(77)[0].sum() == heads[77, plan.sizes.searchsorted(50)]


@pytest.mark.parametrize(("phi", "m"), [(0.5, 100), (0.0, 1), (1.0, 7), (0.37, 10_000)])
def test_the_bars_hold_the_whole_binomial_and_split_at_the_tails(phi, m):
    edges, chances = coins.binomial_bars(phi, m, 0.01, 1)
    off = is_off((edges[1:] + edges[:-1]) / 2 - phi, 0.01)
    assert chances.sum() == pytest.approx(1)
    assert chances[off].sum() == pytest.approx(exp(log_tail(phi, m, 0.01)))


def test_the_lowest_of_a_thousand_coins():
    first, anyone, lowest = runs(coins.single_out, coins.ManyCoinRuns(0.5, 10, 1000, 1), 2000).T[:3]
    assert (first.mean(), anyone.mean()) == pytest.approx((0, 0), abs=0.01)
    assert 0.5 + lowest.mean() == pytest.approx(0.037644, abs=0.003)


def test_a_seed_gives_the_same_draws_on_every_numpy():
    plan = coins.ManyCoinRuns(0.5, 1000, 1000, seed=1)
    heads = 1000 * (0.5 + runs(coins.single_out, plan, 200)[:, :3])
    assert heads[:2].round().tolist() == [[465, 516, 453], [503, 495, 455]]
    assert heads.sum(axis=0).round().tolist() == [99895, 99937, 89870]
    assert coins.count_heads(coins.OneCoinRuns(0.5, 100, seed=1), 0)[:3, -1].tolist() == [
        102,
        104,
        96,
    ]
    sample = Draw(MOONS, 2, seed=1, index=0).sample()
    assert sample.points.ravel() == pytest.approx([-0.1658792, -0.5261862, 0.6674203, -1.9395868])
    assert sample.labels.all()


def test_hoeffding_fails_for_the_best_looking_coin_but_not_line():
    def rates(plan, count):
        return is_off(runs(coins.single_out, plan, count), 0.1).mean(axis=0)

    few, many = (rates(coins.ManyCoinRuns(0.5, 100, k, 1), 4000) for k in (10, 30))
    lines = rates(uniform.LineRuns(Draw(MOONS, 100, 1, 0), 1000), 200)
    assert max(few[2], lines[2]) < exp(log_hoeffding(100, 0.1)) < many[2]
    assert few[-1] == pytest.approx(1 - (1 - 0.0352) ** 10, abs=0.025)
    assert exp(coins.summed_line_chances(MOONS, 1000, 100, 0.1)[-1]) > 10 * lines[-1]


def test_every_dot_is_its_line_scored_directly():
    draw = Draw(MOONS, 300, 1, 0)
    errors = uniform.line_errors_on(draw, 100)
    lines = [FiniteLines(128).member(number, MOONS.frame) for number in range(100)]
    assert errors.training == pytest.approx([line.wrong(draw.sample()).mean() for line in lines])
    assert errors.true == pytest.approx([line.true_error(MOONS) for line in lines])


@pytest.mark.parametrize(("distribution", "k"), [(COIN_FLIPS, 1), (COIN_FLIPS, 16), (MOONS, 256)])
def test_samples_leave_the_tube_less_often_than_delta_but_would_leave_half_of_it(distribution, k):
    gaps = runs(uniform.largest_gaps, uniform.LineRuns(Draw(distribution, 200, 1, 0), k), 600)
    gamma = finite_gamma(log2(k), 200, 0.05)
    assert is_off(gaps, gamma).mean() < 0.05 < is_off(gaps, gamma / 2).mean()


def test_the_chain_breaks_only_where_a_dot_is_out_of_the_tube():
    samples = [uniform.line_errors_on(Draw(MOONS, 30, 1, index), 64) for index in range(60)]
    assert not any(each.broken_links(np.abs(each.deviations).max()) for each in samples)
    assert {link for each in samples for link in each.broken_links(0.01)} == {1, 3}


def test_a_hyperplanes_true_error_against_monte_carlo():
    random = np.random.default_rng(0)
    truth, points = random.normal(size=6), random.normal(size=(400_000, 6))
    labels = points @ truth > 0
    for m in (1, 4, 60):
        weights, offset = hyperplanes.separator(points[:m], labels[:m])
        wrong = (points @ weights + offset > 0) != labels
        assert not wrong[:m].any()
        assert hyperplanes.disagreement(weights, offset, truth) == pytest.approx(
            wrong.mean(), abs=0.003
        )


def test_hyperplanes_need_points_in_proportion_to_their_vc_dimension():
    errors = np.mean([hyperplanes.hyperplane_trial((0.1, 1), index) for index in range(20)], axis=0)
    per_dimension = hyperplanes.needed_sizes(errors, 0.1) / (hyperplanes.DIMENSIONS + 1)
    assert per_dimension == pytest.approx(4, abs=1.7)
