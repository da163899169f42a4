"""The three error terms as stacked bands against m."""

from functools import partial

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.learn import sentences
from erm_gui.ui.learn.against_m import M_TITLE, box_over_m, marker, nearest_column
from erm_gui.ui.learn.results import LearnResults
from erm_gui.ui.panel import Panel
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.labels import ABOVE, BELOW, Label
from erm_gui.ui.plot.marks import DASHED, Area, Line, Mark, curve
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.session import Session
from erm_gui.ui.theme import Theme


class DecompositionPanel(Panel[LearnResults]):
    name = "decomposition"
    title = "Where the error comes from"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.plot = Plot(scales.log_ten)
        self.add(self.plot, stretch=1)

    def sentence(self, results: LearnResults) -> str:
        return sentences.about_decomposition(results)

    def draw(self, results: LearnResults, theme: Theme) -> None:
        curves, floors, shows = results.curves, results.floors, results.scene.shows
        # In steps of 0.05, so that the axis holds still while trials come in.
        highest = curves.true.mean(axis=0).max() if curves else 0.3
        box = box_over_m(results, 0, float(np.ceil(highest * 20 + 0.9) / 20))
        self.plot.frame(theme, box, (M_TITLE, "error" if self.width() > theme.px(340) else ""))
        self.plot.readout = partial(_readout, results)
        marks: list[Mark] = []
        backdrop: list[Mark] = []
        if curves and floors:
            x, true = np.log10(curves.sizes), curves.true.mean(axis=0)
            if shows("terms"):
                for name, color, low, high in (
                    ("irreducible", theme.bayes, 0.0, floors.bayes),
                    ("approximation", theme.best, floors.bayes, floors.best_in_class),
                    ("estimation", theme.pick, floors.best_in_class, true),
                ):
                    backdrop.append(Area.between(x, low, high, color, 0.24))
                    marks += self._band_label(name, color, x, low, high, box)
            if shows("true-error"):
                backdrop.append(Line(curve(x, true), theme.pick, 3))
                marks.append(
                    Label.along([curve(x, true)], box, "true error", theme.pick, 0.7).kept(ABOVE)
                )
            if shows("training-error"):
                path = curve(x, curves.training.mean(axis=0))
                backdrop.append(Line(path, theme.ink, 2.2, DASHED))
                marks.append(Label.along([path], box, "training error", theme.ink, 0.3).kept(BELOW))
        here = results.true_error if shows("true-error") else None
        marks += marker(results, theme, self.plot, here, f"{here or 0:.3f}")
        self.plot.display(marks, backdrop)

    def _band_label(
        self, name: str, color: str, x: Floats, low: float, high: Floats | float, box: Box
    ) -> list[Mark]:
        """Inside the band where it is thickest; a band too thin to see gets none."""
        thickness = np.broadcast_to(high - low, x.shape)
        if thickness.max() < 0.015 * box.top:
            return []
        order = np.lexsort((-x, -thickness))[:7]
        spots = curve(x, low + np.minimum(thickness / 2, 0.06 * box.top))[order]
        return [Label(name, color, spots, distance=None, backing=0.45)]


def _readout(results: LearnResults, point: Floats) -> str:
    curves, floors, shows = results.curves, results.floors, results.scene.shows
    if curves is None or floors is None:
        return ""
    column = nearest_column(curves.sizes, point)
    true, *terms = floors.split(float(curves.true[:, column].mean()), 4)
    lines = [f"m = {curves.sizes[column]:,}, mean of {curves.trials:,} trials"]
    if shows("training-error"):
        lines.append(f"{curves.training[:, column].mean():.4f}  training error")
    if shows("true-error"):
        lines.append(f"{true:.4f}  true error")
    if shows("terms"):
        names = "irreducible", "approximation", "estimation"
        lines += [f"{term:.4f}  {name}" for term, name in zip(terms, names, strict=True)]
    return "\n".join(lines)
