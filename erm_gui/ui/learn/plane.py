"""The central picture: D, the sample, and the classifiers."""

import numpy as np

from erm_gui.experiments.truth import DensityMap
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.ui.learn import sentences
from erm_gui.ui.learn.equation import Equation
from erm_gui.ui.learn.handling import PlaneHandling
from erm_gui.ui.learn.results import LearnResults
from erm_gui.ui.learn.search_strip import SearchStrip
from erm_gui.ui.panel import Panel
from erm_gui.ui.plot.figures import LABEL_NAMES, PLANE_TITLES, labeled_points, sides
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, DOTTED, Dots, Line, Mark, Picture, rgb
from erm_gui.ui.session import Session
from erm_gui.ui.theme import STALE, Theme


class PlanePanel(Panel[LearnResults]):
    name = "plane"
    title = "The sample and ERM’s pick"

    def __init__(self, session: Session, strip: SearchStrip) -> None:
        super().__init__(session)
        self.plot = PlaneHandling(session).plot
        self.equation, self.strip = Equation(), strip
        self.add(self.plot, stretch=1)
        self.add(self.equation)
        self.add(self.strip)

    def sentence(self, results: LearnResults) -> str:
        return sentences.about_plane(results)

    def draw(self, results: LearnResults, theme: Theme) -> None:
        view = results.scene.view
        box = self.plot.frame(theme, view.zoom or results.distribution.frame, PLANE_TITLES)
        painting = _Painting(results, theme, box)
        self.plot.display(painting.marks, painting.backdrop)
        below = self.equation if view.search is None else self.strip
        below.draw(results, theme)
        for widget in (self.equation, self.strip):
            widget.setVisible(widget is below)


class _Painting:
    """Marks are added from the bottom up; labels, from the most important down."""

    def __init__(self, results: LearnResults, theme: Theme, box: Box) -> None:
        self.results, self.theme, self.box = results, theme, box
        self.shows = results.scene.shows
        self.backdrop: list[Mark] = []
        self.marks: list[Mark] = []
        self._truth_labels: list[Mark] = []
        self._points: list[Mark] = []
        self.radius = float(np.clip(7 * (40 / max(len(results.drawn_sample), 1)) ** 0.22, 3, 7))

        fit = results.fit  # first, so that it is first in the queue
        self._truth()
        if results.searching:
            self._search()
        else:
            self._sample(fit.current.hypothesis if fit.current and self.shows("pick") else None)
            if fit.latest and self.shows("pick"):
                self._pick(fit.latest.hypothesis, "ĥ  ERM’s pick", fit.is_current)
            for step in results.tour.ties if results.tour else ():
                assert results.tour
                self.marks += self._lines(results.tour.candidates[step], theme.pick, 2, DOTTED)
        self.marks += self._points
        if self.shows("own"):
            self._own()
        self.marks += self._truth_labels

    def _truth(self) -> None:
        results, theme = self.results, self.theme
        density = (
            results.density(self.box) if self.shows("density") or self.shows("bayes") else None
        )
        if density and self.shows("density"):
            self.backdrop.append(_shading(density, theme))
        if density and self.shows("bayes"):
            paths = density.bayes_boundary
            self.backdrop += [Line(path, theme.bayes, 2.5, DOTTED) for path in paths]
            self._truth_labels.append(Label.along(paths, self.box, "g  Bayes", theme.bayes, 0.9))
        if results.truth and self.shows("best"):
            best, member = results.truth.best, results.hypotheses.words.member
            self.backdrop += self._lines(best, theme.best, 3.5, DASHED)
            self._truth_labels.insert(0, self._name(best, f"h*  best {member}", theme.best, 0.12))
        if self.shows("earlier") and results.scene.view.search is None:
            opacity = 0.3 if results.earlier.is_current else 0.3 * STALE
            for pick in results.earlier.latest or ():
                self.backdrop += self._lines(pick, theme.pick, 1, opacity=opacity)

    def _sample(self, judge: Hypothesis | None) -> None:
        if not self.shows("sample"):
            return
        results, theme, sample = self.results, self.theme, self.results.drawn_sample
        self._points += labeled_points(theme, sample.points, sample.labels, self.radius)
        if judge and self.shows("mistakes"):
            wrong = sample.points[judge.wrong(sample)]
            self._points.append(Dots(wrong, theme.ink, 1.75 * self.radius, "ring"))
        size = f"m = {results.draw.size:,}"
        if results.drawn.m < results.draw.m:
            size += f" (the first {results.drawn.m:,} are drawn)"
        self.marks.append(Label(size, theme.ink, self.box.corners[[3]], distance=None))

    def _pick(self, pick: Hypothesis, name: str, is_current: bool = True) -> None:
        theme, drawing = self.theme, pick.drawing(self.box)
        opacity = 1 if is_current else STALE
        self.marks += [
            Line(p, theme.pick, 4, opacity=opacity, combed=True) for p in drawing.boundary
        ]
        if is_current:
            self.marks.append(self._name(pick, name, theme.pick, 0.88))
            self._sides(pick, drawing)

    def _sides(self, pick: Hypothesis, drawing: Drawing) -> None:
        """Over D's own colors a tint would read as density, so there the words must do."""
        if not self.shows("density"):
            self.marks[:0] = sides(self.theme, drawing, 0.12)
        if not drawing.boundary or self.results.searching:
            return
        spots = self.box.center + self.box.size * np.array(
            [[0.4, -0.47], [-0.4, -0.47], [0.4, 0.47], [0, 0.47], [0, -0.47], [-0.4, 0.4]]
        )
        # A spot serves only if the whole label would be on its side.
        reach = self.box.size * [0.11, 0.03]
        answers = np.array(
            [pick.contains(spots + reach * s) for s in ([1, 1], [1, -1], [-1, 1], -1)]
        )
        for label, color in enumerate(self.theme.label_texts):
            fitting = spots[(answers == label).all(axis=0)]
            text = f"ĥ says {LABEL_NAMES[label]}"
            self._truth_labels.append(Label(text, color, fitting, distance=None, bold=False))

    def _search(self) -> None:
        tour, step, theme = self.results.tour, self.results.tour_step, self.theme
        self._sample(tour.candidates[step] if tour else None)
        if tour is None:
            return
        best, candidate = tour.best_until(step), tour.candidates[step]
        drawing = candidate.drawing(self.box)
        self.marks += self._lines(tour.candidates[best], theme.pick, 4)
        self.marks += [Line(path, theme.ink, 3, combed=True) for path in drawing.boundary]
        self.marks += [
            self._name(candidate, f"{tour.mistakes[step]:,} wrong", theme.ink, 0.15),
            self._name(
                tour.candidates[best], f"best so far: {tour.mistakes[best]:,}", theme.pick, 0.88
            ),
        ]
        self._sides(candidate, drawing)

    def _own(self) -> None:
        own, color = self.results.own.hypothesis, self.theme.own
        self.marks += [
            Line(path, color, 3.5, combed=True) for path in own.drawing(self.box).boundary
        ]
        self.marks.append(Dots(self.results.own_handles, color, 9, "square"))
        self.marks.append(
            self._name(own, f"your {self.results.hypotheses.words.member}", color, 0.1)
        )

    def _lines(
        self,
        hypothesis: Hypothesis,
        color: str,
        width: float,
        dash: tuple[float, ...] = (),
        opacity: float = 1,
    ) -> list[Mark]:
        paths = hypothesis.drawing(self.box).boundary
        return [Line(path, color, width, dash, opacity) for path in paths]

    def _name(self, hypothesis: Hypothesis, text: str, color: str, at: float) -> Label:
        """Without a boundary in view, the label says what the hypothesis answers here."""
        drawing = hypothesis.drawing(self.box)
        if drawing.boundary:
            return Label.along(drawing.boundary, self.box, text, color, at)
        text += f": says {LABEL_NAMES[bool(drawing.positive)]} everywhere in view"
        spots = self.box.center + self.box.size * np.array([[0, 0.4], [0, -0.45], [0, 0.3]])
        return Label(text, color, spots, distance=None)


def _shading(density: DensityMap, theme: Theme) -> Picture:
    """Hue is the chance of each label; depth is the density."""
    zero, one, paper = map(rgb, (*theme.labels, theme.paper))
    hue = zero + density.share_of_ones[..., None] * (one - zero)
    depth = 0.38 * density.density[..., None] ** 0.8
    return Picture((paper + depth * (hue - paper)).round().astype(np.uint8), density.box)
