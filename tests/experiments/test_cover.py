import numpy as np
import pytest

from erm_gui.experiments.higher_dimensions import cover_share, cover_sizes, separable_trial
from tests.sweeps import long


@pytest.mark.parametrize("n", range(1, 21))
def test_everything_up_to_the_dimension_and_half_at_twice_that(n):
    assert cover_share(n, n + 1) == 1 > cover_share(n, n + 2)
    assert cover_share(n, 2 * (n + 1)) == 0.5
    assert {1, n + 1, 2 * (n + 1), 4 * (n + 1)} <= set(cover_sizes(n))


def test_the_plane_has_its_own_formula():
    assert all(cover_share(2, m) * 2**m == m * m - m + 2 for m in range(1, 17))


@pytest.mark.parametrize("n", [long(1), 2, long(20)])
def test_trials_follow_the_formula(n):
    trials = np.array([separable_trial(n, index) for index in range(100)])
    shares = [cover_share(n, m) for m in cover_sizes(n)]
    assert trials.mean(axis=0) == pytest.approx(shares, abs=0.15)  # three sigma
    assert trials[:, cover_sizes(n).index(n + 1)].all()
    assert np.array_equal(trials[7], separable_trial(n, 7))
