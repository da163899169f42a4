"""Adaptive integration in one dimension, a whole level of panels at a time."""

from collections.abc import Callable

import numpy as np

from erm_gui.theory.arrays import Floats

# Five-point Gauss-Lobatto on [0, 1]. With nodes at the ends no jump can hide there;
# they sit just inside, so that a jump exactly on a knot costs nothing.
NODES = np.array([1e-10, 0.5 - np.sqrt(21) / 14, 0.5, 0.5 + np.sqrt(21) / 14, 1 - 1e-10])
WEIGHTS = np.array([9, 49, 64, 49, 9]) / 180
PANEL_TOLERANCE = 1e-8
MAX_HALVINGS = 40


def integrate(function: Callable[[Floats], Floats], knots: Floats) -> float:
    """The integral from the least knot to the greatest."""

    def estimate(left: Floats, width: Floats) -> Floats:
        x = left[:, None] + width[:, None] * NODES
        return np.asarray(function(x.ravel()).reshape(x.shape) @ WEIGHTS * width)

    edges = np.unique(knots)
    left, width = edges[:-1], np.diff(edges)
    whole, total = estimate(left, width), 0.0
    for _ in range(MAX_HALVINGS):
        left, width = np.column_stack([left, left + width / 2]).ravel(), np.repeat(width / 2, 2)
        halves = estimate(left, width)
        rough = np.repeat(np.abs(halves[::2] + halves[1::2] - whole) > PANEL_TOLERANCE, 2)
        total += halves[~rough].sum()
        left, width, whole = left[rough], width[rough], halves[rough]
        if not rough.any():
            break
    return float(total + whole.sum())
