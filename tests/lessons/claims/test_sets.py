from math import isclose

import numpy as np

from erm_gui.scene.layers import DENSITY, TRUE_ERROR
from erm_gui.topics.learn.hoeffding_interval import margin
from erm_gui.topics.learn.settings import LearnView
from tests.lessons.claims import changed

CAPTIONS = {
    "is hidden": lambda f: not f.scene.shows(TRUE_ERROR) and not f.scene.shows(DENSITY),
    "played no part": lambda f: (
        not np.isin(f.learn.fresh_sample.points, f.learn.draw.sample().points).any()
    ),
    "lies inside": lambda f: (
        abs(f.learn.fresh.training_error - f.learn.true_error) < margin(f.learn)
    ),
    "halve the margin": lambda f: isclose(
        2 * margin(f.learn), margin(changed(f, LearnView, fresh=100).learn)
    ),
    "Pin this pick": lambda f: f.learn.pinned.current.true_error == f.learn.true_error,
    "has moved": lambda f: (
        f.learn.is_shifted
        and f.learn.pinned.current.true_error > f.learn.pinned_at_home.true_error + 0.15
    ),
}
