import pickle

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from erm_gui.experiments.draws import Draw, fit
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.polynomial.curve import Features
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.distribution import table_distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import all_losses
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import Sample
from tests.theory.test_conformance import MOONS, draw

every_learner = pytest.mark.parametrize("learner", all_losses())


def train(learner, sample, frame, degree, regularization):
    method = Method.named(f"polynomial:{degree}", learner, regularization=regularization)
    return method.learn(sample, frame)


def test_the_losses():
    losses = {id: each.at(np.array([-1e4, 0, 1e4])).round() for id, each in all_losses().items()}
    assert losses["logistic"].tolist() == [14_427, 1, 0]
    assert losses["svm"].tolist() == [10_001, 1, 0]
    assert losses["perceptron"].tolist() == [10_000, 0, 0]


def test_outliers_mislead_the_surrogates_but_not_erm():
    outliers = PRESETS["outliers"].distribution()
    sample, frame = draw(outliers, 10_000), outliers.frame
    exact = class_named("halfplane").erm(sample, frame)
    assert exact.true_error(outliers) == pytest.approx(0.065, abs=0.002)
    for learner in ("logistic", "svm"):
        error = train(learner, sample, frame, 1, 0.01).true_error(outliers)
        assert error == pytest.approx(0.12, abs=0.015)


@every_learner
@pytest.mark.parametrize("degree", [1, 6])
@pytest.mark.parametrize("regularization", [1e-4, 100])
@pytest.mark.parametrize(
    ("points", "labels", "mistakes"),
    [
        ([], [], 0),
        ([(1, 1), (2, 0)], [1, 1], 0),
        ([(1, 1), (2, 0)], [0, 0], 0),
        ([(-1, 0), (-2, 1), (1, 0), (2, 1)], [0, 0, 1, 1], 0),
        ([(1, 1)] * 4, [0, 1, 0, 1], 2),
        ([(0, 0), (1e100, -1e100)], [0, 1], None),
    ],
)
def test_awkward_samples(learner, degree, regularization, points, labels, mistakes):
    sample = Sample(np.array(points, float).reshape(-1, 2), np.array(labels, bool))
    pick = train(learner, sample, DEFAULT_FRAME, degree, regularization)
    assert mistakes in (pick.wrong(sample).sum(), None)
    assert 0 <= pick.true_error(MOONS) <= 1
    assert all(np.isfinite(shape).all() for part in pick.drawing(DEFAULT_FRAME) for shape in part)
    assert pickle.loads(pickle.dumps(pick)) == pick


@every_learner
def test_neither_order_nor_units_matter(learner):
    sample, stretch, shift = draw(MOONS, 80), np.array([1e3, 1e-3]), np.array([5e4, -7])
    pick = train(learner, sample, MOONS.frame, 3, 0.01)
    assert pick == train(
        learner, Sample(sample.points[::-1], sample.labels[::-1]), MOONS.frame, 3, 0.01
    )
    moved = Sample(sample.points * stretch + shift, sample.labels)
    other = train(learner, moved, Box.bounding(MOONS.frame.corners * stretch + shift), 3, 0.01)
    assert other.scores(moved.points) == pytest.approx(pick.scores(sample.points), abs=0.01)


@pytest.mark.parametrize("degree", [1, 3])
def test_the_svm_is_what_linear_svc_reaches_with_patience(degree):
    sample = draw(MOONS, 200)
    features = Features(MOONS.frame, degree).at(sample.points)
    patient = LinearSVC(
        C=100, loss="hinge", fit_intercept=False, max_iter=10**7, tol=1e-6, random_state=0
    ).fit(features, sample.labels)
    assert patient.n_iter_ > 1_000
    scores = train("svm", sample, MOONS.frame, degree, 0.01).scores(sample.points)
    assert scores == pytest.approx(patient.decision_function(features), abs=0.02, rel=0.02)


@pytest.mark.parametrize("degree", [1, 3])
@pytest.mark.parametrize("regularization", [1, 100])
def test_a_strongly_regularized_svm_is_linear_svc(degree, regularization):
    sample = draw(MOONS, 200)
    features = Features(MOONS.frame, degree).at(sample.points)
    theirs = LinearSVC(
        C=1 / regularization, loss="hinge", fit_intercept=False, max_iter=10**7, tol=1e-8
    )
    theirs.set_params(random_state=0).fit(features, sample.labels)
    scores = train("svm", sample, MOONS.frame, degree, regularization).scores(sample.points)
    assert scores == pytest.approx(theirs.decision_function(features), abs=1e-3)


@pytest.mark.parametrize("degree", [1, 3, 6])
@pytest.mark.parametrize("regularization", [1e-4, 100])
@pytest.mark.parametrize("m", [8, 300])
def test_logistic_regression_is_scikit_learns(degree, regularization, m):
    sample = draw(MOONS, m)
    features = Features(MOONS.frame, degree).at(sample.points)
    theirs = LogisticRegression(fit_intercept=False, solver="newton-cholesky", tol=1e-12)
    theirs.fit(features, sample.labels, np.full(m, 1 / regularization))
    scores = train("logistic", sample, MOONS.frame, degree, regularization).scores(sample.points)
    assert scores == pytest.approx(theirs.decision_function(features), abs=1e-5, rel=1e-5)


@pytest.mark.parametrize(("seed", "wrong_rows"), [(26, 42), (48, 43), (54, 51)])
def test_rows_on_the_svms_boundary_keep_the_side_that_saved_files_show(seed, wrong_rows):
    columns, species = load_iris(return_X_y=True)
    iris = table_distribution(Sample(columns[:, :2], species == 1))
    pick = fit(Draw(iris, 40, seed, 0), Method.named("polynomial:1", "svm", regularization=0.1))
    assert pick.true_error == pytest.approx(wrong_rows / 150)
