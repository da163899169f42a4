import numpy as np

from erm_gui.scene.scene import TRUTH

MANY_TRIALS = True


CAPTIONS = {
    "Training error falls": lambda f: (
        (np.diff(f.ladder.means.current.training) <= 0).all() and not f.scene.shows(TRUTH)
    ),
    "turn upward": lambda f: all(
        curve[-1] > curve.min() + 0.2 < curve[0] for curve in f.ladder.selection.curves.values()
    ),
    "a little above": lambda f: all(
        np.abs(gap).max() < 0.07 and (gap > 0).mean() > 0.6
        for gap in np.array([*f.ladder.selection.curves.values()]) - f.ladder.means.current.true
    ),
    "a small finite class": lambda f: len(f.ladder.rungs) < 20,
    "its own curve is lowest": lambda f: all(
        curve.argmin() == f.ladder.selection.choices[rule]
        for rule, curve in f.ladder.selection.curves.items()
    ),
    "Validation loses least": lambda f: (
        np.argsort([loss.mean for loss in f.ladder.losses]).tolist() == [2, 1, 3, 0]
    ),
}
