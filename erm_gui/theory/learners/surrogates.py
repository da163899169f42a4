"""The practical learners. Each minimizes a convex stand-in for the count of mistakes.

The objective is Σ loss(margin) + regularization · ‖weights‖² / 2, so regularization is
scikit-learn's 1/C, and its logistic loss is in base e. The constant is a feature like the others.
"""

import warnings
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.polynomial.curve import Polynomial
from erm_gui.theory.classes.polynomial.features import Features
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import solvers
from erm_gui.theory.rounding import COMPUTED, TYPED, step_aside
from erm_gui.theory.sample import Sample


class Learner(NamedTuple):
    title: str
    loss_name: str
    loss: Callable[[Floats], Floats]  # of the margin: the score, negated for label 0
    fit: Callable[[Floats, Bools, float], Floats]  # features, labels, regularization → weights
    regularized: bool = True


def logistic_loss(margins: Floats) -> Floats:
    """In base 2, so that it lies above the 0-1 loss."""
    return np.logaddexp(0, -margins) / np.log(2)


def hinge_loss(margins: Floats) -> Floats:
    return np.maximum(1 - margins, 0)


def perceptron_loss(margins: Floats) -> Floats:
    return np.maximum(-margins, 0)


LEARNERS = {
    "logistic": Learner("Logistic regression", "logistic", logistic_loss, solvers.fit_logistic),
    "svm": Learner("SVM", "hinge", hinge_loss, solvers.fit_svm),
    "perceptron": Learner(
        "Perceptron", "perceptron", perceptron_loss, solvers.fit_perceptron, False
    ),
}


def train(
    learner_id: str, sample: Sample, frame: Box, degree: int, regularization: float
) -> Polynomial:
    """The result depends on neither the order of the sample nor the units of the axes."""
    if sample.labels.all() or not sample.labels.any():
        return Polynomial.constant(bool(sample.labels.any()))
    from sklearn.exceptions import ConvergenceWarning

    features, order = Features(frame, degree), np.lexsort((sample.labels, *sample.points.T))
    with warnings.catch_warnings():
        # Both announce a change of solver: ours for the SVM, scikit-learn's for logistic loss.
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.simplefilter("ignore", RuntimeWarning)
        weights = LEARNERS[learner_id].fit(
            features.at(sample.points[order]), sample.labels[order], regularization
        )
    if degree == 1:  # on a lattice, the perceptron's line often passes through rows
        size, blur = np.abs(weights).sum(), TYPED * np.abs(features.center / features.scale).max()
        weights[0] -= step_aside(size * (blur + COMPUTED), size)
    return features.polynomial(weights)
