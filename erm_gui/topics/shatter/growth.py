"""The growth function against 2ᵐ."""

from functools import partial

import numpy as np

from erm_gui.results.shatter import sentences
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import sauer_bound
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, DOTTED, SOLID, Dots, Line, Mark, curve
from erm_gui.ui.style.theme import Theme


class GrowthPanel(PlotPanel[ShatterResults]):
    name = "growth"
    title = "Growth function"
    sentence = staticmethod(sentences.about_growth)
    height_share = 0.42
    axes = scales.whole, scales.log_two

    def inputs(self, results: ShatterResults) -> object:
        """Not where the points lie, only how many labelings they get."""
        count = len(results.verdict.possible) if results.verdict else None
        record = results.record if results.scene.shows("challenge") else None
        return results.scene.with_placement(points=()), len(results.points), count, record

    def draw(self, results: ShatterResults, theme: Theme) -> None:
        m = len(results.points)
        sizes = range(1, max(m + 1, 8) + 1)
        box = Box(0.7, sizes[-1] + 0.2, 0, sizes[-1] + 0.3)
        self.plot.frame(theme, box, ("number of points m", "labelings"))
        self.plot.readout = partial(_readout, results)
        marks: list[Mark] = []
        if results.verdict:
            place = curve(m, np.log2(len(results.verdict.possible)))
            marks += [Dots(place, theme.pick, 7), Label("your points", theme.pick, place, 10)]

        styles = [(theme.muted, DOTTED, 0.7), (theme.best, SOLID, 0.9), (theme.bound, DASHED, 0.9)]
        backdrop: list[Mark] = []
        rows = [_counts(results, size) for size in sizes]
        for name, (color, dash, at) in zip(rows[0], styles, strict=True):
            if None not in (counts := [row[name] for row in rows]):
                path = curve(np.array(sizes), np.log2(np.array(counts)))
                backdrop.append(Line(path, color, 2.8, dash))
                marks.append(Label.along([path], box, name, color, at))
        self.plot.display(marks, backdrop)


def _counts(results: ShatterResults, m: int) -> dict[str, int | None]:
    """None for a curve that is hidden."""
    hypotheses, shows = results.hypotheses, results.scene.shows
    vc, growth = results.vc, hypotheses.growth(m)
    # Where the growth function has no formula, Sauer's bound stands in for it.
    sauer = shows("sauer") or (growth is None and shows("growth-curve"))
    return {
        "all 2ᵐ": 2**m,
        "most possible": growth if shows("growth-curve") else None,
        "Sauer’s bound": sauer_bound(vc, m) if sauer and vc is not None else None,
    }


def _readout(results: ShatterResults, point: Floats) -> str:
    m = max(round(point[0]), 1)
    lines = [f"{name}: {count:,}" for name, count in _counts(results, m).items() if count]
    return "\n".join([f"m = {m}", *lines])
