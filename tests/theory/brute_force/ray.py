import numpy as np


def splits(points, size):
    x = points[:, 0]
    return np.array([x > x.max(), *(x >= value for value in x)])
