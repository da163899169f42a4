"""The runs of one coin, with the exact chance and the bound to hold them against."""

from decimal import Decimal
from functools import cached_property
from math import sqrt

import numpy as np

from erm_gui.charts.shared_marks import WIDEST_BAR
from erm_gui.experiments import coins
from erm_gui.experiments.coins import Binomial, FixedLine, OneCoinRuns
from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.hoeffding import is_off, log_hoeffding, log_tail
from erm_gui.theory.sample import Sample
from erm_gui.topics.common.batches import Rows
from erm_gui.topics.common.runs import RunResults
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.words.number_styles import antilog, number, scientific

INSTANT_FLIPS = 150_000  # in all runs together


class OneCoinResults(RunResults[Flipping]):
    kind = Flipping

    @cached_property
    def fixed_line(self) -> FixedLine | None:
        if not self.settings.hypothesis_as_coin:
            return None
        return self._jobs.now(coins.fixed_line, self.scene.experiment.source.distribution)

    @cached_property
    def coin(self) -> OneCoinRuns:
        return OneCoinRuns(self.fixed_line or self.settings.phi, self.settings.flips, self.seed)

    @cached_property
    def runs(self) -> Rows:
        instant = not self.fixed_line and self.wanted * self.coin.m <= INSTANT_FLIPS
        return self._gather(coins.count_heads, self.coin, self.coin.batch, instant)

    @cached_property
    def shares(self) -> Floats:
        """Of heads: a row for each run, and a column for each of the coin's sizes."""
        return self.runs.reshape(-1, len(self.coin.sizes)) / self.coin.sizes

    @cached_property
    def estimates(self) -> Floats:
        return self.shares[:, self.coin.sizes.searchsorted(self.coin.m)]

    @cached_property
    def off(self) -> Bools:
        return is_off(self.estimates - self.coin.phi, self.settings.gamma)

    @cached_property
    def rates(self) -> Floats:
        """The share of runs that are off, at each size."""
        return is_off(self.shares - self.coin.phi, self.settings.gamma).mean(axis=0)

    @cached_property
    def last_run(self) -> tuple[Bools, Sample | None] | None:
        if not len(self.runs):
            return None
        if self.coin.m * self.coin.batch <= INSTANT_FLIPS // 10:
            return self._jobs.now(OneCoinRuns.run, self.coin, len(self.runs) - 1)
        return self._jobs.ask(OneCoinRuns.run, self.coin, len(self.runs) - 1)

    @property
    def reach(self) -> float:
        """How far from φ to look. It moves in steps, so that the bell is seen to narrow."""
        needed = max(1.9 * self.settings.gamma, 2.2 / sqrt(self.coin.m))
        return next((step for step in (0.03, 0.06, 0.12, 0.25, 0.5) if step >= needed), 1)

    @cached_property
    def binomial(self) -> Binomial:
        return coins.binomial_bars(self.coin.phi, self.coin.m, self.settings.gamma, self.reach)

    @property
    def bars(self) -> Binomial:
        """With few flips, slim bars with gaps: no share between two counts can occur."""
        edges, chances = self.binomial
        if 1 / self.coin.m <= WIDEST_BAR:
            return self.binomial
        shares = (edges[:-1] + edges[1:]) / 2
        slim = np.add.outer(shares, [-WIDEST_BAR / 2, WIDEST_BAR / 2]).ravel()
        return Binomial(slim, np.column_stack([chances, 0 * chances]).ravel()[:-1])

    def log_exact(self, m: int) -> float:
        return float(log_tail(self.coin.phi, m, self.settings.gamma))

    @cached_property
    def exact_tails(self) -> tuple[Ints, Floats]:
        coin, end = self.coin, int(self.coin.sizes[-1])
        return self._jobs.now(coins.exact_tails, coin.phi, end, coin.m, self.settings.gamma)

    def log_bound(self, m: float) -> float:
        return log_hoeffding(m, self.settings.gamma)

    @property
    def exact(self) -> Decimal:
        return antilog(self.log_exact(self.coin.m))

    @property
    def bound(self) -> Decimal:
        return antilog(self.log_bound(self.coin.m))

    @property
    def latex(self) -> str:
        gamma, m = number(self.settings.gamma, True), number(self.coin.m, True)
        gap = (
            r"<true>(<hypothesis>) - <training>(<hypothesis>)"
            if self.fixed_line
            else r"<chance> - <estimate>"
        )
        return (
            rf"<probability>(|{gap}| > {gamma}) \leq 2 e^{{-2 <tolerance>^2 <size>}} "
            rf"= 2 e^{{-2 \cdot {gamma}^2 \cdot {m}}} = {scientific.up(self.bound, True)}"
        )
