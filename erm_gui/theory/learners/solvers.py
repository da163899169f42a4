"""Weights that minimize Σ loss(margin) + regularization · ‖weights‖² / 2.

Regularization is thus scikit-learn's 1/C, and its logistic loss is in base e. The constant is a
feature like the others.
"""

import warnings

import numpy as np

from erm_gui.theory.arrays import Bools, Floats

VISITS = 500_000  # to points, by a solver that passes over the sample again and again
MAX_PASSES = 1_000
CORNER_WIDTHS = (1.0, 0.1, 0.01, 0.001)  # of the rounded hinge, in units of the margin
FINER_WIDTHS = (1e-4, 1e-5)  # for a regularization from 1 up, which keeps the scores small
NEWTON_STEPS = 50


def fit_logistic(features: Floats, labels: Bools, regularization: float) -> Floats:
    """Its loss is a hinge with a wide corner at 0."""
    return _least_hinge(features, labels, regularization, (1.0,), corner=0, tolerance=1e-14)


def fit_svm(features: Floats, labels: Bools, regularization: float) -> Floats:
    widths = CORNER_WIDTHS + (FINER_WIDTHS if regularization >= 1 else ())
    return _least_hinge(features, labels, regularization, widths)


def fit_svm_on_table(features: Floats, labels: Bools, regularization: float) -> Floats:
    """Rows often lie on the boundary itself, and in saved files LinearSVC chose their side.

    It is several times slower. Under weak regularization it would need minutes to finish.
    """
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import LinearSVC

    passes = _passes(len(labels))
    model = LinearSVC(
        C=1 / regularization, loss="hinge", fit_intercept=False, max_iter=passes, random_state=0
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        weights: Floats = model.fit(features, labels).coef_[0]
    if model.n_iter_ < passes:
        return weights
    return _least_hinge(features, labels, regularization, CORNER_WIDTHS, start=weights)


def _least_hinge(
    features: Floats,
    labels: Bools,
    regularization: float,
    widths: tuple[float, ...],
    corner: float = 1,
    tolerance: float = 1e-8,
    start: Floats | float = 0,
) -> Floats:
    """Newton's method, on a hinge whose corner is rounded less and less."""
    signed = np.asfortranarray(features) * (2.0 * labels - 1)[:, None]  # quicker by columns
    weights, ridge = start + np.zeros(signed.shape[1]), regularization * np.eye(signed.shape[1])

    def objective(weights: Floats, width: float) -> tuple[float, Floats]:
        """With how hard each point pulls, from 0 to 1."""
        excess = (corner - signed @ weights) / width
        tail = np.exp(-np.minimum(np.abs(excess), 700))  # spares exp its slow path
        loss = width * (np.maximum(excess, 0) + np.log1p(tail)).sum()
        return loss + weights @ ridge @ weights / 2, np.maximum(excess > 0, tail) / (1 + tail)

    for width in widths:
        value, pull = objective(weights, width)
        for _ in range(NEWTON_STEPS):
            gradient, bend = ridge @ weights - pull @ signed, pull * (1 - pull) / width
            step = np.linalg.lstsq(signed.T * bend @ signed + ridge, gradient)[0]
            if gradient @ step < tolerance * value:
                break
            while (tried := objective(weights - step, width))[0] > value - gradient @ step / 4:
                step /= 2
            weights, (value, pull) = weights - step, tried
    return weights


def fit_perceptron(features: Floats, labels: Bools, regularization: float) -> Floats:
    """Its loss is 0 at zero weights, so a penalty would have nothing to be traded against."""
    from sklearn.linear_model import Perceptron

    model = Perceptron(fit_intercept=False, max_iter=_passes(len(labels)), tol=None, random_state=0)
    return model.fit(features, labels).coef_[0]


def _passes(m: int) -> int:
    return min(max(VISITS // m, 5), MAX_PASSES)
