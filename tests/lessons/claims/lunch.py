from math import isclose

import numpy as np

from erm_gui.scene.layers import DENSITY
from erm_gui.theory.classes import class_named
from erm_gui.topics.no_free_lunch.panels import LEAST_BY_M_PANEL
from erm_gui.topics.no_free_lunch.settings import Lunch
from tests.lessons.claims import changed


def slopes(f, sweep):
    """Of the least error and of the bound, where both are well below 1."""
    kept = [each.m >= 4 * each.cells >= 64 for each in sweep.problems]
    curves = np.column_stack([f.lunch.least(sweep), f.lunch.limits(sweep)])
    return np.polyfit(np.log(sweep.sizes)[kept], np.log(curves[kept]), 1)[0]


CAPTIONS = {
    "cells blank": lambda f: f.lunch.last_run.unseen.any() and not f.scene.shows(DENSITY),
    "About half": lambda f: (
        0.4 < f.lunch.last_run.wrong.sum() / f.lunch.last_run.unseen.sum() < 0.6
        and not (f.lunch.last_run.wrong & ~f.lunch.last_run.unseen).any()
    ),
    "several points for each": lambda f: (
        f.lunch.least_error < 0.01
        and changed(f, Lunch, cell_m=f.scene[Lunch.cells]).lunch.least_error > 0.15
        and class_named(f"grid:{f.scene[Lunch.cells]}").capacity.vc == f.scene[Lunch.cells]
    ),
    "only with chance": lambda f: (
        f.lunch.problem.bias < 0.1 and not f.scene.shows(LEAST_BY_M_PANEL)
    ),
    "runs parallel": lambda f: (
        np.allclose(slopes(f, f.lunch.by_m), -0.5, atol=0.01)
        and isclose(f.lunch.runs.mean(), f.lunch.least_error, rel_tol=0.08)
    ),
    "grow about like": lambda f: np.allclose(slopes(f, f.lunch.by_n), 0.5, atol=0.07),
}
