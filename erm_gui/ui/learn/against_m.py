"""What the two plots against m have in common."""

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.learn.results import LearnResults
from erm_gui.ui.plot.marks import Dots, Line, Mark, curve
from erm_gui.ui.theme import Theme

M_TITLE = "sample size m"


def box_over_m(results: LearnResults, bottom: float, top: float) -> Box:
    low, high = np.log10(results.experiment.m_range).tolist()
    return Box(low, high, bottom, top)


def marker(results: LearnResults, theme: Theme, box: Box, height: float | None) -> list[Mark]:
    """A rule at the current m, and a dot for the sample on the plane if that is a fair draw."""
    x = float(np.log10(results.experiment.m))
    marks: list[Mark] = [Line(curve(x, np.array(box[2:])), theme.ink, 1.2)]
    if height is not None and not results.draw.edits and not results.searching:
        marks.append(Dots(curve(x, max(height, box.bottom)), theme.pick, 6.5))
    return marks


def nearest_column(sizes: tuple[int, ...], point: Floats) -> int:
    return int(np.abs(np.log10(sizes) - point[0]).argmin())
