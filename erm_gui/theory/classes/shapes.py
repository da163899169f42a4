"""What several classes share: witnesses made on demand, polygons, and a conflict."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.geometry import Box, cut_polygon
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.shattering import Conflict


@dataclass(frozen=True, eq=False)
class Witnesses(Mapping[int, Hypothesis]):
    """Builds a labeling's hypothesis when it is asked for, since there can be 65,536."""

    possible: Ints  # rising
    build: Callable[[int], Hypothesis]

    def __contains__(self, labeling: object) -> bool:
        if not isinstance(labeling, int | np.integer):
            return False
        index = self.possible.searchsorted(labeling)
        return bool(index < len(self) and self.possible[index] == labeling)

    def __getitem__(self, labeling: int) -> Hypothesis:
        if labeling not in self:
            raise KeyError(labeling)
        return self.build(labeling)

    def __iter__(self) -> Iterator[int]:
        return iter(self.possible.tolist())

    def __len__(self) -> int:
        return len(self.possible)


def polygon_drawing(corners: Floats, box: Box) -> Drawing:
    """Of a convex polygon whose corners run counterclockwise."""
    sides = list(zip((0, 0, 1, 1), (1, -1, 1, -1), box, strict=True))
    for axis, inward, edge in sides:
        heights = inward * (corners[:, axis] - edge)
        if (heights <= 0).any():
            corners, cut = cut_polygon(corners, heights)
            corners[(corners[:, None] == cut).all(axis=2).any(axis=1), axis] = edge
    if len(corners) < 3:
        return Drawing([], [])

    # An edge that runs along the box is no part of the boundary.
    on_side = np.array([corners[:, axis] == edge for axis, _, edge in sides])
    breaks = np.flatnonzero((on_side & np.roll(on_side, 1, axis=1)).any(axis=0))
    if len(breaks) == 0:
        return Drawing([np.vstack([corners, corners[:1]])], [corners])
    paths = np.split(np.roll(corners, -breaks[0], axis=0), breaks[1:] - breaks[0])
    return Drawing([path for path in paths if len(path) > 1], [corners])


def trapped_zero(points: Floats, labels: Bools, names: list[str], member: str) -> Conflict:
    """For one 0 in the convex hull of up to three 1s."""
    zero, ones = names[labels.argmin()], np.array(names)[labels].tolist()
    if len(ones) == 1:
        place, holding = f"on the same spot as {ones[0]}", "the one"
    elif len(ones) == 2:
        place, holding = f"between {ones[0]} and {ones[1]}", "those two"
    else:
        place, holding = f"inside triangle {''.join(ones)}", "the three corners"
    reason = f"{zero} lies {place}. A {member} that holds {holding} holds {zero} too."
    return Conflict(
        (points[~labels], points[labels]), points[labels.argmin()], reason, "a 0 among the 1s"
    )
