"""Numbers as students type them."""

import random
from math import exp, inf

import pytest

from erm_gui.errors import InputError
from erm_gui.lessons.tasks.numbers import as_read, typed, typed_or_none
from erm_gui.words.number_styles import number, scientific, small_number

SPELLINGS = {
    0.25: ["0.25", "0,25", ".25", "25 %", "1/4", "¼", "2.5e-1", "2^-2", "√(1/16)", "٠٫٢٥"],
    4.1e-9: [
        *("4.1 × 10⁻⁹", "4.1*10^-9", "4,1·10^(−9)", "4.1x10**-9", "4.1 e-9", "4.1E–09"),
        *("0.000 000 004 1", "４．１e－９", "\u200e4.1e\N{NON-BREAKING HYPHEN}9"),
    ],
    12_000: ["12,000", "12 000", "12\u202f000", "12’000", "12.000,0", "1.2E4", "012000"],
    1_200_000: ["1,200,000", "1.200.000", "12,00,000"],
    0.029: ["0.201-0.172", "0,201 − 0,172", "20.1% - 17.2%", "≈ 0.029", "ε = 29/1000 = 0.029"],
    0.0025: ["1/4%", "1/4*1%", "5%^2"],
    2 * exp(-20): ["2exp(-2*0.1²*1000)"],
    -1.25: ["−1,250", "-1,250e0"],
    -4: ["−4", "-2^2"],
    inf: ["∞", "Infinity"],
}


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in SPELLINGS.items() for text in texts]
)
def test_a_number_can_be_typed_in_many_ways(text, value):
    assert typed(text) == pytest.approx(value, rel=1e-12, abs=0)


@pytest.mark.parametrize(
    "text",
    [
        *("", "half", "nan", "1/0", "1e999", "9^9^9^9", "(-8)^0.5", "1//2", "2(3)", "\ud800"),
        *("1 2", "1 1/2", "1½", "1.2.3", "0.1, 0.2", "4.1 × 10-9", "2e^-9", "0x1f", "1_0", "<1"),
        *("exit()", "sqrt", "ln()", "(1).real", "(" * 49 + "1", "1+" * 60 + "1"),
    ],
)
def test_what_is_no_number_or_reads_two_ways_is_refused(text):
    with pytest.raises(InputError, match="not a number"):
        typed(text)


@pytest.mark.parametrize("value", [4.1e-9, 0.125, 1250, 1.25, 3e21])
def test_what_the_app_writes_reads_back(value):
    for style in (as_read, number, scientific, small_number):
        assert typed(style(value)) == pytest.approx(value, rel=0.05, abs=0)


def test_no_text_raises():
    choose = random.Random(0).choices
    for _ in range(3000):
        value = typed_or_none("".join(choose([*"0019.,e-+*/^%() √²½", "exp", "ln"], k=7)))
        assert value is None or isinstance(value, float)
