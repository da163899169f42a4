"""What a caller calls the two columns and the two labels, so that neither is taken by position."""

from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.api.inputs import described, in_the_plane
from erm_gui.errors import InputError
from erm_gui.tables.labels import default_positive
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.rules import Names
from erm_gui.theory.sample import Sample, checked_points, checked_sample

Columns = tuple[str, ...]  # empty if they have no names
Labels = tuple[Any, Any]  # what stands for 0, and for 1
PLAIN_COLUMNS = "x1", "x2"  # as in an exported sample
PLAIN_LABELS: tuple[Labels, ...] = (0, 1), (-1, 1)


class Naming(NamedTuple):
    columns: Columns = ()
    labels: Labels = (0, 1)

    @classmethod
    def of(cls, X: object, y: ArrayLike) -> "Naming":
        """Of two labels, the one that counts as 1 is the one that a table's file would get."""
        values = _distinct(y)
        if len(values) != 2 or set(values) == {0, 1} or not all(map(_is_label, values)):
            return cls(columns_of(X))
        positive = default_positive(list(map(str, values)))
        zero, one = sorted(values, key=lambda value: str(value) == positive)
        return cls(columns_of(X), (zero, one))

    @property
    def axis_names(self) -> Names:
        first, second = self.columns + ("x₁", "x₂")[len(self.columns) :]
        return first, second

    @property
    def label_names(self) -> Names:
        return str(self.labels[0]), str(self.labels[1])

    def positions(self, wanted: Columns) -> list[int]:
        """Where a classifier finds the columns that it was fitted on."""
        own = self._columns_beside(wanted)
        if wanted == own[: len(wanted)]:
            return list(range(len(wanted)))
        _require(wanted, own)
        return list(map(own.index, wanted))

    def points(self, X: Any, on_a_line: bool = True) -> Floats:
        """With the columns in this order."""
        given = columns_of(X)
        own = self._columns_beside(given)
        if own[: len(given)] != given[: len(own)]:
            _require(own, given)
            X = X[list(own)]
        return checked_points(in_the_plane(X, on_a_line))

    def sample(self, X: ArrayLike, y: ArrayLike) -> Sample:
        return checked_sample(self.points(X), ones(y, self.labels_among(y, "y holds")))

    def beside(self, X: object) -> "Naming":
        """X lends its names if there are none."""
        return self._replace(columns=self._columns_beside(columns_of(X)))

    def labels_among(self, values: ArrayLike, subject: str) -> Labels:
        """The two that these values come from: its own, 0 and 1, or −1 and +1."""
        found, pairs = _distinct(values), (self.labels, *PLAIN_LABELS)
        fitting = [pair for pair in pairs if set(found) <= set(pair)]
        if not fitting:
            strays = [value for value in found if not any(value in {*pair} for pair in pairs)]
            raise InputError(
                f"{subject} {' and '.join(map(described, strays[:1] or found[:3]))}; labels must "
                "be 0 or 1, or −1 or +1, or the two of a table"
            )
        if len({tuple(map(pair.index, found)) for pair in fitting}) > 1:
            raise InputError(
                f"{subject} only {described(found[0])}, which may be the table’s own label or "
                "stand for the other one; give the table the labels 0 and 1"
            )
        return fitting[0]

    def _columns_beside(self, others: Columns) -> Columns:
        is_plain = others and set(others) <= set(PLAIN_COLUMNS)
        return self.columns or (PLAIN_COLUMNS if is_plain else others)


UNNAMED = Naming()


def columns_of(X: object) -> Columns:
    """Of a data frame, or of one column from it."""
    names = tuple(getattr(X, "columns", [getattr(X, "name", None)]))
    return names if all(isinstance(name, str) for name in names) else ()


def ones(values: ArrayLike, labels: Labels) -> Bools:
    return np.asarray(np.asarray(values, dtype=object) == labels[1])


def _distinct(values: ArrayLike) -> list[Any]:
    try:
        return list(dict.fromkeys(np.asarray(values, dtype=object).ravel().tolist()))
    except TypeError:
        raise InputError(f"labels must be numbers or words, not {described(values)}") from None


def _is_label(value: object) -> bool:
    return isinstance(value, str | Real | np.bool_) and value == value  # NaN is a gap


def _require(wanted: Columns, offered: Columns) -> None:
    if not set(wanted) <= set(offered):
        raise InputError(
            f"the columns {described(list(wanted))} are needed, but there are "
            f"{described(list(offered))}; columns are matched by name"
        )
