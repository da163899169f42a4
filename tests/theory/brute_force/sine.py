from fractions import Fraction
from itertools import pairwise

import numpy as np


def splits(points, size):
    """On whole numbers the labels repeat after ω = 2π. Try one ω between any two zeros."""
    x = [int(value) for value in points[:, 0]]
    zeros = {Fraction(k, abs(n)) for n in x for k in range(2 * abs(n))} | {0, 2}
    halves = [float(a + b) / 2 for a, b in pairwise(sorted(zeros))]
    return np.unique(np.sin(np.pi * np.outer(halves, x)) > 0, axis=0)
