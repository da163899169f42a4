"""ERM on points from D whose labels are fair coin flips."""

from dataclasses import dataclass

import numpy as np

from erm_gui.experiments.draws import Draw, Score, pick
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.methods import Method
from erm_gui.theory.sample import Sample

BATCH_POINTS = 200


@dataclass(frozen=True)
class NoiseTrials:
    """Trial j has the points of sample j of the seed."""

    distribution: Distribution  # noiseless, since its labels do not matter
    hypotheses: HypothesisClass
    seed: int
    sizes: tuple[int, ...]

    @property
    def batch(self) -> int:
        return min(max(BATCH_POINTS // sum(self.sizes), 1), 10)

    def draw(self, m: int, index: int) -> Draw:
        """Flipping each label with chance ½ leaves nothing of it."""
        return Draw(self.distribution.with_noise(0.5), m, self.seed, index)

    def fitted(self, index: int) -> tuple[Sample, Score]:
        """At the largest size."""
        draw = self.draw(max(self.sizes), index)
        return draw.sample(), pick(draw, Method(self.hypotheses))

    def errors(self, batch: int) -> Floats:
        """ERM's training errors: a row for each trial of a batch, and a column for each size."""
        method = Method(self.hypotheses)
        trials = range(batch * self.batch, (batch + 1) * self.batch)
        return np.array(
            [[pick(self.draw(m, j), method).training_error for m in self.sizes] for j in trials]
        )
