"""The finite class of all unions of N fixed cells."""

from collections.abc import Iterator, Mapping
from itertools import product

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.grid.cells import Cells, Grid
from erm_gui.theory.classes.protocol import DEFAULT_FRAME, Dimension, HypothesisClass, Words
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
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
        self.words = Words(f"Grid of {cells}", "union of cells", "unions of cells", meaning)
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

    def best(self, distribution: Distribution) -> Cells:
        grid = Grid(distribution.frame, self.size)
        return Cells.where(grid, grid.costs(distribution) < -TIED)

    def labelings(self, points: Floats) -> Labelings:
        return Labelings(points, _Witnesses(Grid(DEFAULT_FRAME, self.size), points), _shared_cell)

    def scaffold(self, frame: Box, box: Box) -> list[Floats]:
        grid = Grid(frame, self.size)
        upright = [np.array([[x, box.bottom], [x, box.top]]) for x in grid.x_cuts]
        return upright + [np.array([[box.left, y], [box.right, y]]) for y in grid.y_cuts]

    def growth(self, m: int) -> int:
        return 1 << min(m, self.size)


class _Witnesses(Mapping[int, Hypothesis]):
    """Made when asked for, since there may be 65,536."""

    def __init__(self, grid: Grid, points: Floats) -> None:
        self._grid, self._cells = grid, grid.cell_of(points)

    def __len__(self) -> int:
        return 1 << len(np.unique(self._cells))

    def __iter__(self) -> Iterator[int]:
        labelings = np.zeros(1, dtype=np.intp)
        for cell in np.unique(self._cells):
            together = (1 << np.flatnonzero(self._cells == cell)).sum()
            labelings = np.concatenate([labelings, labelings + together])
        return iter(labelings.tolist())

    def __getitem__(self, labeling: int) -> Cells:
        labels, positive = bits(labeling, len(self._cells)), np.zeros(self._grid.size, dtype=bool)
        positive[self._cells[labels]] = True
        if labeling >> len(labels) or (positive[self._cells] != labels).any():
            raise KeyError(labeling)
        return Cells.where(self._grid, positive)


def _shared_cell(points: Floats, labels: Bools, names: list[str]) -> Conflict:
    reason = f"{names[0]} and {names[1]} lie in the same cell, and a cell has only one answer."
    return Conflict((points[~labels], points[labels]), points.mean(axis=0), reason, "one cell")
