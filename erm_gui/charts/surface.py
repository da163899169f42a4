"""The room that a chart has, and where its points fall in it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from erm_gui.charts.theme import Theme
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box

Ruler = Callable[[str, int, bool], tuple[float, float]]  # a text's size, from its pixels and weight
REACH = 13  # pixels within which the pointer is on a point


@dataclass(frozen=True)
class Size:
    """Of a plot inside its axes, in pixels, with the means to measure text on it."""

    width: float
    height: float
    theme: Theme
    ruler: Ruler

    @property
    def pixels(self) -> Floats:
        return np.array([self.width, self.height])

    @property
    def sheet(self) -> Box:
        """For a picture that is laid out in pixels."""
        return Box(0, self.width, 0, self.height)

    def with_equal_units(self, box: Box) -> Box:
        return box.grown(*((self.pixels * (box.size / self.pixels).max() - box.size) / 2).tolist())

    def text_size(self, text: str, size: float = 1, bold: bool = False) -> tuple[float, float]:
        return self.ruler(text, self.theme.text_pixels(size), bold)

    def line_height(self, size: float = 1) -> float:
        """Of a label, with a little air."""
        return self.text_size("x", size)[1] + self.theme.px(6)

    def fitting(self, width: float, *texts: str, size: float = 1) -> str:
        """The first that has room as a label, or else the last."""
        room = width - self.theme.px(12)
        return next((t for t in texts if self.text_size(t, size, True)[0] < room), texts[-1])


@dataclass(frozen=True)
class Surface:
    """A box of the data plane, shown on so many pixels from the top left."""

    width: float
    height: float
    box: Box
    theme: Theme

    def pixels(self, points: Floats) -> Floats:
        top_left, stretch = self._placing
        return (points - top_left) * stretch

    def nearest(self, points: Floats, point: Floats, reach: float = REACH) -> int | None:
        """Which of the points the pointer is on, if any."""
        distances = np.hypot(*((points - point) * self._placing[1]).T)
        return int(distances.argmin()) if (distances <= reach * self.theme.scale).any() else None

    @cached_property
    def surroundings(self) -> Box:
        return self.box.grown(*(self.box.size / 20).tolist())

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.box))  # quicker without the theme

    @cached_property
    def _placing(self) -> tuple[Floats, Floats]:
        return self.box.corners[3], [self.width, -self.height] / self.box.size
