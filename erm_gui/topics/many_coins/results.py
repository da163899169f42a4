"""Many coins, or many lines in their place."""

from decimal import Decimal
from functools import cached_property
from math import log, sqrt

import numpy as np

from erm_gui.charts.shared_marks import WIDEST_BAR
from erm_gui.experiments import coins
from erm_gui.experiments.coins import ManyCoinRuns
from erm_gui.experiments.uniform import LineRuns
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.hoeffding import is_off, log_any, log_hoeffding, log_tail
from erm_gui.topics.common.batches import Rows
from erm_gui.topics.common.runs import RunResults
from erm_gui.topics.many_coins.events import Events
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.words.number_styles import antilog, number, scientific

SINGLED_OUT = 3  # the first, a random one, and the best-looking one
BARS = 70


class ManyCoinsResults(RunResults[Coins]):
    kind = Coins

    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        super().__init__(scene, jobs)
        self.k, self.are_lines = self.settings.coins, self.settings.lines_as_coins
        self.m, self.gamma = scene[Flipping.flips], scene[Flipping.gamma]
        self.phi = scene[Flipping.phi]
        self.noun = "line" if self.are_lines else "coin"
        self.events = Events(self.k, self.m, self.gamma, self.delta)
        self.sizes = coins.coin_counts(self.k)

    @cached_property
    def plan(self) -> ManyCoinRuns | LineRuns:
        if self.are_lines:
            return LineRuns(self.scene.experiment.fair_draw(self.m, 0), self.k)
        return ManyCoinRuns(self.phi, self.m, self.k, self.seed)

    @cached_property
    def runs(self) -> Rows:
        rows = self._gather(coins.single_out, self.plan, self.plan.batch)
        return rows.reshape(-1, SINGLED_OUT + len(self.sizes))

    @cached_property
    def off(self) -> Bools:
        return is_off(self.runs, self.gamma)

    @property
    def single_rates(self) -> Floats:
        return self.off[:, :SINGLED_OUT].mean(axis=0)

    @property
    def single_means(self) -> Floats:
        """How far each estimate lies from the truth on average."""
        return self.runs[:, :SINGLED_OUT].mean(axis=0)

    @property
    def any_rates(self) -> Floats:
        """The share of runs in which some estimate is off, at each number of coins."""
        return self.off[:, SINGLED_OUT:].mean(axis=0)

    @property
    def reach(self) -> float:
        """The largest deviation to leave room for."""
        farthest = (2 + sqrt(2 * log(self.k + 5))) / (2 * sqrt(self.m))
        return min(max(1.5 * self.gamma, farthest), 1.0)

    @property
    def edges(self) -> Floats:
        """Of bars that each hold the same number of possible counts; with few flips, slimmer."""
        m, phi = self.m, 0 if self.are_lines else self.phi
        step = int(2 * self.reach * m / BARS) + 1
        low, high = m * (phi - self.reach), m * (phi + self.reach)
        counts = np.arange(np.floor(low), high + 2 * step, step)
        parts = int(np.ceil(1 / (m * WIDEST_BAR))) | 1  # odd, so that one is centered on each count
        edges = np.linspace(counts[0] - 0.5, counts[-1] - 0.5, (len(counts) - 1) * parts + 1)
        return edges / m - phi

    @cached_property
    def log_exact(self) -> Floats | None:
        """The chance that some estimate is off. Only independence gives it a formula."""
        return None if self.are_lines else log_any(self._log_single, self.sizes)

    @cached_property
    def log_sums(self) -> Floats | None:
        if isinstance(self.plan, ManyCoinRuns):
            return self._log_single + np.log(self.sizes)
        setting = self.plan.draw.distribution, self.k, self.m, self.gamma
        return self._jobs.ask(coins.summed_line_chances, *setting)

    def log_bound(self, k: float) -> float:
        return log_hoeffding(self.m, self.gamma, k)

    @cached_property
    def log_bounds(self) -> Floats:
        return np.array([self.log_bound(k) for k in self.sizes.tolist()])

    @property
    def bound(self) -> Decimal:
        return antilog(self.log_bound(self.k))

    @property
    def latex(self) -> str:
        gamma, m, k = (number(each, True) for each in (self.gamma, self.m, self.k))
        return (
            rf"<probability>(\text{{some {self.noun} is off}}) "
            rf"\leq 2 <coins> e^{{-2 <tolerance>^2 <size>}} "
            rf"= 2 \cdot {k} \cdot e^{{-2 \cdot {gamma}^2 \cdot {m}}} "
            rf"= {scientific.up(self.bound, True)}"
        )

    @cached_property
    def _log_single(self) -> float:
        return float(log_tail(self.phi, self.m, self.gamma))
