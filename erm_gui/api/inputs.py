"""Checks on what a caller passes in."""

from numbers import Integral, Real
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.errors import InputError, require_between
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import checked_points, real_numbers
from erm_gui.words.phrases import shortened

Frame = tuple[tuple[float, float], tuple[float, float]]


def real(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise InputError(f"{name} must be a number, not {described(value)}")
    return float(value)


def whole(name: str, value: object, low: int, high: int) -> int:
    """1e3 is as good as 1000."""
    if isinstance(value, bool) or not (
        isinstance(value, Integral) or real(name, value).is_integer()
    ):
        raise InputError(f"{name} must be a whole number, not {described(value)}")
    require_between(name, number := int(cast(float, value)), low, high)
    return number


def described(value: object) -> str:
    return shortened(repr(value), 60)


def is_one_column(X: ArrayLike) -> bool:
    numbers = real_numbers("X", X)
    return numbers.ndim > 0 and numbers.shape[1:] in ((), (1,))


def in_the_plane(X: ArrayLike, on_a_line: bool = True) -> Floats:
    """`on_a_line`, a single column is taken as points on the x₁ axis."""
    if on_a_line and is_one_column(X):
        x = real_numbers("X", X).ravel()
        return np.column_stack([x, np.zeros_like(x)])
    return real_numbers("X", X)


def as_frame(box: Box) -> Frame:
    return (float(box.left), float(box.right)), (float(box.bottom), float(box.top))


def checked_frame(frame: ArrayLike | None, class_id: str) -> Box:
    if frame is None and class_named(class_id).is_finite:
        raise InputError(
            f"class {class_id} is laid out on a frame: "
            "pass frame=D.frame, or frame=((x1_lo, x1_hi), (x2_lo, x2_hi))"
        )
    if frame is None:
        return DEFAULT_FRAME  # which the other classes ignore
    problem = InputError("frame must be ((x1_lo, x1_hi), (x2_lo, x2_hi)), finite, with lo < hi")
    try:
        ranges = checked_points(frame)
    except InputError:
        raise problem from None
    if len(ranges) != 2 or (ranges[:, 0] >= ranges[:, 1]).any():
        raise problem
    return Box(*ranges.ravel().tolist())
