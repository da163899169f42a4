import subprocess
import sys

import numpy as np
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
    assert erm_gui.erm(X, y, "grid:4").mistakes == 1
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
