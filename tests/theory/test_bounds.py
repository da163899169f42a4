from math import log2

import pytest

from erm_gui.theory.bounds import BOUNDS, Capacity, finite_gamma

LINES = Capacity(vc=3, parameters=3)


def test_known_values():
    assert BOUNDS["vc"].gamma(LINES, 1000, 0.05) == pytest.approx(0.245073, abs=1e-6)
    assert BOUNDS["vc-classic"].gamma(LINES, 1000, 0.05) == pytest.approx(0.466345, abs=1e-6)
    assert finite_gamma(log2(1000), 400, 0.05) == pytest.approx(0.115090, abs=1e-6)


@pytest.mark.parametrize(
    ("bound", "capacity", "gamma", "least_m"),
    [("bits", LINES, 0.1, 6_839), ("vc-classic", Capacity(10, 10), 0.05, 452_957)],
)
def test_known_sample_sizes(bound, capacity, gamma, least_m):
    enough, too_few = (BOUNDS[bound].gamma(capacity, m, 0.05) for m in (least_m, least_m - 1))
    assert enough <= gamma < too_few


def test_the_vc_bound_needs_as_many_points_as_the_dimension():
    assert BOUNDS["vc"].gamma(LINES, 2, 0.05) is None
    assert BOUNDS["vc"].gamma(LINES, 3, 0.05) > 1
