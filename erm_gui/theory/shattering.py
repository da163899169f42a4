"""Which labelings of a few points a class can produce.

A labeling is an integer whose bit i is the label of point i.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from math import comb
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.regions import Hypothesis

MAX_POINTS = 16
POINT_NAMES = ascii_uppercase[:MAX_POINTS]


class Conflict(NamedTuple):
    """Why no hypothesis gives a labeling, in a form that can be drawn."""

    hulls: tuple[Floats, Floats]  # for each label, the corners of the shape it is forced to cover
    clash: Floats  # a place that would need both labels
    reason: str


@dataclass(frozen=True, eq=False)
class Labelings:
    points: Floats
    witnesses: Mapping[int, Hypothesis]  # for each possible labeling, a hypothesis that gives it
    explain: Callable[[Floats, Bools, list[str]], Conflict]  # for a smallest conflicting set

    @property
    def total(self) -> int:
        return 1 << len(self.points)

    @property
    def shattered(self) -> bool:
        return len(self.witnesses) == self.total

    @cached_property
    def possible(self) -> Ints:
        return np.array(sorted(self.witnesses), dtype=np.intp)

    @cached_property
    def impossible(self) -> Ints:
        return np.delete(np.arange(self.total), self.possible)

    def labels(self, labeling: int) -> Bools:
        return bits(labeling, len(self.points))

    def conflict(self, labeling: int) -> Conflict:
        culprits = self.smallest_conflict(labeling)
        names = [POINT_NAMES[index] for index in culprits]
        return self.explain(self.points[culprits], self.labels(labeling)[culprits], names)

    def smallest_conflict(self, labeling: int) -> Ints:
        """The fewest points whose labels already rule out an impossible labeling."""
        differences = (self.possible ^ labeling).astype(np.uint16)
        for subsets in _subsets_by_size(len(self.points)):
            unmatched = (subsets[:, None] & differences).all(axis=1)
            if unmatched.any():
                return np.flatnonzero(self.labels(int(subsets[unmatched.argmax()])))
        raise ValueError(f"labeling {labeling} is possible")


def bits(labeling: int, m: int) -> Bools:
    return np.asarray(labeling >> np.arange(m) & 1 == 1)


def sauer_bound(vc: int, m: int) -> int:
    """The most labelings that any class of this VC dimension can give m points."""
    return sum(comb(m, size) for size in range(vc + 1))


@cache
def _subsets_by_size(m: int) -> list[np.typing.NDArray[np.uint16]]:
    subsets = np.arange(1 << m, dtype=np.uint16)
    return [subsets[np.bitwise_count(subsets) == size] for size in range(1, m + 1)]
