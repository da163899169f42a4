"""Uniform convergence over K fixed lines."""

from dataclasses import replace
from functools import cached_property
from math import log2

import numpy as np

from erm_gui.experiments.draws import Draw
from erm_gui.experiments.uniform import (
    Errors,
    LineRuns,
    largest_gaps,
    line_errors_on,
    training_errors,
    true_errors,
)
from erm_gui.jobs.instant import Answer
from erm_gui.number_styles import number, thousandths
from erm_gui.results.batches import Rows
from erm_gui.results.bounds.page import PageResults
from erm_gui.theory.bounds import finite_gamma
from erm_gui.theory.classes.finite_lines import FiniteLines
from erm_gui.theory.hoeffding import is_off
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample

MOST_POINTS_DRAWN = 400
INSTANT_M = 500  # so few points are scored sooner than a worker could answer


class TubeResults(PageResults):
    @cached_property
    def draw(self) -> Draw:
        """The sample of the last run."""
        return self.scene.experiment.fair_draw(self.proof.m, self.scene.runs - 1)

    @property
    def gamma(self) -> float:
        return finite_gamma(log2(self.proof.lines), self.proof.m, self.delta)

    def prepare(self) -> bool:
        if self.draw.m <= INSTANT_M:
            return self._jobs.prepare(true_errors, self.draw.distribution, self.proof.lines)
        return self._jobs.prepare(line_errors_on, self.draw, self.proof.lines)

    @cached_property
    def errors(self) -> Answer[Errors]:
        jobs, draw, k = self._jobs, self.draw, self.proof.lines
        true = jobs.ask(true_errors, draw.distribution, k) if draw.m <= INSTANT_M else None
        if true is None:
            return jobs.follow("tube", line_errors_on, draw, k)
        sample, frame = jobs.now(Draw.sample, draw), draw.distribution.frame
        return jobs.or_latest("tube", Errors(true, jobs.now(training_errors, sample, frame, k)))

    @cached_property
    def drawn_sample(self) -> Sample:
        return self._jobs.now(Draw.sample, self.draw.first(MOST_POINTS_DRAWN))

    @property
    def chain_step(self) -> int:
        """The chain is about true errors and γ, so it shows only while they do."""
        shows = self.scene.shows
        in_view = shows("true-error") and shows("bound") and shows("runs") and self.is_complete
        return self.scene.view.chain if in_view else 0

    @property
    def dots(self) -> int:
        """How many of the lines have their dot."""
        dots = self.scene.view.dots
        return self.proof.lines if dots is None else min(dots, self.proof.lines)

    @property
    def is_complete(self) -> bool:
        return self.dots == self.proof.lines

    @property
    def singled_out(self) -> int | None:
        """The line that is pointed at, or else the newest while the dots are coming in."""
        coming = self.dots and not self.is_complete and self.scene.shows("true-error")
        return self.dots - 1 if coming and self.member is None else self.member

    @property
    def member(self) -> int | None:
        """The line that is pointed at. Its dot is placed by its true error, so that must show."""
        member = self.scene.view.member
        in_view = member is not None and member < self.dots
        return member if in_view and self.scene.shows("true-error") else None

    def line(self, member: int) -> Hypothesis:
        return FiniteLines(self.proof.lines).member(member, self.draw.distribution.frame)

    @cached_property
    def runs(self) -> Rows:
        """The largest gap in each."""
        plan = LineRuns(replace(self.draw, index=0), self.proof.lines)
        return self._gather(largest_gaps, plan, plan.batch)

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
        k, m, delta = (number(each, True) for each in (self.proof.lines, self.proof.m, self.delta))
        return (
            r"|\varepsilon(h) - \hat\varepsilon(h)| \leq \gamma "
            r"= \sqrt{\frac{\ln(2k / \delta)}{2m}} "
            rf"= \sqrt{{\frac{{\ln(2 \cdot {k} / {delta})}}{{2 \cdot {m}}}}} "
            rf"= {thousandths.up(self.gamma)}"
        )
