import numpy as np

from erm_gui.scene.experiment import Experiment
from erm_gui.topics.learn.settings import BAYES, SAMPLE
from tests.lessons.claims import changed, final_excess


def what_shrinks(f):
    falls = np.subtract(f.learn.split, changed(f, Experiment, m=2000).learn.split)[1:] > 0.001
    names = "Irreducible", "Approximation", "Estimation"
    return dict(zip(names, falls, strict=True)) | {"All three": falls.all()}


def errs_on_both_moons(f):
    sample = f.learn.distribution.draw(5000, np.random.default_rng(0))
    wrong = f.learn.best.wrong(sample)
    return all(wrong[sample.labels == label].mean() > 0.1 for label in (0, 1))


CAPTIONS = {
    "every rule makes mistakes": lambda f: f.learn.split[1] > 0.05,
    "cannot bend like": lambda f: f.learn.split[2] > 0.05,
    "misses": lambda f: f.learn.split[3] > 0.01,
    "only estimation error": lambda f: (
        f.learn.split[3] < 0.005 and f.learn.floors == changed(f, Experiment, m=40).learn.floors
    ),
    "itself a line": lambda f: f.learn.floors.approximation == 0,
}

EXPLANATIONS = {
    "the dotted curve": lambda f: f.scene.shows(BAYES),
    "cuts through both moons": lambda f: errs_on_both_moons(f) and not f.scene.shows(SAMPLE),
    "add up": lambda f: np.isclose(sum(f.learn.split[1:]), f.learn.true_error, atol=0.001),
    "it thins": lambda f: (
        (np.diff(f.learn.curves.true.mean(axis=0)) < 0.005).all()
        and final_excess(f, f.learn.curves) < 0.005
    ),
    "on top of each other": lambda f: f.learn.floors.approximation == 0,
}
PREDICTIONS = {"Which of the three": what_shrinks}
