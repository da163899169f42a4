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


def each_side_has_its_majority(f):
    sample, score = f.noise.last_run.current
    says = score.hypothesis.contains(sample.points)
    return sample.labels[says].mean() > 0.7 and sample.labels[~says].mean() < 0.3


def share_wrong(f):
    sample = f.noise.last_run.current[0]
    share = fewest(sample) / len(sample)
    return {"half": share > 0.4, "quarter": 0.15 <= share <= 0.25, "None": share == 0}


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

EXPLANATIONS = {
    "flipped a coin for each": lambda f: (
        abs(f.noise.plan.draw(4000, 0).sample().labels.mean() - 0.5) < 0.03
    ),
    "mostly ▲ on one side": each_side_has_its_majority,
    "lies to the left of it": lambda f: (f.noise.runs < 0.5).all(),
    "Each bar is the Rademacher": lambda f: all(
        isclose(each.complexity, 1 - 2 * each.errors.mean()) for each in f.noise.compared
    ),
    "nearly half of them wrong": lambda f: 0.4 < f.noise.runs.mean() < 0.5,
    "so it comes closer": lambda f: all(
        gaps.mean() < f.learn.limit(m) < f.learn.bound.older_limit(False, m)
        for m, gaps in zip(f.learn.curves.sizes, f.learn.measured.T, strict=True)
    ),
}

PREDICTIONS = {"How many of them": share_wrong}
