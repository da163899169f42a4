import numpy as np


def splits(points, size):
    squares = (np.asarray(points, dtype=np.int64) ** 2).sum(axis=1)
    return np.array([squares <= limit for limit in (-1, *squares)])
