"""Rays, unions of intervals, and discs and rings about the origin.

Each sees one number for each point, and may switch its answer only so often as that number rises.
"""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.intervals.bands import Bands, Ring, Stripes
from erm_gui.theory.classes.intervals.search import Search, best_bands
from erm_gui.theory.classes.protocol import (
    ClassWords,
    Dimension,
    Grasp,
    HypothesisClass,
    Route,
    Tour,
)
from erm_gui.theory.classes.shapes import Witnesses
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import Levels, tells_distances_apart
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import MAX_POINTS, Conflict, Labelings, bits, sauer_bound
from erm_gui.theory.table import Table
from erm_gui.words.notation import say
from erm_gui.words.phrases import listed

STOPS = 140
SAME_X1 = "{a} and {b} have the same <across>, so they always get the same label."
SAME_DISTANCE = "{a} and {b} lie on one circle about the origin, so they always get the same label."


class Reasons(NamedTuple):
    """Templates. Points are given in rising order as `a`, `b`, `c`, and as `ones` and `zeros`."""

    tied: str  # for two points with one value
    alternating: str  # for one switch too many


class Switching(HypothesisClass):
    """The answer starts as `first`. The number of switches is the VC dimension."""

    kind: type[Bands]
    first = False
    switches = 1
    route: tuple[str, str]  # a `Route`'s words, about the first switch
    reasons: Reasons
    instant_m = 10_000

    def __init__(self) -> None:
        self.capacity = Capacity(vc=self.switches, parameters=self.switches)
        self.tour = self._tour
        self.grasp = Grasp(self._handles, self._held_at)

    def erm(self, sample: Sample, frame: Box) -> Bands:
        """Of equally good members, the one with the fewest boundaries, and then the highest."""
        if len(sample) == 0:
            return self.kind(())
        _, cuts, search = self._search(sample)
        return self.kind.switching_at(cuts[search.gaps()], self.first)

    def best_on_mixture(self, distribution: Distribution) -> Bands:
        return best_bands(distribution, self.kind, self.first, self.switches)

    def labelings(self, points: Floats) -> Labelings:
        if len(points) == 0:
            return Labelings(points, {0: self.kind(())}, self._conflict)
        level = self.kind.levels(points)
        count = len(level.low)
        patterns = np.arange(1 << count)  # bit i is the label of level i
        changes = (patterns ^ (patterns << 1 | self.first)) & patterns[-1]
        labelings = np.zeros(1, dtype=np.intp)
        for members in np.bincount(level.rank, 1 << np.arange(len(points))).astype(np.intp):
            labelings = np.append(labelings, labelings | members)
        possible = np.sort(labelings[np.bitwise_count(changes) <= self.switches])
        witness = partial(self._witness, level.rank, np.append(-np.inf, self.kind.cuts(level)))
        return Labelings(points, Witnesses(possible, witness), self._conflict)

    def growth(self, m: int) -> int:
        """The answer may switch just before any of the points, so Sauer's bound is met."""
        return sauer_bound(self.switches, m)

    def _search(self, sample: Sample) -> tuple[Levels, Floats, Search]:
        """With the levels, and where a boundary goes in each of the search's gaps."""
        level = self.kind.levels(sample.points)
        votes = np.bincount(level.rank, 2.0 * sample.labels - 1).astype(np.float64)
        cuts = np.concatenate([[-np.inf], self.kind.cuts(level), [np.inf]])
        return level, cuts, Search(votes, self.first, self.switches)

    def _tour(self, sample: Sample, pick: Hypothesis, frame: Box) -> Tour:
        """The first boundary crosses the sample, each time with the others at their best."""
        assert isinstance(pick, Bands)
        box = Box.bounding(np.vstack([frame.corners, sample.points]))
        start, end = self.kind.values(self.kind.crossing(box)).tolist()
        places = start + (np.arange(STOPS) + 0.5) / STOPS * (end - start)
        stops = list(zip(places.tolist(), self._starting_at(places, sample), strict=True))
        switches = self.kind.switching_at(pick.ends, self.first).ends
        place = float(np.clip(min(switches, default=end), start, end))
        return Tour.through(Route(*self.route, start, end), stops, (place, pick), sample)

    def _starting_at(self, places: Floats, sample: Sample) -> list[Hypothesis]:
        if len(sample) == 0:
            return [self.kind.switching_at([place], self.first) for place in places]
        level, cuts, search = self._search(sample)
        members: list[Hypothesis] = []
        for place, gap in zip(places, level.high.searchsorted(places).tolist(), strict=True):
            ahead = level.low[gap] if gap < len(level.low) else np.inf
            moved = cuts[search.gaps(gap)]
            moved[0] = min(place, ahead)  # a boundary that meets a point steps aside
            moved[1:][moved[1:] == cuts[gap]] = (moved[0] + ahead) / 2
            members.append(self.kind.switching_at(moved, self.first))
        return members

    def _witness(self, rank: Ints, cuts: Floats, labeling: int) -> Bands:
        labels = np.zeros(len(cuts), dtype=bool)
        labels[rank] = bits(labeling, len(rank))
        return self.kind.switching_at(cuts[np.diff(labels, prepend=False)], False)

    def _conflict(self, points: Floats, labels: Bools, names: list[str]) -> Conflict:
        order = np.argsort(self.kind.values(points), kind="stable")
        points, labels, named = points[order], labels[order], np.array(names)[order]
        values, zeros, nothing = self.kind.values(points), points[~labels], np.empty((0, 2))
        is_tied = len(self.kind.levels(points).low) <= self.switches or labels[0] == self.first
        reason = say(
            self.reasons.tied if is_tied else self.reasons.alternating,
            **dict(zip("abc", named, strict=False)),
            ones=listed(named[labels]),
            zeros=listed(named[~labels]),
            needed=self.switches // 2 + 1,
            intervals=self.switches // 2,
        )
        if len(zeros) > 1:  # the 1s force no one band
            return Conflict((nothing, nothing), zeros, reason, "the ● keep the ▲ apart")
        low = -np.inf if self.first and not is_tied else values[0]
        band = self.kind.outline(low, values[-1], np.vstack([zeros, points]))
        return Conflict((zeros, band), zeros[0], reason, "this ● would have to be ▲")

    def _handles(self, frame: Box) -> Floats:
        start, end = self.kind.crossing(frame)
        return np.linspace(start, end, self.switches + 2, dtype=np.float64)[1:-1]

    def _held_at(self, handles: Floats) -> Bands:
        return self.kind.switching_at(self.kind.values(handles), self.first)


class Rays(Switching):
    words = ClassWords("Rays", "ray", "rays", "Answer <one> where <across> is above a threshold")
    sees, kind = "x1", Stripes
    route = "threshold on <across>", "with this threshold"
    reasons = Reasons(SAME_X1, "{b} lies to the right of {a}. A ray that holds {a} holds {b} too.")
    dimension = Dimension(
        ((1, 0),),
        "Of any two points, give the left one label ▲ and the right one label ●. "
        "A ray that holds the first holds the second too.",
    )


class Intervals(Switching):
    sees, kind = "x1", Stripes
    route = "<across> where the first interval starts", "that starts here"

    def __init__(self, count: int) -> None:
        self.switches = 2 * count
        super().__init__()
        if count == 1:
            self.words = ClassWords(
                "Intervals",
                "interval",
                "intervals",
                "Answer <one> where <across> lies in one interval",
            )
            alternating = (
                "Along <across>, {b} lies between {a} and {c}. An interval that holds those two "
                "holds {b} too."
            )
            why_no_more = (
                "Of any three points, give the outer two label ▲ and the middle one label "
                "●. An interval that holds the outer two holds it too."
            )
        else:
            self.words = ClassWords(
                f"Unions of {count} intervals",
                f"union of {count} intervals",
                f"unions of {count} intervals",
                f"Answer <one> where <across> lies in one of at most {count} intervals",
            )
            alternating = (
                "Along <across>, {zeros} keep {ones} apart. Each of those ▲ needs an interval "
                "of its own: {needed} in all, and there are only {intervals}."
            )
            why_no_more = (
                f"Label any {2 * count + 1} points ▲, ●, ▲, …, ▲ from left to "
                f"right. Each ▲ needs an interval of its own: {count + 1} in all, and there "
                f"are only {count}."
            )
        self.reasons = Reasons(SAME_X1, alternating)
        if self.switches <= MAX_POINTS:
            places = np.linspace(-3, 3, 2 * self.switches + 1)[1::2].round(2).tolist()
            self.dimension = Dimension(tuple((x, 0) for x in places), why_no_more)


class ByDistance(Switching):
    sees, kind = "distance", Ring

    def scaffold(self, frame: Box, box: Box) -> list[Floats]:
        """The axes, which cross at the center."""
        across, up = np.column_stack([box[:2], [0, 0]]), np.column_stack([[0, 0], box[2:]])
        return [across, up]

    def best_is_exact_on(self, distribution: Distribution) -> bool:
        table = distribution.table
        return super().best_is_exact_on(distribution) and (table is None or _is_sharp(table))


@lru_cache(maxsize=4)  # every refresh asks
def _is_sharp(table: Table) -> bool:
    return tells_distances_apart(table.rows.points)


class CenteredDiscs(ByDistance):
    words = ClassWords(
        "Centered discs",
        "centered disc",
        "centered discs",
        "Answer <one> inside a circle about the origin",
    )
    first = True
    route = "radius", "of this radius"
    reasons = Reasons(
        SAME_DISTANCE,
        "{a} lies inside the circle through {b}. A centered disc that holds {b} holds {a} too.",
    )
    dimension = Dimension(
        ((1.5, 1),),
        "Of any two points, give label ▲ to the one farther from the origin and ● to the "
        "other. A centered disc that holds the first holds the second too.",
    )


class CenteredRings(ByDistance):
    words = ClassWords(
        "Centered rings",
        "centered ring",
        "centered rings",
        "Answer <one> between two circles about the origin",
    )
    switches = 2
    route = "inner radius", "with this inner radius"
    reasons = Reasons(
        SAME_DISTANCE,
        "{b} lies between the circles through {a} and {c}. A centered ring that holds those two "
        "holds {b} too.",
    )
    dimension = Dimension(
        ((-1, 0.5), (2, 1.5)),
        "Of any three points, give label ▲ to the nearest to the origin and the farthest, and "
        "● to the third. A centered ring that holds those two holds it too.",
    )
