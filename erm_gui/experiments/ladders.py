"""Classes of growing size, or a learner ever more complex, all learning from the same samples."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from erm_gui.experiments.curves import errors_on
from erm_gui.experiments.draws import Draw, JudgedPick, judged, pick
from erm_gui.experiments.traced_picks import FAINT_CELLS, TracedPick, few_lines
from erm_gui.experiments.truth import find_truth
from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.bounds import Capacity, bounds_for
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.decomposition import Floors
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sobol import QUICK, Effort

REPEATED_PICKS = 8
REPEATED_PATHS = 600  # in a portrait; more would be a slow smear
MOST_POINTS_DRAWN = 400
PORTRAIT_CELLS = 512
RUNG_POINTS = 1_024  # for the true error of a black box; it varies far more between samples
HELD_OUT_SHARE = 0.3

Rungs = tuple[Method, ...]


@dataclass(frozen=True)
class LadderTrials:
    distribution: Distribution
    rungs: Rungs
    m: int
    seed: int


def run_ladder_trial(trials: LadderTrials, index: int) -> Floats:
    """`errors_on`, a row for each rung."""
    draw = Draw(trials.distribution, trials.m, trials.seed, index)
    sample, effort = draw.sample(), Effort(RUNG_POINTS, index)
    return np.array([errors_on(draw, sample, rung, effort) for rung in trials.rungs])


def rung_floors(problem: tuple[Distribution, tuple[HypothesisClass, ...]], rung: int) -> Floors:
    distribution, classes = problem
    return find_truth(distribution, classes[rung]).floors


def gammas(rungs: Rungs, m: int, delta: float) -> Floats:
    """Each rung's usual bound; infinite where it has none, or that says nothing."""

    def gamma(capacity: Capacity | None) -> float:
        bound = next(iter(bounds_for(capacity).values()), None)
        return (bound and bound.gamma(capacity, m, delta)) or np.inf

    return np.array([gamma(rung.hypotheses.capacity) for rung in rungs])


class Portrait(NamedTuple):
    """One rung on one sample, with its picks on some others."""

    rung: int
    fit: JudgedPick
    others: list[Hypothesis]


def portraits(draw: Draw, rungs: Rungs, chosen: tuple[int, ...], repeated: bool) -> list[Portrait]:
    count = REPEATED_PICKS if repeated and draw.is_random else 0
    others = [replace(draw, index=draw.index + 1 + j) for j in range(count)]
    frame, drawn = draw.distribution.frame, draw.first(MOST_POINTS_DRAWN).sample().points

    def portrait(rung: int) -> Portrait:
        fit = judged(pick(draw, rungs[rung]), draw.distribution, draw, QUICK)
        picks = [pick(other, rungs[rung]).hypothesis for other in others]
        if rungs[rung].learner.is_traced:
            traced = TracedPick.of(fit.hypothesis, frame, drawn, cells=PORTRAIT_CELLS)
            fit = replace(fit, hypothesis=traced)
            picks = few_lines(
                [TracedPick.of(each, frame, cells=FAINT_CELLS) for each in picks], REPEATED_PATHS
            )
        return Portrait(rung, fit, picks)

    return list(map(portrait, chosen))


class Validation(NamedTuple):
    """What a learner can measure about a rung from its sample alone."""

    training: float
    held_out: float  # on the last points, of a pick learned from the others
    cross: float  # over all points, each judged by a pick learned without its fold


def validate(draw: Draw, method: Method, folds: int) -> Validation:
    """The points are i.i.d., so their order is already random.

    Copies of a table's row stay together, so that no pick is judged on a row that it has seen.
    """
    sample = draw.sample()
    _, firsts, copy_of = np.unique(draw.origins(), return_index=True, return_inverse=True)
    originals = firsts.argsort()

    def wrong_without(part: Ints) -> Bools:
        held = np.isin(copy_of, part)
        pick = method.learn(sample.at(np.flatnonzero(~held)), draw.distribution.frame)
        return pick.wrong(sample.at(np.flatnonzero(held)))

    kept = min(round(len(originals) * (1 - HELD_OUT_SHARE)), len(originals) - 1)
    parts = np.array_split(originals, min(folds, len(originals)))
    return Validation(
        float(method.learn(sample, draw.distribution.frame).wrong(sample).mean()),
        float(wrong_without(originals[kept:]).mean()),
        float(np.concatenate(list(map(wrong_without, parts))).mean()),
    )


def validate_rungs(plan: tuple[LadderTrials, int], index: int) -> list[Validation]:
    """On the sample of that trial, with so many folds."""
    trials, folds = plan
    draw = Draw(trials.distribution, trials.m, trials.seed, index)
    return [validate(draw, rung, folds) for rung in trials.rungs]
