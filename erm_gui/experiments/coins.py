"""Coins flipped again and again, in batches of runs. Run j is the same however many follow it."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from erm_gui.experiments.curves import round_sizes
from erm_gui.experiments.uniform import LineRuns, true_errors
from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.finite_lines import FiniteLines
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.hoeffding import counts_within, log_binomial, log_tail
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample

MOST_BARS = 90


class FixedLine(NamedTuple):
    """A hypothesis fixed before any sample. Its mistakes are the heads of a coin."""

    distribution: Distribution
    hypothesis: Hypothesis
    true_error: float


def fixed_line(distribution: Distribution) -> FixedLine:
    line = FiniteLines(16).best(distribution)
    assert line
    return FixedLine(distribution, line, line.true_error(distribution))


@dataclass(frozen=True)
class OneCoinRuns:
    coin: float | FixedLine  # a number is the chance of heads
    m: int
    seed: int
    batch: ClassVar[int] = 50

    @property
    def phi(self) -> float:
        return self.coin.true_error if isinstance(self.coin, FixedLine) else self.coin

    @property
    def sizes(self) -> Ints:
        """Even steps to a round number well beyond m, and m itself."""
        end = next(size for size in round_sizes(10, 10**7) if size >= 2 * self.m)
        return np.union1d(np.arange(1, 11) * end // 10, [self.m])

    def flips(self, length: int, batch: int) -> tuple[Bools, Sample | None]:
        """A column for each run, and the points behind the flips. More flips only add rows."""
        random = np.random.default_rng([self.seed, batch, 1])
        if not isinstance(self.coin, FixedLine):
            return random.random((length, self.batch)) < self.coin, None
        sample = self.coin.distribution.draw(length * self.batch, random)
        return self.coin.hypothesis.wrong(sample).reshape(length, -1), sample

    def run(self, index: int) -> tuple[Bools, Sample | None]:
        batch, column = divmod(index, self.batch)
        flips, drawn = self.flips(self.m, batch)
        own = slice(column, None, self.batch)
        return flips[:, column], Sample(drawn.points[own], drawn.labels[own]) if drawn else None


def count_heads(coin: OneCoinRuns, batch: int) -> Ints:
    """A row for each run, and a column for each of the coin's sizes."""
    flips, _ = coin.flips(int(coin.sizes[-1]), batch)
    return np.add.reduceat(flips, [0, *coin.sizes[:-1]], dtype=np.intp).cumsum(axis=0).T


def exact_tails(phi: float, end: int, m: int, gamma: float) -> tuple[Ints, Floats]:
    """Sizes up to `end`, m among them, and the logarithm of the chance of being off at each."""
    sizes = np.union1d(np.linspace(0, end, 51).astype(np.intp)[1:].clip(1), [m])
    return sizes, np.array([log_tail(phi, size, gamma) for size in sizes.tolist()])


class Binomial(NamedTuple):
    """In bars of whole counts, none of which straddles the edge of a tail."""

    edges: Floats  # as shares of heads
    chances: Floats


def binomial_bars(phi: float, m: int, gamma: float, reach: float) -> Binomial:
    low, high = map(int, counts_within(phi, m, gamma))
    first, last = max(int(m * (phi - reach)), 0), min(int(m * (phi + reach)) + 1, m)
    step = (last - first) // MOST_BARS + 1
    inner = np.linspace(low, high + 1, (high + 1 - low) // step + 2).round().astype(np.intp)
    outer = np.arange(low, first, -step), np.arange(high + 1, last + 1, step), [first, last + 1]
    starts = np.unique(np.concatenate([inner, *outer]).clip(first, last + 1))
    chances = np.exp(log_binomial(np.arange(first, last + 1), phi, m))
    return Binomial((starts - 0.5) / m, np.add.reduceat(chances, starts[:-1] - first))


@dataclass(frozen=True)
class ManyCoinRuns:
    phi: float
    m: int
    k: int
    seed: int
    batch: ClassVar[int] = 20


def coin_counts(k: int) -> Ints:
    return np.unique(round_sizes(1, k))


def single_out(plan: ManyCoinRuns | LineRuns, batch: int) -> Floats:
    """A row of deviations from the truth for each run.

    It holds those of the first member, a random one and the one with the fewest heads,
    then the largest in size among the first k, for each of `coin_counts`.
    """
    seed = plan.seed if isinstance(plan, ManyCoinRuns) else plan.draw.seed
    random = np.random.default_rng([seed, batch, 2])
    anyone = (random.random(plan.batch) * plan.k).astype(np.intp)
    if isinstance(plan, ManyCoinRuns):
        # NumPy promises never to change `RandomState`, but has changed `Generator.binomial`.
        frozen = np.random.RandomState(random.bit_generator)
        shares = frozen.binomial(plan.m, plan.phi, (plan.k, plan.batch)).T / plan.m
        deviations = shares - plan.phi
    else:
        shares = np.array([errors.training for errors in plan.errors(batch)])
        deviations = shares - true_errors(plan.draw.distribution, plan.k)
    chosen = np.column_stack([0 * anyone, anyone, shares.argmin(axis=1)])
    largest = np.maximum.accumulate(np.abs(deviations), axis=1)[:, coin_counts(plan.k) - 1]
    return np.hstack([np.take_along_axis(deviations, chosen, axis=1), largest])


def summed_line_chances(distribution: Distribution, k: int, m: int, gamma: float) -> Floats:
    """For each of `coin_counts`, the logarithm of the sum of the lines' own chances to be off."""
    groups = np.array_split(true_errors(distribution, k), k // 500 + 1)  # to bound the memory
    singles = np.concatenate([log_tail(group, m, gamma) for group in groups])
    return np.logaddexp.accumulate(singles)[coin_counts(k) - 1]
