"""What each built-in lesson claims, in a module of its name. Each function takes a step's results.

CAPTIONS      for each step in order, a quote from its caption, and whether the caption holds
EXPLANATIONS  a quote from one step's explanation, and whether that holds
PREDICTIONS   for each prediction by choice, a quote from its caption, and which options hold:
              each is named by words that only it has, and computed without a look at the key
MANY_TRIALS   set if the lesson is checked only with --long
"""

from itertools import permutations

import numpy as np

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import built_in_lessons
from erm_gui.topics.catalog import animation_of
from tests.facts import AllResults

LESSONS = built_in_lessons()
JOBS = Jobs()


def results_of(step):
    """Once its animation has ended."""
    return AllResults(animation_of(step.scene, JOBS)[-1] if step.play else step.scene, JOBS)


def results_at(lesson, step_id):
    (step,) = (each for each in LESSONS[lesson].steps if each.id == step_id)
    return results_of(step)


def changed(facts, kind, /, **changes):
    return AllResults(facts.scene.having(kind, **changes), JOBS)


def final_excess(f, curves):
    return curves.true[:, -1].mean() - f.learn.floors.best_in_class


def fewest(sample):
    """By trying both sides of the line through every pair of points."""
    (x, y), counts = sample.points.T, []
    for i, j in permutations(range(len(x)), 2):
        wrong = ((x[j] - x[i]) * (y - y[i]) > (y[j] - y[i]) * (x - x[i])) != sample.labels
        counts.append(np.delete(wrong, [i, j]).sum())
    return min(counts)


def has_typical_portraits(f):
    """The errors under each are near those of the mean curves."""
    means = f.ladder.means.current
    return all(
        abs(fit.training_error - means.training[rung]) < 0.035
        and abs(fit.true_error - means.true[rung]) < 0.035
        for rung, fit, _ in f.ladder.portraits.current
    )
