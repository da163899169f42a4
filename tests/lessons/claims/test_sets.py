from math import isclose

import numpy as np

from erm_gui.experiments.draws import fit
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import DENSITY, TRUE_ERROR
from erm_gui.topics.learn.hoeffding_interval import margin
from erm_gui.topics.learn.settings import FRESH, MISTAKES, SAMPLE, LearnView
from tests.lessons.claims import changed, results_at


def fair_estimates(f):
    """Each is fair if it is right on average."""
    experiment, random, misses = f.scene.experiment, np.random.default_rng(0), []
    for index in range(100):
        draw = experiment.fair_draw(experiment.m, index)
        pick, new = fit(draw, experiment.method), f.learn.distribution.draw(100, random)
        own = pick.hypothesis.wrong(draw.sample())
        estimates = own.mean(), own[::2].mean(), pick.hypothesis.wrong(new).mean()
        misses.append(np.array(estimates) - pick.true_error)
    return dict(zip(("Trust", "half", "new points"), abs(np.mean(misses, 0)) < 0.015, strict=True))


def after_a_shift(f):
    line, cloud = f.learn.pick.current.hypothesis, np.random.default_rng(0).normal(size=(4000, 2))

    def change(left, right):
        zeros, ones = (line.contains(cloud + np.array([x, 0])).mean() for x in (left, right))
        return (zeros + 1 - ones) / 2 - f.learn.true_error

    changes = np.array([change(1, 3), change(-3, 3)])
    return {
        "stays within": (abs(changes) < margin(results_at("test-sets", "interval").learn)).all(),
        "may be": changes.max() > 0.2,
        "is sure": changes.min() > 0,
    }


def calls_most_zeros_one(f):
    new = f.learn.distribution.draw(2000, np.random.default_rng(0))
    return f.learn.pinned.current.hypothesis.contains(new.points[~new.labels]).mean() > 0.7


CAPTIONS = {
    "is hidden": lambda f: not f.scene.shows(TRUE_ERROR) and not f.scene.shows(DENSITY),
    "played no part": lambda f: (
        not np.isin(f.learn.fresh_sample.points, f.learn.draw.sample().points).any()
    ),
    "lies inside": lambda f: (
        abs(f.learn.fresh.training_error - f.learn.true_error) < margin(f.learn)
    ),
    "halve the margin": lambda f: isclose(
        2 * margin(f.learn), margin(changed(f, LearnView, fresh=100).learn)
    ),
    "Pin this pick": lambda f: f.learn.pinned.current.true_error == f.learn.true_error,
    "has moved": lambda f: (
        f.learn.is_shifted
        and f.learn.pinned.current.true_error > f.learn.pinned_at_home.true_error + 0.15
    ),
}

EXPLANATIONS = {
    "a ring on each mistake": lambda f: f.scene.shows(MISTAKES) and f.learn.pick.current.mistakes,
    "we put the sample away": lambda f: not f.scene.shows(SAMPLE) and f.scene.shows(FRESH),
    "does not matter how the line was found": lambda f: (
        margin(f.learn) == margin(changed(f, Experiment, class_id="grid:1024", m=5).learn)
    ),
    "the bar is narrower": lambda f: (
        margin(f.learn) < margin(results_at("test-sets", "interval").learn)
    ),
    "Our line has passed its test": lambda f: (
        f.learn.pinned.current.true_error == results_at("test-sets", "interval").learn.true_error
    ),
    "calls most ● points ▲": calls_most_zeros_one,
    "no harder than before": lambda f: isclose(
        f.learn.floors.bayes, results_at("test-sets", "at-work").learn.floors.bayes, abs_tol=1e-4
    ),
}

PREDICTIONS = {"How could you find out": fair_estimates, "come from a different": after_a_shift}
