"""What the two plots against m have in common."""

from collections.abc import Callable

import numpy as np

from erm_gui.charts import Dots, Label, Mark, Size, Theme, curve
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import GUARANTEE

WIDEST_TICK = "0.0001"  # one above the other, the two then have the same m at the same place
M_TITLE = "sample size <size>"
ROOM_TO_NAME_THE_DOT = np.array([200, 130])


def box(results: LearnResults, bottom: float, top: float) -> Box:
    """Wide enough for the current m, even beyond the curves."""
    places = np.log10([*results.experiment.curve_range, results.experiment.m]).tolist()
    room_for_the_dot = 0.035 * (max(places) - min(places))
    return Box(min(places), max(places) + room_for_the_dot, bottom, top)


def inputs(results: LearnResults) -> object:
    """What both depend on. A drag on the plane is no part of it: an edited sample has no dot."""
    fit, curves, edited = results.fit, results.curves, bool(results.draw.edits)
    dot = (fit.training_error, fit.true_error) if fit and not edited else None
    scene = results.scene.with_experiment(edits=(), own_handles=()).with_view(zoom=None)
    trials = curves.trials if curves else 0, scene.shows(GUARANTEE) and results.bound.trials
    return scene, edited, dot, results.floors, trials


def marker(
    results: LearnResults, theme: Theme, box: Box, size: Size, height: float | None, reading: str
) -> list[Mark]:
    """The current m on the axis, and a dot for the sample on the plane if that is a fair draw."""
    x = float(np.log10(results.experiment.m))
    marks: list[Mark] = [Dots(curve(x, box.bottom), theme.ink, 7, "triangle", over_labels=True)]
    if height is None or results.draw.edits or results.draw.whole or results.searching:
        return marks
    place = curve(x, np.clip(height, box.bottom, box.top))
    if not box.bottom <= height <= box.top:
        arrow = "↑" if height > box.top else "↓"
        return [Label(f"{arrow} {reading}", theme.ink, place, None)]
    marks.append(Dots(place, theme.pick, 6.5, over_labels=True))
    is_busy = bool(results.experiment.rival)
    if (size.pixels > theme.scale * ROOM_TO_NAME_THE_DOT * (1 + 0.5 * is_busy)).all():
        marks.append(Label("this sample", theme.ink, place, distance=9, bold=False))
    return marks


def nearest_column(sizes: tuple[int, ...], point: Floats) -> int:
    return int(np.abs(np.log10(sizes) - point[0]).argmin())


def traced(function: Callable[[float], float | None], box: Box) -> Floats:
    """A function of m across the plot, where it has a value."""
    values = ((x, function(10**x)) for x in np.linspace(box.left, box.right, 60))
    return np.reshape([(x, y) for x, y in values if y is not None], (-1, 2))
