"""The built-in distributions. A new one is a function with a `preset` line above it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from erm_gui.theory.components import Component, Gaussians, UniformBox
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, Point, unit_vectors

Builder = Callable[..., list[Component]]


class Knob(NamedTuple):
    title: str
    default: float
    low: float
    high: float
    meaning: str
    step: float = 0.01


@dataclass(frozen=True)
class Preset:
    title: str
    meaning: str
    knobs: tuple[Knob, ...]
    build: Builder

    @property
    def defaults(self) -> tuple[float, ...]:
        return tuple(knob.default for knob in self.knobs)

    def distribution(self, knobs: Sequence[float] = (), label_noise: float = 0.0) -> Distribution:
        return Distribution(tuple(self.build(*(knobs or self.defaults))), label_noise)


PRESETS: dict[str, Preset] = {}


def preset(name: str, title: str, meaning: str, *knobs: Knob) -> Callable[[Builder], Builder]:
    def register(build: Builder) -> Builder:
        PRESETS[name] = Preset(title, meaning, knobs, build)
        return build

    return register


def _spread(default: float, low: float = 0.3, high: float = 1.5) -> Knob:
    return Knob("Spread", default, low, high, "The standard deviation of each Gaussian")


def _separation(default: float) -> Knob:
    return Knob("Separation", default, 0.0, 5.0, "The distance between neighboring centers")


def _blob(label: int, sigma: float, *means: Point, weight: float = 1.0) -> Gaussians:
    return Gaussians(label, weight, means, ((sigma**2, 0.0), (0.0, sigma**2)))


def _arc(center: Point, radius: float, angles: Sequence[float]) -> list[Point]:
    return [(x, y) for x, y in (center + radius * unit_vectors(np.array(angles))).tolist()]


@preset("moons", "Two moons", "All three kinds of error are present", _spread(0.58, 0.3, 1.2))
def _moons(spread: float) -> list[Component]:
    half_turn = np.linspace(0, np.pi, 16).tolist()
    return [
        _blob(0, spread, *_arc((-1, -0.5), 2, half_turn)),
        _blob(1, spread, *_arc((1, 0.5), -2, half_turn)),
    ]


@preset(
    "gaussians",
    "Two Gaussians",
    "The best of all classifiers is a line: no approximation error",
    _separation(2.0),
    _spread(1.0),
)
def _gaussians(separation: float, spread: float) -> list[Component]:
    return [_blob(0, spread, (-separation / 2, 0)), _blob(1, spread, (separation / 2, 0))]


@preset(
    "unequal",
    "Unequal spreads",
    "A tight Gaussian beside a wide one: the best boundary is a circle",
    _separation(1.6),
    Knob(
        "Tight spread", 0.5, 0.2, 1.3, "The standard deviation of label <zero>; label <one> has 1.3"
    ),
)
def _unequal(separation: float, spread: float) -> list[Component]:
    return [_blob(0, spread, (-separation / 2, 0)), _blob(1, 1.3, (separation / 2, 0))]


@preset("xor", "XOR", "Opposite corners share a label", _separation(2.0), _spread(0.6))
def _xor(separation: float, spread: float) -> list[Component]:
    a = separation / 2
    return [_blob(0, spread, (a, a), (-a, -a)), _blob(1, spread, (-a, a), (a, -a))]


@preset(
    "ring",
    "Ring around a blob",
    "One label surrounds the other",
    Knob("Radius", 2.3, 1.0, 3.0, "The radius of the ring"),
    _spread(0.5, 0.3, 1.0),
)
def _ring(radius: float, spread: float) -> list[Component]:
    turn = np.linspace(0, 2 * np.pi, 36, endpoint=False).tolist()
    return [_blob(0, spread, *_arc((0, 0), radius, turn)), _blob(1, 1.4 * spread, (0, 0))]


@preset(
    "square",
    "Separable square",
    "The labels never overlap: no irreducible error",
    Knob("Gap", 0.0, 0.0, 2.0, "The width of the empty strip between the labels"),
)
def _square(gap: float) -> list[Component]:
    return [UniformBox(0, 1, Box(-3, -gap / 2, -3, 3)), UniformBox(1, 1, Box(gap / 2, 3, -3, 3))]


@preset(
    "checkerboard",
    "Checkerboard",
    "No overlap, yet far beyond any line",
    Knob("Squares a side", 4, 2, 6, "The number of squares along each side", step=1),
)
def _checkerboard(squares: float) -> list[Component]:
    edges = np.linspace(-3, 3, round(squares) + 1).tolist()
    return [
        UniformBox((i + j) % 2, 1, Box(edges[i], edges[i + 1], edges[j], edges[j + 1]))
        for i, j in np.ndindex(round(squares), round(squares))
    ]


STRIPES = "stripes"


@preset(
    STRIPES,
    "Stripes",
    "Only <across> matters: label <one> lies in a few intervals",
    Knob("Stripes", 3, 1, 6, "The number of intervals with label <one>", step=1),
)
def _stripes(stripes: float) -> list[Component]:
    count = round(stripes)
    edges = [-3, *np.linspace(-3, 3, 4 * count + 1)[1::2].tolist(), 3]
    return [
        UniformBox(index % 2, right - left, Box(left, right, -3, 3))
        for index, (left, right) in enumerate(pairwise(edges))
    ]


@preset(
    "imbalanced",
    "Imbalanced labels",
    "Label <one> is rare, so always answering <zero> is hard to beat",
    _separation(2.0),
    Knob("Share of <one>s", 0.1, 0.01, 0.5, "The probability of label <one>"),
)
def _imbalanced(separation: float, share: float) -> list[Component]:
    return [
        _blob(0, 1.0, (-separation / 2, 0), weight=1 - share),
        _blob(1, 1.0, (separation / 2, 0), weight=share),
    ]


@preset(
    "outliers",
    "Outliers",
    "A few <zero>s lie far out on the side of the <one>s",
    Knob("Share of outliers", 0.05, 0.01, 0.2, "The probability of the far cluster"),
    _spread(0.7),
)
def _outliers(share: float, spread: float) -> list[Component]:
    return [
        _blob(0, spread, (-1.5, 0), weight=0.5 - share),
        _blob(1, spread, (1.5, 0), weight=0.5),
        _blob(0, spread, (8, 6), weight=share),
    ]
