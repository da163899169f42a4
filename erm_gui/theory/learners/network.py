"""A network with one hidden layer of ReLU units.

It is scikit-learn's MLPClassifier with L-BFGS, in half the time. Descent magnifies rounding, so
even a sum in another order would give another network.
"""

from functools import partial

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.black_box import BlackBox

PENALTY = 0.01
STEPS = 300
FLAT = 1e-4  # a gradient at which the descent ends
EPSILON = np.finfo(float).eps


def trained_network(points: Floats, labels: Bools, units: float) -> BlackBox:
    from scipy.optimize import minimize
    from scipy.special import expit, xlogy

    ones, zeros = labels.astype(float), 1.0 - labels

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        inner, outer = _layers(weights)[:2]
        hidden, scores = _forward(weights, points)
        chances = expit(scores)
        unsure = chances.clip(EPSILON, 1 - EPSILON)
        loss = -(xlogy(ones, unsure) + xlogy(zeros, 1 - unsure)).sum() / len(points)
        loss += PENALTY / 2 * (np.vdot(inner, inner) + outer @ outer) / len(points)
        misses = chances - ones
        blame = misses[:, None] * outer * (hidden > 0)
        slopes = points.T @ blame + PENALTY * inner, hidden.T @ misses + PENALTY * outer
        gradient = np.concatenate([*slopes, blame.sum(axis=0), misses.sum()], axis=None)
        return loss, gradient / len(points)

    start = _first_weights(round(units))
    end = minimize(
        loss_and_gradient,
        start,
        method="L-BFGS-B",
        jac=True,
        options={"maxiter": STEPS, "gtol": FLAT},
    )
    return BlackBox(partial(_answers, end.x), stopped_early=not end.success)


def _first_weights(units: int) -> Floats:
    """Glorot's, from a generator that NumPy promises never to change."""
    random = np.random.RandomState(0)
    near, far = np.sqrt(6 / (2 + units)), np.sqrt(6 / (units + 1))
    inner, offsets = random.uniform(-near, near, 2 * units), random.uniform(-near, near, units)
    outer, offset = random.uniform(-far, far, units), random.uniform(-far, far, 1)
    return np.concatenate([inner, outer, offsets, offset])


def _layers(weights: Floats) -> tuple[Floats, Floats, Floats, float]:
    """The weights into the hidden layer and out of it, then the offsets of each."""
    rows = weights[:-1].reshape(4, -1)
    return rows[:2], rows[2], rows[3], weights[-1]


def _forward(weights: Floats, points: Floats) -> tuple[Floats, Floats]:
    inner, outer, offsets, offset = _layers(weights)
    hidden = np.maximum(points @ inner + offsets, 0)
    return hidden, hidden @ outer + offset


def _answers(weights: Floats, points: Floats) -> Bools:
    return _forward(weights, points)[1] > 0
