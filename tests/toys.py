"""A class and two learners that have only what they must, to be registered by a test."""

from dataclasses import dataclass

import numpy as np

from erm_gui.theory.classes import Family
from erm_gui.theory.classes.grid import Grids
from erm_gui.theory.classes.protocol import ClassWords, HypothesisClass
from erm_gui.theory.classes.shapes import polygon_drawing
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners.protocol import FlexibleLearner, Hyperparameter, Loss
from erm_gui.theory.learners.surrogates import Surrogate
from erm_gui.theory.regions import Hypothesis, Slices


@dataclass(frozen=True)
class Band(Hypothesis):
    reach: float

    def contains(self, points):
        return np.abs(points[:, 1]) < self.reach

    def slices(self, x):
        return Slices(np.arange(len(x)), np.full(len(x), -self.reach), np.full(len(x), self.reach))

    def drawing(self, box):
        return polygon_drawing(
            Box(box.left - 1, box.right + 1, -self.reach, self.reach).corners, box
        )


class Bands(HypothesisClass):
    """No capacity, no h* and no labelings."""

    words = ClassWords("Bands", "band", "bands", "Answer 1 near the first axis")

    def erm(self, sample, frame):
        reaches = np.append(np.sort(np.abs(sample.points[:, 1])), 99) + 1e-9
        return min(map(Band, [1e-12, *reaches]), key=lambda band: band.wrong(sample).sum())


@dataclass(frozen=True)
class Rough(Hypothesis):
    exact: Hypothesis
    accuracy = 0.01

    def contains(self, points):
        return self.exact.contains(points)

    def drawing(self, box):
        return self.exact.drawing(box)

    def mixture_error(self, distribution):
        return round(self.exact.mixture_error(distribution), 2)


class Votes(FlexibleLearner):
    """It keeps to no class, has no loss, and beats the best line on XOR."""

    title = "Votes"
    settings = (Hyperparameter("cells", "How many cells vote", 4, (4, 16)),)

    def learn(self, sample, frame, hypotheses, tuning):
        return Rough(Grids(int(tuning["cells"])).erm(sample, frame))


def least_squares(features, labels, regularization):
    return np.linalg.lstsq(features, 2.0 * labels - 1)[0]


def squared_loss(margins):
    return (1 - margins) ** 2


FAMILIES = {"band": Family("Bands", Bands)}
LEARNERS = {
    "votes": Votes(),
    "squares": Surrogate("Least squares", least_squares, Loss("squared", squared_loss), ()),
}
