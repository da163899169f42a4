import numpy as np

from erm_gui.theory.learners import all_losses
from tests.lessons.claims import final_excess, results_at

MANY_TRIALS = True


def excesses(f):
    """Of ERM and of the stand-in, over the best line."""
    return np.array([f.learn.true_error, f.learn.rival.current.true_error]) - (
        f.learn.floors.best_in_class
    )


def who_suffers(f):
    erm, logistic = excesses(results_at("surrogates", "outliers-pull"))
    apart = logistic - erm
    return {"ERM": apart < -0.02, "Logistic": apart > 0.02, "Both": abs(apart) <= 0.02}


def outliers(f):
    sample = f.learn.draw.sample()
    return sample.points[:, 0] > 5


def trades_clouds_for_outliers(f):
    sample, far = f.learn.draw.sample(), outliers(f)
    erm, logistic = (
        each.current.hypothesis.wrong(sample) for each in (f.learn.pick, f.learn.rival)
    )
    return erm[far].all() and not logistic[far].all() and logistic[~far].sum() > erm[~far].sum()


CAPTIONS = {
    "convex losses": lambda f: all(
        (np.diff(each.at(np.linspace(-3, 3)), 2) > -1e-12).all() for each in all_losses().values()
    ),
    "about as well": lambda f: f.learn.rival.current.true_error < f.learn.true_error + 0.005,
    "far out on the ▲ side": lambda f: f.learn.best.contains(np.array([[8.0, 6], [1.5, 0]])).all(),
    "pull logistic regression": lambda f: (
        f.learn.rival.current.true_error > f.learn.true_error + 0.03
    ),
    "does not cure": lambda f: (
        f.scene.experiment.learner == "svm"
        and final_excess(f, f.learn.rival_curves) > 0.04
        and final_excess(f, f.learn.curves) < 0.005
    ),
}

EXPLANATIONS = {
    "negative if the point is on the wrong side": lambda f: np.array_equal(
        f.learn.margins < 0, f.learn.rival.current.hypothesis.wrong(f.learn.draw.sample())
    ),
    "comes from logistic regression": lambda f: f.scene.experiment.learner == "logistic",
    "at the top right": lambda f: (f.learn.draw.sample().points[outliers(f), 1] > 3).all(),
    "gives the outliers up": trades_clouds_for_outliers,
    "never fades": lambda f: final_excess(f, f.learn.rival_curves) > 0.04,
}
PREDICTIONS = {"disturb more": who_suffers}
