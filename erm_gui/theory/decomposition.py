"""ε(ĥ) = irreducible + approximation + estimation."""

from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.regions import ACCURACY


def gap(larger: Floats | float, smaller: float, accuracy: float = ACCURACY) -> Floats:
    """The difference of two true errors. It is 0 if it is tiny, or negative by rough integrals."""
    difference = np.asarray(larger - smaller)
    if (difference < -accuracy).any():
        raise ArithmeticError(f"an error lies {-difference.min():.2g} below the least possible")
    return np.where(difference <= ACCURACY, 0.0, difference)


def digits_that_hold(accuracy: float) -> int:
    """The last may be off by one."""
    return int(1e-9 - np.log10(accuracy))


class Floors(NamedTuple):
    """The least true error of any classifier, ε(g), and of any member of the class, ε(h*)."""

    bayes: float
    best_in_class: float
    is_exact: bool = True  # if not, h* is only the best found

    def with_noise(self, eta: float) -> "Floors":
        bayes, best = (eta + (1 - 2 * eta) * error for error in self[:2])
        return Floors(bayes, best, self.is_exact)

    def after(self, error: float) -> "Floors":
        """Where h* is only the best found, any member that does better takes its place."""
        beaten = not self.is_exact and error < self.best_in_class
        # A rough integral may dip below ε(g), which `gap` then judges by its accuracy.
        return self._replace(best_in_class=max(error, self.bayes)) if beaten else self

    @property
    def approximation(self) -> float:
        return float(gap(self.best_in_class, self.bayes))

    def split(
        self, true_error: float, digits: int, accuracy: float = ACCURACY
    ) -> tuple[float, float, float, float]:
        """The total and its three terms, rounded so that the terms add up to the total."""
        estimation = float(gap(true_error, self.best_in_class, accuracy))
        levels = np.cumsum([abs(self.bayes), self.approximation, estimation]).round(digits)
        first, second, total = levels.tolist()
        return total, first, round(second - first, digits), round(total - second, digits)
