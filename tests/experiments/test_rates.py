import numpy as np
import pytest

from erm_gui.experiments.curves import round_sizes
from erm_gui.experiments.rates import measured_rate

SIZES = round_sizes(5, 10_000)
M = np.array(SIZES, dtype=float)


def rate_of(means, trials=100, seed=0):
    """As in real trials, the sizes share some of their luck."""
    random = np.random.default_rng(seed)
    luck = random.exponential(size=(trials, len(M))) + random.exponential(size=(trials, 1))
    return measured_rate(SIZES, means * luck / 2, 1e-5)


@pytest.mark.parametrize("slope", [-1, -0.5, 0])
def test_the_margin_is_three_standard_errors_around_the_true_slope(slope):
    rates = [rate_of(2 * M**slope, seed=seed) for seed in range(100)]
    slopes, margins = np.transpose([(each.slope, each.margin) for each in rates])
    assert (np.abs(slopes - slope) <= margins).mean() >= 0.98
    assert margins.mean() == pytest.approx(3 * slopes.std(), rel=0.25)
    assert (rates[0].first, rates[0].last) == (100, 10_000)


def test_it_is_the_least_squares_slope():
    errors = np.tile(M**-0.6 * (1 + 0.05 * np.sin(M)), (10, 1))
    fitted = np.polyfit(np.log(M[M >= 100]), np.log(errors[0, M >= 100]), 1)[0]
    assert measured_rate(SIZES, errors, 1e-5).slope == pytest.approx(fitted)


def test_no_slope_is_named_without_evidence():
    assert rate_of(M**-0.5, trials=7).slope is None
    assert rate_of(np.exp(-M / 100)).slope is None
    assert rate_of(0.01 + 10 / M**1.2 + M / 1e5, trials=1000).slope is None
    assert rate_of(0 * M) is None
    assert measured_rate((10, 20, 30), np.ones((100, 3)), 1e-5) is None


def test_errors_too_small_to_integrate_are_left_out():
    assert rate_of(0.07 / M).last == 1000
