"""Slow, plain references in integer arithmetic. They share no code with the product."""

from itertools import combinations

import numpy as np


def line_splits(points):
    """Every labeling that a line gives these integer points, as rows of booleans.

    A separating line can be moved until it passes through two points. Turned a little, it then
    splits the points on it at any place along it.
    """
    points = np.asarray(points, dtype=np.int64)
    splits = [np.zeros(len(points), dtype=bool)]
    for a, b in combinations(np.unique(points, axis=0), 2):
        (dx, dy), (x, y) = b - a, (points - a).T
        side, along = dx * y - dy * x, dx * x + dy * y
        for place in np.unique(along[side == 0]):
            splits.append((side > 0) | (side == 0) & (along >= place))
            splits.append((side > 0) | (side == 0) & (along < place))
    return np.vstack([splits, np.logical_not(splits)])


def fewest_line_mistakes(points, labels):
    return int((line_splits(points) != np.asarray(labels, dtype=bool)).sum(axis=1).min())


def fewest_line_mistakes_by_rotation(points, labels):
    """O(m² log m), for points in general position: turn a line about each point."""
    votes = 2 * np.asarray(labels, dtype=int) - 1
    ones, zeros = np.sum(votes > 0), np.sum(votes < 0)
    fewest = min(ones, zeros)
    for pivot in range(len(points)):
        x, y = np.delete(points - points[pivot], pivot, axis=0).T
        others, upper = np.delete(votes, pivot), y > 0
        order = np.argsort(-x / y)
        left = others[upper].sum() - np.cumsum(np.where(upper, others, -others)[order])
        best_side = max(left.max(), (others.sum() - left).max())
        fewest = min(fewest, ones - best_side - (votes[pivot] > 0))
    return int(fewest)
