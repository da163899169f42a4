"""Pictures as plain data. ui/painting/ puts them on the screen."""

from erm_gui.charts import scales
from erm_gui.charts.chart import Chart, Grip, Host, Zoom
from erm_gui.charts.labels import ABOVE, BELOW, OVER_A_BAR, RIGHT, Label
from erm_gui.charts.marks import DASHED, DOTTED, SOLID, Area, Dots, Line, Mark, Shape, curve
from erm_gui.charts.panel_parts import Equation, Formula
from erm_gui.charts.surface import Size, Surface
from erm_gui.charts.theme import STALE, Theme

__all__ = [
    "ABOVE", "BELOW", "DASHED", "DOTTED", "OVER_A_BAR", "RIGHT", "SOLID", "STALE", "Area",
    "Chart", "Dots", "Equation", "Formula", "Grip", "Host", "Label", "Line", "Mark", "Shape",
    "Size", "Surface", "Theme", "Zoom", "curve", "scales",
]  # fmt: skip
