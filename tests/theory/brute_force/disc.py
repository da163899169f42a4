from itertools import combinations, product

import numpy as np

from tests.theory.oracles import line_splits

EVERY_SPLIT_OF_THREE = list(product([False, True], repeat=3))


def splits(points, size):
    """A disc can be moved until it passes through three points, or becomes a half-plane.

    Moved a little more, it holds any arc of the points on it. Points that are all on one line
    have no such circle; there a disc holds any run.
    """
    points = np.asarray(points, dtype=np.int64).astype(object)  # no overflow
    found = list(line_splits(points))
    distinct = [np.array(each, dtype=object) for each in sorted(set(map(tuple, points)))]
    found += [(points == a).all(axis=1) for a in distinct]
    found += [((points - a) * (points - b)).sum(axis=1) <= 0 for a, b in combinations(distinct, 2)]
    circles = set()
    for a, b, c in combinations(distinct, 3):
        (bx, by), (cx, cy), (x, y) = b - a, c - a, (points - a).T
        if turn := bx * cy - by * cx:
            bb, cc = bx * bx + by * by, cx * cx + cy * cy
            depth = turn * (
                x * (bb * cy - cc * by) + y * (cc * bx - bb * cx) - turn * (x * x + y * y)
            )
            on_it = depth == 0
            if on_it.tobytes() in circles:
                continue
            circles.add(on_it.tobytes())
            arcs = EVERY_SPLIT_OF_THREE if on_it.sum() == 3 else line_splits(points[on_it])
            rows = np.tile(depth > 0, (len(arcs), 1))
            rows[:, on_it] = arcs
            found.extend(rows)
    return np.array(found, dtype=bool)
