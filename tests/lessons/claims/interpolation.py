import numpy as np
from scipy.spatial import KDTree

from erm_gui.scene.layers import TRUE_ERROR
from erm_gui.topics.learn.settings import BAYES
from erm_gui.topics.trade_off.settings import LadderView
from tests.lessons.claims import final_excess, has_typical_portraits, results_at

MANY_TRIALS = True


def nearest_labels(f):
    """New points, and the label of the training point that is nearest to each."""
    sample, new = f.learn.draw.sample(), f.learn.distribution.draw(4000, np.random.default_rng(0))
    return new, sample.labels[KDTree(sample.points).query(new.points)[1]]


def answers_as_the_nearest(f):
    new, labels = nearest_labels(f)
    pick = f.scene.experiment.method.learn(f.learn.draw.sample(), f.learn.distribution.frame)
    return (pick.contains(new.points) == labels).all()


def how_good(f):
    new, labels = nearest_labels(f)
    error, best = (labels != new.labels).mean(), f.learn.floors.bayes
    return {
        "Yes": error < best + 0.02,
        "well short": best + 0.05 < error < 0.4,
        "No better": error > 0.45,
    }


def islands(f):
    """The width of each."""
    paths = f.learn.pick.current.hypothesis.outline.boundary
    return [np.ptp(path[:, 0]) for path in paths if (path[0] == path[-1]).all()]


def more_and_smaller_islands(f):
    before, now = islands(results_at("interpolation", "perfect-fit")), islands(f)
    return len(now) > 3 * len(before) and np.median(now) < np.median(before)


def past_the_line(f):
    true = f.ladder.means.current.true[f.ladder.means.current.interpolation :]
    return {
        "keep rising": true[-1] > true[0],
        "level": np.ptp(true) < 0.03,
        "fall again": true[-1] < true.max() - 0.1,
    }


CAPTIONS = {
    "without a single mistake": lambda f: (
        f.learn.pick.current.mistakes == 0 and not f.scene.shows(TRUE_ERROR)
    ),
    "claims a patch": lambda f: (
        f.learn.split[3] > 0.04 and len(f.learn.pick.current.hypothesis.outline.boundary) > 3
    ),
    "the gap does not close": lambda f: (
        final_excess(f, f.learn.curves) > 0.04 and not f.learn.curves.training.any()
    ),
    "outvoted": lambda f: (
        f.ladder.means.current.worse[-1]
        and f.ladder.means.current.training[f.ladder.means.current.best_rung] > 0.1
    ),
    "From the dotted line on": lambda f: (
        f.ladder.means.current.training[f.ladder.means.current.interpolation :].max() < 0.005
        and not f.scene.shows(TRUE_ERROR)
    ),
    "double descent": lambda f: (
        f.ladder.peak == f.scene[LadderView.rungs][1]
        and f.ladder.means.current.best_rung < f.ladder.peak
        and f.ladder.means.current.worse[f.ladder.peak :].all()
    ),
}

EXPLANATIONS = {
    "looking up the most similar example": answers_as_the_nearest,
    "Look for the small islands": lambda f: f.scene.shows(BAYES) and len(islands(f)) >= 3,
    "many more of them": more_and_smaller_islands,
    "that band stops shrinking": lambda f: np.ptp(f.learn.curves.true.mean(axis=0)[-4:]) < 0.01,
    "the familiar U": lambda f: (
        f.ladder.means.current.worse[[0, -1]].all()
        and f.ladder.means.current.training.argmin() != f.ladder.means.current.best_rung
        and has_typical_portraits(f)
    ),
    "barely enough to fit every point": lambda f: (
        [each.fit.training_error for each in f.ladder.portraits.current[1:]] == [0, 0]
        and f.scene[LadderView.rungs][1] - f.ladder.means.current.interpolation in (0, 1)
    ),
    "can only just fit the sample": lambda f: (
        abs(f.ladder.peak - f.ladder.means.current.interpolation) <= 1 and has_typical_portraits(f)
    ),
}

PREDICTIONS = {"Is it a good classifier": how_good, "further right": past_the_line}
