"""A labeling’s outcome as marks, for the large picture and the gallery's small ones alike."""

import numpy as np

from erm_gui.results.shatter.results import Outcome
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import Conflict
from erm_gui.ui.plot.figures import sides
from erm_gui.ui.plot.marks import Area, Dots, Line, Mark
from erm_gui.ui.style.theme import Theme


def outcome_marks(
    outcome: Outcome, points: Floats, theme: Theme, box: Box, radius: float
) -> tuple[list[Mark], list[Mark]]:
    """What goes under the points, and what goes over them."""
    width = max(radius / 3.2, 1.4)
    if outcome is None:
        return [], []
    if not isinstance(outcome, Conflict):
        drawing = outcome.drawing(box)
        lines = [Line(path, theme.ink, width) for path in drawing.boundary]
        return [*sides(theme, drawing, box, 0.15), *lines], []

    shapes: list[Mark] = []
    for hull, color in zip(outcome.hulls, theme.labels, strict=True):
        if len(hull) > 2:
            shapes += [Area(hull, color, 0.15), Line(np.vstack([hull, hull[0]]), color, width)]
        elif len(hull) == 2:
            shapes.append(Line(hull, color, width))
    # A cross would hide a point.
    places = outcome.clash.reshape(-1, 2)
    on_a_point = (places[:, None] == points).all(axis=-1).any(axis=1)
    rings = Dots(places[on_a_point], theme.impossible, 1.9 * radius, "ring")
    crosses = Dots(places[~on_a_point], theme.impossible, 0.75 * radius, "cross")
    return shapes, [dots for dots in (rings, crosses) if len(dots.points)]
