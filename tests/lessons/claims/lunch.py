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


def erm_is_least(f):
    measured = f.lunch.errors(f.lunch.by_m).mean(axis=0)
    return np.allclose(measured, f.lunch.least(f.lunch.by_m), rtol=0.1, atol=0.003)


def wrong_in_blank_cells(f):
    run = f.lunch.last_run
    share = run.truth[run.unseen].mean()  # ERM guesses 0 there
    return {"Hardly": share < 0.2, "half": 0.4 < share < 0.6, "Nearly all": share > 0.8}


def error_of_a_vote(f):
    cells, m, chance = f.scene[Lunch.cells], f.scene[Lunch.cell_m], f.lunch.chance
    random = np.random.default_rng(0)
    visits = random.binomial(m, 1 / cells, 20_000)
    lead = 2 * random.binomial(visits, chance) - visits
    error = (2 * chance - 1) * (1 - np.sign(lead).mean()) / 2
    share = error / (2 * np.sqrt(np.log(2.0 ** (cells + 1) / 0.05) / (2 * m)))
    return {"zero": share < 0.02, "fraction": 0.1 < share < 0.5, "No lower": share >= 1}


CAPTIONS = {
    "cells blank": lambda f: f.lunch.last_run.unseen.any() and not f.scene.shows(DENSITY),
    "about half": lambda f: (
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

EXPLANATIONS = {
    "a point shows the label of its cell": lambda f: f.lunch.chance == 1,
    "All the crosses lie in blank cells": lambda f: f.lunch.last_run.unseen[
        f.lunch.last_run.wrong
    ].all(),
    "they sit on the curve": erm_is_least,
    "every cell has been visited": lambda f: (
        not f.lunch.last_run.unseen.any() and f.lunch.last_run.wrong.any()
    ),
    "ERM’s dots lie on it": erm_is_least,
    "twice as large": lambda f: (
        isclose(
            changed(f, Lunch, cells=256).lunch.least_error, 2 * f.lunch.least_error, rel_tol=0.05
        )
        and isclose(
            changed(f, Lunch, cells=256, cell_m=4000).lunch.least_error,
            f.lunch.least_error,
            rel_tol=0.01,
        )
    ),
}

PREDICTIONS = {"cells blank": wrong_in_blank_cells, "How low": error_of_a_vote}
