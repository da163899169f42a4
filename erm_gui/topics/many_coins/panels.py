"""Many coins: three of them side by side, and the union bound against k."""

from functools import partial
from math import log, log10

import numpy as np

from erm_gui.number_styles import percent, scientific
from erm_gui.results.bounds import sentences
from erm_gui.results.bounds.crowd import CrowdResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.bounds.page_panel import LEAST_PEAK, CentralPanel, beyond, decades, measured_rates
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.figures import says_nothing, staircase
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, DOTTED, Area, Dots, Line, curve
from erm_gui.ui.style.theme import Theme


class CrowdPanel(CentralPanel[CrowdResults]):
    name, page, title = "coins", "coins", "Many coins"
    sentence = staticmethod(sentences.about_crowd)
    axes = scales.linear, scales.unmarked

    def draw(self, results: CrowdResults, theme: Theme) -> None:
        shows, gamma, noun = results.scene.shows, results.proof.gamma, results.noun
        box = Box(-results.reach, results.reach, -3, 0.22)
        title = "training error − true error" if noun == "line" else "share of heads − φ"
        self.plot.frame(theme, box, (title, ""))
        marks = beyond(theme, box, -gamma, gamma)
        for place, text in ((-gamma, "−γ"), (gamma, "+γ")):
            marks.append(Label(text, theme.bound, curve(place, box.top), None, backing=1))
        names = (
            f"the first {noun}",
            f"a random {noun}",
            f"the best-looking of {results.proof.coins:,}",
        )
        for row, name in enumerate(names):
            base, color = -row - 1, theme.pick if row == 2 else theme.bayes
            verdict = "?"
            marks.append(Line(curve(box[:2], base), theme.muted, 1))
            if len(results.runs) and shows("runs") and (row < 2 or shows("chosen")):
                values, edges = results.runs[:, row], results.edges
                every, off = (
                    np.histogram(v, edges)[0] for v in (values, values[results.off[:, row]])
                )
                unit = 0.72 / max(every.max(), LEAST_PEAK)
                marks.append(Area(staircase(edges, every * unit, base), color, 0.4))
                marks.append(Area(staircase(edges, off * unit, base), color, 0.9))
                marks.append(Dots(curve(values[-1], base + 0.04), theme.ink, 6, "triangle"))
                verdict = f"off in {percent(results.single_rates[row])}"
                mean = curve(results.single_means[row], [base, base + 0.74])
                corner = curve(box.right, base + 0.86)
                marks.append(Line(mean, theme.ink, 1.5, DOTTED))
                marks.append(Label(results.written_mean(row), color, corner, None, False))
            marks.append(
                Label(f"{name}: {verdict}", color, curve(box.left, base + 0.86), None, backing=0.85)
            )
        self.plot.display(marks)


class UnionPanel(PlotPanel[CrowdResults]):
    name, page, title = "union", "coins", "The union bound"
    sentence = staticmethod(sentences.about_union)
    axes = scales.log_ten, scales.log_ten
    height_share = 1

    def draw(self, results: CrowdResults, theme: Theme) -> None:
        shows, x = results.scene.shows, np.log10(results.sizes)
        right = max(log10(results.proof.coins), 1)
        lowest, highest = (results.log_bound(k) / log(10) for k in (1, 10**right))
        box = Box(-0.04 * right, 1.04 * right, min(1.1 * lowest, 0) - 1.8, max(highest + 0.3, 0.6))
        self.plot.frame(theme, box, (f"number of {results.noun}s k", "chance"))
        self.plot.readout = partial(_readout, results)
        band, note = says_nothing(theme, box)
        marks = [band]
        bound = np.array([results.log_bound(k) for k in results.sizes.tolist()])
        for shown, logs, name, color, dash, at in (
            (shows("bound"), bound, "union bound", theme.bound, (), 0.6),
            (shows("exact"), results.log_sums, "sum of chances", theme.best, DASHED, 0.75),
            (shows("exact"), results.log_exact, "exact", theme.ink, (), 0.9),
        ):
            if logs is not None and shown:
                path = curve(x, decades(logs, box))
                label = Label.along([path], box, name, color, at)
                marks.append(Line(path, color, 2.7, dash) if len(x) > 1 else Dots(path, color, 5))
                marks += [label] if len(label.anchors) else []
        if shows("runs") and len(results.runs):
            marks += measured_rates(theme, box, x, results.any_rates)
        self.plot.display([*marks, note])


def _readout(results: CrowdResults, point: Floats) -> str:
    column, shows = int(np.abs(np.log10(results.sizes) - point[0]).argmin()), results.scene.shows
    lines = [f"k = {results.sizes[column]:,}"]
    if shows("bound"):
        lines.append(
            f"union bound: {scientific.up.of_log(results.log_bound(results.sizes[column]))}"
        )
    for name, logs in (("sum of chances", results.log_sums), ("exact", results.log_exact)):
        if logs is not None and shows("exact"):
            lines.append(f"{name}: {scientific.of_log(logs[column])}")
    if shows("runs") and len(results.runs):
        lines.append(f"measured: {percent(results.any_rates[column])} of the runs")
    return "\n".join(lines)
