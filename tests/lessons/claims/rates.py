from math import isclose

import numpy as np

from erm_gui.scene.layers import BEST

MANY_TRIALS = True


def bound_slope(f):
    return np.log10(f.learn.limit(10_000) / f.learn.limit(1000))


def slope(f):
    """Of the mean estimation error, from a hundred points on."""
    sizes = np.array(f.learn.curves.sizes)
    errors = f.learn.curves.true.mean(axis=0) - f.learn.floors.best_in_class
    return np.polyfit(np.log(sizes[sizes >= 100]), np.log(errors[sizes >= 100]), 1)[0]


def middle(f):
    return f.learn.distribution.frame.center[0]


CAPTIONS = {
    "a line can be perfect": lambda f: (
        f.learn.floors.best_in_class < 1e-9 and -0.5 < bound_slope(f) < -0.43
    ),
    "leave a tenth": lambda f: abs(f.learn.rate.slope + 1) < 0.05,
    "a bound that falls like": lambda f: (
        f.learn.bound.id == "realizable"
        and not f.scene.view.enlarged
        and isclose(bound_slope(f), -1)
        and (f.learn.measured <= list(map(f.learn.limit, f.learn.curves.sizes))).all()
    ),
    "no line is perfect": lambda f: f.learn.floors.best_in_class > 0.1,
    "In between": lambda f: abs(f.learn.rate.slope + 0.75) < 0.25 - f.learn.rate.margin,
}

EXPLANATIONS = {
    "● on the left, ▲ on the right": lambda f: (
        f.learn.drawn_sample.labels == (f.learn.drawn_sample.points[:, 0] > middle(f))
    ).all(),
    "it follows the fast one": lambda f: abs(slope(f) + 1) < 0.1,
    "makes no mistakes at all": lambda f: (
        f.learn.floors.best_in_class < 1e-9
        and f.learn.limit(f.scene.experiment.m)
        < f.learn.bound.older_limit(False, f.scene.experiment.m) / 3
    ),
    "the dashed one, makes mistakes": lambda f: (
        f.scene.shows(BEST) and f.learn.floors.best_in_class > 0.1
    ),
    "runs between the two dotted guides": lambda f: -0.9 < slope(f) < -0.55,
}

PREDICTIONS = {
    "Is ERM that slow": lambda f: {
        "same pace": slope(f) > -0.6,
        "much faster": slope(f) < -0.9,
        "exactly zero": (f.learn.curves.true[:, -1] == 0).any(),
    },
    "fast or slowly": lambda f: {
        "As fast": slope(f) < -0.9,
        "As slowly": slope(f) > -0.55,
        "in between": -0.9 <= slope(f) <= -0.55,
    },
}
