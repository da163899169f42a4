from math import isclose

import numpy as np

MANY_TRIALS = True


def bound_slope(f):
    return np.log10(f.learn.limit(10_000) / f.learn.limit(1000))


CAPTIONS = {
    "a line can be perfect": lambda f: (
        f.learn.floors.best_in_class < 1e-9 and -0.5 < bound_slope(f) < -0.43
    ),
    "leave a tenth": lambda f: abs(f.learn.rate.slope + 1) < 0.05,
    "a bound that falls like": lambda f: (
        f.learn.bound.id == "realizable"
        and isclose(bound_slope(f), -1)
        and (f.learn.measured <= list(map(f.learn.limit, f.learn.curves.sizes))).all()
    ),
    "no line is perfect": lambda f: f.learn.floors.best_in_class > 0.1,
    "In between": lambda f: abs(f.learn.rate.slope + 0.75) < 0.25 - f.learn.rate.margin,
}
