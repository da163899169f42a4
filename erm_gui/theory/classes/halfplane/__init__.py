"""The class of half-planes: one side of a line, either side."""

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.halfplane.best import best_line
from erm_gui.theory.classes.halfplane.labelings import line_labelings
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.halfplane.line_space import LineChart
from erm_gui.theory.classes.halfplane.pick import fewest_mistakes
from erm_gui.theory.classes.protocol import (
    ClassWords,
    Dimension,
    Grasp,
    HypothesisClass,
    Route,
    Tour,
)
from erm_gui.theory.geometry import Box, unit_vectors
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import Centered, centered
from erm_gui.theory.sample import Sample

HALF_TURN = Route("angle from upright", "at this angle", 0, 180, in_degrees=True)


def half_turn(sample: Sample, pick: Hypothesis, frame: Box) -> Tour:
    """Each whole degree, with the better side positive, and ĥ at its own angle among them."""
    assert isinstance(pick, HalfPlane)
    degrees = np.arange(181.0)
    lines: list[Hypothesis] = [HalfPlane.constant(False)] * len(degrees)
    if len(sample):
        locations, votes = sample.merged()
        around = centered(locations)
        normals = unit_vectors(np.radians(degrees)) / frame.units
        lines = [_best_parallel(around, votes, normal) for normal in normals]

    stops = list(zip(degrees.tolist(), lines, strict=True))
    return Tour.through(HALF_TURN, stops, (pick.degrees(frame.units) % 180, pick), sample)


def _best_parallel(around: Centered, votes: Floats, normal: Floats) -> HalfPlane:
    heights = around.points @ normal
    order = np.argsort(heights)
    heights, slack = heights[order], (around.blur @ np.abs(normal))[order]
    highest_below = np.maximum.accumulate(heights + slack)[:-1]
    lowest_above = np.minimum.accumulate((heights - slack)[::-1])[-2::-1]
    real_gap = np.concatenate([highest_below < lowest_above, [True]])

    # A cut's lead is what it gains with 1 above over 1 below. The last cut clears all points.
    lead = (votes.sum() - 2 * votes[order].cumsum()) * real_gap
    cuts = np.append((heights[:-1] + heights[1:]) / 2, heights[-1] + around.scale.max())
    best = np.where(real_gap, np.abs(lead), -1).argmax()
    side = 1 if lead[best] > 0 else -1
    return HalfPlane.through(around.center, side * normal, side * cuts[best])


def _beside(handles: Floats) -> HalfPlane:
    start, end = handles
    return HalfPlane.through(start, np.array([start[1] - end[1], end[0] - start[0]]))


class HalfPlanes(HypothesisClass):
    words = ClassWords(
        "Lines", "line", "lines", "Answer <one> on one side of a line and <zero> on the other"
    )
    capacity = Capacity(vc=3, parameters=3)
    degree = 1
    best_on_mixture = staticmethod(best_line)
    labelings = staticmethod(line_labelings)
    tour = staticmethod(half_turn)
    chart = LineChart
    grasp = Grasp(
        lambda frame: frame.center + frame.size * np.array([[-0.1, 0.3], [0.1, -0.3]]),
        _beside,
        two_sided=True,
    )
    dimension = Dimension(
        ((0, 2), (2, -1.5), (-2, -1.5)),
        "Of any four points, one lies among the other three, or two segments between them cross. "
        "Give those two groups different labels, and no line can part them.",
    )

    def erm(self, sample: Sample, frame: Box) -> HalfPlane:
        return fewest_mistakes(sample)

    def growth(self, m: int) -> int:
        """Cover's count for points in general position."""
        return m * m - m + 2 if m else 1
