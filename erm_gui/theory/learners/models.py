"""The flexible models. Each is trained on points of both labels, and gives its way to predict."""

from functools import partial
from typing import Any

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.black_box import Predict

SVM_C = 100.0
SVM_STEPS = 300_000
NETWORK_PENALTY = 0.01
NETWORK_STEPS = 300
OFFSET_SPREAD = 2.0  # of the random features, whose kinks then cover the frame


def nearest_neighbors(points: Floats, labels: Bools, count: float) -> Predict:
    from sklearn.neighbors import KNeighborsClassifier

    if count >= len(points):  # all vote, wherever they are
        return partial(constant, 2 * labels.sum() > len(labels))
    return KNeighborsClassifier(round(count), algorithm="kd_tree").fit(points, labels).predict


def decision_tree(points: Floats, labels: Bools, depth: float) -> Predict:
    from sklearn.tree import DecisionTreeClassifier

    model = DecisionTreeClassifier(max_depth=round(depth), random_state=0)
    return model.fit(points, labels).predict


def kernel_svm(points: Floats, labels: Bools, sharpness: float) -> Predict:
    from sklearn.svm import SVC

    model = SVC(C=SVM_C, gamma=sharpness, max_iter=SVM_STEPS).fit(points, labels)
    return partial(_kernels_vote, model)


def network(points: Floats, labels: Bools, units: float) -> Predict:
    from sklearn.neural_network import MLPClassifier

    model = MLPClassifier(
        (round(units),),
        solver="lbfgs",
        alpha=NETWORK_PENALTY,
        max_iter=NETWORK_STEPS,
        random_state=0,
    )
    return model.fit(points, labels).predict


def random_features(points: Floats, labels: Bools, count: float) -> Predict:
    """Least squares of least norm, on targets of ±1. A larger count only adds features."""
    planes = np.random.default_rng(0).normal(size=(round(count), 3)) * [1, 1, OFFSET_SPREAD]
    weights = np.linalg.lstsq(_ramps(planes, points), np.where(labels, 1.0, -1.0))[0]
    return partial(_ramps_vote, planes, weights.astype(np.float64))


def constant(label: bool, points: Floats) -> Bools:
    return np.full(len(points), label)


def _kernels_vote(model: Any, points: Floats) -> Bools:
    """What the SVM's own `predict` gives, several times faster."""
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
