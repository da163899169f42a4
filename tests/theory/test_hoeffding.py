from fractions import Fraction
from math import comb, exp, inf, log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from erm_gui.theory.hoeffding import log_any, log_hoeffding, log_tail


def exact_tail(phi, m, gamma):
    off = (heads for heads in range(m + 1) if abs(Fraction(heads, m) - phi) > gamma)
    return sum(comb(m, heads) * phi**heads * (1 - phi) ** (m - heads) for heads in off)


def test_known_values():
    assert exp(log_tail(0.5, 100, 0.1)) == pytest.approx(0.035200, abs=1e-6)
    assert exp(log_hoeffding(100, 0.1)) == pytest.approx(0.270671, abs=1e-6)


@given(st.integers(0, 100), st.integers(1, 300), st.integers(1, 50))
def test_the_tail_is_exact_and_under_the_bound(phi, m, gamma):
    exact = exact_tail(Fraction(phi, 100), m, Fraction(gamma, 100))
    expected = log(exact.numerator) - log(exact.denominator) if exact else -inf
    assert log_tail(phi / 100, m, gamma / 100) == pytest.approx(expected, abs=1e-9)
    assert expected <= log_hoeffding(m, gamma / 100)


def test_a_tail_below_the_least_double():
    expected = log(2 * sum(comb(10_000, heads) for heads in range(100))) - 10_000 * log(2)
    assert log_tail(0.5, 10_000, 0.49) == pytest.approx(expected)


@pytest.mark.parametrize("chance", [Fraction(1), Fraction(1, 30), Fraction(1, 10**30)])
def test_the_chance_of_any(chance):
    expected = [float(1 - (1 - chance) ** k) for k in (1, 10, 1000)]
    assert np.exp(log_any(log(chance), np.array([1, 10, 1000]))) == pytest.approx(
        expected, abs=0, rel=1e-9
    )
