"""One coin: its histogram, its tail against m, and its last flips."""

from functools import partial
from math import ceil, log, sqrt

import numpy as np

from erm_gui.number_styles import percent, scientific
from erm_gui.results.bounds import sentences
from erm_gui.results.bounds.coin import MOST_FLIPS_DRAWN, CoinResults
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.hoeffding import is_off
from erm_gui.ui.bounds.page_panel import CentralPanel, beyond, decades, measured_rates
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.figures import labeled_points, says_nothing, sides, staircase
from erm_gui.ui.plot.labels import ABOVE, Label
from erm_gui.ui.plot.marks import DOTTED, Area, Dots, Line, Mark, curve
from erm_gui.ui.style.theme import Theme

FULL_RUNS = 100  # until then the bars grow, one run at a time


class CoinPanel(CentralPanel[CoinResults]):
    name, page, title = "coin", "coin", "One coin"
    sentence = staticmethod(sentences.about_coin)
    axes = scales.shares, scales.unmarked

    def draw(self, results: CoinResults, theme: Theme) -> None:
        shows, phi, gamma = results.scene.shows, results.coin.phi, results.proof.gamma
        edges, chances = results.bars
        widths, runs = np.diff(edges), max(len(results.runs), FULL_RUNS)
        exact = chances / widths
        every, off = (
            np.histogram(values, edges)[0] / runs / widths
            for values in (results.estimates, results.estimates[results.off])
        )
        truth, estimate = (
            ("ε(h)", "training error ε̂(h)") if results.judge else ("φ", "share of heads φ̂")
        )
        box = Box(edges[0], edges[-1], 0, max(1.45 * exact.max(), 1.1 * every.max()))
        self.plot.frame(theme, box.grown(0.01 * box.size[0], 0), (estimate, "how often"))
        self.plot.readout = partial(_bar_readout, results)

        marks = beyond(theme, self.plot.box, phi - gamma, phi + gamma)
        marks.append(Line(curve(phi, box[2:]), theme.muted, 1.5, DOTTED))
        for place, text, color in (
            (phi, f"{truth} = {phi:.3g}", theme.ink),
            (phi - gamma, f"{truth} − γ", theme.bound),
            (phi + gamma, f"{truth} + γ", theme.bound),
        ):
            if box.left <= place <= box.right:
                marks.append(
                    Label(text, color, curve(place, box.top * np.array([1, 0.88])), None, backing=1)
                )
        if shows("runs") and len(results.runs):
            marks.append(Area(staircase(edges, every - off), theme.pick, 0.4))
            marks.append(Area(staircase(edges, off), theme.pick, 0.9))
            last = curve(results.estimates[-1], 0.025 * box.top)
            marks += [
                Dots(last, theme.ink, 7, "triangle"),
                Label("last run", theme.ink, last, 10, False).kept(ABOVE),
            ]
            bars = curve(edges[:-1] + widths / 2, every)[np.argsort(-every)[:12]]
            bars = bars[bars[:, 1] > 0]
            if len(results.runs) > 1:
                marks.append(Label("measured", theme.pick, bars).kept(ABOVE))
        if shows("exact"):
            tails = exact * is_off(edges[:-1] + widths / 2 - phi, gamma)
            outline = staircase(edges, exact)
            marks.insert(0, Area(staircase(edges, tails), theme.bound, 0.45))
            marks.append(Line(outline, theme.ink, 2))
            flank = outline[np.argsort(np.abs(outline[:, 1] - exact.max() / 2))[:12]]
            marks.append(Label("exact binomial", theme.ink, flank))
        self.plot.display(marks)


def _bar_readout(results: CoinResults, point: Floats) -> str:
    edges, chances = results.binomial
    bar = int(np.clip(edges.searchsorted(point[0]) - 1, 0, len(chances) - 1))
    low, high = (edges[bar : bar + 2] * results.coin.m + [0.5, -0.5]).round().astype(int)
    lines = [f"{low:,}{f' to {high:,}' if high > low else ''} of {results.coin.m:,}"]
    if results.scene.shows("runs"):
        lines.append(f"in {np.histogram(results.estimates, edges)[0][bar]:,} of the runs")
    if results.scene.shows("exact"):
        lines.append(f"exact chance {chances[bar]:.3g}")
    return "\n".join(lines)


class TailsPanel(PlotPanel[CoinResults]):
    name, page, title = "tails", "coin", "The chance of being off"
    sentence = staticmethod(sentences.about_tails)
    axes = scales.whole, scales.log_ten
    height_share = 0.62

    def draw(self, results: CoinResults, theme: Theme) -> None:
        shows, sizes = results.scene.shows, results.coin.sizes
        depth = max(1.5 - results.log_bound(sizes[-1]) / log(10), 3)
        box = Box(0, 1.03 * sizes[-1], -depth, max(0.6, 0.15 * depth))
        self.plot.frame(theme, box, ("points m" if results.judge else "flips m", "chance"))
        self.plot.readout = partial(_tail_readout, results)
        band, note = says_nothing(theme, box)
        marks = [band, Line(curve(results.coin.m, box[2:]), theme.ink, 1.5, opacity=0.4)]
        if shows("bound"):
            path = np.array([(m, results.log_bound(m) / log(10)) for m in box[:2]])
            name = Label.along([path], box, "Hoeffding", theme.bound, 0.75)
            marks += [Line(path, theme.bound, 3), name]
        if shows("exact"):
            flips, tails = results.exact_tails
            path = curve(flips, decades(tails, box))
            name = Label.along([path], box, "exact", theme.ink, 0.7)
            marks.append(Line(path, theme.ink, 2))
            marks += [name] if len(name.anchors) else []
        if shows("runs") and len(results.runs):
            marks += measured_rates(theme, box, sizes.astype(float), results.rates)
        self.plot.display([*marks, note])


def _tail_readout(results: CoinResults, point: Floats) -> str:
    column, shows = int(np.abs(results.coin.sizes - point[0]).argmin()), results.scene.shows
    m = int(results.coin.sizes[column])
    lines = [f"m = {m:,}"]
    if shows("bound"):
        lines.append(f"Hoeffding: at most {scientific.up.of_log(results.log_bound(m))}")
    if shows("exact"):
        lines.append(f"exact: {scientific.of_log(results.log_exact(m))}")
    if shows("runs") and len(results.runs):
        lines.append(f"measured: {percent(results.rates[column])} of the runs")
    return "\n".join(lines)


class FlipsPanel(PlotPanel[CoinResults]):
    name, page, title = "flips", "coin", "The last run"
    sentence = staticmethod(sentences.about_flips)
    axes = scales.unmarked, scales.unmarked
    height_share = 0.38

    def draw(self, results: CoinResults, theme: Theme) -> None:
        run = results.last_run if results.scene.shows("runs") else None
        heads = run[0][:MOST_FLIPS_DRAWN] if run else np.empty(0, dtype=bool)
        self.plot.equal_units = bool(
            results.judge and (results.judge.distribution.frame.units == 1).all()
        )
        if results.judge is None:
            self.plot.display(self._coins(theme, heads))
            return
        box = self.plot.frame(theme, results.judge.distribution.frame, ("", ""))
        drawing = results.judge.hypothesis.drawing(box)
        marks: list[Mark] = [*sides(theme, drawing, box, 0.12)]
        if run and run[1]:
            sample = run[1].first(MOST_FLIPS_DRAWN)
            radius = max(self.plot.pixel_size.min() / theme.px(80), 3.6)
            marks += labeled_points(theme, sample.points, sample.labels, radius)
            marks.append(Dots(sample.points[heads], theme.ink, 1.8 * radius, "ring"))
        marks += [Line(path, theme.own, 3) for path in drawing.boundary]
        marks += [Label.along([path], box, "h", theme.own, 0.9) for path in drawing.boundary]
        self.plot.display(marks)

    def _coins(self, theme: Theme, heads: Bools) -> list[Mark]:
        width, height = self.plot.pixel_size
        columns = max(ceil(sqrt(len(heads) * width / height)), 1)
        columns = min(range(columns, columns + 3), key=lambda count: -len(heads) % count)
        rows = max(ceil(len(heads) / columns), 1)
        self.plot.frame(theme, Box(0, columns, -rows, 0), ("", ""))
        row, column = np.divmod(np.arange(len(heads)), columns)
        places = curve(column + 0.5, -row - 0.5)
        radius = min(0.42 * min(width / columns, height / rows) / theme.scale, 24)
        return [
            Dots(places[heads], theme.pick, radius),
            Dots(places[~heads], theme.muted, 0.85 * radius, "ring"),
        ]
