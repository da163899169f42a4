"""A panel without axes, which lays its picture out in pixels."""

from PySide6.QtGui import QFontMetricsF

from erm_gui.theory.geometry import Box
from erm_gui.ui.bounds.page_panel import Page
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.plot import scales
from erm_gui.ui.style.theme import Theme


class DiagramPanel(PlotPanel[Page]):
    axes = scales.unmarked, scales.unmarked

    def sheet(self, theme: Theme) -> Box:
        """One unit is one pixel."""
        width, height = self.plot.pixel_size.tolist()
        return self.plot.frame(theme, Box(0, width, 0, height), ("", ""))


def line_height(theme: Theme, size: float = 1) -> float:
    """Of a label, with a little air."""
    return QFontMetricsF(theme.font(size)).height() + theme.px(6)


def fitting(theme: Theme, width: float, *texts: str, size: float = 1) -> str:
    """The first that has room as a label, or else the last."""
    metrics = QFontMetricsF(theme.font(size, bold=True))
    return next((t for t in texts if metrics.size(0, t).width() + theme.px(12) < width), texts[-1])
