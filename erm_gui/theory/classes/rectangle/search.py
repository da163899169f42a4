"""The best rectangle between every bottom and top, in O(m²) whatever the labels.

Within a band of rows the best rectangle is the run of columns with the most votes. That run lies
in the left half of the columns, in the right half, or ends one and starts the other. A half has
only half the points, so it can tell only a quarter of the bands apart.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Ints

LEAF_COLUMNS = 24
BATCH_BANDS = 2_000_000


class Ballot(NamedTuple):
    """Points by their levels, sorted by column. A 1 votes 1 and a 0 votes −1."""

    column: Ints
    row: Ints
    votes: Ints

    def part(self, which: slice) -> "Ballot":
        return Ballot(self.column[which], self.row[which], self.votes[which])

    def turned(self) -> "Ballot":
        """With rows for columns, and so no longer sorted."""
        return Ballot(self.row, self.column, self.votes)

    def runs(self) -> tuple[Ints, Ints]:
        """The first and the last row of each run of rows that hold a 1.

        An edge loses nothing by leaving a row without 1s, or by taking in one without 0s.
        """
        ones, zeros = (
            np.bincount(self.row[side] + 1, minlength=self.row.max() + 3) > 0
            for side in (self.votes > 0, self.votes < 0)
        )
        pure = ones & ~zeros
        return np.flatnonzero(ones[1:-1] & ~pure[:-2]), np.flatnonzero(ones[1:-1] & ~pure[2:])


def best_tops(ballot: Ballot, bottoms: Ints) -> tuple[Ints, Ints]:
    """For each bottom row, the most votes that a rectangle gains, and the row just above it."""
    tops = ballot.runs()[1] + 1
    first, last = ballot.turned().runs()
    # Columns that no left or right edge would part count as one.
    column = np.sort(np.concatenate([first, last + 1])).searchsorted(ballot.column, "right")
    small = np.abs(ballot.votes).sum() < 1 << 15
    ballot = Ballot(column, ballot.row, ballot.votes.astype(np.int16 if small else np.int32))
    gains, chosen = [], []
    for batch in np.array_split(bottoms, len(bottoms) * len(tops) // BATCH_BANDS + 1):
        best = _tables(ballot, batch, tops)[-1]
        gains.append(best.max(axis=1))
        chosen.append(tops[best.argmax(axis=1)])
    return np.concatenate(gains), np.concatenate(chosen)


def best_columns(ballot: Ballot, bottom: int, top: int) -> tuple[int, int]:
    """The first column of the best run in one band, and the column just after it."""
    votes = ballot.votes * ((bottom <= ballot.row) & (ballot.row < top))
    sums = np.append(0, np.bincount(ballot.column, votes).cumsum())
    end = int((sums - np.minimum.accumulate(sums)).argmax())
    return int(sums[: end + 1].argmin()), end


def _tables(ballot: Ballot, bottoms: Ints, tops: Ints) -> Ints:
    """By bottom and top: the votes of all columns, and of the best first, last and any run."""
    rows, row = _distinct(ballot.row)
    bottoms, bottom_of = _distinct(rows.searchsorted(bottoms))
    tops, top_of = _distinct(rows.searchsorted(tops))
    columns, column = _distinct(ballot.column)
    ballot = Ballot(column, row, ballot.votes)
    tables = np.empty((4, len(bottoms), len(tops)), ballot.votes.dtype)
    total, first, last, best = tables

    if len(columns) <= LEAF_COLUMNS:
        below = np.zeros((len(columns) + 1, len(rows) + 1), tables.dtype)
        np.add.at(below, (column + 1, row + 1), ballot.votes)
        below = below.cumsum(axis=0, dtype=tables.dtype).cumsum(axis=1, dtype=tables.dtype)
        sums = below.take(tops, axis=1)[:, None] - below.take(bottoms, axis=1)[..., None]
        lowest = sums.copy()
        for before, here in pairwise(lowest):  # `accumulate` is slow along a first axis
            np.minimum(before, here, out=here)
        total[:], first[:] = sums[-1], sums.max(axis=0)
        sums -= lowest  # now of the best run that ends at each column
        last[:], best[:] = sums[-1], sums.max(axis=0)
        tables *= bottoms[:, None] < tops
    else:
        middle = np.searchsorted(column, len(columns) // 2)
        left = _tables(ballot.part(slice(middle)), bottoms, tops)
        right = _tables(ballot.part(slice(middle, None)), bottoms, tops)
        np.add(left[0], right[0], out=total)
        np.maximum(left[1], left[0] + right[1], out=first)
        np.maximum(right[2], left[2] + right[0], out=last)
        np.maximum(np.maximum(left[3], right[3]), left[2] + right[1], out=best)
    return tables.take(top_of, axis=2).take(bottom_of, axis=1)


def _distinct(values: Ints) -> tuple[Ints, Ints]:
    """`np.unique` with its inverse, but with no sort."""
    (distinct,) = np.bincount(values).nonzero()
    return distinct, distinct.searchsorted(values)
