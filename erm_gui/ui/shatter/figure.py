"""One labeling as marks, for the large picture and the gallery's small ones alike."""

import numpy as np

from erm_gui.theory.geometry import Box
from erm_gui.ui.plot.figures import labeled_points, sides
from erm_gui.ui.plot.marks import Area, Dots, Line, Mark
from erm_gui.ui.shatter.results import ShatterResults
from erm_gui.ui.theme import Theme


def labeling_marks(
    results: ShatterResults, labeling: int, theme: Theme, box: Box, radius: float
) -> list[Mark]:
    labelings, width = results.labelings, max(radius / 3.2, 1.4)
    points = labeled_points(theme, results.points, labelings.labels(labeling), radius)
    if not results.scene.shows("answer") or len(results.points) == 0:
        return points
    if labeling in labelings.witnesses:
        drawing = labelings.witnesses[labeling].drawing(box)
        lines = [Line(path, theme.ink, width) for path in drawing.boundary]
        return [*sides(theme, drawing, 0.15), *lines, *points]

    conflict, marks = labelings.conflict(labeling), list[Mark]()
    for hull, color in zip(conflict.hulls, theme.labels, strict=True):
        if len(hull) > 2:
            marks += [Area(hull, color, 0.15), Line(np.vstack([hull, hull[0]]), color, width)]
        elif len(hull) == 2:
            marks.append(Line(hull, color, width))
    if min(map(len, conflict.hulls)) == 1:  # the clash is at a point, which a cross would hide
        clash = Dots(conflict.clash, theme.impossible, 1.9 * radius, "ring")
    else:
        clash = Dots(conflict.clash, theme.impossible, 0.75 * radius, "cross")
    return [*marks, *points, clash]
