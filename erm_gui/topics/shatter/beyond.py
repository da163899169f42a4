"""Beyond the plane: how often random labels are separable by a hyperplane in n dimensions."""

from functools import partial

import numpy as np

from erm_gui.charts import DOTTED, Chart, Dots, Label, Line, Mark, Size, Theme, curve, scales
from erm_gui.experiments.cover import cover_share, cover_sizes
from erm_gui.scene.layers import DIMENSION
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.shatter import sentences
from erm_gui.topics.shatter.columns import beyond_columns
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import ShatterView


def _beyond(results: ShatterResults, theme: Theme, size: Size) -> Chart:
    n = results.scene[ShatterView.dimensions]
    sizes = cover_sizes(n)
    box = Box(0, 1.02 * sizes[-1], -0.05, 1.08)
    marks: list[Mark] = []
    shown = results.scene.shows(DIMENSION)
    if shown:
        path = np.array([(m, cover_share(n, m)) for m in range(1, sizes[-1] + 1)])
        marks.append(Line(path, theme.bound, 3))
        for m, name in ((n + 1, "n + 1"), (2 * n + 2, "2(n + 1)")):
            marks.append(Line(curve(m, [box.bottom, cover_share(n, m)]), theme.muted, 1.5, DOTTED))
            marks.append(Label(name, theme.muted, curve(m, 0.08), None, bold=False))
        marks.append(Label.along([path], box, "Cover’s formula", theme.bound, 0.5))
        if len(results.separable):
            dots = curve(sizes, results.separable.mean(axis=0))
            marks += [Dots(dots, theme.pick, 5), Label("measured", theme.pick, dots[::-1][:3], 9)]
    return Chart(
        box,
        ("number of points m", "separable"),
        (scales.whole, scales.linear),
        marks,
        readout=partial(_readout, n) if shown else lambda point: "",
    )


def _readout(n: int, point: Floats) -> str:
    m = max(round(point[0]), 1)
    return f"m = {m}: Cover’s formula gives {cover_share(n, m):.3f}"


BEYOND_PANEL = Panel(
    "beyond",
    "Beyond the plane",
    draw=_beyond,
    sentence=sentences.about_beyond,
    columns=beyond_columns,
    statements=["linear-vc"],
    height_share=0.42,
    side="bottom",
    starts_shown=False,
)
