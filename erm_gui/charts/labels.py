"""Words on a picture. Each takes the clearest place it may have, and none covers another."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from erm_gui.charts.marks import Line, Mark, resampled
from erm_gui.charts.surface import Ruler, Surface
from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.geometry import Box

CLUTTER_CELLS = 160
TABLE_SIDE = CLUTTER_CELLS + 2
CORNER_SIGNS = np.array([1, -1, -1, 1])
ROOM_FOR_BOLD = 300
WORD_GAP = 22
ABOVE = np.array([[0.0, -1], [1, -1], [-1, -1]])
BELOW = ABOVE * [1, -1]
RIGHT = np.array([[1.0, 0]])
AROUND = np.vstack([ABOVE, BELOW, [[1, 0], [-1, 0]]])

Edges = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True, eq=False)
class Label(Mark):
    text: str
    color: str
    anchors: Floats  # the favorite first
    distance: float | None = 6  # from its anchor, or None to sit on it
    bold: bool = True
    size: float = 1.0
    backing: float = 0.7  # the opacity of the paper behind it
    sides: Floats = field(default_factory=lambda: AROUND)

    @classmethod
    def along(cls, paths: Sequence[Floats], box: Box, text: str, color: str, at: float) -> "Label":
        """Beside the visible part of some paths, ideally the share `at` of the way along."""
        return cls(text, color, _spots_along(tuple(Line(path, "") for path in paths), box, at))

    def kept(self, sides: Floats) -> "Label":
        return replace(self, sides=sides)


@dataclass(frozen=True, eq=False)
class Tag(Mark):
    """A label in its place."""

    text: str
    color: str
    bold: bool
    size: float
    backing: float
    edges: Edges


class _Places(NamedTuple):
    """Where a label may go."""

    edges: list[Edges]
    corners: Ints  # of each, in the table of clutter
    reluctance: Floats


def place_labels(surface: Surface, marks: Sequence[Mark], ruler: Ruler) -> list[Tag]:
    """Earlier labels choose first. One that finds no room is left out."""
    labels = [mark for mark in marks if isinstance(mark, Label)]
    if not labels:
        return []
    clutter = _clutter(surface, marks)
    tags: list[Tag] = []
    for label in labels:
        # Side by side, two labels would read as one.
        wide, anywhere = surface.theme.px(WORD_GAP), label.kept(AROUND)
        tries = (label, wide), (anywhere, wide), (label, 0), (anywhere, 0)
        spots = (
            _clearest(_places(each, surface, ruler), clutter, tags, gap) for each, gap in tries
        )
        edges = next(filter(None, spots), None)
        if edges:
            bold = _is_bold(label, surface)
            tags.append(Tag(label.text, label.color, bold, label.size, label.backing, edges))
    return tags


def _clearest(places: _Places, clutter: Ints, taken: list[Tag], gap: int) -> Edges | None:
    costs = clutter[places.corners] @ CORNER_SIGNS + places.reluctance
    others = [tag.edges for tag in taken]
    for index in costs.argsort(kind="stable").tolist():
        left, top, right, bottom = edges = places.edges[index]
        left, top, right, bottom = left - gap, top - gap / 4, right + gap, bottom + gap / 4
        if not any(a < right and b < bottom and left < c and top < d for a, b, c, d in others):
            return edges
    return None


@lru_cache(maxsize=128)
def _places(label: Label, surface: Surface, ruler: Ruler) -> _Places:
    theme = surface.theme
    width, height = ruler(label.text, theme.text_pixels(label.size), _is_bold(label, surface))
    half = np.array([width + theme.px(6), height + theme.px(3)]) / 2
    anchors = surface.pixels(label.anchors.reshape(-1, 2))
    middle = np.array([surface.width, surface.height]) / 2
    room = middle - half - 2
    if label.distance is None:
        centers = np.clip(anchors, middle - room, middle + room)
    else:
        reach = half + label.distance * theme.scale / np.hypot(*label.sides.T)[:, None]
        centers = (anchors[:, None] + label.sides * reach).reshape(-1, 2)
    fitting = np.flatnonzero((np.abs(centers - middle) <= room + 1e-6).all(axis=1))
    edges = np.hstack([centers[fitting] - half, centers[fitting] + half])
    cells = _cells(edges, surface) + np.array([0, 0, 1, 1])
    corners = cells[:, [0, 0, 2, 2]] * TABLE_SIDE + cells[:, [1, 3, 1, 3]]
    reluctance = np.asarray(1.5 * fitting / max(len(centers) - 1, 1))
    return _Places(list(map(tuple, edges.tolist())), corners, reluctance)


def _is_bold(label: Label, surface: Surface) -> bool:
    return label.bold and surface.width > surface.theme.px(ROOM_FOR_BOLD)


def _clutter(surface: Surface, marks: Sequence[Mark]) -> Ints:
    """A flattened summed-area table, which counts the marks in any rectangle at once."""
    cells = np.concatenate([_cells_under(mark, surface) for mark in marks])
    counts = np.bincount(cells, None, TABLE_SIDE**2).reshape(TABLE_SIDE, -1)
    return counts.cumsum(0, out=counts).cumsum(1, out=counts).ravel()


@lru_cache(maxsize=256)
def _cells_under(mark: Mark, surface: Surface) -> Ints:
    if not len(footprint := mark.footprint(surface)):
        return np.empty(0, np.intp)
    x, y = _cells(footprint, surface).T + 1
    return np.asarray(x * TABLE_SIDE + y)


def _cells(pixels: Floats, surface: Surface) -> Ints:
    cell = max(surface.width, surface.height) / CLUTTER_CELLS
    return (pixels / cell).clip(0, CLUTTER_CELLS).astype(np.intp)


@lru_cache(maxsize=32)
def _spots_along(lines: tuple[Line, ...], box: Box, at: float) -> Floats:
    spots = np.vstack([np.empty((0, 2)), *(resampled(a.points / box.size, 0.04) for a in lines)])
    spots = spots[box.contains(spots * box.size)] * box.size
    order = np.argsort(np.abs(np.linspace(0, 1, len(spots)) - at), kind="stable")
    return np.asarray(spots[order[:: len(order) // 30 + 1]])
