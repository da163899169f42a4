"""No free lunch: a random truth on N cells, and the least error that any learner can have."""

from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

import numpy as np

from erm_gui.experiments import lunch
from erm_gui.experiments.curves import round_sizes
from erm_gui.experiments.lunch import CellProblem, CellVotes
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import finite_gamma
from erm_gui.topics.common.batches import Rows
from erm_gui.topics.common.runs import RunResults
from erm_gui.topics.no_free_lunch.settings import CELL_COUNTS, MAX_CELL_M, Lunch
from erm_gui.words.number_styles import Percent, Significant, number, small_number


class VisibleError(Significant):
    """Smaller ones are not worth their digits."""

    def spelled(self, value: Decimal, latex: bool) -> str:
        return "under 0.0001" if 0 < value < Decimal("0.0001") else super().spelled(value, latex)


visible_error, cell_chance = VisibleError(2), Percent(1)


class ProblemSeries(NamedTuple):
    """The page's problem, as one of its two sizes varies."""

    here: int
    sizes: tuple[int, ...]
    problems: tuple[CellProblem, ...]


class LunchResults(RunResults[Lunch]):
    kind = Lunch

    @cached_property
    def problem(self) -> CellProblem:
        return CellProblem(self.settings.cells, self.settings.cell_m, self.settings.noisy_cells)

    @cached_property
    def last_run(self) -> CellVotes:
        return self._jobs.now(CellProblem.run, self.problem, self.seed, self.wanted - 1)

    @cached_property
    def least_error(self) -> float:
        return self._jobs.now(CellProblem.least_error, self.problem)

    @cached_property
    def by_m(self) -> ProblemSeries:
        sizes = round_sizes(1, MAX_CELL_M)
        return ProblemSeries(
            self.problem.m, sizes, tuple(self.problem._replace(m=m) for m in sizes)
        )

    @cached_property
    def by_n(self) -> ProblemSeries:
        problems = tuple(self.problem._replace(cells=cells) for cells in CELL_COUNTS)
        return ProblemSeries(self.problem.cells, CELL_COUNTS, problems)

    @cached_property
    def runs(self) -> Rows:
        """ERM's estimation error in each."""
        return self._errors((self.problem,)).ravel()

    @classmethod
    def started_over(cls, scene: Scene) -> Scene:
        first = scene[Lunch.cells] if scene[Lunch.noisy_cells] else 1
        return scene.having(Lunch, cell_m=first, runs=Lunch.runs.default)

    def least(self, series: ProblemSeries) -> Floats:
        return self._jobs.now(lunch.least_errors, series.problems)

    def errors(self, series: ProblemSeries) -> Rows:
        """ERM's, with a column for each size."""
        return self._errors(series.problems)

    def allowed(self, problem: CellProblem) -> float:
        """2γ for the 2ᴺ unions of cells."""
        return 2 * finite_gamma(problem.cells, problem.m, self.delta)

    def limits(self, series: ProblemSeries) -> Floats:
        return np.array(list(map(self.allowed, series.problems)))

    def looseness(self, series: ProblemSeries) -> Floats:
        """Rows of a size and of 2γ over the least error, where m is at least N."""
        ratios = np.column_stack([series.sizes, self.limits(series) / self.least(series)])
        return ratios[[each.m >= each.cells for each in series.problems]]

    @property
    def latex(self) -> str:
        cells, m = (number(each, True) for each in self.problem[:2])
        least = visible_error.down(self.least_error)
        if not self.problem.noisy:
            return (
                r"\text{least mean error} = \frac{1}{2} \left(1 - \frac{1}{<cells>}\right)^<size> "
                rf"= \frac{{1}}{{2}} \left(1 - \frac{{1}}{{{cells}}}\right)^{{{m}}} "
                + (rf"= {least}" if self.least_error >= 1e-4 else r"< 0.0001")
            )
        return (
            rf"\text{{least mean error}} = {least}, \quad "
            rf"2 <tolerance> "
            rf"= 2 \sqrt{{\frac{{\ln(2 \cdot 2^{{{cells}}} / {number(self.delta, True)})}}"
            rf"{{2 \cdot {m}}}}} = {small_number.up(self.allowed(self.problem))}"
        )

    @property
    def chance(self) -> float:
        """That a point has the label of its cell."""
        return 0.5 + self.problem.bias

    def _errors(self, problems: tuple[CellProblem, ...]) -> Rows:
        return self._gather(lunch.measured_errors, (problems, self.seed), lunch.BATCH)
