"""The learners that keep to no class. Each has one setting, from simple to complex."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.black_box import BlackBox, Predict
from erm_gui.theory.classes.protocol import DEFAULT_FRAME, HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import models
from erm_gui.theory.learners.network import trained_network
from erm_gui.theory.learners.protocol import FlexibleLearner, Hyperparameter, Learner, Tuning
from erm_gui.theory.sample import Sample
from erm_gui.theory.table import ColumnRanges

FARTHEST = 1e6  # after scaling; trees work in single precision


@dataclass(frozen=True)
class Flexible(FlexibleLearner):
    title: str
    train: Callable[[Floats, Bools, float], BlackBox]  # points, labels, the setting's value
    settings: tuple[Hyperparameter, ...] = ()
    max_m: int = Learner.max_m
    brisk_m: int = Learner.brisk_m

    def learn(
        self, sample: Sample, frame: Box, hypotheses: HypothesisClass, tuning: Tuning
    ) -> BlackBox:
        """The result does not depend on the order of the sample."""
        if sample.labels.all() or not sample.labels.any():
            return BlackBox(partial(models.constant, bool(sample.labels.any())))
        # Shuffled after sorting, so that ties among repeated points favor neither label.
        ordered = sample.sorted().at(np.random.default_rng(0).permutation(len(sample)))
        value = tuning[self.settings[0].name]
        model = self.train(_scaled(frame, ordered.points), ordered.labels, value)
        return BlackBox(partial(_on_frame, frame, model.predict), model.stopped_early)


def _scaled(frame: Box, points: Floats) -> Floats:
    """Into the default frame. Distances keep their proportions, except between two columns."""
    size = frame.size if isinstance(frame, ColumnRanges) else frame.size.max()
    points = np.asfortranarray(points)  # long columns are quicker than many short rows
    return ((points - frame.center) / size * DEFAULT_FRAME.size).clip(-FARTHEST, FARTHEST)


def _on_frame(frame: Box, predict: Predict, points: Floats) -> ArrayLike:
    return predict(_scaled(frame, points))


NEIGHBORS = Hyperparameter(
    "neighbors",
    "How many of the nearest points vote",
    7,
    (127, 63, 31, 15, 11, 7, 5, 3, 1),
    letter="<lines>",
    ends=(1, 10_000),
)
DEPTH = Hyperparameter(
    "depth",
    "How many times in a row the tree may cut a box in two",
    4,
    (1, 2, 3, 4, 5, 6, 8, 12, 16, 32),
    ends=(1, 1_000),
)
SHARPNESS = Hyperparameter(
    "sharpness",
    "How fast a point’s influence fades: the kernel is exp(−<sharpness> · distance²)",
    0.3,
    (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100),
    letter="<sharpness>",
    ends=(1e-6, 1e6),
)
UNITS = Hyperparameter(
    "units",
    "The number of ReLU units in the one hidden layer",
    8,
    (1, 2, 4, 8, 16, 32, 64, 128),
    ends=(1, 1_024),
)
FEATURES = Hyperparameter(
    "features",
    "The number of random ramps that least squares may add up",
    10,
    (1, 2, 5, 10, 15, 20, 30, 40, 50, 70, 100, 140, 200, 300, 500, 1_000, 2_000),
    letter="<cells>",
    ends=(1, 10_000),
)

FLEXIBLE: dict[str, Learner] = {
    "knn": Flexible("Nearest neighbors", models.nearest_neighbors, (NEIGHBORS,), 100_000, 2_000),
    "tree": Flexible("Decision tree", models.decision_tree, (DEPTH,), 100_000, 10_000),
    "rbf-svm": Flexible("Kernel SVM", models.kernel_svm, (SHARPNESS,), 5_000, 1_000),
    "network": Flexible("Neural network", trained_network, (UNITS,), 10_000, 500),
    "random-features": Flexible("Random features", models.random_features, (FEATURES,), 2_000, 500),
}
