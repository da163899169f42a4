import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer

import erm_gui

FINITE = "grid:64", "finite-lines:256"
CANCER = load_breast_cancer(as_frame=True)
X, y = CANCER.data.iloc[:, :2], 1 - CANCER.target


@pytest.mark.parametrize("id", FINITE)
def test_a_finite_class_without_a_frame_says_what_to_pass(id):
    with pytest.raises(ValueError, match=r"pass frame=D\.frame"):
        erm_gui.erm(X, y, id)
    with pytest.raises(ValueError, match=r"pass frame=D\.frame"):
        erm_gui.rademacher(X[:5], id)


def test_unscaled_columns_get_the_mistakes_of_the_command(tmp_path, printed):
    X.assign(label=y).to_csv(tmp_path / "t.csv", index=False)
    D = erm_gui.distribution((X, y))
    assert D.frame == ((6.981, 28.11), (9.71, 39.28))
    assert printed("fit", tmp_path / "t.csv", "--class", "grid:64")["mistakes"] == 52
    assert erm_gui.erm(X, y, "grid:64", frame=D.frame).mistakes == 52
    assert (erm_gui.ERMClassifier("grid:64").fit(X, y).predict(X) != y).sum() == 52


@pytest.mark.parametrize("id", FINITE)
def test_on_the_frame_of_d_no_pick_beats_the_best(id):
    D = erm_gui.distribution("moons")
    error = D.true_error(erm_gui.erm(*D.sample(5000), id, frame=D.frame))
    assert error >= D.true_error(D.best(id)) - 1e-12
    assert error == erm_gui.curves(D, id, m=5000, trials=1)["rows"][0]["true_error"]


def test_the_complexity_is_measured_on_the_frame():
    corners, frame = np.array([[10, 10], [10, 30], [30, 10], [30, 30]]), ((0, 40), (0, 40))
    assert erm_gui.rademacher(corners, "grid:4", frame=frame) == 1
    # Four fair flips in a cell: the mean size of their sum is 1.5.
    sampled = erm_gui.rademacher(corners.repeat(4, axis=0), "grid:4", frame=frame, trials=2000)
    assert sampled == pytest.approx(1.5 / 4, abs=0.015)
