"""The flexible models. Each is trained on points of both labels.

They predict on thousands of points in every trial, so they go around scikit-learn's checks.
"""

import warnings
from functools import partial
from typing import Any

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.black_box import BlackBox

SVM_C = 100.0
SVM_STEPS = 300_000
LEAF_SIZE = 30  # as in KNeighborsClassifier, so that the same of equally near points vote
OFFSET_SPREAD = 2.0  # of the random features, whose kinks then cover the frame


def nearest_neighbors(points: Floats, labels: Bools, count: float) -> BlackBox:
    from sklearn.neighbors import KDTree

    if count >= len(points):  # all vote, wherever they are
        return BlackBox(partial(constant, 2 * labels.sum() > len(labels)))
    return BlackBox(partial(_neighbors_vote, KDTree(points, LEAF_SIZE), labels, round(count)))


def decision_tree(points: Floats, labels: Bools, depth: float) -> BlackBox:
    from sklearn.tree import DecisionTreeClassifier

    model = DecisionTreeClassifier(max_depth=round(depth), random_state=0)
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


def _neighbors_vote(tree: Any, labels: Bools, count: int, points: Floats) -> Bools:
    nearest = tree.query(points, count, return_distance=False, sort_results=False)
    return np.asarray(labels[nearest] @ np.ones(count) > count / 2)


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
