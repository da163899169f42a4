from math import comb, isclose, log

from erm_gui.topics.one_coin.settings import Flipping
from tests.lessons.claims import changed


def falls_exponentially(f):
    bounds = [f.coin.log_bound(m) for m in (100, 200, 300)]
    below = all(f.coin.log_exact(m) < f.coin.log_bound(m) for m in range(1, 300))
    return below and bounds[1] < bounds[0] and isclose(bounds[1], (bounds[0] + bounds[2]) / 2)


def chance_of_being_off(flips):
    """For a fair coin, by more than a tenth."""
    return (
        sum(comb(flips, n) for n in range(flips + 1) if abs(10 * n - 5 * flips) > flips) / 2**flips
    )


def how_often(f):
    assert f.scene[Flipping.gamma] == 0.1 and abs(chance_of_being_off(10) - 1 / 3) < 0.02
    off = chance_of_being_off(f.scene[Flipping.flips])
    return {
        "Never": off == 0,
        "in ten": 0 < off < 0.1,
        "in three": 0.2 < off < 0.5,
        "most": off > 0.5,
    }


CAPTIONS = {
    "a fair coin": lambda f: f.coin.coin.phi == 0.5,
    "seldom off": lambda f: f.coin.off.mean() < 0.06 and abs(f.coin.estimates.mean() - 0.5) < 0.01,
    "That is loose": lambda f: f.coin.log_exact(100) + log(3) < f.coin.log_bound(100),
    "falls exponentially": falls_exponentially,
    "probably close": lambda f: f.coin.fixed_line and f.coin.off.mean() < 0.05,
}

EXPLANATIONS = {
    "one run of flips": lambda f: len(f.coin.runs) == 1,
    "rarely do": lambda f: f.coin.off.mean() < 0.06,
    "depends only on": lambda f: changed(f, Flipping, phi=0.2).coin.bound == f.coin.bound,
    "stays above it everywhere": lambda f: falls_exponentially(f) and f.coin.log_bound(20) > 0,
    "some fixed chance": lambda f: abs(f.coin.estimates.mean() - f.coin.coin.phi) < 0.01,
}
PREDICTIONS = {"How often": how_often}
