"""ε(ĥ) = irreducible + approximation + estimation."""

from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Floats

ACCURACY = 1e-5  # of every true error


def gap(larger: Floats | float, smaller: float) -> Floats:
    """The difference of two true errors. Below the integrals' accuracy it is 0."""
    difference = np.asarray(larger - smaller)
    if (difference < -ACCURACY).any():
        raise ArithmeticError(f"an error lies {-difference.min():.2g} below the least possible")
    return np.where(np.abs(difference) <= ACCURACY, 0.0, difference)


class Floors(NamedTuple):
    """The least true error of any classifier, ε(g), and of any member of the class, ε(h*)."""

    bayes: float
    best_in_class: float

    def with_noise(self, eta: float) -> "Floors":
        return Floors(*(eta + (1 - 2 * eta) * error for error in self))

    def beaten_by(self, error: float) -> "Floors":
        """Where h* is only the best found, any pick that does better takes its place."""
        return Floors(self.bayes, min(self.best_in_class, error))

    @property
    def approximation(self) -> float:
        return float(gap(self.best_in_class, self.bayes))

    def split(self, true_error: float, digits: int) -> tuple[float, float, float, float]:
        """The total and its three terms, rounded so that the terms add up to the total."""
        estimation = float(gap(true_error, self.best_in_class))
        levels = np.cumsum([abs(self.bayes), self.approximation, estimation]).round(digits)
        first, second, total = levels.tolist()
        return total, first, round(second - first, digits), round(total - second, digits)
