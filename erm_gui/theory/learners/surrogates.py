"""The practical learners. Each minimizes a convex stand-in for the count of mistakes."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.polynomial.curve import Features, Polynomial
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners.protocol import Hyperparameter, Learner, Loss, PickWords, Tuning
from erm_gui.theory.rounding import COMPUTED, TYPED, step_aside
from erm_gui.theory.sample import Sample
from erm_gui.theory.table import ColumnRanges

Solver = Callable[[Floats, Bools, float], Floats]  # features, labels, regularization → weights
REGULARIZATION = Hyperparameter(
    "regularization",
    "The penalty on large weights: scikit-learn’s 1/C",
    0.001,
    (100.0, 10.0, 1.0, 0.1, 1e-2, 1e-3, 1e-4),
    letter="<penalty>",
)
SVM_WORDS = PickWords(
    assurance="This is not exact ERM: another member of this class may make fewer mistakes. "
    "Nor is it the hard-margin SVM: it scales each axis, and lets points into its margin. "
    "Where a line makes no mistake, exact ERM on lines picks the widest."
)


def logistic_loss(margins: Floats) -> Floats:
    """In base 2, so that it lies above the 0-1 loss."""
    return np.logaddexp(0, -margins) / np.log(2)


def hinge_loss(margins: Floats) -> Floats:
    return np.maximum(1 - margins, 0)


def perceptron_loss(margins: Floats) -> Floats:
    return np.maximum(-margins, 0)


@dataclass(eq=False)
class Surrogate(Learner):
    title: str
    solve: Solver
    loss: Loss | None = None
    settings: tuple[Hyperparameter, ...] = (REGULARIZATION,)
    words: PickWords = Learner.words
    solve_on_table: Solver | None = None  # if it is another

    def picks_from(self, hypotheses: HypothesisClass) -> bool:
        return hypotheses.degree > 0

    def learn(
        self, sample: Sample, frame: Box, hypotheses: HypothesisClass, tuning: Tuning
    ) -> Polynomial:
        """The result depends on neither the order of the sample nor the units of the axes."""
        if sample.labels.all() or not sample.labels.any():
            return Polynomial.constant(bool(sample.labels.any()))
        features = Features(frame, hypotheses.degree)
        ordered = sample.sorted()
        penalty = tuning.get(REGULARIZATION.name, 0)
        solve = (isinstance(frame, ColumnRanges) and self.solve_on_table) or self.solve
        weights = solve(features.at(ordered.points), ordered.labels, penalty)
        if hypotheses.degree == 1:  # on a lattice, the perceptron's line often passes through rows
            size, blur = np.abs(weights).sum(), np.abs(features.center / features.scale).max()
            weights[0] -= step_aside(size * (TYPED * blur + COMPUTED), size)
        return features.polynomial(weights)
