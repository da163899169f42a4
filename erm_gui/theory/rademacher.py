"""Rademacher complexity: how well a class fits labels that are fair coin flips.

With labels and answers written as ±1, their mean product is 1 − 2·(training error). So the member
that agrees best with the flips is ERM's pick, and exact ERM measures the complexity.
"""

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import Labelings

EXACT_POINTS = 12


def complexity(training_errors: Floats) -> Floats:
    """From ERM's errors on random labels, a row for each trial. Only chance makes it negative."""
    return np.maximum(1 - 2 * training_errors.mean(axis=0), 0)


def complexity_on(
    points: Floats, hypotheses: HypothesisClass, frame: Box, trials: int, seed: int
) -> float:
    """Over all labelings of a few points, or else over `trials` random ones, which needs ERM."""
    m = len(points)
    if m <= EXACT_POINTS and hypotheses.has_labelings and not hypotheses.obstacle(points):
        return float(complexity(_fewest_mistakes(hypotheses.labelings_on(frame, points)) / m))
    random = np.random.default_rng(seed)
    samples = (Sample(points, random.random(m) < 0.5) for _ in range(trials))
    errors = [hypotheses.erm(each, frame).wrong(each).mean() for each in samples]
    return float(complexity(np.array(errors)))


def _fewest_mistakes(labelings: Labelings) -> Floats:
    """For each labeling, how many labels it is from one that the class gives."""
    fewest, every = np.full(labelings.total, np.inf), np.arange(labelings.total)
    fewest[labelings.possible] = 0
    for point in range(len(labelings.points)):
        fewest = np.minimum(fewest, fewest[every ^ (1 << point)] + 1)
    return fewest
