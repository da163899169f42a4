from itertools import product
from math import sqrt

import numpy as np
import pytest

from erm_gui.experiments.lunch import BOARD, CellProblem, measured_errors
from erm_gui.theory.bounds import finite_gamma
from erm_gui.theory.classes.grid import Grid
from erm_gui.theory.no_free_lunch import hard_bias, least_error


def best_of_all_learners(cells, m, bias):
    """For every sample, the best of all answers under the posterior. It knows nothing of votes."""
    truths = np.array(list(product([0, 1], repeat=cells)))
    losses = 2 * bias * (truths[:, None] != truths).mean(axis=2)
    total = 0
    for sample in product(product(range(cells), [0, 1]), repeat=m):
        places, labels = np.transpose(sample)
        chances = np.where(truths[:, places] == labels, 0.5 + bias, 0.5 - bias) / cells
        total += (losses @ chances.prod(axis=1)).min() / len(truths)
    return total


@pytest.mark.parametrize("case", [(2, 4, 0.2), (3, 3, 0.5), (3, 4, 0.1), (4, 1, 0.3)])
def test_no_learner_does_better(case):
    assert least_error(*case) == pytest.approx(best_of_all_learners(*case))


def test_known_values():
    assert least_error(16, 1000, 0.05) == pytest.approx(0.021473, abs=1e-6)
    assert least_error(64, 32, 0.5) == pytest.approx(0.302071, abs=1e-6)


@pytest.mark.parametrize("cells", [4, 64, 1024])
def test_without_noise_only_unseen_cells_count(cells):
    for m in (1, cells // 2, 5 * cells):
        assert least_error(cells, m, 0.5) == pytest.approx((1 - 1 / cells) ** m / 2)
    assert least_error(cells, cells // 2, 0.5) >= 0.25


@pytest.mark.parametrize(("cells", "m"), [(32, 1000), (64, 10_000), (1024, 10_000)])
def test_the_bound_is_loose_by_a_constant_on_the_hardest_noise(cells, m):
    least = least_error(cells, m, hard_bias(cells, m))
    assert least == pytest.approx(0.17 * sqrt(cells / m), rel=0.02)
    assert 6.8 < 2 * finite_gamma(cells, m, 0.05) / least < 8
    assert max(least_error(cells, m, b) for b in np.linspace(0.005, 0.5, 100)) < 1.01 * least


def test_erm_reaches_the_least_error():
    problems = CellProblem(64, 32, False), CellProblem(8, 200, True), CellProblem(32, 40, True)
    errors = np.vstack([measured_errors((problems, 1), batch) for batch in range(120)])
    misses = errors.mean(axis=0) - [each.least_error() for each in problems]
    assert (np.abs(misses) < 3 * errors.std(axis=0) / sqrt(len(errors))).all()


def test_more_points_only_uncover_the_same_truth():
    few, more = (CellProblem(32, m, False).run(1, 0) for m in (10, 40))
    assert (few.truth == more.truth).all() and (few.sample.points == more.sample.points[:10]).all()
    seen = {*Grid(BOARD, 32).cell_of(few.sample.points)}
    assert {*np.flatnonzero(~few.unseen)} == seen
    assert (few.wrong == (few.unseen & few.truth)).all()
