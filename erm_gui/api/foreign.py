"""A caller's own classifiers and learners, made into hypotheses and learners of the program."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.api.classifiers import Member
from erm_gui.api.inputs import described
from erm_gui.errors import InputError
from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.black_box import BlackBox
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import models
from erm_gui.theory.learners.protocol import Learner, Tuning
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample


class Predictor(Protocol):
    def predict(self, X: Any, /) -> ArrayLike: ...


class Estimator(Protocol):
    def fit(self, X: Any, y: Any, /) -> object: ...


Classifier = Predictor | Callable[[Floats], ArrayLike]
Training = Estimator | Callable[[Floats, Ints], Classifier]


def answers(classifier: object, points: Floats) -> Bools:
    """What it says at each point, which must be 0 or 1."""
    said = np.asarray(_predict_of(classifier)(points.copy()))
    if said.shape != (len(points),):
        raise InputError(
            f"the classifier returned shape {said.shape} for {len(points):,} points; "
            f"it must return one label for each, in shape {(len(points),)}"
        )
    strays = said[(said != 0) & (said != 1)]
    if len(strays):
        raise InputError(
            f"the classifier returned {described(strays.tolist()[0])}; labels must be 0 or 1"
        )
    return np.asarray(said == 1)


def as_hypothesis(classifier: object) -> Hypothesis:
    """Our own keep their exact integrals and outlines."""
    fit = getattr(classifier, "pick_", None)  # an ERMClassifier
    if isinstance(fit, Member) and list(getattr(classifier, "classes_", ())) == [0, 1]:
        classifier = fit
    if isinstance(classifier, Member):
        return classifier._hypothesis
    _predict_of(classifier)
    return BlackBox(partial(answers, classifier))


def _predict_of(classifier: Any) -> Callable[[Floats], ArrayLike]:
    if isinstance(classifier, type) or not (callable(classifier) or hasattr(classifier, "predict")):
        raise InputError(
            "a classifier must be a function of the points, or an object with `predict`, "
            f"not {described(classifier)}"
        )
    return partial(_as_fitted, classifier) if hasattr(classifier, "predict") else classifier


def _as_fitted(estimator: Any, points: Floats) -> ArrayLike:
    """scikit-learn wants the columns that it was fitted on."""
    if getattr(estimator, "n_features_in_", None) == 1:
        points = points.reshape(len(points), -1)[:, :1]
    names, pandas = getattr(estimator, "feature_names_in_", ()), sys.modules.get("pandas")
    if pandas and points.shape[1:] == (len(names),):
        return estimator.predict(pandas.DataFrame(points, columns=names))
    return estimator.predict(points)


@dataclass(frozen=True, eq=False)
class OwnLearner(Learner):
    title: str
    train: Callable[[Floats, Ints], object]
    needs_class = False

    @classmethod
    def of(cls, training: Any, seed: int) -> "OwnLearner":
        if isinstance(training, type) or not (callable(training) or hasattr(training, "fit")):
            raise InputError(
                "a learner must be an id, an estimator such as KNeighborsClassifier(), or a "
                f"function from X and y to a classifier, not {described(training)}"
            )
        if hasattr(training, "fit"):
            return cls(type(training).__name__, partial(_fitted_copy, training, seed))
        return cls(getattr(training, "__name__", "learner").strip("<>"), training)

    def learn(
        self, sample: Sample, frame: Box, hypotheses: HypothesisClass, tuning: Tuning
    ) -> Hypothesis:
        """Most learners refuse a sample of one label, so that gets the constant answer."""
        if sample.labels.all() or not sample.labels.any():
            return BlackBox(partial(models.constant, bool(sample.labels.any())))
        return as_hypothesis(self.train(sample.points.copy(), sample.labels.astype(np.intp)))


def _fitted_copy(estimator: Estimator, seed: int, X: Floats, y: Ints) -> object:
    from sklearn.base import clone

    copy = clone(estimator, safe=False)
    for name, value in getattr(copy, "get_params", dict)().items():
        if name.endswith("random_state") and value is None:  # so that the seed fixes the result
            copy.set_params(**{name: seed})
    copy.fit(X, y)
    return copy
