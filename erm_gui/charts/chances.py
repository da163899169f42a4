"""What the Bounds panels share. Under a central one stands the page's inequality."""

from typing import TypeVar

import numpy as np

from erm_gui.results.bounds.page import PageResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, Area, Dots, Line, Mark, curve
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.formula import Formula

Page = TypeVar("Page", bound=PageResults)
FORMULA_SIZE = 1.35
LEAST_PEAK = 8  # runs in a histogram's tallest bar; until then the bars grow


class CentralPanel(PlotPanel[Page]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.formula = Formula(FORMULA_SIZE)
        self.add(self.formula)

    def shows_formula(self, results: Page) -> bool:
        return results.scene.shows("inequality") and results.scene.shows("bound")

    def refresh(self, results: Page) -> None:
        super().refresh(results)
        self.formula.setVisible(self.shows_formula(results))
        if self.shows_formula(results):
            self.formula.draw(results.formula, results.latex, self.session.theme)


def beyond(theme: Theme, box: Box, low: float, high: float) -> list[Mark]:
    """Shades what lies outside an interval of x."""
    marks: list[Mark] = []
    for edge, end in ((low, min(low, box.left)), (high, max(high, box.right))):
        marks.append(Area.between(np.array([edge, end]), box.bottom, box.top, theme.bound, 0.09))
        marks.append(Line(curve(edge, box[2:]), theme.bound, 2, DASHED))
    return marks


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
