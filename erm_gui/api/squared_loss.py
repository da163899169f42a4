"""Bias and variance, as a function."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from erm_gui.api.inputs import described, real, whole
from erm_gui.api.measuring import Result
from erm_gui.errors import InputError
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.reports.bias_variance import MAX_M, TRIALS, bias_variance_report
from erm_gui.theory.arrays import Floats
from erm_gui.theory.regression import TARGETS, Target, even_inputs
from erm_gui.theory.sample import real_numbers

LARGEST_OUTPUT = 1e12
ROUGHEST = 0.05  # the accuracy of a target's integrals, as a share of its mean square


def bias_variance(
    target: str | Callable[[Any], Any],
    model: str,
    m: int,
    *,
    noise: float = 0,
    inputs: str = "random",
    penalty: float = 0,
    trials: int | None = None,
    seed: int = 1,
) -> Result:
    """The mean squared error of a least-squares fit to m points, split in two ways.

    x lies in [−1, 1], "random" or "even", and y is the target at x plus Gaussian noise of standard
    deviation `noise`. `target` is "sine", "parabola", "step", or a function of an array or of one
    number. `model` is "polynomial:P" or "origin-line". The result has `noise`, `bias_squared`,
    `variance`, `total`, `approximation`, `estimation` and `accuracy`. A term that is infinite,
    undefined or unsettled is None, and printing the result says which.
    """
    if not (isinstance(target, str) or callable(target)):
        names = ", ".join(TARGETS)
        raise InputError(f"target must be a function or one of {names}, not {described(target)}")
    if not isinstance(model, str):
        raise InputError(f'model must be an id such as "polynomial:1", not {described(model)}')
    curve = Target.named(target) if isinstance(target, str) else _own_target(target)
    setup = whole("m", m, 1, MAX_M), real("noise", noise), inputs, real("penalty", penalty)
    runs = None if trials is None else whole("trials", trials, *TRIALS)
    seed = whole("seed", seed, 0, MAX_SEED)
    return Result.of(lambda: bias_variance_report(curve, model, *setup, runs, seed))


def _own_target(function: Callable[[Any], Any]) -> Target:
    target, x = Target(partial(_outputs, function)), even_inputs(16)
    y = target(x)
    if np.abs(target(x[9:]) - y[9:]).max() > 1e-5 * np.abs(y).max():
        raise InputError(
            "the target must always give the same output for the same input; for noise, set noise"
        )
    if target.accuracy > ROUGHEST * target.mean_square:
        raise InputError("the target has a pole or a spike too steep to integrate its square")
    return target


def _outputs(function: Callable[[Any], Any], x: Floats) -> Floats:
    try:
        said = function(x.flatten())
    except (TypeError, ValueError, AttributeError):  # as from math.sin, or from an `if`
        said = None
    if np.ndim(said) == 0:  # one number for them all may be their sum or their largest
        said = list(map(function, x.ravel().tolist()))
    y = real_numbers("what the target returns", said).ravel()
    if y.size != x.size:
        raise InputError(
            f"the target must return one number for each input: {y.size:,} came for {x.size:,}"
        )
    if len(bad := np.flatnonzero(~(np.abs(y) <= LARGEST_OUTPUT))):
        raise InputError(
            f"the target must return numbers within ±{LARGEST_OUTPUT:g}, "
            f"but gives {y[bad[0]]:g} at x = {x.flat[bad[0]]:g}"
        )
    return y.reshape(x.shape)
