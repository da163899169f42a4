from itertools import product

import numpy as np
import pytest

import erm_gui
from erm_gui.experiments.noise import NoiseTrials
from erm_gui.theory.classes import class_named
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.rademacher import complexity

GRID = np.array(list(product(range(3), repeat=2)), dtype=float)


@pytest.mark.parametrize(("id", "value"), [("halfplane", 0.6953125), ("rectangle", 0.628038)])
def test_known_values(id, value):
    assert erm_gui.rademacher(GRID, id) == pytest.approx(value, abs=1e-6)


@pytest.mark.parametrize("id", ["stump", "disc", "grid:4", "finite-lines:1", "intervals:1"])
def test_the_exact_value_is_the_mean_of_erm_over_all_labelings(id):
    points = np.random.default_rng(1).integers(-3, 4, (5, 2)).astype(float)
    frame = (-3, 1), (0, 5)
    mistakes = [erm_gui.erm(points, y, id, frame=frame).mistakes for y in product([0, 1], repeat=5)]
    assert erm_gui.rademacher(points, id, frame=frame) == pytest.approx(
        1 - 2 * np.mean(mistakes) / 5
    )


def test_trials_agree_with_the_definition():
    points = np.column_stack([np.arange(14.0), np.zeros(14)])
    rays = np.where(np.arange(14) >= np.arange(15)[:, None], 1, -1)
    signs = np.array(list(product([-1, 1], repeat=14)))
    exact = (signs @ rays.T).max(axis=1).mean() / 14
    assert erm_gui.rademacher(points, "ray", trials=1000) == pytest.approx(exact, abs=0.025)


def test_lines_on_two_gaussians():
    plan = NoiseTrials(PRESETS["gaussians"].distribution(), class_named("halfplane"), 1, (10, 100))
    errors = np.vstack([plan.errors(batch) for batch in range(100)])
    assert complexity(errors) == pytest.approx([0.70, 0.26], abs=0.04)


def test_the_labels_owe_nothing_to_d():
    plan = NoiseTrials(PRESETS["imbalanced"].distribution(), class_named("stump"), 1, (10_000,))
    sample, fit = plan.fitted(0)
    assert sample.labels.mean() == pytest.approx(0.5, abs=0.015) and fit.training_error > 0.48
