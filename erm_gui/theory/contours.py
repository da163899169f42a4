"""Drawing a region from values on a lattice."""

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.regions import Drawing


def where_positive(x: Floats, y: Floats, values: Floats) -> Drawing:
    """`values` has a row for each y. Between lattice points it is taken to be linear."""
    from contourpy import contour_generator

    contours = contour_generator(x, y, values, line_type="Separate", fill_type="OuterOffset")
    boundary = [np.asarray(path, dtype=float) for path in contours.lines(0.0)]
    positive = []
    for points, starts in zip(*contours.filled(0.0, np.inf), strict=True):
        positive += np.split(np.asarray(points, dtype=float), np.asarray(starts)[1:-1])
    return Drawing(boundary, positive)
