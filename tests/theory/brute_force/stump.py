import numpy as np


def splits(points, size):
    above = [axis >= value for axis in points.T for value in axis]
    return np.vstack([above, np.logical_not(above)])
