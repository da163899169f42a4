"""The picture of a class that sees only x₁. The line lies at height 0, in a box from −1 to 1."""

import numpy as np

from erm_gui.charts import Area, Label, Line, Mark, Theme, curve, scales
from erm_gui.charts.shared_marks import sides
from erm_gui.theory.classes.sine import Sine
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import Conflict
from erm_gui.topics.shatter.results import Outcome
from erm_gui.words.notation import say

# Heights.
BAND, TICK = 0.17, 0.025
NUMBERS = -0.25
REMARKS = np.array([0.56, 0.75, -0.6])  # the others are for large text
NAMES = np.array([0.26, 0.41])  # the second is for points too close to share the first
TICK_SPACING = 80  # pixels, at least


def details(outcome: Outcome, theme: Theme, box: Box, width: float) -> list[Mark]:
    """Ticks, numbers and any wave, for a plot so many pixels wide. A small picture does without."""
    marks: list[Mark] = []
    if isinstance(outcome, Sine):
        marks.append(Line(outcome.wave(box.left, box.right) * [1, BAND], theme.ink, 2))
    inner = box.grown(-0.02 * box.size[0], 0)
    for x, text in scales.linear(inner.left, inner.right, max(width / theme.px(TICK_SPACING), 2)):
        marks.append(Line(curve(x, np.array([-TICK, TICK])), theme.muted, 1.5))
        marks.append(Label(text, theme.muted, curve(x, NUMBERS), None, bold=False))
    return [*marks, Label(say("<across>"), theme.ink, curve(box.right, NAMES[0]), None, bold=False)]


def shapes(outcome: Outcome, theme: Theme, box: Box, width: float) -> list[Mark]:
    """The line, with where the answer is 1. Of a conflict, the interval that its 1s force."""
    band = Box(box.left, box.right, -BAND, BAND)
    marks: list[Mark] = [Line(curve(np.array(box[:2]), 0), theme.muted, width / 2)]
    if isinstance(outcome, Conflict):
        forced, color = outcome.hulls[1][:, 0], theme.labels[1]
        if len(forced) > 1:
            is_ray = forced.min() < forced.max() == outcome.clash[0]  # it ends at a 0, not at a 1
            corners = Box(forced.min(), box.right if is_ray else forced.max(), -BAND, BAND).corners
            marks += [Area(corners, color, 0.15), Line(corners[[0, 1, 2, 3, 0]], color, width)]
    elif outcome:
        drawing = outcome.drawing(band)
        marks += sides(theme, drawing, band, 0.25)
        if not isinstance(outcome, Sine):
            marks += [Line(path, theme.ink, width) for path in drawing.boundary]
    return marks
