"""Every member of a finite class at once: training error against true error."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from erm_gui.experiments.draws import Draw
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.finite_lines import FiniteLines, first_best
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.hoeffding import ROUNDING
from erm_gui.theory.sample import Sample


@dataclass(frozen=True, eq=False)
class LineErrors:
    """Of each of k fixed lines, on one sample."""

    true: Floats
    training: Floats

    @property
    def pick(self) -> int:
        return int(self.training.argmin())

    @property
    def best(self) -> int:
        return first_best(self.true)

    @property
    def deviations(self) -> Floats:
        return self.training - self.true

    def chain(self, gamma: float) -> list[float]:
        """ε(ĥ), ε̂(ĥ) + γ, ε̂(h*) + γ and ε(h*) + 2γ. They rise if no member is off by over γ."""
        true, training, pick, best = self.true, self.training, self.pick, self.best
        return [true[pick], training[pick] + gamma, training[best] + gamma, true[best] + 2 * gamma]

    def broken_links(self, gamma: float) -> list[int]:
        """The terms of the chain that are smaller than the one before."""
        return (np.flatnonzero(np.diff(self.chain(gamma)) < -ROUNDING) + 1).tolist()


def lines_holding(k: int) -> FiniteLines:
    """The classes are nested, so the first k lines are the same in all that are large enough."""
    return FiniteLines(1 << (k - 1).bit_length())


@lru_cache(maxsize=4)  # every run needs them
def true_errors(distribution: Distribution, k: int) -> Floats:
    return lines_holding(k).true_errors(distribution)[:k]


def training_errors(sample: Sample, frame: Box, k: int) -> Floats:
    return lines_holding(k).mistakes(sample, frame)[:k] / max(len(sample), 1)


def line_errors_on(draw: Draw, k: int) -> LineErrors:
    training = training_errors(draw.sample(), draw.distribution.frame, k)
    return LineErrors(true_errors(draw.distribution, k), training)


@dataclass(frozen=True)
class LineRuns:
    """Run j measures k fixed lines on sample j of the seed."""

    draw: Draw
    k: int

    @property
    def batch(self) -> int:
        return int(np.clip(20_000 // self.draw.m, 1, 20))

    def errors(self, batch: int) -> list[LineErrors]:
        indices = range(batch * self.batch, (batch + 1) * self.batch)
        draws = (replace(self.draw, index=index, whole=False) for index in indices)
        return [line_errors_on(draw, self.k) for draw in draws]


def largest_gaps(runs: LineRuns, batch: int) -> Floats:
    return np.array([np.abs(errors.deviations).max() for errors in runs.errors(batch)])
