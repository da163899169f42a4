"""Which labelings of a few points a class can produce.

A labeling is an integer whose bit i is the label of point i.
"""

from collections.abc import Callable, Mapping, Sequence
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
WORD_POINTS = 6  # the subsets of so many points fill a word of 64 bits

BitSet = np.typing.NDArray[np.uint64]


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
        return self.conflicts([labeling])[0]

    def conflicts(self, labelings: Sequence[int]) -> list[Conflict]:
        """Of impossible labelings. Those that fail for the same reason share one."""
        subsets = self._smallest_conflicts(labelings) if labelings else []
        reasons = [(subset, subset & each) for subset, each in zip(subsets, labelings, strict=True)]
        explained = {reason: self._explained(*reason) for reason in set(reasons)}
        return [explained[reason] for reason in reasons]

    def _explained(self, subset: int, labeling: int) -> Conflict:
        culprits = np.flatnonzero(self.labels(subset))
        names = [POINT_NAMES[index] for index in culprits]
        return self.explain(self.points[culprits], self.labels(labeling)[culprits], names)

    def _smallest_conflicts(self, labelings: Sequence[int]) -> list[int]:
        # A family of subsets is a row of bits, whose bit s says whether subset s belongs.
        m, count = max(len(self.points), WORD_POINTS), len(labelings)
        matched = np.empty((1 << m - WORD_POINTS, count), dtype=np.uint64)
        for column, labeling in enumerate(labelings):
            agreeing = np.zeros(1 << m, dtype=bool)
            agreeing[self.possible ^ (labeling ^ ((1 << m) - 1))] = True
            matched[:, column] = _family(agreeing)
        containing, ranked = _subsets(m)
        for point in range(m):  # what matches on a subset matches on its parts
            if point < WORD_POINTS:
                matched |= (matched & containing[point]) >> np.uint64(1 << point)
            else:
                halves = matched.reshape(-1, 2, count << point - WORD_POINTS)
                halves[:, 0] |= halves[:, 1]
        found = np.full(count, -1)
        for subsets, words, masks in ranked:
            unmatched = matched.take(words, axis=0) & masks == 0
            if not unmatched.any():
                continue
            news = unmatched.any(axis=0) & (found < 0)
            found[news] = subsets[unmatched.argmax(axis=0)[news]]
            if found.min() >= 0:
                return list(found.tolist())
        raise ValueError(f"labeling {labelings[int(found.argmin())]} is possible")


def bits(labeling: int | Ints, m: int) -> Bools:
    return np.asarray(labeling >> np.arange(m) & 1 == 1)


def sauer_bound(vc: int, m: int) -> int:
    """The most labelings that any class of this VC dimension can give m points."""
    return sum(comb(m, size) for size in range(vc + 1))


def cover_count(weights: int, m: int) -> int:
    """Cover's count of the labelings that a linear score gives m points in general position."""
    return 2 * sauer_bound(weights - 1, m - 1) if m else 1


def _family(members: Bools) -> BitSet:
    return np.packbits(members, bitorder="little").view("<u8")


@cache
def _subsets(m: int) -> tuple[list[BitSet], list[tuple[Ints, Ints, BitSet]]]:
    """In one word, the subsets that contain each point.

    And the subsets of each size, falling, with the word and the bit of each.
    """
    subsets = np.arange(1 << m)
    containing = [_family(subsets[:64] >> point & 1 == 1) for point in range(WORD_POINTS)]
    ranked = (subsets[np.bitwise_count(subsets) == size][::-1] for size in range(m + 1))
    return containing, [(s, s // 64, (1 << s[:, None] % 64).astype(np.uint64)) for s in ranked]
