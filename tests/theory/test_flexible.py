import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from erm_gui.errors import InputError
from erm_gui.experiments.draws import Draw
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.distribution import table_distribution
from erm_gui.theory.learners import models, network
from erm_gui.theory.learners.flexible import FLEXIBLE
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import Sample
from erm_gui.theory.sobol import QUICK
from tests.sweeps import crossed

MOONS = PRESETS["moons"].distribution()
SAMPLE = Draw(MOONS, 40, 1, 0).sample()
PROBES = Draw(MOONS, 300, 2, 0).sample().points
every_learner = pytest.mark.parametrize("name", FLEXIBLE)


def learned(id, sample=SAMPLE, frame=MOONS.frame):
    return Method.named(None, id).learn(sample, frame)


def most_complex(name):
    return f"{name}:{FLEXIBLE[name].settings[0].choices[-1]}"


@pytest.mark.parametrize(("name", "preset"), crossed(FLEXIBLE, PRESETS))
def test_each_learns_something_on_every_distribution(name, preset):
    distribution = PRESETS[preset].distribution()
    pick = learned(most_complex(name), Draw(distribution, 60, 1, 0).sample(), distribution.frame)
    assert 0 <= pick.estimate(distribution, QUICK).error < 0.5


@every_learner
@pytest.mark.parametrize(
    ("points", "labels", "mistakes"),
    [
        ([], [], {0}),
        ([(1, 1)], [1], {0}),
        ([(1, 1), (2, 0)], [0, 0], {0}),
        ([(1, 1)] * 4, [0, 1, 0, 1], {2}),
        ([(1, 1)] * 5 + [(-1, 0)] * 5, [1] * 5 + [0] * 5, {0}),
        ([(0, 0), (1e100, -1e100)], [0, 1], {0, 1}),
    ],
)
def test_awkward_samples(name, points, labels, mistakes):
    sample = Sample(np.array(points, float).reshape(-1, 2), np.array(labels, bool))
    assert learned(name, sample, DEFAULT_FRAME).wrong(sample).sum() in mistakes


@every_learner
def test_the_most_complex_fits_every_point(name):
    assert not learned(most_complex(name)).wrong(SAMPLE).any()


@every_learner
def test_neither_order_nor_a_tables_units_matter(name):
    stretch = np.array([1024, 1 / 1024])
    answers = []
    for sample, units in ((SAMPLE, 1), (SAMPLE.at(np.arange(40)[::-1]), stretch)):
        table = table_distribution(Sample(sample.points * units, sample.labels))
        answers.append(learned(name, table.rows, table.frame).contains(PROBES * units))
    assert (answers[0] == answers[1]).all()


def test_neighbors_vote_by_the_planes_own_distance():
    nearest = np.linalg.norm(PROBES[:, None] - SAMPLE.points, axis=-1).argsort()
    for k in (1, 7, 1000):
        votes = SAMPLE.labels[nearest[:, :k]].mean(axis=1) > 0.5
        assert (learned(f"knn:{k}").contains(PROBES) == votes).all()


@pytest.mark.parametrize("sharpness", [0.001, 1, 100])
def test_the_kernel_svm_answers_as_scikit_learns_does(sharpness):
    theirs = SVC(C=models.SVM_C, gamma=sharpness).fit(SAMPLE.points, SAMPLE.labels)
    ours = models.kernel_svm(SAMPLE.points, SAMPLE.labels, sharpness)
    assert (ours.contains(PROBES) == theirs.predict(PROBES)).all()


@pytest.mark.parametrize("size", [1, 4, 15])
def test_neighbors_and_trees_settle_ties_as_scikit_learns_do(size):
    sample = Draw(MOONS, 200, 1, 0).sample()
    points, probes = sample.points.round(), (2 * PROBES).round() / 2
    for train, theirs in (
        (models.nearest_neighbors, KNeighborsClassifier(size, algorithm="kd_tree")),
        (models.decision_tree, DecisionTreeClassifier(max_depth=size, random_state=0)),
    ):
        answers = theirs.fit(points, sample.labels).predict(probes)
        assert (train(points, sample.labels, size).contains(probes) == answers).all()


@pytest.mark.parametrize("count", [1, 3, 7])
def test_neighbors_settle_ties_between_distinct_points_as_scikit_learns_do(count):
    steps = np.random.default_rng(0).permutation(200)
    points, labels = np.column_stack([steps, 2.0 * steps]), steps * steps % 7 < 2
    theirs = KNeighborsClassifier(count, algorithm="kd_tree").fit(points, labels)
    ours, halfway = models.nearest_neighbors(points, labels, count), points + np.array([0.5, 1])
    assert (ours.contains(halfway) == theirs.predict(halfway)).all()


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("units", [1, 8, 64])
def test_the_network_is_scikit_learns(units):
    theirs = MLPClassifier((units,), solver="lbfgs", alpha=0.01, max_iter=300, random_state=0)
    theirs.fit(SAMPLE.points, SAMPLE.labels)
    ours = network.trained_network(SAMPLE.points, SAMPLE.labels, units)
    assert (ours.contains(PROBES) == theirs.predict(PROBES)).all()
    assert ours.stopped_early == (theirs.n_iter_ == 300)


def test_one_neighbor_never_reaches_g():
    gaussians = PRESETS["gaussians"].distribution()
    pick = learned("knn:1", Draw(gaussians, 50_000, 1, 0).sample(), gaussians.frame)
    assert pick.true_error(gaussians) == pytest.approx(0.2248, abs=0.004)


@pytest.mark.parametrize(
    ("name", "limit"), [("network", (network, "STEPS")), ("rbf-svm", (models, "SVM_STEPS"))]
)
def test_a_fit_that_stops_early_says_so_without_a_warning(name, limit, monkeypatch):
    assert not learned(f"{name}:1").stopped_early
    monkeypatch.setattr(*limit, 2)
    assert learned(f"{name}:1").stopped_early


@pytest.mark.parametrize(
    ("id", "cause"),
    [
        ("knn:0", "K must be between 1 and"),
        ("tree:2.5", "DEPTH must be a whole number"),
        ("rbf-svm:nan", "G must be between"),
        ("svm:3", "takes no setting"),
        ("forest:3", "knn:K, tree:DEPTH, rbf-svm:G, network:UNITS, random-features:N"),
        ("logistic", "needs a class"),
    ],
)
def test_a_bad_id_is_explained(id, cause):
    with pytest.raises(InputError, match=cause):
        Method.named(None, id)
