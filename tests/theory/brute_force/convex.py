import numpy as np

from tests.theory.oracles import line_splits


def splits(points, size):
    """On a few points, the convex sets are the intersections of half-planes."""
    sides = {tuple(row) for row in line_splits(points).tolist()}
    found = set(sides)
    for side in sides:
        found |= {tuple(a and b for a, b in zip(side, row, strict=True)) for row in found}
    return np.array(sorted(found))
