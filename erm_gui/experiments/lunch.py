"""ERM against a random truth on N cells."""

from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.grid import Grid, Grids
from erm_gui.theory.geometry import Box
from erm_gui.theory.no_free_lunch import NOISELESS, hard_bias, least_error
from erm_gui.theory.sample import Sample

BOARD = Box(0, 1, 0, 1)
STREAM = 6
BATCH = 5  # runs


class CellVotes(NamedTuple):
    sample: Sample
    truth: Bools  # the likelier label of each cell
    votes: Bools
    unseen: Bools

    @property
    def wrong(self) -> Bools:
        return self.votes != self.truth


class CellProblem(NamedTuple):
    cells: int
    m: int
    noisy: bool  # then as hard as it can be for this m

    @property
    def bias(self) -> float:
        return hard_bias(self.cells, self.m) if self.noisy else NOISELESS

    def least_error(self) -> float:
        return least_error(self.cells, self.m, self.bias)

    def run(self, seed: int, index: int) -> CellVotes:
        """Each has a truth of its own. A larger m only adds points."""
        random, grid = np.random.default_rng([seed, index, STREAM]), Grid(BOARD, self.cells)
        truth, uniforms = random.random(self.cells) < 0.5, random.random((self.m, 3))
        places = grid.cell_of(uniforms[:, :2])
        sample = Sample(uniforms[:, :2], truth[places] == (uniforms[:, 2] < 0.5 + self.bias))
        votes = Grids(self.cells).erm(sample, BOARD).positive
        return CellVotes(sample, truth, votes, np.bincount(places, minlength=self.cells) == 0)

    def error(self, run: CellVotes) -> float:
        """Estimation error. A wrong cell errs with chance ½ + b in place of ½ − b."""
        return float(2 * self.bias * run.wrong.mean())


def least_errors(problems: tuple[CellProblem, ...]) -> Floats:
    return np.array([problem.least_error() for problem in problems])


def measured_errors(plan: tuple[tuple[CellProblem, ...], int], batch: int) -> Floats:
    """A row for each run and a column for each problem. The plan ends in the seed."""
    (problems, seed), runs = plan, range(batch * BATCH, (batch + 1) * BATCH)
    return np.array([[each.error(each.run(seed, run)) for each in problems] for run in runs])
