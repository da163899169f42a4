"""Rules that choose a rung without knowing D, and what each loses by it."""

from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from erm_gui.experiments.evidence import LEAST_TRIALS
from erm_gui.experiments.ladders import LadderTrials, validate_rungs
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.topics.trade_off.settings import CHOICES, Ladder
from erm_gui.words.notation import say

TRAINING, HELD_OUT, LEFT_OUT = "<training error>", "held-out error", "leave-one-out error"
SRM = "structural risk minimization"
PENALIZED = "<training for short> + <tolerance>"  # where each rung takes all of δ, which is no SRM


class RuleLoss(NamedTuple):
    """Of a rule, in each trial: the error at the rung that it takes, less that at the best."""

    rule: str
    excess: Floats

    @property
    def mean(self) -> float:
        return float(self.excess.mean())

    @property
    def standard_error(self) -> float:
        return float(self.excess.std(ddof=1)) / sqrt(len(self.excess))


class Selection:
    def __init__(self, scene: Scene, plan: LadderTrials, gammas: Floats | None, jobs: Jobs) -> None:
        ladder = scene.of(Ladder)
        folds = ladder.fold_count
        self.scene, self._plan, self._jobs = scene, (plan, folds), jobs
        self._gammas = gammas if gammas is not None and np.isfinite(gammas).any() else None
        self.cross = LEFT_OUT if ladder.leaves_one_out else say("{folds}-fold error", folds=folds)
        penalized = [] if self._gammas is None else [SRM if ladder.shares_delta else say(PENALIZED)]
        self.rules = [say(TRAINING), HELD_OUT, self.cross, *penalized]

    @cached_property
    def here(self) -> dict[str, Floats]:
        """Each rule's score for each rung, on the sample in view."""
        found = self._jobs.ask(validate_rungs, self._plan, self.scene.experiment.draw_index)
        return self._scores(np.array(found)) if found else {}

    @cached_property
    def in_trials(self) -> dict[str, Floats]:
        """The same, with a row for each trial so far."""
        found = self._jobs.series(validate_rungs, self._plan, self.scene[Ladder.trials])
        return self._scores(np.array(found)) if found else {}

    @property
    def choices(self) -> dict[str, int]:
        """Of rungs that score alike, a rule takes the simplest."""
        return {rule: int(scores.argmin()) for rule, scores in self.here.items()}

    @property
    def curves(self) -> dict[str, Floats]:
        """Beside the choices they are this sample's, whose lowest points are those choices."""
        if self.scene.shows(CHOICES):
            scores = self.here
        else:
            scores = {rule: rows.mean(axis=0) for rule, rows in self.in_trials.items()}
        return {rule: scores[rule] for rule in (HELD_OUT, self.cross) if scores}

    def losses(self, merits: Floats, counted: Bools) -> list[RuleLoss]:
        """The chosen rung learns again from the whole sample. None until the trials can tell."""
        count = min(len(merits), len(self.in_trials.get(say(TRAINING), ())))
        trials = np.flatnonzero(counted[:count])
        if len(trials) < LEAST_TRIALS:
            return []
        errors = merits[trials]
        best = errors[:, errors.mean(axis=0).argmin()]
        return [
            RuleLoss(rule, merits[trials, scores[trials].argmin(axis=1)] - best)
            for rule, scores in self.in_trials.items()
        ]

    def _scores(self, validations: Floats) -> dict[str, Floats]:
        scores = list(np.moveaxis(validations, -1, 0))
        scores += [] if self._gammas is None else [scores[0] + self._gammas]
        return dict(zip(self.rules, scores, strict=True))
