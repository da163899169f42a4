"""Many coins, or many lines in their place."""

from decimal import Decimal
from functools import cached_property
from math import log, sqrt

import numpy as np

from erm_gui.charts.chances import WIDEST_BAR
from erm_gui.experiments import coins
from erm_gui.experiments.coins import ManyCoinRuns
from erm_gui.experiments.uniform import LineRuns
from erm_gui.theory.arrays import Bools, Floats, Ints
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

    @property
    def flipping(self) -> Flipping:
        return self.scene.of(Flipping)

    @cached_property
    def plan(self) -> ManyCoinRuns | LineRuns:
        if self.settings.lines_as_coins:
            draw = self.scene.experiment.fair_draw(self.flipping.flips, 0)
            return LineRuns(draw, self.settings.coins)
        return ManyCoinRuns(self.flipping.phi, self.flipping.flips, self.settings.coins, self.seed)

    @property
    def noun(self) -> str:
        return "line" if self.settings.lines_as_coins else "coin"

    @property
    def events(self) -> Events:
        return Events(self.settings.coins, self.flipping.flips, self.flipping.gamma, self.delta)

    @cached_property
    def sizes(self) -> Ints:
        return coins.coin_counts(self.settings.coins)

    @cached_property
    def runs(self) -> Rows:
        rows = self._gather(coins.single_out, self.plan, self.plan.batch)
        return rows.reshape(-1, SINGLED_OUT + len(self.sizes))

    @cached_property
    def off(self) -> Bools:
        return is_off(self.runs, self.flipping.gamma)

    @property
    def single_rates(self) -> Floats:
        return self.off[:, :SINGLED_OUT].mean(axis=0)

    @property
    def single_means(self) -> Floats:
        """How far each estimate lies from the truth on average."""
        return np.asarray(self.runs[:, :SINGLED_OUT].mean(axis=0))

    def written_mean(self, row: int) -> str:
        mean = float(self.single_means[row])
        if self.settings.lines_as_coins:
            return f"mean gap {mean:+.3f}".replace("-", "−")
        return f"mean share {abs(self.flipping.phi + mean):.3f}"

    @property
    def any_rates(self) -> Floats:
        """The share of runs in which some estimate is off, at each number of coins."""
        return self.off[:, SINGLED_OUT:].mean(axis=0)

    @property
    def reach(self) -> float:
        """The largest deviation to leave room for."""
        farthest = (2 + sqrt(2 * log(self.settings.coins + 5))) / (2 * sqrt(self.flipping.flips))
        return min(max(1.5 * self.flipping.gamma, farthest), 1.0)

    @property
    def edges(self) -> Floats:
        """Of bars that each hold the same number of possible counts; with few flips, slimmer."""
        m, phi = self.flipping.flips, 0 if self.settings.lines_as_coins else self.flipping.phi
        step = int(2 * self.reach * m / BARS) + 1
        counts = np.arange(
            np.floor(m * (phi - self.reach)), m * (phi + self.reach) + 2 * step, step
        )
        parts = int(np.ceil(1 / (m * WIDEST_BAR))) | 1  # odd, so that one is centered on each count
        return (
            np.linspace(counts[0] - 0.5, counts[-1] - 0.5, (len(counts) - 1) * parts + 1) / m - phi
        )

    @cached_property
    def log_exact(self) -> Floats | None:
        """The chance that some estimate is off. Only independence gives it a formula."""
        return None if self.settings.lines_as_coins else log_any(self._log_single, self.sizes)

    @cached_property
    def log_sums(self) -> Floats | None:
        if isinstance(self.plan, ManyCoinRuns):
            return self._log_single + np.log(self.sizes)
        setting = (
            self.plan.draw.distribution,
            self.plan.k,
            self.flipping.flips,
            self.flipping.gamma,
        )
        return self._jobs.ask(coins.summed_line_chances, *setting)

    def log_bound(self, k: float) -> float:
        return log_hoeffding(self.flipping.flips, self.flipping.gamma, k)

    @property
    def bound(self) -> Decimal:
        return antilog(self.log_bound(self.settings.coins))

    @property
    def latex(self) -> str:
        gamma, m, k = (
            number(each, True)
            for each in (self.flipping.gamma, self.flipping.flips, self.settings.coins)
        )
        return (
            rf"P(\text{{some {self.noun} is off}}) \leq 2 k e^{{-2 \gamma^2 m}} "
            rf"= 2 \cdot {k} \cdot e^{{-2 \cdot {gamma}^2 \cdot {m}}} "
            rf"= {scientific.up(self.bound, True)}"
        )

    @cached_property
    def _log_single(self) -> float:
        return float(log_tail(self.flipping.phi, self.flipping.flips, self.flipping.gamma))
