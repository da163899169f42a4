"""The empty strip around ERM's line, and the points that hold it in place."""

from dataclasses import replace

import numpy as np

from erm_gui.charts import Area, Dots, Label, Line, Mark, Theme
from erm_gui.charts.shared_marks import labeled_points
from erm_gui.theory.geometry import Box, cut_polygon
from erm_gui.theory.margin import Margin
from erm_gui.words.notation import say
from erm_gui.words.number_styles import scientific

MOST_MARKED = 200


def margin_marks(margin: Margin, theme: Theme, box: Box) -> tuple[list[Mark], list[Mark]]:
    """Those that go under the plane's other marks, and those that go over them."""
    line, support, strip = margin.line, margin.support.first(MOST_MARKED), box.corners
    edges: list[Mark] = []
    for side in (1, -1):
        strip, _ = cut_polygon(strip, margin.distance - side * line.heights(strip))
        edge = replace(line, offset=line.offset + side * margin.distance)
        edges += [Line(path, theme.pick, 1.5) for path in edge.drawing(box).boundary]
    feet = support.points - np.outer(line.heights(support.points), line.normal)
    name = say("margin {distance}", distance=scientific(margin.distance))
    over = [
        *(Line(ends, theme.ink, 2) for ends in np.stack([support.points, feet], axis=1)),
        Dots(support.points, theme.ink, 12, "square", hollow=True),
        *labeled_points(theme, support.points, support.labels, 6),  # the plane may not draw them
    ]
    if (seen := box.contains(support.points)).any():
        over.append(Label(name, theme.ink, (support.points + feet)[seen] / 2, 18))
        over.append(Label("support vector", theme.ink, support.points[seen][::-1], 16, bold=False))
    return [*([Area(strip, theme.pick, 0.13)] if len(strip) else []), *edges], over
