"""The class of stumps: one side of a horizontal or vertical line, either side."""

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.halfplane.line import HalfPlane, line_errors
from erm_gui.theory.classes.local_search import between, descend, least_error, probes
from erm_gui.theory.classes.protocol import (
    ClassWords,
    Dimension,
    Grasp,
    HypothesisClass,
    Route,
    Tour,
)
from erm_gui.theory.classes.shapes import names_by_label, on_one_spot
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, convex_hull
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import levels
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import Conflict, Labelings
from erm_gui.words.notation import say

TWO_PASSES = Route("left to right (0 to 1), then bottom to top (1 to 2)", "at this place", 0, 2)
STOPS_PER_PASS = 70
PROBES = 400
STARTS = 8


def stump(axis: int, threshold: float, side: int) -> HalfPlane:
    """Answers 1 above the threshold if `side` is 1, and below it if `side` is −1."""
    return HalfPlane((0.0, float(side)) if axis else (float(side), 0.0), side * float(threshold))


def _nearest_to(handles: Floats) -> HalfPlane:
    """Of the stumps halfway between two handles, the one most like the line through them."""
    (x0, y0), (x1, y1) = handles
    normal = np.array([y0 - y1, x1 - x0])
    axis = int(np.abs(normal).argmax())
    return stump(axis, handles[:, axis].mean(), 1 if normal[axis] > 0 else -1)


def _two_passes(sample: Sample, pick: Hypothesis, frame: Box) -> Tour:
    """A vertical line crosses the sample, then a horizontal one, with the better side positive."""
    assert isinstance(pick, HalfPlane)
    box = Box.bounding(np.vstack([frame.corners, sample.points]))
    start, votes = box.corners[0], 2 * sample.labels - 1
    shares = (np.arange(STOPS_PER_PASS) + 0.5) / STOPS_PER_PASS
    stops: list[tuple[float, Hypothesis]] = []
    for axis in range(2):
        thresholds = start[axis] + shares * box.size[axis]
        if len(sample):  # a line that meets a point steps aside
            level = levels(sample.points)[axis]
            ahead = np.append(level.low, np.inf)[np.searchsorted(level.high, thresholds)]
            thresholds = np.minimum(thresholds, ahead)
        for share, threshold in zip(shares.tolist(), thresholds, strict=True):
            lead = 2 * votes[sample.points[:, axis] > threshold].sum() - votes.sum()
            stops.append((axis + share, stump(axis, threshold, 1 if lead > 0 else -1)))
    axis = int(pick.normal[1] != 0)
    share = (pick.offset * pick.normal[axis] - start[axis]) / (box.size[axis] or 1)
    return Tour.through(TWO_PASSES, stops, (axis + float(np.clip(share, 0, 1)), pick), sample)


class Stumps(HypothesisClass):
    words = ClassWords(
        "Stumps", "stump", "stumps", "Answer <one> on one side of a horizontal or vertical line"
    )
    capacity = Capacity(vc=3, parameters=2)  # the threshold, and which of four ways it faces
    instant_m = 10_000
    tour = staticmethod(_two_passes)
    grasp = Grasp(
        lambda frame: frame.center + frame.size * np.array([[0, 0.3], [0, -0.3]]),
        _nearest_to,
        two_sided=True,
    )
    dimension = Dimension(
        ((0, 2), (2, -0.5), (-2, -1.5)),
        "Four points leave three gaps across and three gaps up, and either side of a gap can be "
        "▲. With all ● and all ▲ that makes at most 14 labelings, not 16.",
    )

    def erm(self, sample: Sample, frame: Box) -> HalfPlane:
        """Among equally good stumps, the one in the widest gap for the length of its axis."""
        votes = 2.0 * sample.labels - 1
        best, record = HalfPlane.constant(votes.sum() > 0), (abs(votes.sum()), np.inf)
        for axis, level in enumerate(levels(sample.points) if len(sample) else ()):
            # A cut's lead is what it gains with 1 above over 1 below.
            leads = votes.sum() - 2 * np.bincount(level.rank, votes).cumsum()[:-1]
            if len(leads) == 0:
                continue
            gaps = (level.low[1:] - level.high[:-1]) / (level.high[-1] - level.low[0])
            cut = np.where(np.abs(leads) == np.abs(leads).max(), gaps, -1).argmax()
            if (merit := (abs(leads[cut]), gaps[cut])) > record:
                best, record = stump(axis, level.cuts[cut], 1 if leads[cut] > 0 else -1), merit
        return best

    def best_on_mixture(self, distribution: Distribution) -> Hypothesis:
        constants = [HalfPlane.constant(False), HalfPlane.constant(True)]
        facing = [_best_facing(distribution, axis, side) for axis in (0, 1) for side in (1, -1)]
        return least_error(constants + facing, distribution)

    def labelings(self, points: Floats) -> Labelings:
        everyone = (1 << len(points)) - 1
        witnesses: dict[int, Hypothesis] = {
            0: HalfPlane.constant(False),
            everyone: HalfPlane.constant(True),
        }
        cuts = [
            (level.low[index + 1] - level.high[index], axis, threshold)
            for axis, level in enumerate(levels(points) if len(points) else ())
            for index, threshold in enumerate(level.cuts)
        ]
        for _, axis, threshold in sorted(cuts):  # the widest gap comes last, and stays
            above = int((points[:, axis] > threshold) @ (1 << np.arange(len(points))))
            witnesses[above] = stump(axis, threshold, 1)
            witnesses[everyone ^ above] = stump(axis, threshold, -1)
        return Labelings(points, witnesses, _conflict)

    def growth(self, m: int) -> int:
        """Two constants, and two sides of m − 1 gaps on each axis. From m = 4 all can differ."""
        return min(1 << m, 4 * m - 2) if m else 1


def _best_facing(distribution: Distribution, axis: int, side: int) -> HalfPlane:
    places, normal = probes(distribution, axis, PROBES), side * np.eye(2)[axis]

    def errors(indices: Floats) -> Floats:
        return line_errors(distribution, normal, side * between(places, indices[:, 0]))

    coarse = line_errors(distribution, normal, side * places)
    padded = np.pad(coarse, 1, constant_values=np.inf)
    dips = np.flatnonzero((coarse < padded[:-2]) & (coarse <= padded[2:]))
    starts = dips[np.argsort(coarse[dips])[:STARTS], None].astype(float)
    ends = descend(errors, starts, 0.5, 1e-5)
    tied = places[coarse <= errors(ends).min()]  # across an empty strip, the middle looks best
    thresholds = [*(tied[:1] + tied[-1:]) / 2, *between(places, ends[:, 0])]
    depths = line_errors(distribution, normal, side * np.array(thresholds))
    return stump(axis, thresholds[depths.argmin()], side)


def _conflict(points: Floats, labels: Bools, names: list[str]) -> Conflict:
    """A stump fails exactly when the boxes around the two labels meet."""
    zeros, ones = (Box.bounding(points[labels == label]).corners for label in (False, True))
    shared = (np.maximum(zeros[0], ones[0]) + np.minimum(zeros[2], ones[2])) / 2
    zero_names, one_names = map(", ".join, names_by_label(names, labels))
    template = (
        "The box around label ▲ ({ones}) meets the box around label ● ({zeros}), "
        "so neither a vertical nor a horizontal line fits between them."
    )
    reason = say(template, zeros=zero_names, ones=one_names)
    if len(points) == 2:
        reason = on_one_spot(names, "stump")
    return Conflict((convex_hull(zeros), convex_hull(ones)), shared, reason, "in both boxes")
