"""Weights that minimize Σ loss(margin) + regularization · ‖weights‖² / 2.

Regularization is thus scikit-learn's 1/C, and its logistic loss is in base e. The constant is a
feature like the others.
"""

import numpy as np

from erm_gui.theory.arrays import Bools, Floats

VISITS = 500_000  # to points, by a solver that passes over the sample again and again
MAX_PASSES = 1_000
CORNER_WIDTHS = (1.0, 0.1, 0.01, 0.001)  # of the rounded hinge, in units of the margin


def fit_logistic(features: Floats, labels: Bools, regularization: float) -> Floats:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(fit_intercept=False, solver="newton-cholesky", tol=1e-8)
    # Weighting every point does what C does, which scikit-learn 1.10 replaces with alpha.
    return model.fit(features, labels, np.full(len(labels), 1 / regularization)).coef_[0]


def fit_svm(features: Floats, labels: Bools, regularization: float) -> Floats:
    from sklearn.svm import LinearSVC

    passes = _passes(len(labels))
    model = LinearSVC(
        C=1 / regularization, loss="hinge", fit_intercept=False, max_iter=passes, random_state=0
    )
    weights = model.fit(features, labels).coef_[0]
    if model.n_iter_ < passes:
        return weights
    return _finished_svm(features * (2.0 * labels - 1)[:, None], weights, regularization)


def _finished_svm(signed: Floats, weights: Floats, regularization: float) -> Floats:
    """Under weak regularization LinearSVC would need minutes, and its early weights are noise.

    Newton's method goes on from there, on a hinge whose corner is rounded less and less.
    """
    from scipy.special import expit

    def objective(weights: Floats, width: float) -> float:
        excess = 1 - signed @ weights
        rounding = width * np.log1p(np.exp(-np.minimum(np.abs(excess) / width, 40)))
        return (np.maximum(excess, 0) + rounding).sum() + regularization * weights @ weights / 2

    for width in CORNER_WIDTHS:
        for _ in range(50):
            pull = expit((1 - signed @ weights) / width)
            gradient = regularization * weights - pull @ signed
            bend = pull * (1 - pull) / width
            near = bend > 1e-12
            hessian = signed[near].T * bend[near] @ signed[near]
            step = np.linalg.lstsq(hessian + regularization * np.eye(len(weights)), gradient)[0]
            before = objective(weights, width)
            if gradient @ step < 1e-8 * before:
                break
            while objective(weights - step, width) > before - gradient @ step / 4:
                step /= 2
            weights = weights - step
    return weights


def fit_perceptron(features: Floats, labels: Bools, regularization: float) -> Floats:
    """Its loss is 0 at zero weights, so a penalty would have nothing to be traded against."""
    from sklearn.linear_model import Perceptron

    model = Perceptron(fit_intercept=False, max_iter=_passes(len(labels)), tol=None, random_state=0)
    return model.fit(features, labels).coef_[0]


def _passes(m: int) -> int:
    return min(max(VISITS // m, 5), MAX_PASSES)
