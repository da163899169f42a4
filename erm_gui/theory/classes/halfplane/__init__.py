"""The class of half-planes: one side of a line, either side."""

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.halfplane.best import best_line
from erm_gui.theory.classes.halfplane.chart import LineChart
from erm_gui.theory.classes.halfplane.labelings import line_labelings
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.halfplane.pick import fewest_mistakes
from erm_gui.theory.classes.halfplane.tour import half_turn
from erm_gui.theory.classes.protocol import ClassWords, Dimension, Grasp, HypothesisClass
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import Labelings


def _beside(handles: Floats) -> HalfPlane:
    start, end = handles
    return HalfPlane.through(start, np.array([start[1] - end[1], end[0] - start[0]]))


class HalfPlanes(HypothesisClass):
    words = ClassWords(
        "Lines", "line", "lines", "Answer 1 on one side of a line and 0 on the other"
    )
    capacity = Capacity(vc=3, parameters=3)
    degree = 1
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

    def best_on_mixture(self, distribution: Distribution) -> HalfPlane:
        return best_line(distribution)

    def labelings(self, points: Floats) -> Labelings:
        return line_labelings(points)

    def growth(self, m: int) -> int:
        """Cover's count for points in general position."""
        return m * m - m + 2 if m else 1
