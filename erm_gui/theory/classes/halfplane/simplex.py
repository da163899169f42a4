"""Nelder and Mead's descent in the plane, from many starts at once.

SciPy's takes the same steps, but asks for one value at a time and is slow to import.
"""

from collections.abc import Callable

import numpy as np

from erm_gui.theory.arrays import Floats

MOST_STEPS = 250
SMALL, LEVEL = 1e-4, 1e-11  # a triangle has settled when its corners and their costs are this close
REFLECT, EXPAND, OUTER, INNER, SHRINK = range(5)
STRIDES = np.array([[1], [2], [0.5], [-0.5]])  # of the first four, away from the worst corner


def nelder_mead(cost: Callable[[Floats], Floats], starts: Floats, size: float) -> Floats:
    """Where each descent ends. `cost` takes any array with points along its last axis."""
    corners = starts[:, None] + size * np.array([[0, 0], [1, 0], [0, 1]])
    costs, each = cost(corners), np.arange(len(starts))[:, None]
    for _ in range(MOST_STEPS):
        order = costs.argsort(kind="stable")
        corners, costs = corners[each, order], costs[each, order]
        wide = np.abs(corners[:, 1:] - corners[:, :1]).max(axis=(1, 2)) > SMALL
        (moving,) = np.nonzero(wide | (costs[:, 2] - costs[:, 0] > LEVEL))
        if len(moving) == 0:
            break
        best, second, worst = corners[moving].swapaxes(0, 1)[:, :, None]
        trials = (1 + STRIDES) * ((best + second) / 2) - STRIDES * worst
        for index, points, tried in zip(moving, trials, cost(trials).tolist(), strict=True):
            move = _move(costs[index].tolist(), tried)
            if move == SHRINK:
                corners[index, 1:] = (corners[index, 0] + corners[index, 1:]) / 2
                costs[index, 1:] = cost(corners[index, 1:])
            else:
                corners[index, 2], costs[index, 2] = points[move], tried[move]
    return corners[each[:, 0], costs.argmin(axis=1)]


def _move(costs: list[float], tried: list[float]) -> int:
    best, second, worst = costs
    if tried[REFLECT] < best and tried[EXPAND] < tried[REFLECT]:
        return EXPAND
    if tried[REFLECT] < second:
        return REFLECT
    if tried[REFLECT] < worst:
        return OUTER if tried[OUTER] <= tried[REFLECT] else SHRINK
    return INNER if tried[INNER] < worst else SHRINK
