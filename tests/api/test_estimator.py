import pickle

import numpy as np
import pandas
import pytest
from matplotlib.figure import Figure
from sklearn.base import clone
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import erm_gui
from erm_gui import ERMClassifier

POINTS, ONES = erm_gui.distribution("ring").sample(90)
X, y = pandas.DataFrame(POINTS, columns=["a", "b"]), np.where(ONES, "cat", "dog")


def test_it_fits_in_with_scikit_learn():
    pipeline = make_pipeline(StandardScaler(), ERMClassifier())
    grid = {"ermclassifier__class_id": ["halfplane", "disc", "centered-ring"]}
    search = GridSearchCV(pipeline, grid, cv=3).fit(X, y)
    assert search.best_params_["ermclassifier__class_id"] == "centered-ring"
    assert cross_val_score(clone(search.best_estimator_), X, y, cv=3).mean() == search.best_score_
    copy = pickle.loads(pickle.dumps(search.best_estimator_))
    assert copy.predict(X).tolist() == search.predict(X).tolist()
    display = DecisionBoundaryDisplay.from_estimator(copy, X, ax=Figure().subplots())
    assert np.unique(display.response).tolist() == [0, 1]


def test_any_two_labels_one_label_and_one_dimension():
    fitted = ERMClassifier("stump").fit(X, y)
    assert (fitted.predict(X) != y).sum() == erm_gui.erm(POINTS, ONES, "stump").mistakes
    assert ERMClassifier().fit(POINTS[:3], [7, 7, 7]).predict([[-50, 9], [50, 0]]).tolist() == [
        7,
        7,
    ]
    assert ERMClassifier("ray").fit([1, 2, 3], [-1, -1, 1]).predict([0, 9]).tolist() == [-1, 1]


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_scikit_learns_own_checks_pass_wherever_there_are_two_features():
    results = check_estimator(ERMClassifier(), on_fail=None)
    for result in results:
        if result["status"] == "failed":
            error = result["exception"]
            assert "takes two features" in f"{error} {error.__cause__}", result["check_name"]
    assert sum(result["status"] == "passed" for result in results) > 25
