from decimal import Decimal, localcontext
from math import exp, isfinite

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erm_gui.errors import InputError
from erm_gui.theory.bounds import FORMULAS
from erm_gui.theory.sample_complexity import Guarantee
from erm_gui.topics.how_much_data.counts import read_k

SIZES = st.sampled_from([1, 2, 3, 17, 1000, 10**5])
DELTAS = st.sampled_from([1e-12, 1e-5, 0.05, 0.999])


def guarantee(kind, size):
    return Guarantee.of(kind, read_k(f"2^{size}"), size, 64, 10 * size)


def written_out(kind, size, m, delta):
    """γ straight from the formulas, with digits enough to need no care."""
    with localcontext(prec=90, Emax=10**12):
        m, delta, two, vc = Decimal(m), Decimal(repr(delta)), Decimal(2), 10 * size
        if kind == "vc-classic":
            return (8 / m * (4 * ((2 * m) ** vc + 1) / delta).ln()).sqrt()
        if kind == "vc":
            if m < vc:
                return Decimal("inf")
            first = (2 * vc * (Decimal(1).exp() * m / vc).ln() / m).sqrt()
            return first + ((2 / delta).ln() / (2 * m)).sqrt()
        if kind == "rectangle":
            return 4 * (4 / delta).ln() / m
        if kind == "realizable-vc":
            gamma = Decimal("1e-30")  # below the root of a rising, concave function
            for _ in range(40):
                needed = (4 * (2 / delta).ln() + 8 * vc * (13 / gamma).ln()) / two.ln()
                gamma -= (gamma * m - needed) / (m + 8 * vc / gamma / two.ln())
            return gamma
        k = two ** (size * (64 if kind == "bits" else 1))
        if kind == "realizable":
            return (k / delta).ln() / m
        return ((2 * k / delta).ln() / (2 * m)).sqrt()


@given(st.sampled_from(list(FORMULAS)), SIZES, st.sampled_from([1e-9, 1e-4, 0.05, 1.0]), DELTAS)
def test_a_solved_m_is_the_least_that_works(kind, size, gamma, delta):
    m = guarantee(kind, size).least_m(gamma, delta)
    assert written_out(kind, size, m, delta) <= Decimal(repr(gamma))
    assert m == 1 or written_out(kind, size, m - 1, delta) > Decimal(repr(gamma))


@given(st.sampled_from(list(FORMULAS)), SIZES, st.sampled_from([1, 50, 10**6, 10**12]), DELTAS)
def test_gamma_and_delta_lead_back_to_each_other(kind, size, m, delta):
    gamma, expected = guarantee(kind, size).gamma(m, delta), written_out(kind, size, m, delta)
    assert (gamma is None) == (not isfinite(expected))
    if gamma:
        assert gamma == pytest.approx(float(expected), rel=1e-12)
        assert exp(guarantee(kind, size).log_delta(m, gamma)) == pytest.approx(delta, rel=1e-6)


def test_the_pac_bounds_ask_for_their_known_sizes():
    sizes = (Guarantee.of(kind, Decimal(1), 1, 1, 3) for kind in ("rectangle", "realizable-vc"))
    assert [each.least_m(0.1, 0.05) for each in sizes] == [176, 1899]


@pytest.mark.parametrize("text", ["1024", "1,024", " 1 024 ", "1.024e3", "2^10", "2**10", "32 ^ 2"])
def test_k_as_people_type_it(text):
    assert read_k(text) == 1024


@pytest.mark.parametrize(
    "text", ["", "0", "-3", "1.5", "1,00", "nan", "2^100001", "1e999999999", "9^9^9", "1e99^1e99"]
)
def test_k_out_of_range_is_refused_with_the_range(text):
    with pytest.raises(InputError, match=r"from 1 to 2\^100000"):
        read_k(text)
