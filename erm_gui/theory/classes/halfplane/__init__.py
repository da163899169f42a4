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
from erm_gui.theory.classes.protocol import Words
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import Sample


class HalfPlanes:
    words = Words("Lines", "line", "lines", "Answer 1 on one side of a line and 0 on the other")
    capacity = Capacity(vc=3, parameters=3)
    max_m = 100_000
    instant_m = 2_000

    best = staticmethod(best_line)
    tour = staticmethod(half_turn)
    chart = staticmethod(LineChart)
    labelings = staticmethod(line_labelings)

    def erm(self, sample: Sample, frame: Box) -> HalfPlane:
        return fewest_mistakes(sample)

    def default_handles(self, frame: Box) -> Floats:
        return frame.center + frame.size * np.array([[-0.1, 0.3], [0.1, -0.3]])

    def from_handles(self, handles: Floats) -> HalfPlane:
        start, end = handles
        return HalfPlane.through(start, np.array([start[1] - end[1], end[0] - start[0]]))

    def growth(self, m: int) -> int:
        """Cover's count for points in general position."""
        return m * m - m + 2 if m else 1
