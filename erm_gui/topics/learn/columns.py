"""The numbers behind the Learn pictures, by panel."""

import numpy as np

from erm_gui.storage.sheets import Sheet
from erm_gui.theory.learners import all_losses
from erm_gui.topics.learn.results import LearnResults


def sample_columns(results: LearnResults) -> Sheet:
    return results.experiment.source.columns(results.draw.sample())


def decomposition_columns(results: LearnResults) -> Sheet:
    curves, floors, rival = results.curves, results.floors, results.rival_curves
    if curves is None or floors is None:
        return []
    count, best = len(curves.sizes), "in_class" if results.best_is_exact else "found"
    sheet: Sheet = [
        ("m", curves.sizes),
        ("trials", [curves.trials] * count),
        ("training_error", curves.training.mean(axis=0)),
        ("true_error", curves.true.mean(axis=0)),
        ("bayes_error", [floors.bayes] * count),
        (f"best_{best}_error", [floors.best_in_class] * count),
    ]
    if results.on_a_table:
        sheet = [*sheet, ("unseen_error", curves.unseen.means)]
    if rival is None:
        return sheet
    name = results.experiment.learner
    errors = {"training": rival.training.mean(axis=0), "true": rival.true.mean(axis=0)}
    if results.on_a_table:
        errors["unseen"] = rival.unseen.means
    return [*sheet, *((f"{name}_{kind}_error", each) for kind, each in errors.items())]


def bounds_columns(results: LearnResults) -> Sheet:
    curves, measured = results.curves, results.measured
    if curves is None or measured is None:
        return []
    name = "estimation" if results.measures_estimation else "gap"
    bound = results.limit_name.replace("γ", "gamma")
    return [
        ("m", curves.sizes),
        (f"{results.bound.id}_{bound}".lstrip("_"), map(results.limit, curves.sizes)),
        (f"{name}_mean", measured.mean(axis=0)),
        *((f"{name}_q{q:02}", np.percentile(measured, q, axis=0)) for q in (5, 95)),
    ]


def losses_columns(results: LearnResults) -> Sheet:
    margins = np.arange(-30, 31) / 10
    losses = ((f"{id}_loss", loss.at(margins)) for id, loss in all_losses().items())
    return [("margin", margins), ("zero_one_loss", (margins <= 0).astype(int)), *losses]
