from math import isclose, log


def falls_exponentially(f):
    bounds = [f.coin.log_bound(m) for m in (100, 200, 300)]
    below = all(f.coin.log_exact(m) < f.coin.log_bound(m) for m in range(1, 300))
    return below and bounds[1] < bounds[0] and isclose(bounds[1], (bounds[0] + bounds[2]) / 2)


CAPTIONS = {
    "a fair coin": lambda f: f.coin.coin.phi == 0.5,
    "Seldom": lambda f: f.coin.off.mean() < 0.06 and abs(f.coin.estimates.mean() - 0.5) < 0.01,
    "That is loose": lambda f: f.coin.log_exact(100) + log(3) < f.coin.log_bound(100),
    "falls exponentially": falls_exponentially,
    "probably close": lambda f: f.coin.fixed_line and f.coin.off.mean() < 0.05,
}
