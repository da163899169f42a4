"""Ready-made point sets for shattering."""

from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Point, unit_vectors


class Arrangement(NamedTuple):
    title: str
    points: tuple[Point, ...]


def _typed(points: Floats) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in (points.round(2) + 0.0).tolist())


ARRANGEMENTS = {
    "triangle": Arrangement("Triangle", ((0, 2), (2, -1.5), (-2, -1.5))),
    "collinear": Arrangement("Three on a line", ((-2, -1), (0, 0), (2, 1))),
    "square": Arrangement("Square", ((-2, 2), (2, 2), (2, -2), (-2, -2))),
    "one-inside": Arrangement("One inside", ((0, 2.5), (2.5, -2), (-2.5, -2), (0, -0.5))),
    "circle": Arrangement(
        "On a circle", _typed(2.5 * unit_vectors(np.radians(90.0 - 60 * np.arange(6))))
    ),
    "row": Arrangement("Three along <across>", ((-2, 0), (0.5, 0), (2, 0))),
    "doubling": Arrangement("Doubling along <across>", ((0.4, 0), (0.8, 0), (1.6, 0), (3.2, 0))),
}


def scattered(count: int, seed: int, along_x1: bool = False) -> tuple[Point, ...]:
    """Random points, each the loneliest of a few tries, so that none hides another."""
    random = np.random.default_rng(seed)
    axes = [1, 0] if along_x1 else [1, 1]
    points = random.uniform(-2.8, 2.8, (1, 2)) * axes
    while len(points) < count:
        tries = random.uniform(-2.8, 2.8, (6, 2)) * axes
        room = np.linalg.norm(tries[:, None] - points, axis=-1).min(axis=1)
        points = np.vstack([points, tries[room.argmax()]])
    return _typed(points)
