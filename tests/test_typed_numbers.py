import pytest

from erm_gui.errors import InputError
from erm_gui.topics.how_much_data.counts import read_count, read_k
from erm_gui.words.typed_numbers import doubt_about_count, typed_value

DOUBTS = {
    "5.000": "5.000 could mean 5000 or 5",
    "1.500": "1.500 could mean 1500 or 1.5",
    "100.000": "100.000 could mean 100000 or 100",
    "2,5": "2,5 could mean 25 or 2.5",
    "10,00": "10,00 could mean 1000 or 10",
    "1,0000": "1,0000 could mean 10000 or 1",
    "0,500": "0,500 could mean 500 or 0.5",
    ",5": ",5 could mean 5 or 0.5",
    "1,5e3": "1,5e3 could mean 15e3 or 1.5e3",
    "1,024e3": "1,024e3 could mean 1024e3 or 1.024e3",
    "2^1.000": "1.000 could mean 1000 or 1",
    "1.000.000": "1.000.000 does not group its digits as 1,000,000 does",
    "1.000,00": "1.000,00 does not group its digits as 1,000,000 does",
    "1,2,3": "1,2,3 does not group its digits as 1,000,000 does",
    "2 5": "2 5 does not group its digits as 1,000,000 does",
    "2_5": "2_5 does not group its digits as 1,000,000 does",
}
PLAIN = ["5000", "5,000", " 5 000 ", "5_000", "5000.0", "5000.000", "5,000.00", "5e3", "5.000e3"]


@pytest.mark.parametrize(("text", "doubt"), DOUBTS.items())
def test_a_count_that_reads_two_ways_is_refused_with_the_reason(text, doubt):
    assert (doubt_about_count(text), typed_value(text, is_count=True)) == (doubt, None)
    with pytest.raises(InputError) as refusal:
        read_k(text)
    assert str(refusal.value).endswith(doubt)


@pytest.mark.parametrize("text", PLAIN)
def test_a_count_that_reads_one_way_is_taken(text):
    assert typed_value(text, is_count=True) == read_count(text, "m", 10**6) == 5000


@pytest.mark.parametrize(
    ("text", "value"),
    [("0,05", 0.05), (".05", 0.05), ("0.050", 0.05), ("5e-2", 0.05), ("0.0_5", None), ("", None)],
)
def test_a_fraction_takes_either_mark(text, value):
    assert typed_value(text, is_count=False) == value
