"""What a learner can measure about each rung of a ladder, from its sample alone."""

from typing import NamedTuple

import numpy as np

from erm_gui.experiments.draws import Draw
from erm_gui.experiments.ladders import LadderTrials
from erm_gui.theory.arrays import Bools, Ints
from erm_gui.theory.methods import Method

HELD_OUT_SHARE = 0.3


class Validation(NamedTuple):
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
