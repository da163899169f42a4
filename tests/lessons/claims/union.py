from math import exp, isclose, log

from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.one_coin.settings import Flipping

MANY_TRIALS = True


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
