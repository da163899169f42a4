"""Fitting noise: ERM on random labels, its training errors, and classes compared by them."""

import numpy as np

from erm_gui.results.bounds import noise_sentences
from erm_gui.results.bounds.noise import Entrant, NoiseResults
from erm_gui.results.learn.results import view_of
from erm_gui.theory.geometry import Box
from erm_gui.ui.bounds.page_panel import LEAST_PEAK, CentralPanel
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.figures import labeled_points, sides, staircase
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, Area, Dots, Line, Mark, curve
from erm_gui.ui.style.theme import STALE, Theme


class NoisePanel(CentralPanel[NoiseResults]):
    name, page, title = "noise", "noise", "Fitting noise"
    sentence = staticmethod(noise_sentences.about_noise)
    axes = scales.unmarked, scales.unmarked

    def inputs(self, results: NoiseResults) -> object:
        return results.scene, results.last_run.is_current or results.last_run

    def shows_formula(self, results: NoiseResults) -> bool:
        return results.scene.shows("inequality") and results.scene.shows("runs")

    def draw(self, results: NoiseResults, theme: Theme) -> None:
        distribution, run = results.plan.distribution, results.last_run
        self.plot.equal_units = bool((distribution.frame.units == 1).all())
        box = self.plot.frame(
            theme, view_of(results.scene.with_view(zoom=None, blob=None)), ("", "")
        )
        if run.latest is None:
            return
        (sample, fit), strength = run.latest, 1 if run.is_current else STALE
        radius = float(np.clip(8 * (20 / len(sample)) ** 0.3, 2.5, 8))
        places = np.clip(sample.points, *box.grown(*(-0.02 * box.size).tolist()).corners[[0, 2]])
        inside = (places == sample.points).all(axis=1)
        marks = labeled_points(theme, places[inside], sample.labels[inside], radius, strength)
        note = f"run {results.scene.runs:,}"
        note += f", {(~inside).sum():,} out of view" * (not inside.all())
        marks.append(Label(note, theme.ink, box.corners[3], None, bold=False))
        if run.is_current and results.scene.shows("pick"):
            drawing, wrong = fit.hypothesis.drawing(box), fit.hypothesis.wrong(sample)
            outline = (Line(path, theme.pick, 3.5, combed=True) for path in drawing.boundary)
            marks = [*sides(theme, drawing, box, 0.12), *outline, *marks]
            marks.append(Dots(places[wrong & inside], theme.ink, 1.75 * radius, "ring"))
            name = f"ĥ: {fit.mistakes:,} wrong" + " (ringed)" * bool(fit.mistakes)
            marks.append(Label(name, theme.pick, box.corners[2], None))
        self.plot.display(marks)


class FitsPanel(PlotPanel[NoiseResults]):
    name, page, title = "fits", "noise", "How well ERM fits noise"
    sentence = staticmethod(noise_sentences.about_fits)
    axes = scales.shares, scales.unmarked

    def draw(self, results: NoiseResults, theme: Theme) -> None:
        shows = results.scene.shows
        errors = results.runs if shows("runs") else np.empty(0)
        box = Box(-0.03, max(0.65, errors.max(initial=0) + 0.05), 0, 1.6)
        self.plot.frame(theme, box, ("training error ε̂(ĥ)", "how often"))
        marks: list[Mark] = []
        if shows("true-error"):
            marks.append(Line(curve(0.5, box[2:]), theme.ink, 2, DASHED))
            marks.append(Label("true error", theme.ink, curve(0.5, box.top), None, backing=1))
        if len(errors):
            (edges, counts), mean = results.histogram, float(errors.mean())
            heights = counts / max(counts.max(), LEAST_PEAK)
            marks.append(Area(staircase(edges, heights), theme.pick, 0.45))
            marks.append(Line(curve(mean, [0, 1.12]), theme.pick, 2.5))
            marks.append(Label(f"mean {mean:.2f}", theme.pick, curve(mean, [1.12, 1.0]), 3))
            marks.append(Dots(curve(errors[-1], 0.06), theme.ink, 6, "triangle"))
            if shows("true-error") and mean < 0.5:
                span = curve([mean, 0.5], 1.12)
                marks.append(Line(span, theme.bound, 4))
                marks.append(Label("R/2", theme.bound, span.mean(axis=0), 4))
        self.plot.display(marks)


class NoiseClassesPanel(PlotPanel[NoiseResults]):
    name, page, title = "noise-classes", "noise", "Classes compared on noise"
    sentence = staticmethod(noise_sentences.about_entrants)
    axes = scales.shares, scales.unmarked

    def draw(self, results: NoiseResults, theme: Theme) -> None:
        entrants, shown = results.entrants, results.scene.shows("runs")
        box = Box(0, 1.2, -len(entrants), 0)
        self.plot.frame(theme, box, ("Rademacher complexity R", ""))
        marks: list[Mark] = []
        for row, entrant in enumerate(entrants):
            chosen, y = entrant.hypotheses is results.hypotheses, -row - 0.5
            color, end = theme.pick if chosen else theme.muted, (shown and entrant.complexity) or 0
            marks.append(Area.between(np.array([0, end]), y - 0.42, y + 0.42, color, 0.25))
            title = entrant.hypotheses.words.title.replace("the origin", "0")  # for a narrow dock
            text = f"{title}: {_figure(entrant) if shown else '?'}"
            label = Label(
                text, theme.pick if chosen else theme.ink, curve(0, y), None, chosen, backing=0
            )
            marks.append(label)
        self.plot.display(marks)


def _figure(entrant: Entrant) -> str:
    if entrant.errors is None:
        return f"m ≤ {entrant.hypotheses.brisk_m:,} only"
    return "…" if entrant.complexity is None else f"{entrant.complexity:.2f}"
