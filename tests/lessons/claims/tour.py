import numpy as np

from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import BEST, DENSITY, DIMENSION, PICK, TRUE_ERROR
from erm_gui.theory.classes import class_named
from erm_gui.topics.learn.settings import MISTAKES
from erm_gui.topics.trade_off.settings import Ladder
from tests.lessons.claims import changed, fewest, has_typical_portraits


def pattern_stays(f):
    samples = (f.scene.experiment.fair_draw(f.scene.experiment.m, n).sample() for n in range(10))
    return all(s.points[s.labels, 1].mean() < s.points[~s.labels, 1].mean() for s in samples)


def with_thousands(f):
    some, many = (changed(f, Experiment, m=m).learn.true_error for m in (2000, 8000))
    return {
        "to zero": many < 0.05,
        "levels off": 0.1 < many < f.learn.true_error - 0.05 and abs(many - some) < 0.005,
        "rises": many > f.learn.true_error,
    }


def on_finer_grids(f):
    true = f.ladder.means.current.true
    rise = true[-1] - true.min()
    return {
        "Keep": rise == 0,
        "level off": 0 < rise < 0.03,
        "rise": true[0] - true.min() > 0.1 < rise,
    }


def shattered_fours():
    """The share of some random sets, among them many with points in a row."""
    sets = np.random.default_rng(0).integers(0, 6, (200, 4, 2)).astype(float)
    return np.mean([class_named("halfplane").labelings(each).shattered for each in sets])


def with_one_more(f):
    share = shattered_fours()
    return {"always": share == 1, "well placed": 0 < share < 1, "never": share == 0}


CAPTIONS = {
    "a pattern stays": pattern_stays,
    "A ring marks each mistake": lambda f: (
        f.scene.shows(MISTAKES) and f.learn.pick.current.mistakes
    ),
    "grows to thousands": lambda f: f.scene.shows(TRUE_ERROR) and not f.scene.shows(BEST),
    "settles near": lambda f: 0 <= f.learn.true_error - f.learn.floors.best_in_class < 0.005,
    "the fewer mistakes": lambda f: (
        (np.diff(f.ladder.means.current.training) <= 0).all() and not f.scene.shows(TRUE_ERROR)
    ),
    "moves to finer grids": lambda f: (
        changed(f, Ladder, m=1000).ladder.means.current.best_rung > f.ladder.means.current.best_rung
    ),
    "Lines give all": lambda f: f.shatter.labelings.shattered and not f.scene.shows(DIMENSION),
    "some labeling always fails": lambda f: len(f.shatter.points) == 4 and not shattered_fours(),
}

EXPLANATIONS = {
    "All that we have to go on": lambda f: not any(map(f.scene.shows, (DENSITY, PICK))),
    "with the fewest mistakes": lambda f: (
        f.learn.pick.current.mistakes == fewest(f.learn.draw.sample())
    ),
    "The shading shows": lambda f: f.scene.shows(DENSITY),
    "its two errors nearly agree": lambda f: (
        f.scene.shows(BEST) and abs(f.learn.true_error - f.learn.pick.current.training_error) < 0.01
    ),
    "three grids learn from the same": has_typical_portraits,
    "looks splendid on the sample": lambda f: (
        f.ladder.means.current.training[-1] < 0.01 and f.ladder.means.current.true[-1] > 0.45
    ),
    "they shatter them": lambda f: len(f.shatter.labelings.possible) == 2 ** len(f.shatter.points),
    "on both sides at once": lambda f: (
        f.shatter.labeling in f.shatter.labelings.impossible
        and [len(hull) for hull in f.shatter.conflict.hulls] == [2, 2]
    ),
}

PREDICTIONS = {
    "grows to thousands": with_thousands,
    "on new points do": on_finer_grids,
    "With one more point": with_one_more,
}
