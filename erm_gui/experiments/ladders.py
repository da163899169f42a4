"""Nested classes of growing size, all learning from the same samples."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from erm_gui.experiments.draws import Draw, Score, fit, score
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import bounds_for
from erm_gui.theory.classes import class_named
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample

HELD_OUT_SHARE = 0.3
REPEATED_PICKS = 8

Rungs = tuple[Method, ...]


@dataclass(frozen=True)
class LadderTrials:
    distribution: Distribution
    rungs: Rungs
    m: int
    seed: int


def run_ladder_trial(trials: LadderTrials, index: int) -> Floats:
    """Training error and true error, a row for each rung."""
    distribution = trials.distribution
    sample = Draw(distribution, trials.m, trials.seed, index).sample()
    picks = [rung.learn(sample, distribution.frame) for rung in trials.rungs]
    return np.array([(score(p, sample).training_error, p.true_error(distribution)) for p in picks])


def best_error(problem: tuple[Distribution, tuple[str, ...]], index: int) -> float:
    """ε(h*) in one of several classes."""
    distribution, class_ids = problem
    return class_named(class_ids[index]).best(distribution).true_error(distribution)


def gammas(rungs: Rungs, m: int, delta: float) -> Floats:
    """Each rung's usual bound; infinite where it says nothing."""
    capacities = (rung.hypotheses.capacity for rung in rungs)
    values = (next(iter(bounds_for(each).values())).gamma(each, m, delta) for each in capacities)
    return np.array([np.inf if value is None else value for value in values])


class Selection(NamedTuple):
    """What a learner can measure about each rung, on one sample."""

    training: Floats
    held_out: Floats  # of a pick learned from the rest


def measure_rungs(draw: Draw, rungs: Rungs) -> Selection:
    sample, frame = draw.sample(), draw.distribution.frame
    if not draw.is_random:  # tables are often sorted by label
        sample = sample.at(np.random.default_rng(draw.seed).permutation(len(sample)))
    kept = round(len(sample) * (1 - HELD_OUT_SHARE))
    held_out = Sample(sample.points[kept:], sample.labels[kept:])
    return Selection(
        np.array([score(rung.learn(sample, frame), sample).training_error for rung in rungs]),
        np.array(
            [score(r.learn(sample.first(kept), frame), held_out).training_error for r in rungs]
        ),
    )


class Portrait(NamedTuple):
    """One rung on one sample, with its picks on some others."""

    rung: int
    fit: Score
    true_error: float
    others: list[Hypothesis]


def portraits(draw: Draw, rungs: Rungs, chosen: tuple[int, ...], repeated: bool) -> list[Portrait]:
    count = REPEATED_PICKS if repeated and draw.is_random else 0
    others = [replace(draw, index=draw.index + 1 + j) for j in range(count)]
    fits = {rung: fit(draw, rungs[rung]) for rung in chosen}
    return [
        Portrait(
            rung,
            own,
            own.hypothesis.true_error(draw.distribution),
            [fit(other, rungs[rung]).hypothesis for other in others],
        )
        for rung, own in fits.items()
    ]
