"""Marks that several workspaces share."""

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.regions import Drawing
from erm_gui.ui.plot.marks import Area, Dots, Mark, Shape
from erm_gui.ui.theme import Theme

PLANE_TITLES = ("x₁", "x₂")
LABEL_SHAPES: tuple[Shape, Shape] = ("circle", "triangle")
LABEL_NAMES = ("● 0", "▲ 1")


def labeled_points(theme: Theme, points: Floats, labels: Bools, radius: float) -> list[Mark]:
    """In turns, so that in a crowd neither label buries the other."""
    turns = np.array_split(np.arange(len(points)), len(points) // 150 + 1)
    return [
        Dots(points[rows][labels[rows] == label], theme.labels[label], radius, LABEL_SHAPES[label])
        for rows in turns
        for label in (0, 1)
    ]


def sides(theme: Theme, drawing: Drawing, opacity: float) -> list[Mark]:
    """Each side of a hypothesis in the color of the label that it gives."""
    return [
        Area(shape, color, opacity)
        for color, shapes in zip(theme.labels, (drawing.negative, drawing.positive), strict=True)
        for shape in shapes
    ]
