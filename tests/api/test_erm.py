import subprocess
import sys

import numpy as np
import pandas
import pytest

import erm_gui


def test_lists_in_and_labels_out():
    h = erm_gui.erm([[0, 0], [1, 0], [5, 5]], [0, 0, 1], "halfplane", frame=((0, 5), (0, 5)))
    assert (h.mistakes, type(h.mistakes)) == (0, int)
    assert h.predict([[-1, -1], [9, 9]]).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([[0, 0], [1, np.nan]], [0, 1], r"X\[1, 1\] is NaN"),
        ([[np.inf, 0]], [0], "finite"),
        ([[0, 0], [1, 1]], [0], "2 points, 1 labels"),
        ([[0, 0, 0]], [0], r"shape \(m, 2\)"),
        ([[0, 0], [1]], [0, 1], "X must be an array"),
        ([[0, 1j]], [0], "complex"),
        ([[0, 0]], [-1], "0 or 1"),
        ([], [], "empty"),
        (np.zeros((100_001, 2)), np.zeros(100_001), "100,000"),
    ],
)
def test_bad_samples_are_named(X, y, cause):
    with pytest.raises(ValueError, match=cause):
        erm_gui.erm(X, y, "halfplane")


def test_a_finite_class_is_laid_out_on_the_frame():
    X, y = [[10, 10], [10, 30]], [0, 1]
    assert erm_gui.erm(X, y, "grid:4", frame=((-4, 4), (-4, 4))).mistakes == 1
    assert erm_gui.erm(X, y, "grid:4", frame=((0, 40), (0, 40))).mistakes == 0


def test_a_class_without_erm_names_its_learners():
    with pytest.raises(ValueError, match="logistic, svm, perceptron"):
        erm_gui.erm([[0, 0]], [0], "polynomial:3")


def test_bad_class_and_frame_are_named():
    with pytest.raises(ValueError, match=r"unknown class 'line'.*halfplane"):
        erm_gui.erm([[0, 0]], [0], "line")
    with pytest.raises(ValueError, match="frame"):
        erm_gui.erm([[0, 0]], [0], "halfplane", frame=((1, 0), (0, 1)))


def test_the_package_and_its_command_line_import_no_qt():
    code = "import sys, erm_gui.cli; print({'PySide6', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_front_door_is_light_and_complete():
    code = (
        "import sys, erm_gui; print(len([m for m in sys.modules if m.startswith('erm_gui')]));"
        "[getattr(erm_gui, name) for name in erm_gui.__all__ if name != 'ERMClassifier'];"
        "print({'PySide6', 'scipy', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "1",
        "set()",
    ]
    assert all(getattr(erm_gui, name).__doc__ for name in erm_gui.__all__)


def test_the_rule_is_that_of_the_command(tmp_path, printed):
    X, y = erm_gui.distribution("xor").sample(60)
    frame = pandas.DataFrame({"height": X[:, 0], "width": X[:, 1], "label": y})
    frame.to_csv(tmp_path / "t.csv", index=False)
    h = erm_gui.erm(frame[["height", "width"]], frame["label"], "rectangle")
    assert h.rule == printed("fit", tmp_path / "t.csv", "--class", "rectangle")["hypothesis"]
    assert f"{h.mistakes} mistakes on 60 points" in repr(h)


def test_a_class_on_a_line_takes_one_dimension():
    h = erm_gui.erm([1, 2, 3, 4], [0, 1, 1, 0], "intervals:1")
    assert h.predict([0, 2.5]).tolist() == h.predict([[0], [2.5]]).tolist() == [0, 1]
    assert h.predict([[2.5, 99]]).tolist() == [1]
    with pytest.raises(ValueError, match=r"shape \(m, 2\)"):
        erm_gui.erm([1, 2], [0, 1], "halfplane")
