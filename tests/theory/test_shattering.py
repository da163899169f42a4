import numpy as np
import pytest

from erm_gui.theory.classes import class_named
from erm_gui.theory.shattering import sauer_bound
from erm_gui.topics.shatter.arrangements import scattered
from tests.theory.oracles import line_splits, smallest_conflict
from tests.theory.test_line_erm import LAYOUTS, disguised

LINES = class_named("halfplane")


def labelings(points):
    return LINES.labelings(np.array(points, dtype=float))


def possible_by_brute_force(points):
    return sorted(set(line_splits(points) @ (1 << np.arange(len(points)))))


@pytest.mark.parametrize(
    ("points", "count"),
    [
        ([(0, 0), (2, 0), (0, 2)], 8),
        ([(0.1, 0.2), (0.2, 0.3), (0.3, 0.4)], 6),
        ([(1, 1), (1, 1), (2, 5)], 4),
        ([(0, 0), (1, 0), (1, 1), (0, 1)], 14),
        ([(1, 3), (2, 4), (3, 1), (4, 2)], 14),
        ([(0, 0), (6, 0), (0, 6), (1, 2)], 14),
        ([(-9, -9e6), (2e-6, 1), (5e-6, 5), (2e-6, 0), (3e-6, 2), (2e-6, 4)], 30),
        (list(np.ndindex(3, 3)), 58),
    ],
)
def test_known_counts(points, count):
    assert len(labelings(points).possible) == count


@pytest.mark.parametrize("layout", LAYOUTS)
def test_equals_brute_force_and_each_witness_works(layout, sweep):
    for seed in range(sweep(80, short=15)):
        random = np.random.default_rng(seed)
        points = LAYOUTS[layout](random, random.integers(1, 11))
        found = labelings(disguised(random, points))
        assert found.possible.tolist() == possible_by_brute_force(points), seed
        for labeling, line in found.witnesses.items():
            assert np.array_equal(line.contains(found.points), found.labels(labeling)), seed


@pytest.mark.parametrize("m", [1, 2, 3, 4, 9, 16])
def test_general_position_reaches_the_growth_function(m):
    count = len(labelings(scattered(m, seed=1)).possible)
    assert count == LINES.growth(m) <= sauer_bound(3, m)
    assert (count == 2**m) == (m <= LINES.capacity.vc)


@pytest.mark.parametrize("seed", range(12))
def test_a_conflict_is_impossible_and_has_no_spare_point(seed):
    points = np.random.default_rng(seed).integers(0, 4, (6, 2))
    found = labelings(points)

    def separable(rows, labeling):
        return (line_splits(points[rows]) == found.labels(labeling)[rows]).all(axis=1).any()

    for labeling in found.impossible:
        culprits = smallest_conflict(found, labeling)
        assert len(culprits) <= 4
        assert not separable(culprits, labeling)
        assert all(separable(np.delete(culprits, i), labeling) for i in range(len(culprits)))


@pytest.mark.parametrize(
    ("points", "labeling", "words", "clash"),
    [
        ([(0, 0), (4, 0), (4, 4), (0, 2)], 0b0101, "segments cross", (4 / 3, 4 / 3)),
        ([(0, 0), (6, 0), (0, 6), (1, 2)], 0b1000, "D lies inside triangle ABC", (1, 2)),
        ([(0, 0), (1, 1), (3, 3)], 0b101, "B lies between A and C", (1, 1)),
        ([(1, 1), (5, 5), (1, 1)], 0b001, "same spot", (1, 1)),
    ],
)
def test_reasons(points, labeling, words, clash):
    conflict = labelings(points).conflict(labeling)
    assert words in conflict.reason
    assert conflict.clash == pytest.approx(clash)


IDS = [
    "ray",
    "intervals:1",
    "intervals:2",
    "centered-disc",
    "centered-ring",
    "sine",
    "polygon:2",
    "polygon:3",
]


@pytest.mark.parametrize(
    ("points", "counts"),
    [
        ([(x, 0) for x in (1, 2, 3, 4)], (5, 11, 16, 5, 11, 12, 11, 11)),
        ([(x, 0) for x in (0.1, 0.2, 0.4, 0.8, 1.6, 3.2)], (7, 22, 57, 7, 22, 64, 22, 22)),
        ([(0.3, 0.4), (0.5, 0), (-1, 1), (2, 0.5), (0, -3)], (6, 16, 31, 5, 11, 16, 27, 27)),
        (list(np.ndindex(3, 3)), (4, 7, 8, 7, 22, 4, 189, 213)),
        ([(i, i * i) for i in range(7)], (8, 29, 99, 8, 29, 24, 114, 128)),
        ([(i, i * i) for i in range(8)], (9, 37, 163, 9, 37, 36, 198, 254)),
    ],
)
def test_known_counts_of_the_textbook_classes(points, counts):
    found = [class_named(id).labelings(np.array(points, float)) for id in IDS]
    assert tuple(len(each.possible) for each in found) == counts


@pytest.mark.parametrize("id", IDS[:5])
def test_distinct_values_reach_the_growth_function(id):
    for m in (1, 5, 16):
        points = np.arange(2.0 * m).reshape(m, 2)
        assert len(class_named(id).labelings(points).possible) == class_named(id).growth(m)


@pytest.mark.parametrize(
    ("id", "points", "labeling", "words", "ringed"),
    [
        ("ray", [(2, 1), (0, 0)], 0b10, "A lies to the right of B", [0]),
        ("ray", [(2, 1), (2, 0)], 0b01, "A and B have the same x₁", [1]),
        ("ray", [(0.1 + 0.2, 1), (0.3, 0), (5, 5)], 0b110, "the same x₁", [0]),
        ("intervals:1", [(3, 0), (1, 1), (2, 5)], 0b011, "C lies between B and A", [2]),
        ("intervals:2", [(x, 0) for x in range(5)], 0b10101, "B and D keep A, C and E", [1, 3]),
        ("centered-disc", [(3, 0), (0, 1)], 0b01, "B lies inside the circle through A", [1]),
        ("centered-disc", [(0.3, 0.4), (0.5, 0)], 0b01, "on one circle", [1]),
        ("centered-ring", [(3, 0), (0, 1), (-2, 0)], 0b011, "circles through B and A", [2]),
        ("polygon:3", [(0, 0), (6, 0), (0, 6), (1, 2)], 0b0111, "inside triangle ABC", [3]),
        ("polygon:2", [(i, i * i) for i in range(6)], 0b010101, "cut off B, D and F", [1, 3, 5]),
        ("sine", [(0, 1), (2, 0)], 0b01, "A lies at x₁ = 0", [0]),
        ("sine", [(2, 1), (2, 0)], 0b01, "the same x₁", [0, 1]),
        ("sine", [(2, 1), (-2, 0)], 0b11, "opposite sides", [0, 1]),
        ("sine", [(0.5, 0), (1, 0), (1.5, 0), (2, 0)], 0b1011, "multiples of 0.5", [0, 1, 2, 3]),
    ],
)
def test_reasons_of_the_textbook_classes(id, points, labeling, words, ringed):
    found = class_named(id).labelings(np.array(points, float))
    conflict = found.conflict(labeling)
    assert words in conflict.reason
    assert conflict.clash.reshape(-1, 2).tolist() == found.points[ringed].tolist()
