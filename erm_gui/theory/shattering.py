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

    hulls: tuple[Floats, Floats]  # for each label a point, segment or polygon that it must cover
    clash: Floats  # a place, or an (n, 2) array of places, where the labels cannot be met
    reason: str  # one or two plain sentences that name the points
    remark: str = "on both sides at once"  # written beside the clash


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
        # A family of subsets is one long integer, whose bit s says whether subset s belongs.
        m = len(self.points)
        agreeing = np.zeros(self.total, dtype=bool)
        agreeing[self.possible ^ labeling ^ (self.total - 1)] = True
        matched = _family(agreeing)
        containing, by_size = _families(m)
        for point in range(m):  # what matches on a subset matches on its parts
            matched |= (matched & containing[point]) >> (1 << point)
        for family in by_size:
            if unmatched := family & ~matched:
                return np.flatnonzero(self.labels(unmatched.bit_length() - 1))
        raise ValueError(f"labeling {labeling} is possible")


def bits(labeling: int, m: int) -> Bools:
    return np.asarray(labeling >> np.arange(m) & 1 == 1)


def sauer_bound(vc: int, m: int) -> int:
    """The most labelings that any class of this VC dimension can give m points."""
    return sum(comb(m, size) for size in range(vc + 1))


def cover_count(weights: int, m: int) -> int:
    """Cover's count of the labelings that a linear score gives m points in general position."""
    return 2 * sauer_bound(weights - 1, m - 1) if m else 1


def _family(members: Bools) -> int:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


@cache
def _families(m: int) -> tuple[list[int], list[int]]:
    """The subsets that contain each point, and the subsets of each size."""
    subsets = np.arange(1 << m)
    containing = [_family(subsets >> point & 1 == 1) for point in range(m)]
    return containing, [_family(np.bitwise_count(subsets) == size) for size in range(m + 1)]
