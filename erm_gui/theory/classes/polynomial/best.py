"""A search for the polynomial with the least true error. It may miss: the result is best found."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.halfplane.best import best_line
from erm_gui.theory.classes.halfplane.pick import fewest_mistakes
from erm_gui.theory.classes.local_search import orthonormal, sharpened
from erm_gui.theory.classes.polynomial.curve import Features, Polynomial
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.table import Table

SCOUTS = 6_000
SCOUT_ROWS = 3_000
STEPS = 100
RANDOM_STARTS = 4
NEGLIGIBLE = 1e-7  # a later candidate must win by more, so ties go to the lower degree

Objective = Callable[[Floats], tuple[float, Floats]]  # scores → value and gradient


@lru_cache(maxsize=32)
def best_found(distribution: Distribution, degree: int) -> Polynomial:
    from scipy.special import expit

    if degree == 1:
        return Polynomial.of_line(best_line(distribution))
    points, weights = _scouts(distribution)
    zero, one = distribution.log_densities(*points.T)
    features, best = Features(distribution.frame, degree), best_found(distribution, degree - 1)
    least = best.true_error(distribution)
    for found in _descents(features.at(points), weights, expit(one - zero), best.scores(points)):
        candidate = features.polynomial(found)
        if (error := candidate.true_error(distribution)) < least - NEGLIGIBLE:
            best, least = candidate, error
    return best


@lru_cache(maxsize=32)
def best_found_on(table: Table, degree: int) -> Polynomial:
    """The same descents on some rows. The best of them is then sharpened on all."""
    if degree == 1:
        return Polynomial.of_line(fewest_mistakes(table.rows))
    rows, scouts = table.rows, table.some_rows(SCOUT_ROWS)
    features, below = Features(table.frame, degree), best_found_on(table, degree - 1)
    found = _descents(
        features.at(scouts.points),
        np.full(len(scouts), 1 / len(scouts)),
        scouts.labels.astype(float),
        below.scores(scouts.points),
    )
    candidate = features.polynomial(sharpened(features.at(rows.points), rows.labels, found))
    return min(below, candidate, key=lambda each: np.count_nonzero(each.wrong(rows)))


def _descents(features: Floats, weights: Floats, chance_of_one: Floats, below: Floats) -> Floats:
    """Descend a smoothed error: from a fit to the odds, from the scores below, and at random."""
    from scipy.special import expit

    costs = weights * (1 - 2 * chance_of_one)

    def log_loss(scores: Floats) -> tuple[float, Floats]:
        losses = np.logaddexp(0, scores) - chance_of_one * scores
        return float(weights @ losses), weights * (expit(scores) - chance_of_one)

    def smoothed_error(scores: Floats) -> tuple[float, Floats]:
        answers = expit(scores)
        return float(costs @ answers), costs * answers * (1 - answers)

    # In a basis that is orthonormal on the scouts, descent needs far fewer steps.
    basis, to_weights = orthonormal(features)
    fitted = _descended(log_loss, basis, np.zeros(basis.shape[1]))
    spread = min(len(basis), SCOUTS) ** 0.5
    starts = [3 * fitted, basis.T @ below / (np.quantile(np.abs(below), 0.1) or 1)]
    starts += list(np.random.default_rng(0).normal(0, spread, (RANDOM_STARTS, len(fitted))))
    ends = [fitted, *(_descended(smoothed_error, basis, start) for start in starts)]
    return np.array([to_weights @ end for end in ends])


def _scouts(distribution: Distribution) -> tuple[Floats, Floats]:
    """Weighted points that stand for D, spread more evenly than a sample."""
    count = SCOUTS // len(distribution.components) + 1
    steps = 1.2207440846057596 ** -np.arange(1.0, 4.0)  # the root of x⁴ = x + 1 spreads them well
    uniforms = ((0.5 + np.outer(np.arange(count), steps)) % 1).astype(float)
    points = np.vstack([component.draw(uniforms) for component in distribution.components])
    return points, np.repeat(distribution.shares / count, count)


def _descended(objective: Objective, basis: Floats, start: Floats) -> Floats:
    from scipy.optimize import minimize

    def in_basis(position: Floats) -> tuple[float, Floats]:
        value, gradient = objective(basis @ position)
        return value, gradient @ basis

    return minimize(
        in_basis, start, jac=True, method="L-BFGS-B", tol=1e-12, options={"maxiter": STEPS}
    ).x
