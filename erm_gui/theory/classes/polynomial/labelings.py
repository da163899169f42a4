"""The labelings that polynomials give a few points, and why they fail at the others.

A circuit is a smallest set of points whose features are linearly dependent. By Gordan's theorem
a labeling is impossible exactly when, on some circuit, it follows the signs of the dependence.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.polynomial.curve import Polynomial
from erm_gui.theory.classes.shapes import Witnesses, names_by_label, on_one_spot
from erm_gui.theory.rounding import EPSILON, centered
from erm_gui.theory.shattering import Conflict, Labelings, bits


def polynomial_labelings(points: Floats, degree: int) -> Labelings:
    explain = partial(_conflict, degree)
    if len(points) == 0:
        return Labelings(points, {0: Polynomial.constant(False)}, explain)
    lifted = _Lifted(points, degree)
    return Labelings(points, Witnesses(lifted.possible(), lifted.witness), explain)


class _Lifted:
    """The points as rows of features, with how far rounding can move each row."""

    def __init__(self, points: Floats, degree: int) -> None:
        blur, low, high = centered(points).blur, points.min(axis=0), points.max(axis=0)
        self._points, self._center = points, (low + high) / 2
        flat = high - low <= 2 * blur.max(axis=0)
        self._scale = np.where(flat, np.maximum(np.abs(self._center), 1), (high - low) / 2)
        orders = np.arange(degree + 1)
        self._terms = orders[:, None] + orders <= degree

        scaled = (points - self._center) / self._scale
        self._features = self._powers(scaled)
        moved = self._powers(np.abs(scaled) + blur / self._scale) - np.abs(self._features)
        self._slack = np.linalg.norm(moved, axis=1) + 16 * EPSILON

    def possible(self) -> Ints:
        labelings = np.arange(1 << len(self._points))
        for members, ones in _circuits(self._features, self._slack):
            part = labelings & members
            labelings = labelings[(part != ones) & (part != members ^ ones)]
        return labelings

    def _powers(self, scaled: Floats) -> Floats:
        across, up = np.nonzero(self._terms)
        return scaled[:, :1] ** across * scaled[:, 1:] ** up

    def witness(self, labeling: int) -> Polynomial:
        labels = bits(labeling, len(self._points))
        if labels.all() or not labels.any():
            return Polynomial.constant(bool(labels[0]))
        signed = self._features * (2.0 * labels - 1)[:, None]
        table = np.zeros(self._terms.shape)
        table[self._terms] = _widest_margin(signed)
        return Polynomial.of(table, self._center, self._scale)


def _circuits(features: Floats, slack: Floats) -> Iterator[tuple[int, int]]:
    """Each circuit and its positive part, as labelings. `slack` is how far rounding moves a row."""
    m, dimension = features.shape
    subsets, points = np.arange(1 << m), 1 << np.arange(m)
    dependent = np.zeros(1 << m, dtype=bool)
    for size in range(2, min(m, dimension + 1) + 1):
        level = subsets[np.bitwise_count(subsets) == size]
        dependent[level] = dependent[level[:, None] & ~points].any(axis=1)
        level = level[~dependent[level]]
        members: Ints = np.nonzero(level[:, None] & points)[1].reshape(-1, size)
        mixes = np.linalg.svd(features[members], full_matrices=size > dimension).U[..., -1]
        rest = np.linalg.norm(np.einsum("sp,spf->sf", mixes, features[members]), axis=1)
        found = (rest <= (np.abs(mixes) * slack[members]).sum(axis=1)) | (size > dimension)
        dependent[level[found]] = True
        ones = ((mixes > 0) << members).sum(axis=1)
        yield from zip(level[found].tolist(), ones[found].tolist(), strict=True)


def _widest_margin(signed: Floats) -> Floats:
    """The shortest weights that score every row at least 1 (Lawson and Hanson's least distance).

    Where the margin is too thin for that, it is sought in a basis that stretches it.
    """
    from scipy.optimize import nnls

    def solved(rows: Floats) -> Floats:
        system = np.vstack([rows.T, np.ones(len(rows))])
        tight = nnls(system, np.eye(len(system))[-1], maxiter=1000)[0] > 0
        return np.asarray(np.linalg.lstsq(rows[tight], np.ones(tight.sum()))[0], dtype=float)

    weights = solved(signed)
    if (signed @ weights).min() > 0.5:
        return weights
    basis, sizes, axes = np.linalg.svd(signed, full_matrices=False)
    kept = sizes > 8 * EPSILON * sizes[0]
    return axes[kept].T / sizes[kept] @ solved(basis[:, kept])


def _conflict(degree: int, points: Floats, labels: Bools, names: list[str]) -> Conflict:
    zeros, ones = map(", ".join, names_by_label(names, labels))
    if len(points) == 2:
        reason = on_one_spot([zeros, ones], "polynomial")
    elif len(points) == degree + 2:  # so few are dependent only on a line
        reason = (
            f"{', '.join(names)} lie on one line, and along it their labels change {degree + 1} "
            f"times. A polynomial of degree {degree} changes sign at most {degree} times there."
        )
    else:
        reason = (
            f"For every polynomial of degree {degree}, one fixed weighted average of its values at "
            f"{ones} equals another of its values at {zeros}. So it cannot be positive at all of "
            "the first and at none of the second."
        )
    nothing = np.empty((0, 2))  # a polynomial need not cover what lies between its points
    return Conflict((nothing, nothing), points, reason, "cannot all be right")
