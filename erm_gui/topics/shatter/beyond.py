"""Beyond the plane: how often random labels are separable by a hyperplane in n dimensions."""

from functools import partial

import numpy as np

from erm_gui.experiments.cover import cover_share, cover_sizes
from erm_gui.results.shatter import sentences
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DOTTED, Dots, Line, Mark, curve
from erm_gui.ui.style.theme import Theme


class BeyondPanel(PlotPanel[ShatterResults]):
    name = "beyond"
    title = "Beyond the plane"
    sentence = staticmethod(sentences.about_beyond)
    height_share = 0.42
    axes = scales.whole, scales.linear

    def draw(self, results: ShatterResults, theme: Theme) -> None:
        n = results.scene.view.dimensions
        sizes = cover_sizes(n)
        box = Box(0, 1.02 * sizes[-1], -0.05, 1.08)
        self.plot.frame(theme, box, ("number of points m", "separable"))
        marks: list[Mark] = []
        shown = results.scene.shows("dimension")
        self.plot.readout = partial(_readout, n) if shown else lambda point: ""
        if shown:
            path = np.array([(m, cover_share(n, m)) for m in range(1, sizes[-1] + 1)])
            marks.append(Line(path, theme.bound, 3))
            for m, name in ((n + 1, "n + 1"), (2 * n + 2, "2(n + 1)")):
                marks.append(
                    Line(curve(m, [box.bottom, cover_share(n, m)]), theme.muted, 1.5, DOTTED)
                )
                marks.append(Label(name, theme.muted, curve(m, 0.08), None, bold=False))
            marks.append(Label.along([path], box, "Cover’s formula", theme.bound, 0.5))
            if len(results.separable):
                dots = curve(sizes, results.separable.mean(axis=0))
                marks += [
                    Dots(dots, theme.pick, 5),
                    Label("measured", theme.pick, dots[::-1][:3], 9),
                ]
        self.plot.display(marks)


def _readout(n: int, point: Floats) -> str:
    m = max(round(point[0]), 1)
    return f"m = {m}: Cover’s formula gives {cover_share(n, m):.3f}"
