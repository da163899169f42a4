import numpy as np

from erm_gui.theory.learners import all_losses
from tests.lessons.claims import final_excess

MANY_TRIALS = True


CAPTIONS = {
    "convex losses": lambda f: all(
        (np.diff(each.at(np.linspace(-3, 3)), 2) > -1e-12).all() for each in all_losses().values()
    ),
    "does as well": lambda f: f.learn.rival.current.true_error < f.learn.true_error + 0.005,
    "far out on the ▲ side": lambda f: f.learn.best.contains(np.array([[8.0, 6], [1.5, 0]])).all(),
    "pull hard": lambda f: f.learn.rival.current.true_error > f.learn.true_error + 0.03,
    "does not cure": lambda f: (
        f.scene.experiment.learner == "svm"
        and final_excess(f, f.learn.rival_curves) > 0.04
        and final_excess(f, f.learn.curves) < 0.005
    ),
}
