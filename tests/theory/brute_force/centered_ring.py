import numpy as np

from tests.theory.oracles import runs


def splits(points, size):
    return runs((np.asarray(points, dtype=np.int64) ** 2).sum(axis=1))
