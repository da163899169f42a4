import json
from math import erf, sqrt

import numpy as np
import pandas
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

import erm_gui
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.theory.presets import PRESETS
from erm_gui.topics.learn.results import LearnResults

GAUSSIANS = erm_gui.distribution("gaussians")
KNOBS = {
    "moons": "spread",
    "gaussians": "separation, spread",
    "unequal": "separation, spread",
    "xor": "separation, spread",
    "ring": "radius, spread",
    "square": "gap",
    "checkerboard": "squares",
    "stripes": "stripes",
    "imbalanced": "separation, share",
    "outliers": "share, spread",
}


def threshold_error(t):
    """Of x₁ > t on unit Gaussians at (±1, 0)."""
    return (2 + erf((t - 1) / sqrt(2)) - erf((t + 1) / sqrt(2))) / 4


def test_the_numbers_are_the_windows():
    scene = Scene().with_source(Source("moons", (0.4,), 0.1))
    results = LearnResults(scene.with_experiment(m=100, seed=2, draw_index=11), Jobs())
    D = erm_gui.distribution("moons", label_noise=0.1, spread=0.4)
    X, y = D.sample(100, seed=2, number=12)
    assert (X.tolist(), y.tolist()) == (
        results.drawn_sample.points.tolist(),
        results.drawn_sample.labels.tolist(),
    )
    errors = (
        D.bayes_error,
        *map(D.true_error, (D.best("halfplane"), erm_gui.erm(X, y, "halfplane"))),
    )
    assert errors == pytest.approx((*results.floors[:2], results.true_error), abs=1e-12)
    assert repr(D) == "<distribution: moons, spread 0.4, label noise 0.1>"


def test_any_classifier_is_scored():
    assert GAUSSIANS.bayes_error == pytest.approx(threshold_error(0), abs=1e-6)
    assert GAUSSIANS.true_error(lambda X: X[:, 0] > 0.7) == pytest.approx(
        threshold_error(0.7), abs=3e-4
    )
    X, y = GAUSSIANS.sample(50)
    stump = DecisionTreeClassifier(max_depth=1).fit(X[:, :1], y)
    wanted = threshold_error(stump.tree_.threshold[0])
    assert GAUSSIANS.true_error(stump) == pytest.approx(wanted, abs=3e-4)
    named = LogisticRegression().fit(pandas.DataFrame(X, columns=["a", "b"]), y)
    assert GAUSSIANS.true_error(named) == GAUSSIANS.true_error(LogisticRegression().fit(X, y))


@pytest.mark.parametrize(
    ("classifier", "cause"),
    [
        (lambda X: X > 0, r"shape \(2048, 2\)"),
        (lambda X: 1, r"shape \(\)"),
        (lambda X: 2 * (X[:, 0] > 0), "returned 2; labels must be 0 or 1"),
        (lambda X: np.sign(X[:, 0].round()), "labels must be 0 or 1, or −1 or"),
        (lambda X: ["yes"] * len(X), "returned 'yes'"),
        (lambda X: [None] * len(X), "returned None"),
        (LogisticRegression(), "not fitted"),
        (LogisticRegression, "an object with `predict`"),
        ("halfplane", "an object with `predict`"),
    ],
)
def test_a_bad_classifier_is_named(classifier, cause):
    with pytest.raises(ValueError, match=cause):
        GAUSSIANS.true_error(classifier)


def test_a_dict_a_file_and_a_pair(tmp_path):
    boxes = [{"label": 0, "box": [[0, 2], [0, 1]]}, {"label": 1, "box": [[1, 3], [0, 1]]}]
    (path := tmp_path / "d.json").write_text(json.dumps({"components": boxes}))
    boxes[0]["box"] = np.array(boxes[0]["box"])
    for source in (path, str(path), {"components": boxes}):
        assert erm_gui.distribution(source).bayes_error == pytest.approx(0.25)
    table = erm_gui.distribution(([1, 2, 3, 4], [0, 1, 0, 1]), label_noise=0.1)
    assert table.true_error(table.best("ray")) == pytest.approx(0.1 + 0.8 * 0.25)
    assert not GAUSSIANS.best("polynomial:1").is_exact


@pytest.mark.parametrize("name", PRESETS)
def test_the_names_of_the_knobs_stay(name):
    with pytest.raises(ValueError, match=f"it takes: {KNOBS[name]}, label_noise"):
        erm_gui.distribution(name, size=1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: erm_gui.distribution("moon"), "unknown distribution 'moon'"),
        (lambda: erm_gui.distribution("moons", spread=9), "spread must be between"),
        (lambda: erm_gui.distribution("moons", spread="1"), "spread must be a number"),
        (lambda: erm_gui.distribution("stripes", stripes=2.5), "whole number"),
        (lambda: erm_gui.distribution("moons", label_noise=0.6), "label_noise must be between"),
        (lambda: erm_gui.distribution({"components": []}), "at least one"),
        (lambda: erm_gui.distribution({"components": object()}), "not a distribution"),
        (lambda: erm_gui.distribution(([[0, 0]], [2])), "0 or 1"),
        (lambda: erm_gui.distribution(3), "a pair"),
        (lambda: GAUSSIANS.sample(10**12), "1,000,000"),
        (lambda: GAUSSIANS.sample(5, seed=None), "seed must be a number"),
        (lambda: GAUSSIANS.sample(5, number=0), "number must be between 1"),
        (lambda: GAUSSIANS.best("sine"), "no search"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
