import numpy as np
import pytest
from sklearn.svm import SVC

from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.halfplane.pick import fewest_mistakes
from erm_gui.theory.margin import margin_of
from erm_gui.theory.sample import Sample


def margin(points, labels):
    sample = Sample(np.array(points, dtype=float), np.array(labels, dtype=bool))
    return margin_of(fewest_mistakes(sample), sample)


@pytest.mark.parametrize("seed", range(25))
def test_it_is_the_hard_margin_svm(seed):
    random = np.random.default_rng(seed)
    points = random.normal(size=(40, 2)) * [1, 1 + seed % 3]
    heights = points @ random.normal(size=2)
    points, heights = points[abs(heights) > 0.1], heights[abs(heights) > 0.1]
    svm = SVC(kernel="linear", C=1e8, tol=1e-8).fit(points, heights > 0)
    found = margin(points, heights > 0)
    assert found.distance == pytest.approx(1 / np.linalg.norm(svm.coef_), rel=1e-4)
    assert found.support.points.tolist() == sorted(svm.support_vectors_.tolist())
    assert found.is_widest


@pytest.mark.parametrize(("unit", "shift"), [(1, 0), (0.1, 0), (0.1, 1e6), (1e-9, 0), (1e12, 0)])
def test_on_a_lattice_every_point_of_the_two_edges_supports_it_once(unit, shift):
    lattice = np.indices((9, 9)).reshape(2, -1).T
    twice = np.vstack([lattice, lattice])
    found = margin(twice * unit + shift, twice.sum(axis=1) > 7)
    assert found.distance == pytest.approx(unit / 8**0.5, rel=1e-4)
    assert (len(found.support), found.support.labels.sum(), found.is_widest) == (17, 9, True)


def test_there_is_none_with_a_mistake_or_with_one_label():
    assert margin([(0, 0), (1, 1), (2, 2)], [1, 0, 1]) is None
    assert margin([(0, 0), (0, 0), (2, 2)], [1, 0, 1]) is None
    assert margin([(0, 0), (1, 1)], [1, 1]) is None
    assert margin(np.empty((0, 2)), []) is None


def test_a_narrower_line_has_its_own_margin_and_is_not_called_the_widest():
    sample = Sample(np.array([[0.0, 0], [2, 2]]), np.array([False, True]))
    found = margin_of(HalfPlane((1, 0), 1), sample)
    assert (found.distance, found.is_widest) == (1, False)
