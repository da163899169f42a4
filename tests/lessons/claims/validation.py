import numpy as np

from erm_gui.scene.layers import BOUND, TRAINING_ERROR
from erm_gui.scene.scene import TRUTH
from erm_gui.topics.trade_off.selection import SRM
from tests.lessons.claims import has_typical_portraits, results_at

MANY_TRIALS = True


def gaps(f):
    """Of the held-out and the cross-validated curve, above the true error."""
    return np.array([*f.ladder.selection.curves.values()]) - f.ladder.means.current.true


def losses(f):
    """By training error, held-out error, folds and structural risk."""
    return [loss.mean for loss in f.ladder.losses]


def is_timid(f):
    chosen, best = (
        f.ladder.selection.in_trials[SRM].argmin(axis=1),
        f.ladder.means.current.best_rung,
    )
    return (chosen < best).mean() > 0.5 and (chosen <= best).all()


def ways_to_choose(f):
    true, (training, _, folds, _) = f.ladder.means.current.true, losses(f)
    return {"least": training < 0.05, "coarsest": true[0] - true.min() < 0.05, "Try": folds < 0.05}


def place_of_srm(f):
    training, _, folds, srm = losses(f)
    return {"Yes": srm < folds, "but it beats": folds < srm < training, "worst": srm > training}


CAPTIONS = {
    "Training error falls": lambda f: (
        (np.diff(f.ladder.means.current.training) <= 0).all()
        and not f.scene.shows(TRUTH)
        and has_typical_portraits(f)
    ),
    "Both follow": lambda f: np.abs(gaps(f)).max() < 0.07,
    "all but lies on": lambda f: (
        f.ladder.ladder.leaves_one_out and np.abs(gaps(f)[1]).mean() < 0.01
    ),
    "a small finite class": lambda f: len(f.ladder.rungs) < 20,
    "the upper curve is lowest": lambda f: f.scene.shows(BOUND) and not f.scene.shows(TRUTH),
    "safe but timid": lambda f: np.argsort(losses(f)).tolist() == [2, 1, 3, 0] and is_timid(f),
}

EXPLANATIONS = {
    "The dashed curve shows": lambda f: f.scene.shows(TRAINING_ERROR),
    "The thick curve is the truth": lambda f: f.scene.shows(TRUTH),
    "a little gloomy": lambda f: (
        gaps(f)[1].mean() < gaps(results_at("validation", "hold-out")).mean(axis=1).min() > 0
    ),
    "but only a little": lambda f: losses(f)[1] < 0.05,
    "which grows with the class": lambda f: (np.diff(f.ladder.gammas) > 0).all(),
    "beyond that of the best size": lambda f: (
        f.scene.view.enlarged == "rules" and min(losses(f)) > 0
    ),
}

PREDICTIONS = {"How would you choose": ways_to_choose, "Does that beat": place_of_srm}
