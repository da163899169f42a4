import pytest

from erm_gui.errors import InputError
from erm_gui.topics.shatter.typed_points import read_points, written_points

HOMEWORK = ((1, 3), (2, 4), (3, 1), (4, 2))


@pytest.mark.parametrize(
    "text",
    [
        "1,3 / 2,4 / 3,1 / 4,2",
        "(1, 3), (2, 4), (3, 1), (4, 2)",
        "{(1,3),(2,4),(3,1),(4,2)}",
        "[[1, 3], [2, 4], [3, 1], [4, 2]]",
        "1,3 2,4 3,1 4,2",
        "1,3; 2,4; 3,1; 4,2",
        "1\t3\r\n2\t4\r\n3\t1\r\n4\t2\r\n",
        "A = (1, 3), B = (2, 4), x3: (3, 1), D(4, 2)",
        written_points(HOMEWORK),
    ],
)
def test_points_as_people_write_them(text):
    assert read_points(text) == (HOMEWORK, None)


def test_plain_numbers_lie_on_the_axis_and_a_third_is_the_label():
    assert read_points("0.1, −0.2, 4e-1").points == ((0.1, 0), (-0.2, 0), (0.4, 0))
    assert read_points("1 3 1\n2 4 -1\n3 1 1").labeling == 0b101


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(1, 3), (2)", "Point B needs two numbers"),
        ("(1, three)", "“three” is no number"),
        ("1/2", "fraction"),
        ("(nan, 1)", "at most"),
        ("1,5;2,5\n3,5;4,5", "Point A needs two numbers"),
        (" ".join(map(str, range(17))), "At most 16 points"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_points(text)
