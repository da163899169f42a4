"""Where marks are painted."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEngine, QPainter

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.style.theme import Theme


@dataclass(frozen=True)
class Surface:
    """A box of the data plane, shown on so many pixels from the painter's origin."""

    width: float
    height: float
    box: Box
    theme: Theme

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    def pixels(self, points: Floats) -> Floats:
        top_left, stretch = self._placing
        return (points - top_left) * stretch

    @cached_property
    def surroundings(self) -> Box:
        return self.box.grown(*(self.box.size / 20).tolist())

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.box))  # quicker without the theme

    @cached_property
    def _placing(self) -> tuple[Floats, Floats]:
        return self.box.corners[3], [self.width, -self.height] / self.box.size


class Canvas:
    """A painter on a surface. What lies outside the exposed part may be left unpainted."""

    def __init__(self, painter: QPainter, surface: Surface, exposed: QRectF | None = None) -> None:
        self.painter, self.surface, self.theme = painter, surface, surface.theme
        self.is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        # Not the device's ratio: in an export, that is still the screen's.
        self.ratio = painter.deviceTransform().m11()
        self.exposed = exposed or surface.rect
        self._middle = np.array([self.exposed.center().x(), self.exposed.center().y()])
        self._half = np.array([self.exposed.width(), self.exposed.height()]) / 2

    def exposes(self, centers: Floats, reach: Floats | float) -> Bools:
        """For each rectangle that reaches so far from its center."""
        near = np.abs(centers - self._middle) <= self._half + reach
        return near[:, 0] & near[:, 1]
