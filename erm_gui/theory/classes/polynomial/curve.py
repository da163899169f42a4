"""One polynomial classifier, and the features among which it is a hyperplane."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.polynomial.legendre import leg2poly, legvander
from numpy.polynomial.polynomial import polygrid2d, polyval, polyval2d

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, Point, as_point
from erm_gui.theory.regions import Drawing, Hypothesis, Slices, where_positive
from erm_gui.theory.rules import Names, Rule, minus, numeral, weighted_sum

DRAWING_STEPS = 160
LARGEST = 1e40  # in units of `scale`; sixth powers must not overflow
NEGLIGIBLE = 1e-14  # of a coefficient, beside the largest
AROUND = np.append(0, np.outer([-1, 1], 0.25 ** np.arange(2, 7)))  # a vertical tangent
POWERS = ("", "", "²", "³", "⁴", "⁵", "⁶")
FARTHEST = 1e4  # half frames; solvers refuse the powers of more


@dataclass(frozen=True)
class Polynomial(Hypothesis):
    """Answers 1 where Σ coefficients[i][j] uⁱ vʲ > 0, with (u, v) = (point − center) / scale."""

    coefficients: tuple[tuple[float, ...], ...]  # a square, one wider than the degree
    center: Point = (0.0, 0.0)
    scale: Point = (1.0, 1.0)

    @classmethod
    def of(cls, coefficients: Floats, center: Floats, scale: Floats) -> "Polynomial":
        return cls(tuple(map(tuple, coefficients.tolist())), as_point(center), as_point(scale))

    @classmethod
    def constant(cls, label: bool) -> "Polynomial":
        return cls(((1.0 if label else -1.0, 0.0), (0.0, 0.0)))

    @classmethod
    def of_line(cls, line: HalfPlane) -> "Polynomial":
        if np.isinf(line.offset):
            return cls.constant(line.offset < 0)
        return cls(((-line.offset, line.normal[1]), (line.normal[0], 0.0)), line.anchor)

    @cached_property
    def line(self) -> HalfPlane | None:
        """The same classifier, if the degree is 1."""
        if len(self.coefficients) > 2:
            return None
        (constant, up), (across, _) = self.coefficients
        if across == up == 0:
            return HalfPlane.constant(constant > 0)
        normal = np.array([across, up]) / self.scale
        return HalfPlane.through(np.array(self.center), normal, -constant)

    @cached_property
    def _table(self) -> Floats:
        return np.array(self.coefficients)

    def _scaled(self, values: Floats, axis: int) -> Floats:
        return ((values - self.center[axis]) / self.scale[axis]).clip(-LARGEST, LARGEST)

    def scores(self, points: Floats) -> Floats:
        """The decision function."""
        u, v = self._scaled(points[..., 0], 0), self._scaled(points[..., 1], 1)
        return np.asarray(polyval2d(u, v, self._table), dtype=float)

    def contains(self, points: Floats) -> Bools:
        return self.scores(points) > 0

    def slices(self, x: Floats) -> Slices:
        in_v = np.asarray(polyval(self._scaled(x, 0), self._table), dtype=float)
        # A complex root only adds a needless cut, so none has to be told from a real one.
        cuts = np.sort(_roots(in_v.T).real)
        beyond = 1 + np.abs(cuts).max(axis=1, keepdims=True)
        ends = np.hstack([-2 * beyond, cuts, 2 * beyond])
        positive = polyval((ends[:, 1:] + ends[:, :-1]) / 2, in_v[..., None], tensor=False) > 0
        ends[:, 0], ends[:, -1] = -np.inf, np.inf
        line, end = np.nonzero(np.diff(positive, prepend=False, append=False))
        heights = self.center[1] + self.scale[1] * ends[line, end]
        return Slices(line[::2], heights[::2], heights[1::2])

    def x_knots(self, frame: Box) -> Floats:
        u = _vertical_tangents(self._table)
        if len(self._table) <= 4:  # up to cubics, more slices cost less than more halvings
            u = np.add.outer(u, AROUND).ravel()
        x = self.center[0] + self.scale[0] * u
        return x[np.abs(x - frame.center[0]) < 2 * frame.size[0]]

    def mixture_error(self, distribution: Distribution) -> float:
        if self.line:
            return self.line.mixture_error(distribution)
        return super().mixture_error(distribution)

    def drawing(self, box: Box) -> Drawing:
        if self.line:
            return self.line.drawing(box)
        x, y = np.linspace(box.corners[0], box.corners[2], DRAWING_STEPS).T
        scores = polygrid2d(self._scaled(x, 0), self._scaled(y, 1), self._table)
        return where_positive(x, y, np.asarray(scores, dtype=float).T)

    def rule(self, names: Names, points: Floats) -> Rule:
        if self.line:
            return self.line.rule(names, points)
        table = self._table

        def built(*numbers: float) -> Polynomial:
            center, scale, weights = np.split(np.array(numbers), [2, 4])
            return Polynomial.of(weights.reshape(table.shape), center, scale)

        numbers = [*self.center, *self.scale, *table.flat]
        x, y, across, up, *weights = self._shortened(numbers, built, points)
        terms = [_power("u", i) + _power("v", j) for i, j in np.ndindex(table.shape)]
        placing = {"center": list(self.center), "scale": list(self.scale)}
        return Rule(
            f"where {weighted_sum(list(zip(weights, terms, strict=True)))} > 0,\n"
            f"  with u = ({minus(names[0], x)}) / {numeral(across)} "
            f"and v = ({minus(names[1], y)}) / {numeral(up)}",
            {"kind": "polynomial", **placing, "coefficients": table.tolist()},
        )


def _power(letter: str, exponent: int) -> str:
    return letter + POWERS[exponent] if exponent else ""


def _roots(rows: Floats) -> Floats:
    """Of one polynomial a row, constant term first. A missing top term adds far roots."""
    degree = rows.shape[1] - 1
    least = NEGLIGIBLE * np.abs(rows).max(axis=1) + 1e-300
    top = np.where(np.abs(rows[:, -1]) > least, rows[:, -1], least)
    companions = np.tile(np.eye(degree, k=-1), (len(rows), 1, 1))
    companions[:, 0] = -rows[:, -2::-1] / top[:, None]
    return np.asarray(np.linalg.eigvals(companions))


def _vertical_tangents(table: Floats) -> Floats:
    """Each u at which two roots in v meet. Every island begins and ends at one, however small.

    There Sylvester's matrix of p and ∂p/∂v, a polynomial in u, is singular: an eigenvalue problem.
    """
    from scipy.linalg import eigvals

    sizes = np.abs(table).max(axis=0)
    (used,) = np.nonzero(sizes > NEGLIGIBLE * sizes.max())
    if len(used) == 0 or used[-1] == 0:
        return _roots(table[None, :, 0])[0].real
    degree, terms = used[-1], len(table)
    table, side = table[:, : degree + 1] / sizes.max(), 2 * degree - 1
    sylvester = np.zeros((terms, side, side))
    for shift in range(degree):
        sylvester[:, shift, shift : shift + degree] = table[:, 1:] * np.arange(1, degree + 1)
    for shift in range(degree - 1):
        sylvester[:, degree + shift, shift : shift + degree + 1] = table
    left, right = np.eye(side * (terms - 1), k=side), np.eye(side * (terms - 1))
    left[-side:], right[-side:, -side:] = -np.hstack(list(sylvester[:-1])), sylvester[-1]
    above, below = np.asarray(eigvals(left, right, homogeneous_eigvals=True))
    finite = np.abs(below) > 1e-9 * np.abs(above)
    u = above[finite] / below[finite]
    return u.real[np.abs(u.imag) < 1e-4]


class Features:
    """Products of Legendre polynomials, orthonormal on a frame.

    With plain powers the high degrees would be tiny, and any penalty would switch them off.
    """

    def __init__(self, frame: Box, degree: int) -> None:
        self.degree, self.center = degree, frame.center
        self.scale = np.where(frame.size > 0, frame.size / 2, 1.0)
        orders = np.arange(degree + 1)
        self._across, self._up = np.nonzero(orders[:, None] + orders <= degree)
        self._norms = np.sqrt((2 * self._across + 1) * (2 * self._up + 1))

    def at(self, points: Floats) -> Floats:
        u, v = ((points - self.center) / self.scale).clip(-FARTHEST, FARTHEST).T
        across, up = legvander(u, self.degree), legvander(v, self.degree)
        return np.ascontiguousarray(across[:, self._across] * up[:, self._up] * self._norms)

    def polynomial(self, weights: Floats) -> Polynomial:
        """The one whose scores are `at(points) @ weights`."""
        powers = _legendre_in_powers(self.degree)
        table = powers[self._across].T * (weights * self._norms) @ powers[self._up]
        return Polynomial.of(table, self.center, self.scale)


@cache
def _legendre_in_powers(degree: int) -> Floats:
    rows = [leg2poly(unit) for unit in np.eye(degree + 1)]
    return np.array([np.pad(row, (0, degree + 1 - len(row))) for row in rows])
