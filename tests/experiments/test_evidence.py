import numpy as np
import pytest
from scipy.stats import binomtest, norm

from erm_gui.experiments.evidence import STANDARD_ERRORS, clearly_worse, highest_rate


def test_equal_columns_are_seldom_told_apart_and_a_real_gap_is_found():
    random = np.random.default_rng(1)
    alarms = [clearly_worse(random.normal(0.2, 0.03, (50, 2))).any() for _ in range(400)]
    assert np.mean(alarms) < 0.02
    gap = random.normal([0.2, 0.23], 0.03, (50, 2))
    assert clearly_worse(gap).tolist() == [False, True]
    assert not clearly_worse(np.tile([0.1, 0.4], (2, 1))).any()


def test_the_highest_rate_is_wilsons():
    interval = binomtest(3, 40).proportion_ci(2 * norm.cdf(STANDARD_ERRORS) - 1, "wilson")
    assert highest_rate(3 / 40, 40) == pytest.approx(interval.high)
