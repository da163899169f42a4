"""A caller's own classifiers and learners, made into hypotheses and learners of the program."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from inspect import ismethod
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from erm_gui.api.classifiers import Member
from erm_gui.api.inputs import described
from erm_gui.api.naming import UNNAMED, Naming, ones
from erm_gui.errors import InputError
from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.black_box import BlackBox
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import models
from erm_gui.theory.learners.protocol import FlexibleLearner, Tuning
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.words.phrases import counted


class Predictor(Protocol):
    def predict(self, X: Any, /) -> ArrayLike: ...


class Estimator(Protocol):
    def fit(self, X: Any, y: Any, /) -> object: ...


Classifier = Predictor | Callable[[Floats], ArrayLike]
Training = Estimator | Callable[[Floats, Ints], Classifier]


def answers(classifier: object, points: Floats, naming: Naming = UNNAMED) -> Bools:
    """Where it says 1."""
    said = _said(classifier, points, naming)
    return ones(said, naming.labels_among(said, "the classifier returned"))


def as_hypothesis(
    classifier: Any, naming: Naming = UNNAMED, rows: Sample | None = None
) -> Hypothesis:
    """`naming` and `rows` are D's. Our own keep their exact integrals and outlines."""
    _require_classifier(classifier)
    if ismethod(classifier) and classifier.__name__ == "predict":
        classifier = classifier.__self__  # which knows its columns and labels
    classes = np.ravel(getattr(classifier, "classes_", ())).tolist()
    if classes:
        labels = naming.labels_among(classes, "the classifier was fitted on")
    elif rows and naming.labels != UNNAMED.labels and not isinstance(classifier, Member):
        said = _said(classifier, rows.points, naming)
        labels = naming.labels_among(said, "the classifier returned")
    else:
        labels = UNNAMED.labels
    fit = getattr(classifier, "pick_", None)  # an ERMClassifier
    if isinstance(fit, Member) and classes == list(labels):
        classifier, labels = fit, UNNAMED.labels
    if isinstance(classifier, Member) and naming.positions(classifier._columns)[:1] != [1]:
        return classifier._hypothesis
    return BlackBox(partial(answers, classifier, naming=naming._replace(labels=labels)))


def _require_classifier(classifier: object) -> None:
    if isinstance(classifier, type) or not (callable(classifier) or hasattr(classifier, "predict")):
        raise InputError(
            "a classifier must be a function of the points, or an object with `predict`, "
            f"not {described(classifier)}"
        )


def _said(classifier: Any, points: Floats, naming: Naming) -> NDArray[Any]:
    _require_classifier(classifier)
    if hasattr(classifier, "predict"):
        said = np.asarray(classifier.predict(_as_fitted(classifier, points.copy(), naming)))
    else:
        said = np.asarray(classifier(points.copy()))
    if said.shape != (len(points),):
        raise InputError(
            f"the classifier returned shape {said.shape} for {len(points):,} points; "
            f"it must return one label for each, in shape {(len(points),)}"
        )
    return said


def _as_fitted(model: Any, points: Floats, naming: Naming) -> Any:
    """The columns that it was fitted on, in their order."""
    is_ours, table = isinstance(model, Member), points.reshape(len(points), -1)
    names = model._columns if is_ours else tuple(getattr(model, "feature_names_in_", ()))
    if not names:
        return table[:, :1] if getattr(model, "n_features_in_", None) == 1 else points
    positions = naming.positions(names)
    if max(positions) >= table.shape[1]:
        raise InputError(
            f"the classifier was fitted on {described(list(names))}, "
            f"but the points have {counted(table.shape[1], 'coordinate')}"
        )
    pandas = sys.modules.get("pandas")
    return pandas.DataFrame(table[:, positions], columns=names) if pandas else table[:, positions]


@dataclass(frozen=True, eq=False)
class OwnLearner(FlexibleLearner):
    title: str
    train: Callable[[Floats, Ints], object]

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
