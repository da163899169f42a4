"""Exact ERM as a scikit-learn classifier."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from erm_gui.api.classifiers import erm
from erm_gui.api.inputs import as_frame, in_the_plane
from erm_gui.errors import InputError
from erm_gui.theory.classes import class_named
from erm_gui.theory.sample import checked_sample
from erm_gui.theory.table import Table


class ERMClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """The member of a class with the fewest training mistakes, for any two labels.

    X has two features; for a class on a line, one will do. `class_id` and `frame` are as for `erm`,
    but without a frame a finite class is laid out on the box around the training rows.
    After `fit`, `pick_` is what `erm` returns, with label 1 standing for `classes_[-1]`.
    """

    def __init__(self, class_id: str = "halfplane", *, frame: ArrayLike | None = None) -> None:
        self.class_id = class_id
        self.frame = frame

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Search the whole class."""
        points, labels = validate_data(self, self._as_table(X), y)
        check_classification_targets(labels)
        self.classes_ = np.unique(labels)
        if len(self.classes_) > 2:
            count = len(self.classes_)
            raise InputError(f"Only binary classification is supported, but y has {count} labels")
        if points.shape[1] not in (2, 2 - class_named(self.class_id).on_a_line):
            raise InputError(
                f"class {self.class_id} takes two features, but X has {points.shape[1]} feature(s)"
            )
        named = X if hasattr(self, "feature_names_in_") else points
        sample = checked_sample(in_the_plane(points), labels == self.classes_[-1])
        frame = as_frame(Table.of(sample).frame) if self.frame is None else self.frame
        self.pick_ = erm(named, sample.labels, self.class_id, frame=frame)
        return self

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """One of `classes_` for each row."""
        check_is_fitted(self, "pick_")
        points = validate_data(self, self._as_table(X), reset=False)
        return self.classes_[[0, -1]][self.pick_.predict(points)]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags

    def _as_table(self, X: ArrayLike) -> ArrayLike:
        is_flat = class_named(self.class_id).on_a_line and np.ndim(X) == 1
        return np.reshape(np.asarray(X), (-1, 1)) if is_flat else X
