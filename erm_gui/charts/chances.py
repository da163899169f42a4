"""Marks for histograms of runs, and for chances on a logarithmic axis."""

import numpy as np

from erm_gui.charts.labels import Label
from erm_gui.charts.marks import DASHED, Area, Dots, Line, Mark, curve
from erm_gui.charts.pieces import staircase
from erm_gui.charts.theme import Theme
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box

WIDEST_BAR = 0.06  # of a histogram of shares; wider ones would reach across ±γ
LEAST_PEAK = 8  # runs in a histogram's tallest bar; until then the bars grow


def beyond(theme: Theme, box: Box, low: float, high: float) -> list[Mark]:
    """Shades what lies outside an interval of x."""
    marks: list[Mark] = []
    for edge, end in ((low, min(low, box.left)), (high, max(high, box.right))):
        marks.append(Area.between(np.array([edge, end]), box.bottom, box.top, theme.bound, 0.09))
        marks.append(Line(curve(edge, box[2:]), theme.bound, 2, DASHED))
    return marks


def bars(edges: Floats, heights: Floats, color: str, opacity: float, base: float = 0) -> Area:
    return Area(staircase(edges, heights, base), color, opacity)


def decades(logarithms: Floats, box: Box) -> Floats:
    """Natural logarithms as heights on a plot. What is far below it stays just below."""
    return np.maximum(logarithms / np.log(10), box.bottom - box.size[1])


def measured_rates(theme: Theme, box: Box, x: Floats, rates: Floats) -> list[Mark]:
    """On a logarithmic axis. A rate of 0 is a ring on the bottom edge."""
    seen = curve(x[rates > 0], np.log10(rates[rates > 0]))
    unseen = curve(x[rates == 0], box.bottom + 0.03 * box.size[1])
    marks: list[Mark] = [Dots(seen, theme.pick, 5.5), Dots(unseen, theme.pick, 4.5, "ring")]
    if len(seen):
        marks.append(Label("measured", theme.pick, np.roll(seen, len(seen) // 2, axis=0), 9))
    if len(unseen):
        marks.append(Label("in no run", theme.pick, unseen, 8, bold=False))
    return marks
