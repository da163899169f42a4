"""Labeled points, and the checks on points that come from outside."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.errors import InputError
from erm_gui.theory.arrays import Bools, Floats, Ints

LARGEST_COORDINATE = 1e100  # products of coordinates must not overflow


@dataclass(frozen=True, eq=False)
class Sample:
    points: Floats
    labels: Bools

    def __len__(self) -> int:
        return len(self.labels)

    def first(self, m: int) -> "Sample":
        return Sample(self.points[:m], self.labels[:m])

    def at(self, rows: Ints) -> "Sample":
        return Sample(self.points.take(rows, axis=0), self.labels.take(rows))

    def sorted(self) -> "Sample":
        """In an order that depends only on the points and their labels."""
        upward = self.at(self.points[:, 1].argsort())
        if np.diff(upward.points[:, 1]).all():  # the usual case, and a much quicker sort
            return upward
        return self.at(np.lexsort((self.labels, *self.points.T)))

    def merged(self) -> tuple[Floats, Floats]:
        """The distinct locations, sorted, and at each its count of 1s minus its count of 0s."""
        order = self.points[:, 0].argsort()
        ordered = self.points.take(order, axis=0)
        if (ordered[1:, 0] > ordered[:-1, 0]).all():  # the usual case, and a much quicker sort
            return ordered, 2.0 * self.labels.take(order) - 1
        packed = np.ascontiguousarray(self.points).view(np.complex128).ravel()
        locations, location_of = np.unique(packed, return_inverse=True)
        votes = np.bincount(location_of, 2.0 * self.labels - 1).astype(np.float64)
        return locations.view(np.float64).reshape(-1, 2), votes


def checked_points(X: ArrayLike) -> Floats:
    points = real_numbers("X", X)
    if points.ndim != 2 or points.shape[1] != 2:
        raise InputError(f"X must have shape (m, 2), not {points.shape}")
    usable = np.abs(points) <= LARGEST_COORDINATE
    if not usable.all():
        row, column = np.argwhere(~usable)[0]
        value = points[row, column]
        raise InputError(
            f"X[{row}, {column}] is {'NaN' if np.isnan(value) else value}; "
            f"coordinates must be finite and at most {LARGEST_COORDINATE:g} in size"
        )
    return points


def checked_sample(X: ArrayLike, y: ArrayLike) -> Sample:
    labels = real_numbers("y", y)
    if labels.ndim != 1:
        raise InputError(f"y must have shape (m,), not {labels.shape}")
    if len(labels) == 0:
        raise InputError("the sample is empty: ERM needs at least one point")
    points = checked_points(X)
    if len(points) != len(labels):
        raise InputError(f"X and y differ in length: {len(points)} points, {len(labels)} labels")
    strays = np.flatnonzero((labels != 0) & (labels != 1))
    if len(strays):
        raise InputError(f"y[{strays[0]}] is {labels[strays[0]]:g}; labels must be 0 or 1")
    return Sample(points, labels == 1)


def real_numbers(name: str, values: ArrayLike) -> Floats:
    try:
        if np.iscomplexobj(values):
            raise TypeError("it holds complex numbers")
        return np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} must be an array of real numbers: {error}") from None
