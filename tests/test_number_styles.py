from fractions import Fraction
from math import exp, inf, log, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.topics.facts import Facts
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import LearnView
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.uniform_convergence.settings import Tube
from erm_gui.words.number_styles import (
    chance,
    number,
    percent,
    scientific,
    small_number,
    thousandths,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (number(1234567), "1,234,567"),
        (number(1234.5, latex=True), "1{,}234.5"),
        (number(1e-9), "1.0 × 10⁻⁹"),
        (number(inf), "infinite"),
        (thousandths(-0.0001), "0.000"),
        (thousandths(-0.25), "−0.250"),
        (thousandths.up(0.1), "0.100"),
        (thousandths.up(0.10035), "0.101"),
        (small_number.down(0.0199), "0.019"),
        (scientific.up.of_log(log(0.05)), "0.05"),
        (scientific.of_log(-2000), "2.6 × 10⁻⁸⁶⁹"),
        (scientific.of_log(-inf), "0"),
        (percent(0.9996), "99.96%"),
        (chance.up(0.2701), "28%"),
        (chance(2.5), "2.5"),
    ],
)
def test_a_number_is_written(text, expected):
    assert text == expected


@given(
    st.floats(1e-30, 1), st.sampled_from([thousandths, small_number, scientific, percent, chance])
)
def test_a_number_lies_between_its_two_roundings(value, style):
    low, high = (Fraction(each.rounded(value)) for each in (style.down, style.up))
    assert low <= value * (1 + 1e-13) and value * (1 - 1e-13) <= high
    assert Fraction(style.rounded(value)) in (low, high)


@given(st.integers(10, 30_000))
def test_no_written_bound_promises_more_than_it_should(m):
    scene = Scene().having(Calculator, unknown="gamma", m=m).with_experiment(m=m)
    scene = (
        scene.set(Tube.m, m)
        .set(Lunch.cell_m, min(m, 10_000))
        .set(Flipping.flips, m // 100 + 1)
        .set(LearnView.fresh, m // 15 + 1)
    )
    facts = Facts(scene, Jobs())
    vc = sqrt(6 * (1 + log(m / 3)) / m) + sqrt(log(40) / (2 * m))
    for name, value in {
        "needed_gamma": vc,
        "learn_gamma": vc,
        "tube_gamma": sqrt(log(256 * 40) / (2 * m)),
        "cell_bound": 2 * sqrt(log(2**64 * 40) / (2 * scene[Lunch.cell_m])),
        "single_bound": 2 * exp(-0.02 * scene[Flipping.flips]),
        "test_margin": sqrt(log(40) / (2 * scene[LearnView.fresh])),
    }.items():
        assert value <= float(facts.written(name)) < 1.1 * value


def test_too_few_points_are_not_called_enough():
    """γ is 0.10035 there."""
    scene = Scene().having(Calculator, unknown="gamma", m=20_900, vc=10)
    assert Facts(scene, Jobs()).written("needed_gamma") == "0.101"
