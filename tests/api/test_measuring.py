import pickle
import subprocess
import sys
from itertools import product, repeat

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import ExtraTreeClassifier

import erm_gui
from erm_gui.api import measuring

NINE = list(product(range(3), repeat=2))


@pytest.mark.parametrize(
    ("method", "keywords", "flags"),
    [
        ("stump", {}, ["--class", "stump"]),
        ("knn:3", {}, ["--learner", "knn:3"]),
        ("halfplane", {"learner": "svm"}, ["--class", "halfplane", "--learner", "svm"]),
    ],
)
def test_curves_are_the_commands(printed, method, keywords, flags):
    result = erm_gui.curves("square", method, m=[5, 20], trials=3, seed=4, **keywords)
    settings = "--m", "5,20", "--trials", 3, "--seed", 4
    assert result == printed("curves", "--distribution", "square", *flags, *settings)
    assert "over 3 trials" in str(pickle.loads(pickle.dumps(result)))


def test_an_estimator_and_a_function_run_through_curves():
    D = erm_gui.distribution("gaussians")

    def true_error(method):
        return erm_gui.curves(D, method, m=30, trials=3)["rows"][0]["true_error"]

    by_hand = [KNeighborsClassifier(3).fit(*D.sample(30, 1, number)) for number in (1, 2, 3)]
    wanted = np.mean(list(map(D.true_error, by_hand)))
    assert true_error(KNeighborsClassifier(3)) == pytest.approx(wanted, abs=0.005)
    assert true_error(lambda X, y: lambda P: P[:, 0] > 0) == pytest.approx(0.158655, abs=0.002)
    assert true_error(erm_gui.ERMClassifier("stump")) == true_error("stump")
    assert true_error(ExtraTreeClassifier()) == true_error(ExtraTreeClassifier())


def test_a_script_needs_no_main_guard(tmp_path):
    learner = "lambda X, y: lambda P: P[:, 0] > 0"
    (script := tmp_path / "homework.py").write_text(
        "import unittest.mock, erm_gui\n"
        "unittest.mock.patch('erm_gui.jobs.waiting.WORTH_WORKERS', 0).start()\n"  # all is long
        f"print(erm_gui.curves('square', {learner}, m=20, trials=80)['rows'][0]['true_error'])"
    )
    assert float(subprocess.check_output([sys.executable, script])) < 1e-9


def test_shatter_and_bound_are_the_commands(printed):
    square = erm_gui.shatter([(0, 0), (1, 0), (1, 1), (0, 1)], "halfplane")
    assert square == printed("shatter", "--points", "0,0 1,0 1,1 0,1", "--class", "halfplane")
    assert erm_gui.shatter([1, 2, 3, 4], "sine")["realizable"] == 12
    wanted = printed("bound", "--kind", "finite", "--k", "2**100000", "--m", 10**6)
    assert erm_gui.bound("finite", k=2**100_000, m=1e6) == wanted
    assert erm_gui.bound("realizable", k=3**50, gamma=0.1, delta=0.1)["m"] == 573
    assert erm_gui.bound("rectangle", gamma=0.1)["m"] == 176
    assert erm_gui.bound("realizable-vc", vc=3, gamma=0.1)["m"] == 1899
    assert erm_gui.bound("bits", params=np.int64(3), gamma=0.1)["m"] == 6839


def test_own_classifiers_shatter_points_of_any_dimension():
    parities = [lambda X, w=w: X @ w % 2 for w in product([0, 1], repeat=3)]
    assert erm_gui.shatter(np.eye(3), parities)["shattered"]
    dependent = erm_gui.shatter([[1, 0, 0], [0, 1, 0], [1, 1, 0]], parities)
    assert dependent["impossible"] == [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 1]]
    ends = product([-2, -0.5], [0.5, 2], repeat=3)
    boxes = (lambda X, e=e: ((e[::2] < X) & (e[1::2] > X)).all(axis=1) for e in ends)
    assert erm_gui.shatter(np.vstack([np.eye(3), -np.eye(3)]), boxes)["shattered"]
    assert erm_gui.shatter([1, 2], [lambda x, t=t: x > t for t in range(3)])["realizable"] == 3


def test_rademacher():
    assert erm_gui.rademacher(NINE, "halfplane") == 0.6953125
    assert erm_gui.rademacher([1, 2, 3, 4], "intervals:2") == 1
    X, _ = erm_gui.distribution("gaussians").sample(100)
    assert erm_gui.rademacher(X, "halfplane", trials=40) == pytest.approx(0.26, abs=0.04)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: erm_gui.curves("moons", "line"), "unknown class 'line'"),
        (lambda: erm_gui.curves("moons", "svm"), "needs a class"),
        (lambda: erm_gui.curves("moons", "knn:3", learner="svm"), "needs a class id"),
        (lambda: erm_gui.curves("moons", KNeighborsClassifier), "an estimator such as"),
        (lambda: erm_gui.curves("moons", lambda X, y: None), "not None"),
        (lambda: erm_gui.curves("moons", "disc", m=[10**6]), "m must be between"),
        (lambda: erm_gui.curves("moons", "disc", m=[]), "number of sizes in m"),
        (lambda: erm_gui.curves("moons", "disc", m="10,100"), "m must be a number"),
        (lambda: erm_gui.curves("moons", "disc", delta=2), "^delta must be between"),
        (lambda: erm_gui.shatter(range(17), "ray"), "between 1 and 16"),
        (lambda: erm_gui.shatter(np.eye(3), "disc"), r"shape \(m, 2\)"),
        (lambda: erm_gui.shatter([1], abs), "list of classifiers"),
        (lambda: erm_gui.shatter([np.nan], []), "finite"),
        (lambda: erm_gui.shatter([1], repeat(abs)), "at most 50 classifiers"),
        (lambda: erm_gui.bound("finite", m=5), "^kind finite needs k"),
        (lambda: erm_gui.bound("finite", k=2.5, m=5), "k must be a whole number"),
        (lambda: erm_gui.bound("finite", k=True, m=5), "k must be a whole number"),
        (lambda: erm_gui.bound("vc", vc=3), "either m or gamma"),
        (lambda: erm_gui.rademacher(range(13), "convex"), "between 1 and 12"),
    ],
)
def test_bad_input_is_named(call, cause, monkeypatch):
    monkeypatch.setattr(measuring, "MOST_CLASSIFIERS", 50)
    with pytest.raises(ValueError, match=cause):
        call()
