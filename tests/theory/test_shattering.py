import numpy as np
import pytest

from erm_gui.documents.arrangements import scattered
from erm_gui.theory.classes import class_named
from erm_gui.theory.shattering import sauer_bound
from tests.theory.oracles import line_splits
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
        culprits = found.smallest_conflict(labeling)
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
