"""What several classes share: witnesses made on demand, polygons, and conflicts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import compress

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.geometry import Box, cut_polygon
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.shattering import Conflict
from erm_gui.words.notation import say
from erm_gui.words.phrases import listed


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
    (zero,), ones = names_by_label(names, labels)
    template = {
        1: "{zero} lies on the same spot as {ones}. A {member} that holds the one "
        "holds {zero} too.",
        2: "{zero} lies between {ones}. A {member} that holds those two holds {zero} too.",
        3: "{zero} lies inside triangle {corners}. A {member} that holds the three corners "
        "holds {zero} too.",
    }[len(ones)]
    reason = say(template, zero=zero, ones=listed(ones), corners="".join(ones), member=member)
    remark = "a ● among the ▲"
    return Conflict((points[~labels], points[labels]), points[labels.argmin()], reason, remark)


def names_by_label(names: list[str], labels: Bools) -> tuple[list[str], list[str]]:
    return list(compress(names, ~labels)), list(compress(names, labels))


def on_one_spot(names: list[str], member: str) -> str:
    template = "{pair} lie on the same spot, so no {member} can tell them apart."
    return say(template, pair=listed(names), member=member)
