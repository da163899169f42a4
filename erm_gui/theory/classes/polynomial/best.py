"""A search for the polynomial with the least true error. It may miss: the result is best found."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.halfplane.best import best_line
from erm_gui.theory.classes.polynomial.curve import Polynomial
from erm_gui.theory.classes.polynomial.features import Features
from erm_gui.theory.distribution import Distribution

SCOUTS = 6_000
STEPS = 100
RANDOM_STARTS = 4
NEGLIGIBLE = 1e-7  # a later candidate must win by more, so ties go to the lower degree

Objective = Callable[[Floats], tuple[float, Floats]]  # scores → value and gradient


@lru_cache(maxsize=32)
def best_found(distribution: Distribution, degree: int) -> Polynomial:
    """Descend a smoothed error, from a fit to D's odds, from the degree below, and at random."""
    from scipy.special import expit

    if degree == 1:
        return Polynomial.of_line(best_line(distribution))
    points, weights = _scouts(distribution)
    zero, one = distribution.log_densities(*points.T)
    chance_of_one = expit(one - zero)
    costs = weights * (1 - 2 * chance_of_one)

    def log_loss(scores: Floats) -> tuple[float, Floats]:
        losses = np.logaddexp(0, scores) - chance_of_one * scores
        return weights @ losses, weights * (expit(scores) - chance_of_one)

    def smoothed_error(scores: Floats) -> tuple[float, Floats]:
        answers = expit(scores)
        return costs @ answers, costs * answers * (1 - answers)

    features = Features(distribution.frame, degree)
    # In a basis that is orthonormal on the scouts, descent needs far fewer steps.
    basis, sizes, axes = np.linalg.svd(features.at(points), full_matrices=False)
    kept = sizes > 1e-10 * sizes[0]
    basis, to_weights = basis[:, kept], axes[kept].T / sizes[kept]

    best = best_found(distribution, degree - 1)
    below = best.scores(points)
    fitted = _descended(log_loss, basis, np.zeros(basis.shape[1]))
    starts = [3 * fitted, basis.T @ below / (np.quantile(np.abs(below), 0.1) or 1)]
    starts += list(np.random.default_rng(0).normal(0, SCOUTS**0.5, (RANDOM_STARTS, len(fitted))))
    least = best.true_error(distribution)
    for found in [fitted, *(_descended(smoothed_error, basis, start) for start in starts)]:
        candidate = features.polynomial(to_weights @ found)
        if (error := candidate.true_error(distribution)) < least - NEGLIGIBLE:
            best, least = candidate, error
    return best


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
