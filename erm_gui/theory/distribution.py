"""D: a mixture of labeled components, or a table, whose labels are then flipped at random."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.components import Component
from erm_gui.theory.geometry import Box
from erm_gui.theory.rows import Table
from erm_gui.theory.sample import Sample

MAX_LABEL_NOISE = 0.5


@dataclass(frozen=True)
class Distribution:
    components: tuple[Component, ...]
    label_noise: float = 0.0
    table: Table | None = None  # in place of components

    @property
    def rows(self) -> Sample | None:
        return self.table.rows if self.table else None

    @cached_property
    def shares(self) -> Floats:
        weights = np.array([component.weight for component in self.components], dtype=float)
        return np.asarray(weights / weights.sum())

    @cached_property
    def frame(self) -> Box:
        """The box in which D lives. It never depends on a sample."""
        if self.table:
            return self.table.frame
        return Box.around(component.extent for component in self.components)

    def noiseless(self) -> "Distribution":
        """Label noise changes neither g nor h*, so those are found once, for this."""
        return self.with_noise(0.0)

    def with_noise(self, label_noise: float) -> "Distribution":
        return self if label_noise == self.label_noise else replace(self, label_noise=label_noise)

    def draw(self, m: int, random: np.random.Generator) -> Sample:
        """m i.i.d. points. From the same generator state, every larger sample starts with them."""
        uniforms = random.random((m, 5))
        if self.table:
            drawn = self.table.rows.at((uniforms[:, 3] * len(self.table.rows)).astype(np.intp))
        else:
            drawn = self._from_components(uniforms)
        return Sample(drawn.points, drawn.labels ^ (uniforms[:, 4] < self.label_noise))

    def _from_components(self, uniforms: Floats) -> Sample:
        source = np.searchsorted(np.cumsum(self.shares)[:-1], uniforms[:, 3], side="right")
        points = np.empty((len(uniforms), 2))
        for index, component in enumerate(self.components):
            rows = source == index
            points[rows] = component.draw(uniforms[rows, :3])
        labels = np.array([component.label == 1 for component in self.components])[source]
        return Sample(points, labels)

    def log_densities(self, x: Floats, y: Floats) -> Floats:
        """ln p(point, label) before noise, for labels 0 and 1 along a new first axis."""
        logs = np.full((2, *np.broadcast_shapes(x.shape, y.shape)), -1e300)
        for share, component in zip(self.shares, self.components, strict=True):
            part = np.log(share) + component.log_density(x, y)
            logs[component.label] = np.logaddexp(logs[component.label], part)
        return logs

    @cached_property
    def costs(self) -> Floats:
        """What calling all of each component 1, instead of 0, adds to the noiseless error."""
        return self.shares * [1 - 2 * component.label for component in self.components]

    def error(self, cost: Floats | float) -> Floats:
        """The true error of a classifier whose positive region has this total of `costs`."""
        noiseless = np.maximum(-self.costs, 0).sum() + cost
        return self.noisy(np.clip(noiseless, 0, 1))  # an integral may miss 0 by its tolerance

    def noisy(self, noiseless: Floats | float) -> Floats:
        """Flipping labels with probability η turns an error ε₀ into η + (1 − 2η) ε₀."""
        return np.asarray(self.label_noise + (1 - 2 * self.label_noise) * noiseless)
