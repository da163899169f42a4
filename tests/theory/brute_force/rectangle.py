from itertools import combinations_with_replacement

import numpy as np


def splits(points, size):
    across, up = (
        [(a <= axis) & (axis <= b) for a, b in combinations_with_replacement(np.unique(axis), 2)]
        for axis in points.T
    )
    boxes = (np.array(across)[:, None] & np.array(up)).reshape(-1, len(points))
    return np.vstack([boxes, np.zeros(len(points), dtype=bool)])
