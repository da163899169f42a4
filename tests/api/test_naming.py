import numpy as np
import pandas
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import erm_gui
from erm_gui.api.pictures import scene_of

CANCER = load_breast_cancer(as_frame=True)
RADIUS, TEXTURE = "mean radius", "mean texture"
X, y = CANCER.data[[RADIUS, TEXTURE]], 1 - CANCER.target
D = erm_gui.distribution((X, y))
MODELS = [
    LogisticRegression(),
    make_pipeline(StandardScaler(), LogisticRegression()),
    erm_gui.ERMClassifier("ray"),
]


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("columns", [[RADIUS, TEXTURE], [TEXTURE, RADIUS], [TEXTURE], [RADIUS]])
def test_a_model_gets_its_columns_by_name(model, columns):
    error = 1 - model.fit(X[columns], y).score(X[columns], y)
    assert D.true_error(model) == D.true_error(model.predict) == pytest.approx(error)
    assert erm_gui.distribution(D, label_noise=0.1).true_error(model) == pytest.approx(
        0.1 + 0.8 * error
    )


@pytest.mark.parametrize(("columns", "id"), [([TEXTURE, RADIUS], "halfplane"), (TEXTURE, "ray")])
def test_so_does_erms_pick(columns, id):
    h = erm_gui.erm(X[columns], y, id)
    assert D.true_error(h) == h.mistakes / len(y)
    assert (h.predict(X) != y).sum() == (h.predict(CANCER.data) != y).sum() == h.mistakes


def test_and_the_best_and_the_pictures():
    best, swapped = D.best("stump"), X[[TEXTURE, RADIUS]]
    assert best.predict(swapped).tolist() == best.predict(X.to_numpy()).tolist()
    model = LogisticRegression().fit(swapped, y)
    for source, points in (D, swapped), (D, X), (None, X):
        assert "62 of 569 points wrong" in repr(erm_gui.plot(source, points, y, model))
    assert scene_of(D, swapped, y) == scene_of(D, X, y)


def test_other_columns_are_refused():
    others = CANCER.data[[RADIUS, "mean area"]]
    for model in LogisticRegression().fit(others, y), erm_gui.erm(others, y, "stump"):
        with pytest.raises(ValueError, match=r"mean area.*mean texture.*by name"):
            D.true_error(model)
    with pytest.raises(ValueError, match="by name"):
        D.best("stump").predict(others)


def test_a_mixtures_columns_are_x1_and_x2():
    moons = erm_gui.distribution("moons")
    points, labels = moons.sample(50)
    named = pandas.DataFrame(points, columns=["x1", "x2"])
    plain, swapped = (
        LogisticRegression().fit(each, labels) for each in (points, named[["x2", "x1"]])
    )
    assert moons.true_error(swapped) == pytest.approx(moons.true_error(plain))


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("labels", [("benign", "malignant"), ("other", "ill"), (1, 2), (-1, 0)])
def test_a_classifier_may_have_the_tables_labels_or_the_usual_ones(model, labels):
    own = np.array(labels)[y]
    table = erm_gui.distribution((X, own))
    assert table.sample(50)[1].tolist() == D.sample(50)[1].tolist()
    assert f"1 stands for {labels[1]!r}" in repr(table)
    for answers in own, y, 2 * y - 1:
        error = 1 - model.fit(X, answers).score(X, answers)
        assert table.true_error(model) == pytest.approx(error)
        rule = np.where(X[RADIUS] > 15, answers[0], answers[19])
        pair = np.array([answers[19], answers[0]])
        assert table.true_error(lambda P, pair=pair: pair[1 * (P[:, 0] > 15)]) == np.mean(
            rule != answers
        )


def test_minus_one_and_one_on_a_mixture():
    moons = erm_gui.distribution("moons")
    points, labels = moons.sample(50)
    exact = moons.true_error(erm_gui.erm(points, labels, "halfplane"))
    assert moons.true_error(erm_gui.ERMClassifier().fit(points, 2 * labels - 1)) == exact
    assert moons.true_error(lambda P: np.sign(P[:, 0])) == moons.true_error(lambda P: P[:, 0] > 0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: D.true_error(LogisticRegression().fit(X, y + 1)), "fitted on 2; labels must"),
        (lambda: erm_gui.distribution((X, y + 1)).true_error(lambda P: P[:, 0] * 0 + 1), "only 1"),
        (lambda: erm_gui.distribution(([1, 2, 3], ["a", "b", "c"])), "y holds 'a'"),
        (lambda: erm_gui.distribution(([1, 2], ["a", None])), "y holds"),
        (lambda: erm_gui.distribution(([1, 2], [1, np.nan])), "y holds nan"),
        (lambda: erm_gui.distribution(([1, 2], pandas.array([1, None]))), "y holds"),
        (lambda: erm_gui.distribution((CANCER.data, y)), r"shape \(m, 2\)"),
        (lambda: erm_gui.distribution(([], [])), "empty"),
    ],
)
def test_bad_labels_are_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
