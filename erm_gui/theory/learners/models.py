"""The flexible models. Each is trained on points of both labels.

They predict on thousands of points in every trial, so they go around scikit-learn's checks.
"""

import warnings
from functools import cached_property, partial
from typing import Any

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.black_box import BlackBox

SVM_C = 100.0
SVM_STEPS = 300_000
LEAF_SIZE = 30  # as in KNeighborsClassifier, so that the same of equally near points vote
CROWD, FEW_POINTS = 15, 100  # past both, SciPy's search for neighbors is the slower one
CLEARLY_NEARER = 1 - 1e-14  # times another distance, whatever the rounding
OFFSET_SPREAD = 2.0  # of the random features, whose kinks then cover the frame


def nearest_neighbors(points: Floats, labels: Bools, count: float) -> BlackBox:
    if count >= len(points):  # all vote, wherever they are
        return BlackBox(partial(constant, 2 * labels.sum() > len(labels)))
    return BlackBox(_Neighbors(points, labels, round(count)).vote)


def decision_tree(points: Floats, labels: Bools, depth: float) -> BlackBox:
    from sklearn import config_context
    from sklearn.tree import DecisionTreeClassifier

    model = DecisionTreeClassifier(max_depth=round(depth), random_state=0)
    with config_context(skip_parameter_validation=True):
        model.fit(points.astype(np.float32), labels, check_input=False)
    return BlackBox(partial(_leaves_vote, model))


def kernel_svm(points: Floats, labels: Bools, sharpness: float) -> BlackBox:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import SVC

    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model = SVC(C=SVM_C, gamma=sharpness, max_iter=SVM_STEPS).fit(points, labels)
    return BlackBox(partial(_kernels_vote, model), stopped_early=bool(model.fit_status_))


def random_features(points: Floats, labels: Bools, count: float) -> BlackBox:
    """Least squares of least norm, on targets of ±1. A larger count only adds features."""
    planes = np.random.default_rng(0).normal(size=(round(count), 3)) * [1, 1, OFFSET_SPREAD]
    weights = np.linalg.lstsq(_ramps(planes, points), np.where(labels, 1.0, -1.0))[0]
    return BlackBox(partial(_ramps_vote, planes, weights.astype(np.float64)))


def constant(label: bool, points: Floats) -> Bools:
    return np.full(len(points), label)


class _Neighbors:
    """SciPy's search loads far sooner. Where points are equally near, scikit-learn's chooses."""

    def __init__(self, points: Floats, labels: Bools, count: int) -> None:
        from scipy.spatial import KDTree

        self._points, self._labels, self._count = points, labels, count
        has_repeats = len(np.unique(points[:, 0])) < len(points)
        is_crowd = count > CROWD and len(points) > FEW_POINTS
        self._untied = None if has_repeats or is_crowd else KDTree(points, leafsize=16)

    def vote(self, points: Floats) -> Bools:
        ones = self._labels[self._nearest(points)] @ np.ones(self._count)
        return np.asarray(ones > self._count / 2)

    def _nearest(self, points: Floats) -> Any:
        if self._untied:
            distances, nearest = map(np.asarray, self._untied.query(points, self._count + 1))
            if (distances[:, -2] < CLEARLY_NEARER * distances[:, -1]).all():
                return nearest[:, :-1]
        return self._tied.query(points, self._count, return_distance=False, sort_results=False)

    @cached_property
    def _tied(self) -> Any:
        from sklearn.neighbors import KDTree

        return KDTree(self._points, LEAF_SIZE)


def _leaves_vote(model: Any, points: Floats) -> Bools:
    return np.asarray(model.predict(points.astype(np.float32), check_input=False))


def _kernels_vote(model: Any, points: Floats) -> Bools:
    from scipy.spatial.distance import cdist

    kernels = cdist(points, model.support_vectors_, "sqeuclidean")
    kernels *= -model.gamma
    # The floor spares exp its slow path for results that underflow.
    np.exp(kernels.clip(-700, out=kernels), out=kernels)
    return kernels @ model.dual_coef_[0] + model.intercept_[0] > 0


def _ramps(planes: Floats, points: Floats) -> Floats:
    heights = np.column_stack([points, np.ones(len(points))]) @ planes.T
    return np.maximum(heights, 0, out=heights)


def _ramps_vote(planes: Floats, weights: Floats, points: Floats) -> Bools:
    return _ramps(planes, points) @ weights > 0
