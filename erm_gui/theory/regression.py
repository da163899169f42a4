"""Curves fitted by least squares, for x uniform on [−1, 1].

A curve of a model is a vector of weights on Legendre polynomials, scaled so that the vector's
squared length is the curve's mean square.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.polynomial import Chebyshev
from numpy.polynomial.legendre import leggauss, legvander

from erm_gui.errors import InputError, look_up
from erm_gui.theory.arrays import Floats
from erm_gui.words.phrases import shortened

MAX_DEGREE = 15
STREAM = 11
Curve = Callable[[Floats], Floats]


def even_inputs(m: int) -> Floats:
    return (2 * np.arange(m) + 1.0) / m - 1


@cache
def quadrature(pieces: int, order: int) -> tuple[Floats, Floats]:
    """Places and weights for a mean over x. With an even number of pieces, one ends at 0."""
    nodes, weights = leggauss(order)
    places = even_inputs(pieces)[:, None] + nodes / pieces
    return places.ravel(), np.tile(weights, pieces) / (2 * pieces)


class Model(NamedTuple):
    degree: int
    through_origin: bool = False

    @classmethod
    def named(cls, id: str) -> "Model":
        for model in (*map(cls, range(MAX_DEGREE + 1)), ORIGIN_LINE):
            if model.id == id:
                return model
        raise InputError(
            f"unknown model {shortened(id)!r}; "
            f"choose from: polynomial:P with P from 0 to {MAX_DEGREE}, origin-line"
        )

    @property
    def id(self) -> str:
        return "origin-line" if self.through_origin else f"polynomial:{self.degree}"

    @property
    def terms(self) -> slice:
        return slice(int(self.through_origin), self.degree + 1)

    def features(self, x: Floats) -> Floats:
        scales = np.sqrt(2 * np.arange(self.degree + 1) + 1)
        return np.asarray(legvander(x, self.degree) * scales, float)[..., self.terms]

    def solver(self, x: Floats, penalty: float) -> Floats:
        """For each sample of inputs, the matrix that takes its outputs to the pick's weights.

        The pick has the least training error + penalty × mean square, and among ties the least
        mean square.
        """
        design = self.features(x)
        m, count = design.shape[-2:]
        if x.ndim > 1 and (penalty >= 1e-6 or m >= 5 * count):  # faster, and safe for such draws
            gram = design.swapaxes(-1, -2) @ design + m * penalty * np.eye(count)
            return np.asarray(np.linalg.inv(gram) @ design.swapaxes(-1, -2))
        left, sizes, right = np.linalg.svd(design, full_matrices=False)
        counts = sizes > 1e-14 * sizes[..., :1]
        gains = np.divide(sizes, sizes**2 + m * penalty, out=np.zeros_like(sizes), where=counts)
        return np.asarray((left * gains[..., None, :]) @ right).swapaxes(-1, -2)


ORIGIN_LINE = Model(1, through_origin=True)
HANDLES = even_inputs(8)  # where a target can be bent
BUMP_WIDTH = 0.24


def _sine(x: Floats) -> Floats:
    return np.sin(np.pi * x)


TARGETS: dict[str, Curve] = {"sine": _sine, "parabola": np.square, "step": np.sign}


@dataclass(frozen=True)
class Target:
    curve: Curve
    bends: tuple[float, ...] = ()  # the height of a bump at each handle

    @classmethod
    def named(cls, id: str, bends: tuple[float, ...] = ()) -> "Target":
        return cls(look_up("target", id, TARGETS), bends)

    def __call__(self, x: Floats) -> Floats:
        if not self.bends:
            return self.curve(x)
        bumps = np.exp(-(((x[..., None] - HANDLES) / BUMP_WIDTH) ** 2))
        return np.asarray(self.curve(x) + bumps @ self.bends)

    @property
    def jumps(self) -> bool:
        """As far as is known."""
        return self.curve is np.sign

    @cached_property
    def is_smooth(self) -> bool:
        """A jump or a kink anywhere leaves a trace in the highest of these weights."""
        weights = np.abs(Chebyshev.interpolate(self, 500).coef)
        return bool(weights[-50:].max() <= 1e-11 * weights.max())

    @property
    def misses_origin(self) -> bool:
        return self.jumps or abs(self(np.zeros(1))[0]) > 1e-12 * self.mean_square**0.5

    @property
    def mean_square(self) -> float:
        weights, rest = self._expansion
        return float(weights @ weights + rest)

    def projection(self, model: Model) -> tuple[Floats, float]:
        """The weights of h*, and the approximation error."""
        weights, rest = self._expansion
        return weights[model.terms], float(rest + (np.delete(weights, model.terms) ** 2).sum())

    @cached_property
    def accuracy(self) -> float:
        """Of a mean square distance from it. Only a caller's own curve can be hard to integrate."""
        if self._is_built_in:
            return 0.0
        weights, rest = self._expansion
        others = map(self._expanded, (1_018, 1_234, 1_502))  # one alone may agree by chance
        size = 2 * self.mean_square**0.5
        return float(max(abs(r - rest) + size * np.linalg.norm(w - weights) for w, r in others))

    @property
    def _is_built_in(self) -> bool:
        return self.curve in TARGETS.values()

    @cached_property
    def _expansion(self) -> tuple[Floats, float]:
        return self._expanded(8 if self._is_built_in else 4_000)

    def _expanded(self, pieces: int) -> tuple[Floats, float]:
        """Its weights up to the highest degree, and the mean square of what those leave."""
        x, shares = quadrature(pieces, MAX_DEGREE + 1)
        features, y = Model(MAX_DEGREE).features(x), self(x)
        weights = (shares * y) @ features
        return weights, float(shares @ (y - features @ weights) ** 2)


class Regression(NamedTuple):
    target: Target
    model: Model
    m: int
    noise: float = 0.0  # its standard deviation
    even: bool = False  # the inputs; if not, they are i.i.d.
    penalty: float = 0.0

    def sample(self, seed: int, index: int) -> tuple[Floats, Floats]:
        """With random inputs, a larger m only adds points."""
        places, errors = (np.random.default_rng([seed, index, STREAM, part]) for part in (0, 1))
        x = even_inputs(self.m) if self.even else places.uniform(-1, 1, self.m)
        return x, self.target(x) + self.noise * errors.normal(size=self.m)

    def fit(self, x: Floats, y: Floats) -> Floats:
        return self.model.solver(x, self.penalty) @ y

    def has_moment(self, power: int) -> bool:
        """Whether the pick's size to that power has a finite mean, as far as is known.

        All m random inputs fall within a width w with a chance of order wᵐ⁻¹, or wᵐ around a given
        place. Noise, or a jump at that place, then makes the pick as large as 1/w to its degree.
        """
        m, degree = self.m, self.model.degree
        if self.even or self.penalty:
            return True
        if self.model.through_origin:
            return m > power or not (self.noise or self.target.misses_origin)
        degree = min(degree, m - 1)  # so few points leave the rest to the least norm
        if self.noise and degree:
            return m - 1 > power * degree
        return m > power * degree or not self.target.jumps
