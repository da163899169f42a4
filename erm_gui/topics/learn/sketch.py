"""The plane with whatever a Python caller gives: D, a sample, a classifier."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from erm_gui.charts import Chart, Label, Line, Mark, Size, Theme, scales
from erm_gui.charts.shared_marks import judged_points, labeled_points, mistakes_cue, sides, thinned
from erm_gui.experiments.traced_picks import REACH, TracedPick, slimness
from erm_gui.experiments.truth import density_map
from erm_gui.theory.black_box import BlackBox
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import ACCURACY, Hypothesis
from erm_gui.theory.rules import Names
from erm_gui.theory.sample import Sample
from erm_gui.theory.table import Table
from erm_gui.topics.learn.plane_marks import bayes_marks, marker_radius, shading
from erm_gui.topics.learn.results import MOST_POINTS_DRAWN
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.phrases import counted

MARGIN = 0.06
UNLIKE_UNITS = 4  # points that spread so many times farther along one axis are not drawn to scale


class Sketch(NamedTuple):
    """It can be pickled, whatever the classifier was."""

    distribution: Distribution | None
    sample: Sample  # as much of it as is drawn
    pick: Hypothesis | None
    view: Box
    axis_names: Names
    sentence: str

    @classmethod
    def of(
        cls,
        distribution: Distribution | None,
        sample: Sample | None,
        pick: Hypothesis | None,
        axis_names: Names,
        unseen: Distribution | None = None,
    ) -> "Sketch":
        boxes = [distribution.bulk] if distribution else []
        boxes += [Table.of(sample).frame] if sample else []
        view = Box.around(boxes or [DEFAULT_FRAME])
        view = view.grown(*(MARGIN * view.size).tolist())
        sample = sample or Sample(np.empty((0, 2)), np.empty(0, dtype=bool))
        sentences = _sentences(distribution, sample, pick)
        if pick and unseen:
            sentences.append(say("Its unseen error is {error:.3f}.", error=pick.true_error(unseen)))
        if len(sample) > MOST_POINTS_DRAWN:
            sentences.append(say("{count:,} points are drawn.", count=MOST_POINTS_DRAWN))
            sample = Table.of(sample).some_rows(MOST_POINTS_DRAWN)
        if isinstance(pick, BlackBox):
            pick = TracedPick.of(pick, view, sample.points, REACH)
        return cls(distribution, sample, pick, view, axis_names, in_a_row(*sentences))

    def chart(self, theme: Theme, size: Size) -> Chart:
        to_scale = bool(self.view.size.max() < UNLIKE_UNITS * self.view.size.min())
        box = size.with_equal_units(self.view) if to_scale else self.view
        marks = _truth(self, theme, box) + _learned(self, theme, box)
        axes = scales.linear, scales.linear
        return Chart(box, self.axis_names, axes, marks, equal_units=to_scale)


def _truth(sketch: Sketch, theme: Theme, box: Box) -> list[Mark]:
    distribution = sketch.distribution
    if distribution is None:
        return []
    if distribution.rows:
        rows = thinned(distribution.rows, MOST_POINTS_DRAWN)
        return labeled_points(theme, rows.points, rows.labels, 4, 0.38)
    density = density_map(distribution, box)
    return [shading(density, theme), *bayes_marks(density, theme)]


def _learned(sketch: Sketch, theme: Theme, box: Box) -> list[Mark]:
    distribution, sample, pick, *_ = sketch
    radius = marker_radius(len(sample))
    if pick is None:
        return labeled_points(theme, sample.points, sample.labels, radius)
    drawing = pick.drawing(box)
    tints = sides(theme, drawing, box, 0.12)
    if distribution and not distribution.rows:  # the labels' colors would read as density
        tints = [replace(tints[1], color=theme.pick, opacity=0.08)]
    width = 4 * slimness(pick)
    lines = [Line(path, theme.pick, width, combed=True) for path in drawing.boundary]
    wrong = pick.wrong(sample)
    points = judged_points(theme, sample, np.ones_like(wrong), wrong, radius, theme.ink)
    name = Label.along(drawing.boundary, box, say("<hypothesis>"), theme.pick, 0.88)
    return [*tints, *lines, *points, replace(name, distance=14)]


def _sentences(source: Distribution | None, sample: Sample, pick: Hypothesis | None) -> list[str]:
    tell, sentences = partial(say, points=counted(len(sample), "point")), []
    if sample and pick is None:
        sentences.append(tell("A sample of {points}."))
    if sample and pick:
        count = np.count_nonzero(pick.wrong(sample))
        template = "<hypothesis> gets {count:,} of {points} wrong{ringed}."
        cue = mistakes_cue(len(sample)) if count else ""
        sentences.append(tell(template, count=count, ringed=cue))
    if source and pick:
        error, accuracy = pick.estimate(source)
        written = say("about {error:.3f}" if accuracy > ACCURACY else "{error:.3f}", error=error)
        template = "Its <true error> is {error}." if sample else "The <true error> is {error}."
        sentences.append(say(template, error=written))
    return sentences
