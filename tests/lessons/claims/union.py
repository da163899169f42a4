from math import exp, isclose, log

import numpy as np
from scipy.stats import binom

from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.one_coin.settings import Flipping
from tests.lessons.claims import changed

MANY_TRIALS = True


def how_often(f):
    flips, gamma = f.scene[Flipping.flips], f.scene[Flipping.gamma]
    low = binom.cdf(round(flips * (0.5 - gamma)) - 1, flips, 0.5)
    off, bound = 1 - (1 - low) ** f.scene[Coins.coins], 2 * exp(-2 * gamma**2 * flips)
    return {"seldom": off <= 2 * low, "within": 2 * low < off <= bound, "always": off > 0.95}


def one_more_coin_is_cheap(f):
    flips = round(1.05 * f.scene[Flipping.flips])
    return changed(f, Flipping, flips=flips).coins.log_bound(f.coins.k + 1) < log(0.05)


CAPTIONS = {
    "A coin is off at most": lambda f: f.coins.single_rates[:2].max() < exp(f.coins.log_bound(1)),
    "does not cover": lambda f: f.coins.single_rates[2] > 2 * exp(f.coins.log_bound(1)),
    "at most the sum": lambda f: (
        (f.coins.log_exact <= f.coins.log_sums + 1e-12).all()
        and f.coins.log_bound(f.scene[Coins.coins]) > 0
        and isclose(f.coins.log_bound(7), f.coins.log_bound(1) + log(7))
    ),
    "the sum is below": lambda f: (
        2 * f.scene[Coins.coins] * exp(-2 * f.scene[Flipping.gamma] ** 2 * f.scene[Flipping.flips])
        < 0.05
    ),
    "far too large": lambda f: exp(f.coins.log_sums[-1]) > 10 * f.coins.any_rates[-1],
}

EXPLANATIONS = {
    "without a look": lambda f: np.allclose(f.coins.single_means[:2], 0, atol=0.01),
    "out in the shaded zone": lambda f: (
        f.coins.single_rates[2] > 0.99 and changed(f, Coins, coins=5).coins.single_rates[2] < 0.15
    ),
    "how few more flips": one_more_coin_is_cheap,
    "nearly the same mistakes": lambda f: (
        f.coins.are_lines and f.coins.any_rates[-1] < 0.7 < 10 < exp(f.coins.log_sums[-1])
    ),
}
PREDICTIONS = {"How often is that one off": how_often}
