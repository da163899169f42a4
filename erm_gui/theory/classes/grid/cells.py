"""A grid on a frame, and one union of its cells."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.components import Component
from erm_gui.theory.contours import where_positive
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.quadrature import panels
from erm_gui.theory.regions import Drawing, Hypothesis, Slices
from erm_gui.theory.rounding import TYPED
from erm_gui.theory.rules import Names, Rule, numeral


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

    @cached_property
    def y_edges(self) -> Floats:
        return np.concatenate([[-np.inf], self.y_cuts, [np.inf]])

    def column_of(self, x: Floats) -> Ints:
        return self.x_cuts.searchsorted(x, side="right")

    def row_of(self, y: Floats) -> Ints:
        return self.y_cuts.searchsorted(y, side="right")

    def cell_of(self, points: Floats) -> Ints:
        return self.column_of(points[..., 0]) * self.shape[1] + self.row_of(points[..., 1])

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
    rows = grid.shape[1]

    def in_each_row(x: Floats) -> Floats:
        low, high = np.tile(grid.y_edges[:-1], len(x)), np.tile(grid.y_edges[1:], len(x))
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

    def slices(self, x: Floats) -> Slices:
        columns = self.positive.reshape(self.grid.shape)[self.grid.column_of(x)]
        line, edge = np.nonzero(np.diff(columns, prepend=False, append=False))
        heights = self.grid.y_edges[edge]
        return Slices(line[::2], heights[::2], heights[1::2])

    def x_knots(self, frame: Box) -> Floats:
        return self.grid.x_cuts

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
