"""The class of regions where a polynomial of a given degree is positive."""

from math import comb

from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.halfplane.labelings import line_labelings
from erm_gui.theory.classes.polynomial.best import best_found, best_found_on
from erm_gui.theory.classes.polynomial.curve import Polynomial
from erm_gui.theory.classes.polynomial.labelings import polynomial_labelings
from erm_gui.theory.classes.protocol import ClassWords, Dimension, HypothesisClass
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.shattering import Labelings, cover_count
from erm_gui.theory.table import Table


class Polynomials(HypothesisClass):
    best_is_exact = False
    max_m = 10_000
    brisk_m = 1_000
    max_points = 12
    instant_points = 8

    def __init__(self, degree: int) -> None:
        self.degree, self._terms = degree, comb(degree + 2, 2)
        self.words = ClassWords(
            f"Polynomials of degree {degree}",
            "polynomial",
            "polynomials",
            f"Answer <one> where a polynomial of degree at most {degree} is positive",
        )
        self.capacity = Capacity(vc=self._terms, parameters=self._terms)
        if self._terms <= self.max_points:
            # A polynomial can take any values on a triangular lattice with a point for each term.
            lattice = [(i, j) for j in range(degree + 1) for i in range(degree + 1 - j)]
            self.dimension = Dimension(
                tuple(((4 * i + 2 * j) / degree - 2, 3.6 * j / degree - 1.5) for i, j in lattice),
                f"There are only {self._terms} coefficients, so the values at {self._terms + 1} "
                "points always obey one linear equation. Label the points by the signs in that "
                "equation, and no polynomial can match.",
            )

    def best_on_mixture(self, distribution: Distribution) -> Polynomial:
        return best_found(distribution.noiseless(), self.degree)

    def best_found_on(self, table: Table) -> Polynomial:
        return best_found_on(table, self.degree)

    def labelings(self, points: Floats) -> Labelings:
        if self.degree == 1:
            return line_labelings(points)
        return polynomial_labelings(points, self.degree)

    def growth(self, m: int) -> int:
        return cover_count(self._terms, m)
