"""One labeling as marks, for the large picture and the gallery's small ones alike."""

import numpy as np

from erm_gui.results.shatter.results import ShatterResults
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import bits
from erm_gui.ui.plot.figures import labeled_points, sides
from erm_gui.ui.plot.marks import Area, Dots, Line, Mark
from erm_gui.ui.style.theme import Theme


def labeling_marks(
    results: ShatterResults, labeling: int, theme: Theme, box: Box, radius: float
) -> list[Mark]:
    width = max(radius / 3.2, 1.4)
    points = labeled_points(theme, results.points, bits(labeling, len(results.points)), radius)
    if results.answers is None:
        return points
    conflict = results.conflict(labeling)
    if conflict is None:
        drawing = results.answers.witnesses[labeling].drawing(box)
        lines = [Line(path, theme.ink, width) for path in drawing.boundary]
        return [*sides(theme, drawing, box, 0.15), *lines, *points]

    shapes: list[Mark] = []
    for hull, color in zip(conflict.hulls, theme.labels, strict=True):
        if len(hull) > 2:
            shapes += [Area(hull, color, 0.15), Line(np.vstack([hull, hull[0]]), color, width)]
        elif len(hull) == 2:
            shapes.append(Line(hull, color, width))
    # A cross would hide a point.
    places = conflict.clash.reshape(-1, 2)
    on_a_point = (places[:, None] == results.points).all(axis=-1).any(axis=1)
    rings = Dots(places[on_a_point], theme.impossible, 1.9 * radius, "ring")
    crosses = Dots(places[~on_a_point], theme.impossible, 0.75 * radius, "cross")
    return [*shapes, *points, rings, crosses]
