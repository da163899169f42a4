"""A learner's errors against m, over repeated trials."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from erm_gui.experiments.draws import Draw, judged, score
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.decomposition import Floors, digits_that_hold, gap
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.methods import Method
from erm_gui.theory.sample import Sample
from erm_gui.theory.sobol import Effort

MAX_TRIALS = 10_000
STEADY_ROWS = 5  # left unseen, on average
TRIAL_POINTS = 4_096  # for the true error of a black box


@dataclass(frozen=True)
class Trials:
    distribution: Distribution
    method: Method
    seed: int
    sizes: tuple[int, ...]


def errors_on(draw: Draw, sample: Sample, method: Method, effort: Effort) -> list[float]:
    """Of the pick from the draw's sample, in the order of the fields of `ErrorCurves`."""
    distribution = draw.distribution
    pick = score(method.learn(sample, distribution.frame), sample)
    fit = judged(pick, distribution, draw, effort)
    errors = [fit.training_error, fit.true_error, fit.accuracy, fit.hypothesis.stopped_early]
    rows_left = int(np.count_nonzero(~draw.seen())) if distribution.table else 0
    return [*errors, fit.unseen_error or 0, rows_left]


def run_trial(trials: Trials, index: int) -> Floats:
    """`errors_on`, a row for each size. Trial j is draw j of the seed."""
    draw = Draw(trials.distribution, max(trials.sizes), trials.seed, index)
    largest, effort = draw.sample(), Effort(TRIAL_POINTS, index)
    return np.array(
        [errors_on(draw.first(m), largest.first(m), trials.method, effort) for m in trials.sizes]
    )


class Unseen(NamedTuple):
    """The errors on the rows that each trial did not draw, and how many rows those are."""

    errors: Floats
    rows: Floats

    @property
    def means(self) -> Floats:
        """Over the trials that have a row left. NaN unless they are `telling`."""
        trials = np.count_nonzero(self.rows, axis=0)
        return np.asarray(self.errors.sum(axis=0) / np.where(self.telling, trials, np.nan))

    @property
    def telling(self) -> Bools:
        """For each column, whether most trials have a row left. A few rows are mere luck."""
        return np.asarray(2 * np.count_nonzero(self.rows, axis=0) > len(self.rows))

    @property
    def steady(self) -> Bools:
        """Where a curve of them goes. Past there it would jump about."""
        rows = self.rows.mean(axis=0)
        return np.asarray(self.telling & (rows >= min(STEADY_ROWS, rows.max() / 2)))


@dataclass(frozen=True, eq=False)
class ErrorCurves:
    """Each array has a row for each trial and a column for each size."""

    sizes: tuple[int, ...]
    training: Floats
    true: Floats
    accuracy: float
    stopped_early: Floats
    unseen: Unseen

    @classmethod
    def of(cls, sizes: tuple[int, ...], results: Sequence[Floats]) -> "ErrorCurves":
        training, true, accuracy, stopped_early, *unseen = np.moveaxis(np.array(results), -1, 0)
        return cls(sizes, training, true, float(accuracy.max()), stopped_early, Unseen(*unseen))

    @property
    def trials(self) -> int:
        return len(self.true)

    @property
    def gaps(self) -> Floats:
        return np.abs(self.true - self.training)

    def digits(self, most: int) -> int:
        """Those that hold in a mean of true errors. Each trial's integral errs independently."""
        return min(most, digits_that_hold(self.accuracy / self.trials**0.5))

    def estimation(self, floors: Floors) -> Floats:
        return gap(self.true, floors.best_in_class, self.accuracy)


def round_sizes(low: int, high: int) -> tuple[int, ...]:
    """1, 2, 3, 5, 10, 20, … between two sizes, and those two."""
    rounds = (digit * 10**power for power in range(7) for digit in (1, 2, 3, 5))
    return (low, *(m for m in rounds if low < m < high), high)


def next_size(m: int, direction: int) -> int:
    """One step of a growing sample, up or down: single points at first, then round numbers."""
    steps = np.concatenate([np.arange(10, 30), np.arange(30, 60, 2), np.arange(60, 100, 5)])
    coarse = np.array([10, 11, 12, 14, 16, 18, 20, 22, 25, 28, 32, 36, 40, 45, 50, 60, 70, 80, 90])
    ladder = np.concatenate(
        [np.arange(1, 10), steps, *(coarse * 10**power for power in range(1, 5))]
    )
    return int(ladder[ladder > m][0] if direction > 0 else ladder[ladder < m].max(initial=1))
