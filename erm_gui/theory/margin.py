"""The margin of a line that makes no mistake."""

from math import isinf
from typing import NamedTuple

import numpy as np

from erm_gui.theory.classes.halfplane import HalfPlanes
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.learners import ERM
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import centered, step_aside
from erm_gui.theory.sample import Sample

FACING = 1e-3  # of the margin: so far askew, the two sides still leave no room to speak of


class Margin(NamedTuple):
    line: HalfPlane
    distance: float  # to the nearest point, in the data's own units
    support: Sample  # the locations at that distance, each once
    is_widest: bool  # of all lines. ERM's is, unless rounding blurs that one's gap


def seeks_margin(method: Method) -> bool:
    return method.learner is ERM and isinstance(method.hypotheses, HalfPlanes)


def margin_of(line: Hypothesis, sample: Sample) -> Margin | None:
    """Of ERM's line, which lies midway. None if it makes a mistake, or if all labels agree."""
    if not isinstance(line, HalfPlane) or isinf(line.offset) or line.wrong(sample).any():
        return None
    distances, labels = np.abs(line.heights(sample.points)), sample.labels
    nearest = np.where(labels, distances[labels].min(), distances[~labels].min())
    slack = step_aside(centered(sample.points).blur @ np.abs(line.normal), nearest)
    points, votes = sample.at(np.flatnonzero(distances <= nearest + slack)).merged()
    # No turn widens the strip exactly if the two sides' support vectors face each other across it.
    along = (points - points[0]) @ [line.normal[1], -line.normal[0]]
    ones, zeros, distance = along[votes > 0], along[votes < 0], float(distances.min())
    askew = max(ones.min() - zeros.max(), zeros.min() - ones.max())
    return Margin(line, distance, Sample(points, votes > 0), bool(askew <= FACING * distance))
