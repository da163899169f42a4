"""The finite class of all unions of N fixed cells."""

from functools import partial
from itertools import product

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.grid.cells import Cells, Grid
from erm_gui.theory.classes.protocol import DEFAULT_FRAME, ClassWords, Dimension, HypothesisClass
from erm_gui.theory.classes.shapes import Witnesses
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import MAX_POINTS, Conflict, Labelings, bits

TIED = 1e-12  # a cell whose cost is this small owes its sign to rounding
INSIDE_PARTS = {1: (0.0,), 2: (-2.0, 2.0), 4: (-2.6, -1.0, 1.0, 2.6)}  # of the default frame


class Grids(HypothesisClass):
    instant_m = 20_000

    def __init__(self, size: int) -> None:
        self.size = size
        cells = f"{size:,} cells" if size > 1 else "1 cell"
        meaning = f"Cut the plane into {cells}, fixed beforehand, and answer 0 or 1 in each"
        self.words = ClassWords(f"Grid of {cells}", "union of cells", "unions of cells", meaning)
        self.capacity = Capacity(vc=size, bits=size)
        if size <= MAX_POINTS:
            columns, rows = Grid(DEFAULT_FRAME, size).shape
            self.dimension = Dimension(
                tuple(product(INSIDE_PARTS[columns], INSIDE_PARTS[rows])),
                f"With {size + 1} points and only {cells}, two points share a cell. "
                "They always get the same label.",
            )

    def erm(self, sample: Sample, frame: Box) -> Cells:
        grid = Grid(frame, self.size)
        votes = np.bincount(grid.cell_of(sample.points), 2.0 * sample.labels - 1, self.size)
        return Cells.where(grid, votes > 0)

    def best_on_mixture(self, distribution: Distribution) -> Cells:
        grid = Grid(distribution.frame, self.size)
        return Cells.where(grid, grid.costs(distribution) < -TIED)

    def labelings(self, points: Floats) -> Labelings:
        return self.labelings_on(DEFAULT_FRAME, points)

    def labelings_on(self, frame: Box, points: Floats) -> Labelings:
        grid = Grid(frame, self.size)
        cells = grid.cell_of(points)
        witnesses = Witnesses(_unions(cells), partial(_witness, grid, cells))
        return Labelings(points, witnesses, _shared_cell)

    def scaffold(self, frame: Box, box: Box) -> list[Floats]:
        grid = Grid(frame, self.size)
        upright = [np.array([[x, box.bottom], [x, box.top]]) for x in grid.x_cuts]
        return upright + [np.array([[box.left, y], [box.right, y]]) for y in grid.y_cuts]

    def growth(self, m: int) -> int:
        return 1 << min(m, self.size)


def _unions(cells: Ints) -> Ints:
    """The labelings that are constant on each cell, rising."""
    labelings = np.zeros(1, dtype=np.intp)
    for together in np.unique((cells[:, None] == cells) @ (1 << np.arange(len(cells)))):
        labelings = np.concatenate([labelings, labelings + together])
    return labelings


def _witness(grid: Grid, cells: Ints, labeling: int) -> Cells:
    positive = np.zeros(grid.size, dtype=bool)
    positive[cells[bits(labeling, len(cells))]] = True
    return Cells.where(grid, positive)


def _shared_cell(points: Floats, labels: Bools, names: list[str]) -> Conflict:
    reason = f"{names[0]} and {names[1]} lie in the same cell, and a cell has only one answer."
    return Conflict((points[~labels], points[labels]), points.mean(axis=0), reason, "one cell")
