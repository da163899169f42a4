from math import isclose

import numpy as np

from erm_gui.experiments.evidence import clearly_worse
from erm_gui.theory.classes import class_named
from erm_gui.topics.fitting_noise.settings import Noise
from tests.lessons.claims import changed, fewest

MANY_TRIALS = True


def noise_ranking(f):
    errors = {each.hypotheses: each.errors for each in f.noise.compared}
    stumps, lines, rectangles = map(class_named, ("stump", "halfplane", "rectangle"))
    pairs = (stumps, lines), (lines, rectangles)
    apart = all(clearly_worse(np.column_stack([errors[a], errors[b]]))[0] for a, b in pairs)
    return apart and stumps.capacity.vc == lines.capacity.vc


CAPTIONS = {
    "true error ½": lambda f: (
        f.noise.last_run.current[1].hypothesis.true_error(f.noise.plan.draw(1, 0).distribution)
        == 0.5
    ),
    "has fitted noise": lambda f: (
        f.noise.last_run.current[1].mistakes
        == fewest(f.noise.last_run.current[0])
        <= f.scene[Noise.noise_m] / 4
    ),
    "falls below ½: twice that": lambda f: isclose(
        f.noise.complexity, 2 * (0.5 - f.noise.runs.mean())
    ),
    "and stumps worse": noise_ranking,
    "hard to fit": lambda f: (
        f.noise.complexity < changed(f, Noise, noise_m=20).noise.complexity / 3
    ),
    "gives a smaller": lambda f: (
        f.learn.measured[:, -1].max()
        < f.learn.limit(f.scene.experiment.m)
        < 0.6 * f.learn.bound.older_limit(False, f.scene.experiment.m)
    ),
}
