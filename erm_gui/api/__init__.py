"""The public Python interface."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.errors import InputError, require_between
from erm_gui.theory.arrays import Ints
from erm_gui.theory.geometry import Box
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import checked_points, checked_sample


@dataclass(frozen=True)
class Fit:
    """ERM's pick, and the number of training points that it gets wrong."""

    mistakes: int
    _hypothesis: Hypothesis

    def predict(self, X: ArrayLike) -> Ints:
        """The label, 0 or 1, for each row of an (n, 2) array."""
        return self._hypothesis.contains(checked_points(X)).astype(np.intp)


def erm(X: ArrayLike, y: ArrayLike, class_id: str, *, frame: ArrayLike = ((-4, 4), (-4, 4))) -> Fit:
    """The member of a class that makes the fewest mistakes on points X with 0/1 labels y.

    `frame`, ((x1_lo, x1_hi), (x2_lo, x2_hi)), is the box on which a finite class is laid out.
    Bad input raises a ValueError that names the cause.
    """
    hypotheses = Method.named(class_id, "erm").hypotheses
    sample = checked_sample(X, y)
    require_between(f"m for exact ERM on {class_id}", len(sample), 1, hypotheses.max_m)
    pick = hypotheses.erm(sample, _checked_frame(frame))
    return Fit(int(pick.wrong(sample).sum()), pick)


def _checked_frame(frame: ArrayLike) -> Box:
    problem = InputError("frame must be ((x1_lo, x1_hi), (x2_lo, x2_hi)), finite, with lo < hi")
    try:
        ranges = checked_points(frame)
    except InputError:
        raise problem from None
    if len(ranges) != 2 or (ranges[:, 0] >= ranges[:, 1]).any():
        raise problem
    return Box(*ranges.ravel().tolist())
