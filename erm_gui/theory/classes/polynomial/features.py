"""A polynomial is a hyperplane among features."""

from functools import cache

import numpy as np
from numpy.polynomial.legendre import leg2poly, legvander

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.polynomial.curve import Polynomial
from erm_gui.theory.geometry import Box

FARTHEST = 1e4  # half frames; solvers refuse the powers of more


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
