"""Slow, plain references, in integer arithmetic where they can be.

They share no code with the product.
"""

from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import numpy as np
from scipy.integrate import quad
from scipy.special import ndtr

from erm_gui.theory.shattering import POINT_NAMES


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


def answers(rule, points):
    """From the numbers that `fit --json` prints, read as docs/interface.md says."""
    if rule["kind"] == "constant":
        return np.full(len(points), bool(rule["answer"]))
    if rule["kind"] == "halfplane":
        return points @ rule["weights"] > rule["threshold"]
    if rule["kind"] == "disc":
        return np.linalg.norm(points - rule["center"], axis=1) < rule["radius"]
    if rule["kind"] == "ring":
        distances = np.linalg.norm(points, axis=1)
        return (rule["inner"] < distances) & (distances < (rule["outer"] or np.inf))
    if rule["kind"] == "intervals":
        low, high = np.array(rule["x1"], float).T
        return (~((points[:, :1] <= low) | (points[:, :1] >= high))).any(axis=1)
    low, high = np.array([rule["x1"], rule["x2"]], float).T  # an open end becomes NaN
    return ~((points <= low) | (points >= high)).any(axis=1)


def disc_error(disc, distribution):
    """Along horizontal chords, where the product takes vertical ones."""
    (across, up), radius = disc.center, disc.radius

    def on_chord(y, part):
        half = np.sqrt(max((radius - (y - up)) * (radius + (y - up)), 0))
        if not hasattr(part, "cov"):
            left, right, bottom, top = part.extent
            length = max(min(right, across + half) - max(left, across - half), 0)
            return length / (right - left) / (top - bottom)
        ((xx, xy), (_, yy)), (mean_x, mean_y) = part.cov, np.transpose(part.means)
        middle, spread = mean_x + xy / yy * (y - mean_y), np.sqrt(xx - xy**2 / yy)
        density = np.exp(-((y - mean_y) ** 2) / (2 * yy)) / np.sqrt(2 * np.pi * yy)
        ends = ndtr((across + half - middle) / spread) - ndtr((across - half - middle) / spread)
        return np.mean(density * ends)

    error, total = 0, sum(part.weight for part in distribution.components)
    for part in distribution.components:
        room = 8 * np.sqrt(part.cov[1][1]) if hasattr(part, "cov") else 0
        low = max(part.extent.bottom - room, up - radius)
        high = max(min(part.extent.top + room, up + radius), low)
        mass = quad(on_chord, low, high, (part,), epsabs=1e-7, epsrel=0, limit=200)[0]
        error += part.weight / total * (1 - mass if part.label else mass)
    return distribution.label_noise + (1 - 2 * distribution.label_noise) * error


def ring_error(ring, distribution):
    """A ring errs as its outer disc does, less what the inner disc adds to answering 0."""

    def error(radius):
        disc = SimpleNamespace(center=(0, 0), radius=np.clip(radius, 0, 1e3))
        return disc_error(disc, distribution)

    inner, outer = ring.ends or (0, 0)
    return error(outer) - error(inner) + error(0)


def runs(values):
    """Every choice of the values from one to another, and the empty one."""
    chosen = [(low <= values) & (values <= high) for low in values for high in values]
    return np.array([*chosen, np.zeros(len(values), dtype=bool)])


def inside_polygons(polygons, points):
    """Whether a ray to the right of each point crosses their edges an odd number of times."""
    x, y, odd = *points.T, np.zeros(len(points), dtype=bool)
    for corners in polygons:
        for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, 1, axis=0), strict=True):
            if y0 != y1:
                odd ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) / (y1 - y0) * (x1 - x0))
    return odd


def smallest_conflict(labelings, labeling):
    """The numbers of the points that a class is asked to explain."""
    asked = replace(labelings, explain=lambda points, labels, names: names)
    return np.array([POINT_NAMES.index(name) for name in asked.conflict(labeling)])
