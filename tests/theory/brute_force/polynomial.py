from itertools import product

import numpy as np
from scipy.optimize import linprog


def splits(points, size):
    """One linear program for each labeling, on features that are whole numbers."""
    x, y = (np.asarray(points) - np.median(points, axis=0).round()).T
    features = np.transpose([x**i * y**j for i in range(size + 1) for j in range(size + 1 - i)])

    def possible(labels):
        rows = features * np.where(labels, -1, 1)[:, None]
        return linprog(0 * rows[0], rows, -np.ones(len(rows)), bounds=(None, None)).status == 0

    half = np.array([(False, *rest) for rest in product([False, True], repeat=len(x) - 1)])
    half = half[[possible(labels) for labels in half]]
    return np.vstack([half, ~half])
