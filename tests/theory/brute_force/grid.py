from itertools import product

import numpy as np


def splits(points, size):
    columns = rows = 1
    while columns * rows < size:
        columns, rows = (columns, 2 * rows) if rows == columns else (2 * columns, rows)

    def part(value, parts):
        return min(max((int(value) + 4) * parts // 8, 0), parts - 1)

    cells = [(part(x, columns), part(y, rows)) for x, y in points]
    used = sorted(set(cells))
    choices = product([False, True], repeat=len(used))
    return np.array([[choice[used.index(cell)] for cell in cells] for choice in choices])
