"""The marks on the Learn plane."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from erm_gui.charts import DASHED, DOTTED, SOLID, STALE, Dots, Label, Line, Mark, Theme
from erm_gui.charts.marks import FAINT, Bitmap, resampled
from erm_gui.charts.shared_marks import (
    CROWD,
    LABEL_SHAPES,
    faint_lines,
    judged_points,
    label_names,
    labeled_points,
    sides,
    thinned,
)
from erm_gui.charts.theme import rgb
from erm_gui.experiments.draws import MOST_EARLIER_PICKS
from erm_gui.experiments.traced_picks import slimness
from erm_gui.experiments.truth import DensityMap
from erm_gui.scene.layers import BEST, DENSITY, HINTS, PICK
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.topics.learn.blob_editor import editor_marks
from erm_gui.topics.learn.hoeffding_interval import is_testing
from erm_gui.topics.learn.results import MOST_POINTS_DRAWN, LearnResults
from erm_gui.topics.learn.settings import (
    AXES,
    BAYES,
    EARLIER,
    FRESH,
    MISTAKES,
    OWN,
    SAMPLE,
    search_in,
)
from erm_gui.words.notation import in_a_row, say

ARROWHEAD = np.array([[-0.5, 1], [0.8, 0], [-0.5, -1]])  # pointing right
MOST_ARROWHEADS = 100
ROOM_FOR_LARGE_TEXT = 520
SAMPLE_SIZES = {  # by whether it is the whole table, and whether it is edited
    (False, False): "<size> = {m:,}",
    (False, True): "<size> = {m:,}, edited",
    (True, False): "<size> = {m:,}, the whole table",
    (True, True): "<size> = {m:,}, the whole table, edited",
}


class PlaneMarks:
    def __init__(self, results: LearnResults, theme: Theme, box: Box, pixels: Floats) -> None:
        self._results, self._theme, self._box = results, theme, box
        self._shows, self._room = results.scene.shows, pixels / theme.scale
        self._label_names = label_names(results.experiment.source.label_names)
        self._crowded = len(results.drawn_sample) > CROWD
        self._fresh_points: list[Mark] = []
        self.backdrop: list[Mark] = []
        self._points: list[Mark] = []
        self._lines: list[Mark] = []
        self._tints: Sequence[Mark] = ()
        self._handles: list[Mark] = []
        self._labels: list[Mark] = []  # the most important first

        if results.searching:
            self._search()
        else:
            self._pinned()
            self._pick()
            self._rival()
            if self._shows(FRESH):
                self._fresh()
        if self._shows(OWN):
            self._own()
        self._truth()
        self._handles += editor_marks(results.scene, theme)
        scaffold = results.hypotheses.scaffold(results.distribution.frame, box)
        self.backdrop += faint_lines(theme, scaffold)
        if not self._shows(AXES):
            self.backdrop.append(Line(box.corners[[0, 1, 2, 3, 0]], theme.muted, 2, opacity=0.3))
        # In a crowd the lines go on top, or they would be lost.
        layers = (self._points, self._lines) if self._crowded else (self._lines, self._points)
        self.marks = [*self._tints, *self._fresh_points, *layers[0], *layers[1]]
        self.marks += self._handles + self._labels

    def _pick(self) -> None:
        fit, tour, theme = self._results.pick, self._results.tour, self._theme
        shown = self._shows(PICK)
        judge = self._results.own if self._shows(OWN) else fit.current if shown else None
        self._sample(judge.hypothesis if judge else None)
        if fit.latest is None or not shown:
            return
        pick = fit.latest.hypothesis
        if tour:
            for step in tour.ties:
                self._lines += self._outline(tour.candidates[step], theme.pick, 2, DASHED)
        opacity = 1 if fit.is_current else STALE
        self._lines += self._outline(pick, theme.pick, 4, opacity=opacity, combed=True)
        if fit.is_current:
            name = say(self._results.learner.words.label, title=self._results.method.title)
            self._name_sides(pick)  # first, since these have few places to choose from
            self._name(pick, name, theme.pick, 0.88)
            self._tint_sides(pick)

    def _pinned(self) -> None:
        """Broad and under ĥ, so that it shows from the moment of pinning."""
        origin, fit = self._results.scene.pinned, self._results.pinned.latest
        if origin and fit:
            self._lines += self._outline(fit.hypothesis, self._theme.ink, 9, opacity=0.22)
            self._lines += self._outline(fit.hypothesis, self._theme.ink, 2, combed=True)
            self._name(fit.hypothesis, "pinned", self._theme.ink, 0.35)

    def _fresh(self) -> None:
        """Hollow, and under the training points, which stay solid. The wrong ones are red."""
        results, theme, sample = self._results, self._theme, self._results.fresh_sample
        score = results.fresh if self._shows(PICK) and len(sample) else None
        radius = 0.85 * self._radius(len(sample) / 3)
        places, inside, arrowheads = self._kept_in_view(sample, radius, radius / 3)
        wrong = score.hypothesis.wrong(sample) if score and self._shows(MISTAKES) else None
        for label, (color, shape) in enumerate(zip(theme.labels, LABEL_SHAPES, strict=True)):
            points = places[inside & (sample.labels == label)]
            color = color if wrong is None else theme.faded(color, 0.75)
            self._fresh_points.append(Dots(points, color, radius, shape, hollow=True))
        for label, shape in enumerate(() if wrong is None else LABEL_SHAPES):
            points = places[wrong & (sample.labels == label)]
            self._fresh_points.append(Dots(points, theme.impossible, radius, shape, hollow=True))
        self._fresh_points += arrowheads
        if is_testing(results):  # the strip under the plane has the numbers
            return
        text, color = say("new points: {count:,}", count=len(sample)), theme.ink
        if score:
            template, color = "new points: {wrong:,} of {n:,} wrong = {share:.3f}", theme.impossible
            text = say(template, wrong=score.mistakes, n=score.size, share=score.training_error)
        size = 1.25 if self._room[0] > ROOM_FOR_LARGE_TEXT else 1
        corner = self._box.corners[0]  # only one, so that it holds still as its numbers run
        self._labels.insert(0, Label(text, color, corner, None, size=size, backing=0.9))

    def _radius(self, count: float) -> float:
        return float(marker_radius(count) * min(self._room.min() / 480, 1) ** 0.6)

    def _kept_in_view(
        self, sample: Sample, radius: float, width: float
    ) -> tuple[Floats, Bools, list[Mark]]:
        """Where each point is shown, whether as itself, and arrowheads on the edge for the rest."""
        inside = self._box.contains(sample.points)
        if self._results.scene.view.zoom or inside.all():  # a zoom is meant to leave points out
            return sample.points, np.ones_like(inside), []
        pixel, rows = self._box.size / self._room, np.flatnonzero(~inside)
        reach = np.maximum(self._box.size / 2 - 2 * radius * pixel, 0)
        places = sample.points.copy()
        places[rows] = places[rows].clip(self._box.center - reach, self._box.center + reach)
        arrowheads: list[Mark] = []
        for row in rows[:MOST_ARROWHEADS]:
            way = (sample.points[row] - places[row]) / pixel
            x, y = radius * way / np.hypot(*way)
            path = places[row] + ARROWHEAD @ [[x, y], [-y, x]] * pixel
            arrowheads.append(Line(path, self._theme.labels[int(sample.labels[row])], width))
        return places, inside, arrowheads

    def _rival(self) -> None:
        method, rival = self._results.experiment.rival, self._results.rival
        if method and rival.latest and self._shows(PICK):
            pick, opacity = rival.latest.hypothesis, 1 if rival.is_current else STALE
            self._lines += self._outline(pick, self._theme.rival, 3.5, opacity=opacity, combed=True)
            if rival.is_current:
                self._name(pick, method.title, self._theme.rival, 0.3)

    def _search(self) -> None:
        tour, step, theme = self._results.tour, self._results.tour_step, self._theme
        self._sample(tour.candidates[step] if tour else None)
        if tour:
            best = tour.best_until(step)
            self._lines += self._outline(tour.candidates[best], theme.pick, 4)
            self._lines += self._outline(tour.candidates[step], theme.ink, 3, combed=True)
            wrong = say("{count:,} wrong", count=tour.mistakes[step])
            self._name(tour.candidates[step], wrong, theme.ink, 0.15)
            fewest = say("best so far: {count:,}", count=tour.mistakes[best])
            self._name(tour.candidates[best], fewest, theme.pick, 0.88)
            self._tint_sides(tour.candidates[step])

    def _own(self) -> None:
        results, color = self._results, self._theme.own
        self._lines += self._outline(results.own.hypothesis, color, 3.5, combed=True)
        self._handles.append(Dots(results.own_handles, color, 9, "square"))
        name = say("your {member}", member=results.hypotheses.words.member)
        self._name(results.own.hypothesis, name, color, 0.1)
        if self._shows(HINTS) and not results.experiment.own_handles:
            grasp = results.hypotheses.grasp
            hint = "drag, or click to swap sides" if grasp and grasp.two_sided else "drag"
            self._labels.append(Label(hint, color, results.own_handles, distance=14, bold=False))

    def _truth(self) -> None:
        results, theme = self._results, self._theme
        rows = results.distribution.rows
        if self._shows(DENSITY) and rows:
            self._table(rows)
        elif self._shows(DENSITY):
            self.backdrop.append(shading(results.density(self._box), theme))
        if self._shows(BEST) and (best := results.best):
            name = "<best>  best {member}" if results.best_is_exact else "<best>  best found"
            self._lines += self._outline(best, theme.best, 3.2, DASHED)
            self._name(best, say(name, member=results.hypotheses.words.member), theme.best, 0.12)
        if self._shows(BAYES) and rows:
            note = say("<bayes> knows every row: it has no boundary to draw")
            self._labels.append(Label(note, theme.bayes, self._box.corners, None, bold=False))
        elif self._shows(BAYES):
            *lines, label = bayes_marks(results.density(self._box), theme)
            (self._lines if self._crowded else self.backdrop).extend(lines)
            self._labels.append(label)
        if self._shows(EARLIER) and search_in(results.scene) is None:
            self._earlier()

    def _earlier(self) -> None:
        earlier, box, color = self._results.earlier, self._box, self._theme.pick
        opacity = FAINT if earlier.is_current else FAINT * STALE
        lines = _thin_outlines(tuple(earlier.latest or ()), box, color, opacity)
        self.backdrop += lines
        if 0 < len(lines) <= MOST_EARLIER_PICKS and not self._crowded:
            spots = np.vstack([resampled(line.points / box.size, 0.1)[1:-1] for line in lines])
            spots = spots[box.contains(spots * box.size)]
            distances = np.linalg.norm(spots[:, None] - spots, axis=-1)
            loneliest = spots[np.argsort(-np.sort(distances)[:, :4].sum(axis=1))[:3]]
            self._labels.append(
                Label("earlier picks", color, loneliest * box.size, None, bold=False)
            )

    def _table(self, rows: Sample) -> None:
        if not self._results.draw.whole:
            shown = thinned(rows, MOST_POINTS_DRAWN)
            radius = 4.5 if len(shown) < 500 else 3
            tint = 0.2 if self._crowded else 0.38  # a crowded sample has pale points of its own
            self.backdrop += labeled_points(self._theme, shown.points, shown.labels, radius, tint)
            text = (
                "pale: all {rows:,} rows"
                if shown is rows
                else "pale: {some:,} of all {rows:,} rows"
            )
            text, corners = say(text, some=len(shown), rows=len(rows)), self._box.corners[::-1]
            self._labels.append(Label(text, self._theme.muted, corners, None, bold=False))

    def _sample(self, judge: Hypothesis | None) -> None:
        if not self._shows(SAMPLE):
            return
        results, theme, sample = self._results, self._theme, self._results.drawn_sample
        radius = self._radius(len(sample))
        radius *= 0.6 if results.scene.blobs else 1  # so that the blobs' handles stand out
        places, inside, arrowheads = self._kept_in_view(sample, radius, radius / 2)
        if judge and self._shows(MISTAKES):
            color = theme.own if self._shows(OWN) and self._shows(PICK) else theme.ink
            shown, wrong = Sample(places, sample.labels), judge.wrong(sample)
            self._points += judged_points(theme, shown, inside, wrong, radius, color)
        else:
            self._points += labeled_points(theme, places[inside], sample.labels[inside], radius)
        self._points += arrowheads
        size = say(SAMPLE_SIZES[results.draw.whole, bool(results.draw.edits)], m=results.draw.size)
        if results.drawn.m < results.draw.m:
            size = in_a_row(size, say("({count:,} shown)", count=results.drawn.m))
        elif outside := np.count_nonzero(~self._box.contains(sample.points)):
            size = in_a_row(size, say("({count:,} outside)", count=outside))
        self._labels.append(Label(size, theme.ink, self._box.corners[3], distance=None))

    def _tint_sides(self, hypothesis: Hypothesis) -> None:
        drawing = _drawing(hypothesis, self._box)
        if not self._shows(DENSITY) or self._results.distribution.rows:
            self._tints = sides(self._theme, drawing, self._box, 0.12)
        elif sum(map(len, drawing.boundary)) > 2:
            # Over D's own colors theirs would read as density. A lone line does without.
            inside = sides(self._theme, drawing, self._box, 0.1)[1]
            self._tints = [replace(inside, color=self._theme.pick)]

    def _name_sides(self, pick: Hypothesis) -> None:
        if not _drawing(pick, self._box).boundary:
            return
        letters = max(map(len, self._label_names))
        half_label = self._box.size * np.minimum([40 + 4 * letters, 14] / self._room, 0.5)
        reach = self._box.size / 2 - half_label
        edge = [[1, -1], [1, 1], [-1, -1], [0, 1], [0, -1], [-1, 0.8], [1, 0], [-1, 0]]
        spots = self._box.center + reach * np.array(edge)
        corners = Box(-1, 1, -1, 1).corners * half_label
        answers = np.array([pick.contains(spots + corner) for corner in corners])
        for label, color in enumerate(self._theme.label_texts):
            wholly_on_its_side = spots[(answers == label).all(axis=0)]
            text = say(self._results.learner.words.answer, label=self._label_names[label])
            if len(wholly_on_its_side):
                self._labels.append(Label(text, color, wholly_on_its_side, None, bold=False))

    def _outline(
        self,
        hypothesis: Hypothesis,
        color: str,
        width: float,
        dash: tuple[float, ...] = SOLID,
        opacity: float = 1,
        combed: bool = False,
    ) -> list[Mark]:
        paths, slim = _drawing(hypothesis, self._box).boundary, slimness(hypothesis)
        return [
            Line(path, color, width * slim, dash, opacity, combed and slim == 1) for path in paths
        ]

    def _name(self, hypothesis: Hypothesis, text: str, color: str, at: float) -> None:
        """Without a boundary in view, the label says what the hypothesis answers here."""
        box, drawing = self._box, _drawing(hypothesis, self._box)
        if drawing.boundary:
            label = Label.along(drawing.boundary, box, text, color, at)
            self._labels.append(replace(label, distance=14))  # clear of the teeth
        else:
            answer = self._label_names[bool(drawing.positive)]
            text = say("{name}: all {label} here", name=text, label=answer)
            spots = box.center + box.size * np.array([[0, 0.38], [0, -0.46], [0, 0.28], [0, -0.36]])
            self._labels.append(Label(text, color, spots, distance=None))


@lru_cache(maxsize=2)
def _thin_outlines(
    picks: tuple[Hypothesis, ...], box: Box, color: str, opacity: float
) -> list[Line]:
    paths = (path for pick in picks for path in pick.drawing(box).boundary)
    return [Line(path, color, 1, opacity=opacity) for path in paths]


@lru_cache(maxsize=8)  # each is outlined, named and tinted, and a drag leaves most alone
def _drawing(hypothesis: Hypothesis, box: Box) -> Drawing:
    return hypothesis.drawing(box)


def marker_radius(count: float) -> float:
    """Markers shrink as they multiply."""
    return 7 * (40 / max(count, 40)) ** 0.22


def bayes_marks(density: DensityMap, theme: Theme) -> list[Mark]:
    """The boundary of g, and last its name."""
    paths = density.bayes_boundary
    said = "<bayes>" if "Bayes" in say("<bayes>") else "<bayes>  Bayes"
    name = Label.along(paths, density.box, say(said), theme.bayes, 0.9)
    return [*(Line(path, theme.bayes, 2.8, DOTTED) for path in paths), name]


@lru_cache(maxsize=1)
def shading(density: DensityMap, theme: Theme) -> Bitmap:
    """Hue is the chance of each label; depth is the density."""
    zero, one, paper = map(rgb, (*theme.labels, theme.paper))
    share = density.share_of_ones[..., None]
    hue = zero + share * (one - zero)
    hue += (4 * share * (1 - share)) ** 2 * (hue.mean(axis=-1, keepdims=True) - hue)  # not olive
    depth = 0.38 * density.density[..., None] ** 0.8
    return Bitmap((paper + depth * (hue - paper)).round().astype(np.uint8), density.box)
