"""The things a picture is made of. Places are in data units; sizes are pixels at scale 1."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.charts.surface import Surface
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.geometry import Box

Shape = Literal["circle", "triangle", "square", "ring", "cross"]
SOLID, DASHED, DOTTED = (), (4.0, 1.8), (1.0, 1.4)
OUTLINES = {
    "triangle": np.array([[0, -1.35], [1.2, 0.8], [-1.2, 0.8]]),
    "square": np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * 0.9,
}
TOOTH = 9
FAINT = 0.3  # the opacity of lines that a label may lie on
FOOTSTEP = 7  # between the pixels of a line's footprint


@dataclass(frozen=True, eq=False)
class Mark:
    """Marks that look alike are equal, so what follows from one can be cached."""

    def footprint(self, surface: Surface) -> Floats:
        """Pixels that labels should keep clear of."""
        return np.empty((0, 2))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Mark) and self._key == other._key)

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def _key(self) -> tuple[object, ...]:
        values = map(self.__getattribute__, self.__dataclass_fields__)
        return type(self), *[
            (each.shape, each.tobytes()) if isinstance(each, np.ndarray) else each
            for each in values
        ]


@dataclass(frozen=True, eq=False)
class Line(Mark):
    points: Floats
    color: str
    width: float = 2.5
    dash: tuple[float, ...] = SOLID
    opacity: float = 1.0
    combed: bool = False  # with teeth on its left

    def footprint(self, surface: Surface) -> Floats:
        if self.opacity <= FAINT:
            return np.empty((0, 2))
        return resampled(surface.pixels(self.points), FOOTSTEP * surface.theme.scale)

    def reach(self, scale: float) -> float:
        """In pixels from its points."""
        return (self.width + self.combed * (TOOTH + 1)) * scale + 1


class Segments(Line):
    """Each two points are a line of its own. A mark for each would be ten times slower."""

    def footprint(self, surface: Surface) -> Floats:
        return np.empty((0, 2))


@dataclass(frozen=True, eq=False)
class Area(Mark):
    points: Floats
    color: str
    opacity: float
    hatching: str = ""  # the color of slanted lines across it

    @classmethod
    def between(
        cls, x: Floats, low: Floats | float, high: Floats | float, color: str, opacity: float
    ) -> Self:
        return cls(np.vstack([curve(x, low), curve(x, high)[::-1]]), color, opacity)

    def reach(self, scale: float) -> float:
        return 1


class Band(Area):
    """An area between two curves. A label inside it would read as its name, so others keep out."""

    def holds(self, pixels: Floats, surface: Surface) -> Bools:
        low, high = np.split(surface.pixels(self.points), 2)
        x, y = pixels[..., 0], pixels[..., 1]
        between = (np.interp(x, *high[::-1].T) < y) & (y < np.interp(x, *low.T))
        return np.asarray(between & (low[0, 0] < x) & (x < low[-1, 0]))


@dataclass(frozen=True, eq=False)
class Dots(Mark):
    points: Floats
    color: str
    radius: float = 6.0
    shape: Shape = "circle"
    hollow: bool = False
    over_labels: bool = False  # and over every other mark

    def footprint(self, surface: Surface) -> Floats:
        points = self.points.reshape(-1, 2)
        near = np.flatnonzero(surface.surroundings.contains(points))
        if len(near) > 100:
            return surface.pixels(points[near[:: len(near) // 100]])
        centers = surface.pixels(points[near])
        rim = OUTLINES["square"] * self.radius * surface.theme.scale * 0.8
        return np.reshape(centers[:, None] + rim, (-1, 2))

    @property
    def look(self) -> object:
        return self.color, self.radius, self.shape, self.hollow, self.over_labels

    def reach(self, scale: float) -> float:
        return 1.5 * self.radius * scale + 3


@dataclass(frozen=True, eq=False)
class Bitmap(Mark):
    colors: np.typing.NDArray[np.uint8]  # RGB, with rows running upward
    box: Box


def curve(x: ArrayLike, y: ArrayLike) -> Floats:
    points = np.empty((np.broadcast(x, y).size, 2))
    points[:, 0], points[:, 1] = x, y
    return points


def resampled(path: Floats, spacing: float) -> Floats:
    """Points at even distances along a path."""
    if len(path) < 2:
        return path
    distance = np.append(0, np.hypot(*np.diff(path, axis=0).T).cumsum())
    stops = np.arange(0, distance[-1] + 1e-9, max(spacing, distance[-1] / 1000))
    return np.column_stack([np.interp(stops, distance, axis) for axis in path.T])


def touches(surface: Surface, paths: Iterable[Floats], point: Floats) -> bool:
    """Whether the pointer is on any of them."""
    size = surface.box.size
    spots = (resampled(path / size, 1 / 400) * size for path in paths)
    return any(surface.nearest(each, point) is not None for each in spots)
