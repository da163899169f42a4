"""The finite class of all unions of N fixed cells."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import product

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.protocol import DEFAULT_FRAME, ClassWords, Dimension, HypothesisClass
from erm_gui.theory.classes.shapes import Witnesses
from erm_gui.theory.components import Component
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.quadrature import panels
from erm_gui.theory.regions import Drawing, Hypothesis, where_positive
from erm_gui.theory.rounding import TYPED
from erm_gui.theory.rules import Names, Rule, numeral
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import MAX_POINTS, Conflict, Labelings, bits

TIED = 1e-12  # a cell whose cost is this small owes its sign to rounding
INSIDE_PARTS = {1: (0.0,), 2: (-2.0, 2.0), 4: (-2.6, -1.0, 1.0, 2.6)}  # of the default frame


@dataclass(frozen=True)
class Grid:
    """Half-open cells, numbered column by column. The outer ones reach to infinity."""

    frame: Box
    size: int

    @property
    def shape(self) -> tuple[int, int]:
        """Columns and rows. Doubling the size halves the rows and the columns in turn."""
        rows = 1 << self.size.bit_length() // 2
        return self.size // rows, rows

    @cached_property
    def x_cuts(self) -> Floats:
        return _cuts(self.frame.left, self.frame.right, self.shape[0])

    @cached_property
    def y_cuts(self) -> Floats:
        return _cuts(self.frame.bottom, self.frame.top, self.shape[1])

    def column_of(self, x: Floats) -> Ints:
        return self.x_cuts.searchsorted(x, side="right")

    def cell_of(self, points: Floats) -> Ints:
        rows = self.y_cuts.searchsorted(points[..., 1], side="right")
        return self.column_of(points[..., 0]) * self.shape[1] + rows

    def costs(self, distribution: Distribution) -> Floats:
        """What calling each cell 1, instead of 0, adds to the noiseless error."""
        return _costs(self, distribution.noiseless())


def _cuts(low: float, high: float, parts: int) -> Floats:
    # A point typed onto a cut belongs above it, whichever way the two were rounded.
    slack = 4 * TYPED * max(abs(low), abs(high))
    return low + (high - low) * (np.arange(1, parts) / parts) - slack


@lru_cache(maxsize=64)
def _costs(grid: Grid, distribution: Distribution) -> Floats:
    masses = [_masses(grid, component).ravel() for component in distribution.components]
    return distribution.costs @ np.array(masses)


def _masses(grid: Grid, component: Component) -> Floats:
    """Adaptive quadrature in x, for all the cells of a column at once."""
    rows, edges = grid.shape[1], np.concatenate([[-np.inf], grid.y_cuts, [np.inf]])

    def in_each_row(x: Floats) -> Floats:
        low, high = np.tile(edges[:-1], len(x)), np.tile(edges[1:], len(x))
        return component.slice_mass(x.repeat(rows), low, high)

    knots = component.x_knots()
    middles, pieces = panels(
        in_each_row, np.append(knots, grid.x_cuts.clip(knots.min(), knots.max()))
    )
    masses = np.zeros(grid.shape)
    np.add.at(masses, grid.column_of(middles), pieces)
    return masses


@dataclass(frozen=True)
class Cells(Hypothesis):
    grid: Grid
    answers: bytes  # 0 or 1 for each cell

    @classmethod
    def where(cls, grid: Grid, positive: Bools) -> "Cells":
        return cls(grid, positive.tobytes())

    @property
    def positive(self) -> Bools:
        return np.frombuffer(self.answers, dtype=bool)

    def contains(self, points: Floats) -> Bools:
        return self.positive[self.grid.cell_of(points)]

    def mixture_error(self, distribution: Distribution) -> float:
        return float(distribution.error(self.grid.costs(distribution) @ self.positive))

    def drawing(self, box: Box) -> Drawing:
        x, columns = _both_ends(self.grid.x_cuts, box.left, box.right)
        y, rows = _both_ends(self.grid.y_cuts, box.bottom, box.top)
        signs = 2.0 * self.positive.reshape(self.grid.shape)[np.ix_(columns, rows)].T - 1
        boundary, positive = where_positive(x, y, signs)
        return Drawing(list(map(_corners, boundary)), list(map(_corners, positive)))

    def rule(self, names: Names, points: Floats) -> Rule:
        grid, answers = self.grid, self.positive.reshape(self.grid.shape)
        left, right, bottom, top = map(numeral, grid.frame)
        heading = (
            f"in the cells marked #, with {names[0]} across from {left} to {right} "
            f"and {names[1]} up from {bottom} to {top}:"
        )
        picture = ["  " + " ".join(row) for row in np.where(answers.T[::-1], "#", ".")]
        cuts = {"x1_cuts": grid.x_cuts.tolist(), "x2_cuts": grid.y_cuts.tolist()}
        fields = {"kind": "grid", **cuts, "answers": answers.astype(int).tolist()}
        return Rule("\n".join([heading, *picture]), fields)


def _both_ends(cuts: Floats, low: float, high: float) -> tuple[Floats, Ints]:
    """Both ends of each part in view, and which part it is, so that contours fall on the cuts."""
    edges = np.concatenate([[low], cuts[(low < cuts) & (cuts < high)], [high]])
    return edges.repeat(2)[1:-1], cuts.searchsorted(edges[:-1], side="right").repeat(2)


def _corners(staircase: Floats) -> Floats:
    """The same path without its repeated points and those in the middle of a straight run."""
    moves = staircase[1:] != staircase[:-1]
    (steps,) = (moves[:, 0] | moves[:, 1]).nonzero()
    across = moves[steps, 0]
    turns = steps[1:][across[1:] != across[:-1]]
    return staircase[[0, *turns.tolist(), -1]]


class Grids(HypothesisClass):
    instant_m = 20_000

    def __init__(self, size: int) -> None:
        self.size = size
        cells = f"{size:,} cells" if size > 1 else "1 cell"
        meaning = (
            f"Cut the plane into {cells}, fixed beforehand, and answer <zero> or <one> in each"
        )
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
