"""Fitting noise: ERM on random labels, whose mean success is the Rademacher complexity."""

from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from erm_gui.experiments.draws import Score
from erm_gui.experiments.evidence import clearly_worse
from erm_gui.experiments.noise import NoiseTrials
from erm_gui.jobs.instant import Latest
from erm_gui.scene.layers import BOUND
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import RADEMACHER_TEMPLATE, rademacher_gamma
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.rademacher import complexity
from erm_gui.theory.sample import Sample
from erm_gui.topics.common.batches import Rows
from erm_gui.topics.common.runs import RunResults
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.trade_off.results import compared_classes
from erm_gui.words.number_styles import hundredths, number

MOST_BARS = 60  # of the histogram


class ComparedClass(NamedTuple):
    """A class in the comparison."""

    hypotheses: HypothesisClass
    errors: Floats | None  # in the runs so far; None if m is too large to wait for

    @property
    def complexity(self) -> float | None:
        if self.errors is None or not len(self.errors):
            return None
        return float(complexity(self.errors))


class NoiseResults(RunResults[Noise]):
    kind = Noise

    @property
    def hypotheses(self) -> HypothesisClass:
        return class_named(self.settings.noise_class)

    @cached_property
    def plan(self) -> NoiseTrials:
        return self._plan(self.hypotheses)

    @cached_property
    def last_run(self) -> Latest[tuple[Sample, Score]]:
        return self._jobs.follow("noise", NoiseTrials.fitted, self.plan, self.wanted - 1)

    @cached_property
    def runs(self) -> Rows:
        """ERM's training error in each."""
        return self._errors(self.hypotheses)

    def prepare(self) -> bool:
        fitted = self._jobs.prepare(NoiseTrials.fitted, self.plan, self.wanted - 1)
        return super().prepare() and fitted

    @property
    def complexity(self) -> float | None:
        return ComparedClass(self.hypotheses, self.runs).complexity

    @property
    def histogram(self) -> tuple[Floats, Floats]:
        """Edges and counts, of bars that each hold equally many numbers of mistakes."""
        m = self.settings.noise_m
        step = m // (2 * MOST_BARS) + 1
        edges = (np.arange(0, m + 2 * step, step) - 0.5) / m
        return edges, np.histogram(self.runs, edges)[0].astype(float)

    @cached_property
    def compared(self) -> list[ComparedClass]:
        """The usual classes, and the chosen one."""
        classes = map(class_named, dict.fromkeys([*compared_classes(), self.settings.noise_class]))
        m, chosen = self.settings.noise_m, self.hypotheses
        return [
            ComparedClass(each, self._errors(each) if each is chosen or m <= each.brisk_m else None)
            for each in classes
        ]

    @property
    def leaders(self) -> tuple[int, list[HypothesisClass]]:
        """The number of runs that all classes have, and those that none clearly beats in them."""
        entered = {kind: errors for kind, errors in self.compared if errors is not None}
        if not (runs := min(map(len, entered.values()))):
            return 0, []
        worse = clearly_worse(np.column_stack([errors[:runs] for errors in entered.values()]))
        return runs, list(compress(entered, ~worse))

    @property
    def latex(self) -> str:
        definition = r"<rademacher> = 1 - 2 \cdot \text{mean } <training>(<pick>)"
        if (measured := self.complexity) is None:
            return definition
        latex = rf"{definition} \approx {measured:.2f}"
        if not self.scene.shows(BOUND):
            return latex
        m, delta = self.settings.noise_m, self.delta
        numbers = {"size": "<rademacher>", "m": number(m, True), "delta": number(delta, True)}
        gamma = hundredths.up(rademacher_gamma(measured, m, delta))
        return rf"{latex}, \quad <tolerance> = {RADEMACHER_TEMPLATE % numbers} \approx {gamma}"

    def _plan(self, hypotheses: HypothesisClass) -> NoiseTrials:
        distribution = self.scene.experiment.source.distribution.noiseless()
        return NoiseTrials(distribution, hypotheses, self.seed, (self.settings.noise_m,))

    def _errors(self, hypotheses: HypothesisClass) -> Rows:
        plan = self._plan(hypotheses)
        return self._gather(NoiseTrials.errors, plan, plan.batch).ravel()
