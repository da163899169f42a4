"""A labeling’s outcome as marks, for the large picture and the gallery's small ones alike."""

from dataclasses import replace

import numpy as np

from erm_gui.charts import Area, Dots, Label, Line, Mark, Theme, curve
from erm_gui.charts.shared_marks import labeled_points, sides
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import POINT_NAMES, Conflict, bits
from erm_gui.topics.shatter import number_line
from erm_gui.topics.shatter.own_try import own_marks
from erm_gui.topics.shatter.results import Outcome, ShatterResults
from erm_gui.words.notation import say

RADIUS = 12
FEW_POINTS = 6  # among more, words at the clash would cover some


def point_marks(results: ShatterResults, theme: Theme, box: Box) -> list[Mark]:
    """The large picture: the outcome, and the points with their names."""
    places, conflict = results.places, results.conflict
    under, over = outcome_marks(results.outcome, results, theme, box, RADIUS)
    if results.own:
        under = [_in_own_color(mark, theme) for mark in under]
        over = own_marks(results.own, results, theme, RADIUS)
    labels = bits(results.labeling, len(places))
    marks = [*under, *labeled_points(theme, places, labels, RADIUS), *over]
    clashes = conflict.clash.reshape(-1, 2) if conflict else np.empty((0, 2))
    ringed = places[results.own.wrong] if results.own else clashes
    on_a_line = results.hypotheses.on_a_line
    for name, point in zip(POINT_NAMES, places, strict=False):
        distance = 2.1 * RADIUS if point.tolist() in ringed.tolist() else RADIUS + 5
        label = Label(name, theme.ink, point, distance, size=1.25, backing=0)
        if on_a_line and np.count_nonzero(places[:, 0] == point[0]) == 1:
            label = replace(label, anchors=curve(point[0], number_line.NAMES), distance=None)
        if box.contains(point):
            marks.append(label)
    if outside := np.count_nonzero(~box.contains(places)):
        note = say("{count} out of view", count=outside)
        marks.append(Label(note, theme.impossible, box.corners[3], None))
    if conflict and len(places) <= FEW_POINTS and box.contains(clashes).any():
        remark = Label(conflict.remark, theme.impossible, clashes, 2.4 * RADIUS)
        if on_a_line:
            spots = [curve(x, number_line.REMARKS) for x in (clashes[:, 0].mean(), box.center[0])]
            remark = replace(remark, anchors=np.vstack(spots), distance=None)
        marks.append(remark)
    return marks


def _in_own_color(mark: Mark, theme: Theme) -> Mark:
    if isinstance(mark, Line) and mark.color == theme.ink:
        return replace(mark, color=theme.own)
    return mark


def outcome_marks(
    outcome: Outcome, results: ShatterResults, theme: Theme, box: Box, radius: float
) -> tuple[list[Mark], list[Mark]]:
    """What goes under the points, and what goes over them."""
    shapes = number_line.shapes if results.hypotheses.on_a_line else _in_the_plane
    under = shapes(outcome, theme, box, max(radius / 3.2, 1.4))
    if not isinstance(outcome, Conflict):
        return under, []
    # A cross would hide a point.
    clashes = outcome.clash.reshape(-1, 2)
    on_a_point = (clashes[:, None] == results.places).all(axis=-1).any(axis=1)
    rings = Dots(clashes[on_a_point], theme.impossible, 1.9 * radius, "ring")
    crosses = Dots(clashes[~on_a_point], theme.impossible, 0.75 * radius, "cross")
    return under, [dots for dots in (rings, crosses) if len(dots.points)]


def _in_the_plane(outcome: Outcome, theme: Theme, box: Box, width: float) -> list[Mark]:
    shapes: list[Mark] = []
    if isinstance(outcome, Conflict):
        for hull, color in zip(outcome.hulls, theme.labels, strict=True):
            if len(hull) > 2:
                shapes += [Area(hull, color, 0.15), Line(np.vstack([hull, hull[0]]), color, width)]
            elif len(hull) == 2:
                shapes.append(Line(hull, color, width))
    elif outcome:
        drawing = outcome.drawing(box)
        shapes += sides(theme, drawing, box, 0.15)
        shapes += [Line(path, theme.ink, width) for path in drawing.boundary]
    return shapes
