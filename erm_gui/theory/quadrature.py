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


def panels(function: Callable[[Floats], Floats], knots: Floats) -> tuple[Floats, Floats]:
    """The integral across the knots, in pieces: their middles, and a row for each.

    None straddles a knot. The function may give a row of values for each x.
    """

    def estimate(left: Floats, width: Floats) -> Floats:
        x = left[:, None] + width[:, None] * NODES
        return WEIGHTS @ function(x.ravel()).reshape(*x.shape, -1) * width[:, None]

    edges = np.unique(knots)
    left, width = edges[:-1], np.diff(edges)
    whole, middles, pieces = estimate(left, width), [], []
    for halving in range(1, MAX_HALVINGS + 1):
        left, width = np.column_stack([left, left + width / 2]).ravel(), np.repeat(width / 2, 2)
        halves = estimate(left, width)
        change = np.abs(halves[::2] + halves[1::2] - whole).sum(axis=1)
        rough = np.repeat(change > PANEL_TOLERANCE, 2) & (halving < MAX_HALVINGS)
        middles.append((left + width / 2)[~rough])
        pieces.append(halves[~rough])
        left, width, whole = left[rough], width[rough], halves[rough]
        if not rough.any():
            break
    return np.concatenate(middles), np.concatenate(pieces)
