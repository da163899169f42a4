from dataclasses import replace

import numpy as np
import pytest

from erm_gui.experiments.curves import ErrorCurves, Trials, next_size, run_trial
from erm_gui.experiments.draws import Draw, Edit, earlier_picks, fit
from erm_gui.experiments.truth import density_map, find_truth
from erm_gui.theory.bounds import BOUNDS
from erm_gui.theory.classes import class_named
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import PRESETS

GAUSSIANS = PRESETS["gaussians"].distribution()
LINES = Method.named("halfplane")
DRAW = Draw(GAUSSIANS, m=6, seed=7, index=3)


def test_edits_move_erase_and_add():
    edited = replace(DRAW, edits=(Edit(1, (9, 9), True), Edit(4, None), Edit(-1, (8, 8), False)))
    sample = edited.sample()
    assert edited.ids() == [0, 2, 3, 5, 1, -1]
    assert edited.size == len(sample) == 6
    assert sample.points.tolist() == [*DRAW.sample().points[[0, 2, 3, 5]].tolist(), [9, 9], [8, 8]]
    assert sample.labels[4:].tolist() == [True, False]


def test_earlier_picks_and_trials_are_the_seeds_own_draws():
    picks = [fit(replace(DRAW, index=index), LINES) for index in range(3)]
    assert earlier_picks(DRAW, LINES) == [pick.hypothesis for pick in picks]
    training, true, *_ = run_trial(Trials(GAUSSIANS, LINES, 7, (6, 50)), 2)[0]
    assert (training, true) == (picks[2].training_error, picks[2].hypothesis.true_error(GAUSSIANS))


def test_errors_close_in_on_h_star_within_the_bound():
    trials = Trials(GAUSSIANS, LINES, 0, (10, 100, 1000))
    curves = ErrorCurves.of(trials.sizes, [run_trial(trials, index) for index in range(40)])
    floors = find_truth(GAUSSIANS, class_named("halfplane")).floors
    assert (np.diff(curves.estimation(floors).mean(axis=0)) < 0).all()
    assert (curves.training.mean(axis=0) < floors.best_in_class).all()
    assert curves.gaps[:, -1].max() < BOUNDS["vc"].gamma(
        class_named("halfplane").capacity, 1000, 0.05
    )


def test_growing_and_shrinking_take_the_same_steps():
    sizes = [1]
    while sizes[-1] < 100_000:
        sizes.append(next_size(sizes[-1], 1))
    assert {5, 40, 100, 1000, 10_000, 100_000} <= set(sizes)
    assert [next_size(m, -1) for m in sizes] == [1, *sizes[:-1]]


def test_the_drawn_bayes_boundary_is_the_true_one():
    distribution = PRESETS["imbalanced"].distribution()
    (path,) = density_map(distribution, distribution.frame).bayes_boundary
    assert path[:, 0] == pytest.approx(np.log(9) / 2)
