"""The classifiers a·x₁ + b·x₂ + c > 0 whose three parameters are signed integers of a few bits."""

from functools import cache
from itertools import product

import numpy as np

from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.geometry import Box, cut_polygon

PARAMETERS = 3


def pattern_count(bits: int) -> int:
    return 1 << PARAMETERS * bits


@cache
def classifiers(bits: int) -> Ints:
    """Rows of a, b and c, one for each different classifier. Positive multiples are the same."""
    values = range(-(1 << bits - 1), 1 << bits - 1)
    rows = np.array(list(product(values, repeat=PARAMETERS)))
    rows[~rows.any(axis=1)] = 0, 0, -1  # 0 > 0 is as false as −1 > 0
    return np.unique(rows // np.gcd.reduce(rows, axis=1)[:, None], axis=0)


@cache
def boundaries(bits: int, box: Box) -> list[Floats]:
    """The ends of each different line that crosses the box. A line's two sides share one."""
    lines = {max((a, b, c), (-a, -b, -c)) for a, b, c in classifiers(bits).tolist()}
    cuts = (cut_polygon(box.corners, box.corners @ (a, b) + c)[1] for a, b, c in sorted(lines))
    return [cut for cut in cuts if len(cut)]
