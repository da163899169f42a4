"""What a learner can measure about each rung of a ladder, from its sample alone."""

from typing import NamedTuple

import numpy as np

from erm_gui.experiments.draws import Draw
from erm_gui.experiments.ladders import LadderTrials
from erm_gui.theory.arrays import Ints
from erm_gui.theory.methods import Method

HELD_OUT_SHARE = 0.3


class Validation(NamedTuple):
    training: float
    held_out: float  # on the last points, of a pick learned from the others
    cross: float  # over all points, each judged by a pick learned without its fold


def validate(draw: Draw, method: Method, folds: int) -> Validation:
    """The points are i.i.d., so their order is already random."""
    sample, rows = draw.sample(), np.arange(draw.size)

    def mistakes(learned: Ints, judged: Ints) -> int:
        pick = method.learn(sample.at(learned), draw.distribution.frame)
        return int(pick.wrong(sample.at(judged)).sum())

    kept, held_out = np.split(rows, [round(len(rows) * (1 - HELD_OUT_SHARE))])
    parts = np.array_split(rows, min(folds, len(rows)))
    return Validation(
        mistakes(rows, rows) / len(rows),
        mistakes(kept, held_out) / len(held_out),
        sum(mistakes(np.delete(rows, part), part) for part in parts) / len(rows),
    )


def validate_rungs(plan: tuple[LadderTrials, int], index: int) -> list[Validation]:
    """On the sample of that trial, with so many folds."""
    trials, folds = plan
    draw = Draw(trials.distribution, trials.m, trials.seed, index)
    return [validate(draw, rung, folds) for rung in trials.rungs]
