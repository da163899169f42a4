"""D: a mixture of labeled components, or a table, whose labels are then flipped at random."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from erm_gui.errors import InputError
from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.components import Blobs, Component, Gaussians
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import Sample
from erm_gui.theory.table import Table

MAX_LABEL_NOISE = 0.5
SCOUTS = 10_000
UNIFORMS = 5  # for each point: three for its place, one for its component or row, one for noise
FRINGE = 0.004  # the share of D beyond each side of its bulk


@dataclass(frozen=True)
class Distribution:
    components: tuple[Component, ...]
    label_noise: float = 0.0
    table: Table | None = None  # in place of components

    def __hash__(self) -> int:
        """Cheap, since every request for a result looks D up."""
        return hash((len(self.components), self.label_noise, self.table, self.frame))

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

    @cached_property
    def bulk(self) -> Box:
        """About where all but D's fringe lies: a box to look at, on which no result depends."""
        if self.table:
            return self.frame
        scouts = self.draw(SCOUTS, np.random.default_rng(0)).points
        fringe = round(FRINGE * SCOUTS)
        return Box.bounding(np.sort(scouts, axis=0)[[fringe, -1 - fringe]])

    def noiseless(self) -> "Distribution":
        """Label noise changes neither g nor h*, so those are found once, for this."""
        return self.with_noise(0.0)

    def with_noise(self, label_noise: float) -> "Distribution":
        return self if label_noise == self.label_noise else replace(self, label_noise=label_noise)

    def draw(self, m: int, random: np.random.Generator) -> Sample:
        """m i.i.d. points. From the same generator state, every larger sample starts with them."""
        uniforms = random.random((m, UNIFORMS))
        if self.table:
            drawn = self.table.rows.at(self._rows_at(uniforms))
        else:
            drawn = self._from_components(uniforms)
        return Sample(drawn.points, drawn.labels ^ (uniforms[:, 4] < self.label_noise))

    def drawn_rows(self, m: int, random: np.random.Generator) -> Ints:
        """The numbers of the table's rows that `draw` takes from the same generator state."""
        return self._rows_at(random.random((m, UNIFORMS)))

    def without(self, gone: Bools) -> "Distribution | None":
        """Uniform over the table's other rows, if there are any."""
        assert self.table
        return None if gone.all() else replace(self, table=self.table.without(gone))

    def _rows_at(self, uniforms: Floats) -> Ints:
        assert self.table
        return (uniforms[:, 3] * len(self.table.rows)).astype(np.intp)

    def _from_components(self, uniforms: Floats) -> Sample:
        source = np.searchsorted(np.cumsum(self.shares)[:-1], uniforms[:, 3], side="right")
        points = np.empty((len(uniforms), 2))
        for index, component in enumerate(self.components):
            rows = source == index
            points[rows] = component.draw(uniforms[rows, :3])
        labels = np.array([component.label == 1 for component in self.components])[source]
        return Sample(points, labels)

    @cached_property
    def _groups(self) -> list[tuple[float, Component | Blobs]]:
        """The components with their shares, but all single Gaussians of a label as one."""
        singles: tuple[list[Gaussians], list[Gaussians]] = [], []
        groups: list[Component | Blobs] = []
        for part in self.components:
            if isinstance(part, Gaussians) and len(part.means) == 1:
                singles[part.label].append(part)
            else:
                groups.append(part)
        groups += [Blobs(parts) for parts in singles if parts]
        total = sum(group.weight for group in groups)
        return [(group.weight / total, group) for group in groups]

    def cost_of(self, mass: Callable[[Component | Blobs], Floats]) -> Floats:
        """The total of `costs` in some regions, given how to find their mass in a component."""
        terms = (share * (1 - 2 * group.label) * mass(group) for share, group in self._groups)
        return np.asarray(sum(terms))

    def log_densities(self, x: Floats, y: Floats) -> Floats:
        """ln p(point, label) before noise, for labels 0 and 1 along a new first axis."""
        logs, seen = np.full((2, *np.broadcast_shapes(x.shape, y.shape)), -1e300), set()
        for share, group in self._groups:
            part = np.log(share) + group.log_density(x, y)
            logs[group.label] = (
                np.logaddexp(logs[group.label], part) if group.label in seen else part
            )
            seen.add(group.label)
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


def table_distribution(sample: Sample, label_noise: float = 0.0) -> Distribution:
    """D uniform over the rows, drawn with replacement."""
    if len(sample) == 0:
        raise InputError("a table needs at least one row")
    return Distribution((), label_noise, Table.of(sample))
