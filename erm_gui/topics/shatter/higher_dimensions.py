"""Beyond the plane: how often random labels are separable by a hyperplane in n dimensions."""

import numpy as np

from erm_gui.charts import Chart, Dots, Label, Line, Mark, Size, Theme, curve, scales
from erm_gui.charts.shared_marks import guide
from erm_gui.experiments.higher_dimensions import cover_share, cover_sizes
from erm_gui.scene.layers import DIMENSION
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import ShatterView
from erm_gui.words.notation import say
from erm_gui.words.phrases import counted


def _beyond(results: ShatterResults, theme: Theme, size: Size) -> Chart:
    n = results.scene[ShatterView.dimensions]
    sizes = cover_sizes(n)
    box = Box(0, 1.02 * sizes[-1], -0.05, 1.08)
    marks: list[Mark] = []
    shown = results.scene.shows(DIMENSION)
    if shown:
        path = np.array([(m, cover_share(n, m)) for m in range(1, sizes[-1] + 1)])
        marks.append(Line(path, theme.bound, 3))
        for m, name in ((n + 1, "<dimensions> + 1"), (2 * n + 2, "2(<dimensions> + 1)")):
            marks.append(guide(theme, curve(m, [box.bottom, cover_share(n, m)])))
            marks.append(Label(say(name), theme.muted, curve(m, 0.08), None, bold=False))
        marks.append(Label.along([path], box, "Cover’s formula", theme.bound, 0.5))
        if len(results.separable):
            dots = curve(sizes, results.separable.mean(axis=0))
            marks += [Dots(dots, theme.pick, 5), Label("measured", theme.pick, dots[::-1][:3], 9)]
    titles = say("number of points <size>"), "share of labelings given"
    axes = scales.whole, scales.linear
    return Chart(box, titles, axes, marks, readout=lambda at: _readout(n, at) if shown else "")


def _readout(n: int, point: Floats) -> str:
    m = max(round(point[0]), 1)
    return say("<size> = {m}: Cover’s formula gives {share:.3f}", m=m, share=cover_share(n, m))


def _about_beyond(results: ShatterResults) -> str:
    n = results.scene[ShatterView.dimensions]
    space = counted(n, "dimension")
    if not results.scene.shows(DIMENSION):
        return say("How many points can hyperplanes in {space} shatter?", space=space)
    text = (
        "In {space}, hyperplanes give every labeling of {vc} random points "
        "and half of those of {twice} (dots: {trials})."
    )
    trials = counted(len(results.separable), "trial")
    return say(text, space=space, vc=n + 1, twice=2 * n + 2, trials=trials)


def _columns(results: ShatterResults) -> Sheet:
    n = results.scene[ShatterView.dimensions]
    if not len(results.separable):
        return []
    return [
        ("m", cover_sizes(n)),
        ("measured_share", results.separable.mean(axis=0)),
        ("cover_share", [cover_share(n, m) for m in cover_sizes(n)]),
    ]


BEYOND_PANEL = Panel(
    "beyond",
    "Beyond the plane",
    draw=_beyond,
    sentence=_about_beyond,
    columns=_columns,
    statements=["linear-vc"],
    height_share=0.42,
    side="bottom",
    starts_shown=False,
)
