import numpy as np


def splits(points, size):
    """A line can be turned until it meets a point. Turn it back a little, either way."""
    x, y = np.asarray(points, dtype=np.int64).T
    rows = []
    for a, b in zip(x, y, strict=True):
        side, along = a * y - b * x, a * x + b * y
        if a or b:
            rows += [np.where(side != 0, s * side, t * along) > 0 for s in (1, -1) for t in (1, -1)]
    return np.array(rows or [np.zeros(len(x), dtype=bool)])
