"""How many points ERM really needs, for hyperplanes in ℝⁿ on separable data."""

from math import atan2, hypot, tan

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints

DIMENSIONS = np.array([1, 3, 6, 10, 15, 20])
TARGETS = (0.2, 0.1, 0.05, 0.02)  # of mean true error
MULTIPLES = np.array([0.1, 0.25, 0.5, 1.1])  # of VC / target: sizes that bracket the answer


def trial_sizes(target: float) -> Ints:
    """A row for each of the dimensions."""
    return np.ceil(np.outer(DIMENSIONS + 1, MULTIPLES) / target).astype(np.intp)


def hyperplane_trial(problem: tuple[float, int], index: int) -> Floats:
    """ERM's true error at each of `trial_sizes`. The problem is a target and a seed."""
    target, seed = problem
    errors = []
    for n, sizes in zip(DIMENSIONS.tolist(), trial_sizes(target), strict=True):
        random = np.random.default_rng([seed, index, 3, n])
        truth = random.normal(size=n)  # along an axis, the solver would find it by accident
        points = random.normal(size=(sizes[-1], n))
        picks = (separator(points[:m], points[:m] @ truth > 0) for m in sizes)
        errors.append([disagreement(*pick, truth) for pick in picks])
    return np.array(errors)


def separator(points: Floats, labels: Bools) -> tuple[Floats, float]:
    """Weights and an offset that make no mistake, and so are an ERM.

    Of all those it takes the least Σ|w| at margin 1, so that the solver's habits do not decide.
    """
    from scipy.optimize import linprog

    if labels.all() or not labels.any():
        return np.zeros(points.shape[1]), 1.0 if labels[0] else -1.0
    signs = np.where(labels, 1.0, -1.0)[:, None]
    rows = signs * np.hstack([points, -points, np.ones_like(signs)])
    costs = np.append(np.ones(rows.shape[1] - 1), 0)
    limits = [(0, None)] * (len(costs) - 1) + [(None, None)]
    solution = linprog(costs, -rows, -np.ones(len(rows)), bounds=limits).x
    assert solution is not None
    plus, minus = np.split(solution[:-1], 2)
    return plus - minus, float(solution[-1])


def disagreement(weights: Floats, offset: float, truth: Floats) -> float:
    """The chance that w·x + offset and truth·x differ in sign, for standard Gaussian x."""
    from scipy.special import owens_t

    unit = truth / np.linalg.norm(truth)
    along = float(weights @ unit)
    across = float(np.linalg.norm(weights - along * unit))
    if along == across == 0:
        return 0.5
    return float(0.5 - 2 * owens_t(offset / hypot(along, across), tan(atan2(along, across))))


def needed_sizes(mean_errors: Floats, target: float) -> Floats:
    """Where each dimension's curve first comes down to the target; NaN if outside the sizes.

    Error falls like a power of m, so it is interpolated between logarithms.
    """
    needed = np.full(len(DIMENSIONS), np.nan)
    for row, (sizes, errors) in enumerate(zip(trial_sizes(target), mean_errors, strict=True)):
        if first := int((errors <= target).argmax()):
            pair = [first, first - 1]
            logs = np.log(errors[pair].clip(1e-9)), np.log(sizes[pair])
            needed[row] = np.exp(np.interp(np.log(target), *logs))
    return needed
