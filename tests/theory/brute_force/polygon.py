import numpy as np

from tests.theory.oracles import line_splits


def splits(points, size):
    sides = {frozenset(np.flatnonzero(row)) for row in line_splits(points)}
    found = sides
    for _ in range(size - 1):
        found = {inside & side for inside in found for side in sides}
    return np.array([[index in inside for index in range(len(points))] for inside in found])
