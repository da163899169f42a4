import numpy as np

from tests.theory.oracles import runs


def splits(points, size):
    one = np.unique(runs(points[:, 0]), axis=0)
    found = one
    for _ in range(min(size, len(points)) - 1):
        found = np.unique((found[:, None] | one).reshape(-1, len(points)), axis=0)
    return found
