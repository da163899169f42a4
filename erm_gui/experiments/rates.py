"""How fast a mean error falls with m: its slope on logarithmic axes."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from erm_gui.experiments.evidence import LEAST_TRIALS, STANDARD_ERRORS
from erm_gui.theory.arrays import Floats

SPAN = 100  # of m, at the end of a curve, since a rate is about large samples
LEAST_SPAN = 10
LEAST_ERROR = 5  # in units of the integrals' accuracy, below which errors count as 0
WIDEST_MARGIN = 0.2  # any wider, and a slope could pass for both −½ and −1
BEND = 0.15  # in ln(error): how far a curve may truly stray from its line


class Rate(NamedTuple):
    """Of the stretch of a curve from `first` to `last` points."""

    first: int
    last: int
    start: float  # the mean error at `first`
    slope: float | None  # None: too uncertain, or the curve is not straight
    margin: float


def measured_rate(sizes: tuple[int, ...], errors: Floats, accuracy: float) -> Rate | None:
    """From a row of errors for each trial. None if too short a stretch is clear of 0."""
    m, means = np.array(sizes), errors.mean(axis=0)
    clear = np.logical_and.accumulate(means > LEAST_ERROR * accuracy)
    kept = clear & (SPAN * m >= m[clear].max(initial=0))
    m, means, shares = m[kept], means[kept], errors[:, kept] / means[kept]
    if len(m) < 3 or m[-1] < LEAST_SPAN * m[0]:
        return None
    rate = Rate(int(m[0]), int(m[-1]), float(means[0]), None, np.inf)
    if len(errors) < LEAST_TRIALS:
        return rate
    x, y = (np.log(each) - np.log(each).mean() for each in (m, means))
    weights, doubt = x / (x @ x), STANDARD_ERRORS / sqrt(len(errors))
    # A trial's sizes share one sample, so its whole effect on the slope is one observation.
    slope, margin = float(weights @ y), float(doubt * (shares @ weights).std(ddof=1))
    straight = (np.abs(y - slope * x) <= BEND + doubt * shares.std(axis=0, ddof=1)).all()
    return (
        rate._replace(slope=slope, margin=margin) if straight and margin <= WIDEST_MARGIN else rate
    )
