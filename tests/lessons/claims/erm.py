import numpy as np

from erm_gui.scene.experiment import Experiment
from tests.lessons.claims import changed, fewest


def fewest_mistakes(f):
    sample = f.learn.draw.sample()
    return fewest(sample) == f.learn.pick.current.mistakes


def mistakes_on_many(f, hypothesis):
    return hypothesis.wrong(f.learn.distribution.draw(20_000, np.random.default_rng(0))).mean()


def is_it_best(f):
    pick, best = (mistakes_on_many(f, h) for h in (f.learn.pick.current.hypothesis, f.learn.best))
    assert f.learn.best.wrong(f.learn.draw.sample()).sum() >= f.learn.pick.current.mistakes
    return {"Yes": pick <= best, "No": pick > best + 0.02}


CAPTIONS = {
    "placed by hand": lambda f: f.learn.own.mistakes > f.learn.pick.current.mistakes,
    "with the fewest mistakes": lambda f: (
        f.learn.tour.mistakes.min() == fewest(f.learn.draw.sample())
    ),
    "no line makes fewer": fewest_mistakes,
    "is another one": lambda f: f.learn.split[3] > 0.01,
    "closes in on": lambda f: f.learn.split[3] < changed(f, Experiment, m=40).learn.split[3] / 10,
}

EXPLANATIONS = {
    "no line gets below": fewest_mistakes,
    "best on the source": lambda f: (
        fewest_mistakes(f) and f.learn.floors.best_in_class < f.learn.true_error
    ),
    "settle beside": lambda f: f.learn.split[3] < 0.005,
}
PREDICTIONS = {"best line for new points": is_it_best}
