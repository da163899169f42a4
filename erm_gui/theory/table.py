"""A table's rows, as a value that is cheap to hash and compare however long it is."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.geometry import Box
from erm_gui.theory.rounding import TYPED, levels
from erm_gui.theory.sample import Sample

NO_LENGTH = 1e-150  # dividing by less would overflow
MOST_IN_ORDER = 2_000  # a plot shows only the start of a longer sample


class ColumnRanges(Box):
    """A frame whose axes each have a unit of their own."""


@dataclass(frozen=True)
class Table:
    digest: bytes  # of the rows in their order; the same in every process
    rows: Sample = field(compare=False, repr=False)
    frame: Box = field(compare=False)

    @classmethod
    def of(cls, sample: Sample) -> "Table":
        points = np.array(sample.points, dtype=np.float64, order="C") + 0.0  # −0 is 0
        labels = np.array(sample.labels, dtype=bool)
        points.flags.writeable = labels.flags.writeable = False
        digest = sha256(points.tobytes() + labels.tobytes()).digest()
        frame = ColumnRanges(*_span(points[:, 0]), *_span(points[:, 1]))
        return cls(digest, Sample(points, labels), frame)

    @cached_property
    def is_sharp(self) -> bool:
        """Whether ERM tells apart all different values in each column.

        If it does not, it may on fewer rows, since what counts as rounding depends on the sample.
        """
        columns = zip(self.rows.points.T, levels(self.rows.points), strict=True)
        return all(len(np.unique(values)) == len(level.low) for values, level in columns)

    def some_rows(self, count: int) -> Sample:
        """The start of one fixed shuffle."""
        return self.rows.at(_shuffle(len(self.rows))[:count])

    def as_sample(self, count: int) -> Sample:
        """Rows without repeats. A long table is shuffled, since it may be sorted by label."""
        return self.rows.at(self.sample_rows(count))

    def sample_rows(self, count: int) -> Ints:
        """The numbers of the rows in `as_sample`."""
        total = len(self.rows)
        return (_shuffle(total) if total > MOST_IN_ORDER else np.arange(total))[:count]

    def without(self, gone: Bools) -> "Table":
        digest = sha256(self.digest + np.packbits(gone).tobytes()).digest()
        return Table(digest, self.rows.at(np.flatnonzero(~gone)), self.frame)

    def lies_at(self, points: Floats) -> Bools:
        """For each row, whether one of the points is in its place."""
        return np.isin(self.rows.points @ np.array([1, 1j]), points @ np.array([1, 1j]))

    def majority(self, points: Floats) -> Bools:
        """The more common label at each point: 0 for a tie, and where there is no row."""
        locations, votes = self.rows.merged()
        return np.isin(points @ np.array([1, 1j]), locations[votes > 0] @ np.array([1, 1j]))


@lru_cache(maxsize=2)
def _shuffle(count: int) -> Ints:
    """Saved edits refer to this order, and NumPy promises never to change `RandomState`."""
    return np.random.RandomState(0).permutation(count)


def _span(values: Floats) -> tuple[float, float]:
    """From the least to the greatest, or some room around a constant."""
    low, high = float(values.min()), float(values.max())
    size = max(abs(low), abs(high))
    if high - low > 2 * TYPED * size + NO_LENGTH:
        return low, high
    room = max(1.0, size / 1000)
    return low - room, high + room
