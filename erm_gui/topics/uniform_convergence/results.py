"""Uniform convergence over K fixed lines."""

from dataclasses import replace
from functools import cached_property
from math import log2

import numpy as np

from erm_gui.experiments import uniform
from erm_gui.experiments.draws import Draw
from erm_gui.experiments.uniform import LineErrors, LineRuns, line_errors_on, true_errors
from erm_gui.jobs.instant import Latest
from erm_gui.scene.layers import BOUND, RUNS, TRUE_ERROR
from erm_gui.theory.bounds import finite_gamma
from erm_gui.theory.classes.finite_lines import FiniteLines
from erm_gui.theory.hoeffding import is_off
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.topics.common.batches import Rows
from erm_gui.topics.common.runs import RunResults
from erm_gui.topics.uniform_convergence.settings import Tube, TubeView
from erm_gui.words.number_styles import number, thousandths

MOST_POINTS_DRAWN = 400
INSTANT_M = 500  # so few points are scored sooner than a worker could answer


class TubeResults(RunResults[Tube]):
    kind = Tube

    @cached_property
    def draw(self) -> Draw:
        """The sample of the last run."""
        return self.scene.experiment.fair_draw(self.settings.m, self.wanted - 1)

    @property
    def gamma(self) -> float:
        return finite_gamma(log2(self.settings.lines), self.settings.m, self.delta)

    def prepare(self) -> bool:
        _ = self.runs  # asked for, but not waited for
        if self.draw.m <= INSTANT_M:
            return self._jobs.prepare(true_errors, self.draw.distribution, self.settings.lines)
        return self._jobs.prepare(line_errors_on, self.draw, self.settings.lines)

    @cached_property
    def errors(self) -> Latest[LineErrors]:
        jobs, draw, k = self._jobs, self.draw, self.settings.lines
        true = jobs.ask(true_errors, draw.distribution, k) if draw.m <= INSTANT_M else None
        if true is None:
            return jobs.follow("tube", line_errors_on, draw, k)
        sample, frame = jobs.now(Draw.sample, draw), draw.distribution.frame
        return jobs.or_latest(
            "tube", LineErrors(true, jobs.now(uniform.training_errors, sample, frame, k))
        )

    @cached_property
    def drawn_sample(self) -> Sample:
        return self._jobs.now(Draw.sample, self.draw.first(MOST_POINTS_DRAWN))

    @property
    def shows_gaps(self) -> bool:
        return self.scene.shows(TRUE_ERROR) and self.scene.shows(RUNS)

    @property
    def chain_step(self) -> int:
        """The chain is about true errors and γ, so it shows only while they do."""
        in_view = self.shows_gaps and self.scene.shows(BOUND) and self.is_complete
        return self.scene[TubeView.chain] if in_view else 0

    @property
    def dots(self) -> int:
        """How many of the lines have their dot."""
        dots = self.scene[TubeView.dots]
        return self.settings.lines if dots is None else min(dots, self.settings.lines)

    @property
    def is_complete(self) -> bool:
        return self.dots == self.settings.lines

    @property
    def singled_out(self) -> int | None:
        """The line that is pointed at, or else the newest while the dots are coming in."""
        coming = self.dots and not self.is_complete and self.scene.shows(TRUE_ERROR)
        return self.dots - 1 if coming and self.member is None else self.member

    @property
    def member(self) -> int | None:
        """The line that is pointed at. Its dot is placed by its true error, so that must show."""
        member = self.scene[TubeView.member]
        in_view = member is not None and member < self.dots
        return member if in_view and self.scene.shows(TRUE_ERROR) else None

    def line(self, member: int) -> Hypothesis:
        return FiniteLines(self.settings.lines).member(member, self.draw.distribution.frame)

    @cached_property
    def runs(self) -> Rows:
        """The largest gap in each."""
        plan = LineRuns(replace(self.draw, index=0), self.settings.lines)
        return self._gather(uniform.largest_gaps, plan, plan.batch)

    @property
    def escapes(self) -> int:
        return int(is_off(self.runs, self.gamma).sum())

    @property
    def quantile(self) -> float | None:
        """The least γ that a share 1 − δ of the runs kept to. It takes 1/δ runs to tell."""
        if len(self.runs) * self.delta < 1 - 1e-9:
            return None
        return float(np.quantile(self.runs, 1 - self.delta, method="inverted_cdf"))

    @property
    def latex(self) -> str:
        k, m, delta = (
            number(each, True) for each in (self.settings.lines, self.settings.m, self.delta)
        )
        return (
            r"|<true>(<hypothesis>) - <training>(<hypothesis>)| \leq <tolerance> "
            r"= \sqrt{\frac{\ln(2<members> / <failure>)}{2<size>}} "
            rf"= \sqrt{{\frac{{\ln(2 \cdot {k} / {delta})}}{{2 \cdot {m}}}}} "
            rf"= {thousandths.up(self.gamma)}"
        )
