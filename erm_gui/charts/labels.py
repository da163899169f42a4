"""Words on a picture. Each takes the clearest place it may have, and none covers another.

A place is clean if no line runs through it and it lies in no band but the label's own. A label
without a clean place near its anchors moves further off, and a leader joins it to one of them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from erm_gui.charts.marks import Band, Dots, Line, Mark, resampled
from erm_gui.charts.surface import Ruler, Surface
from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.geometry import Box

CLUTTER_CELLS = 160
TABLE_SIDE = CLUTTER_CELLS + 2
CORNER_SIGNS = np.array([1, -1, -1, 1])
ROOM_FOR_BOLD = 300
ASTRAY = 1e6  # the reluctance to lie in another's band
LEADERS = np.array([22, 36, 52, 72, 100, 150])  # their lengths
MOST_ROUNDS = 4
MOST_TRIED = 40  # places, before a label gives up on a clean one among them
ABOVE = np.array([[0.0, -1], [1, -1], [-1, -1]])
BELOW = ABOVE * [1, -1]
RIGHT, OVER_A_BAR = np.array([[1.0, 0]]), np.array([[1.0, -1]])
AROUND = np.vstack([ABOVE, BELOW, [[1, 0], [-1, 0]]])
PROBES = np.vstack([AROUND, [0, 0]]) * [0.9, 0.6]  # over a label's letters, from its middle

Edges = tuple[float, float, float, float]  # left, top, right, bottom
Reach = Literal["its sides", "any side", "led"]
# Each with the gap to keep from other labels: side by side, two would read as one.
NEAR: list[tuple[Reach, int]] = [
    ("its sides", 22),
    ("any side", 22),
    ("its sides", 0),
    ("any side", 0),
]
LED: tuple[Reach, int] = "led", 7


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
    band: Band | None = None  # that it names

    @classmethod
    def along(cls, paths: Sequence[Floats], box: Box, text: str, color: str, at: float) -> "Label":
        """Beside the visible part of some paths, ideally the share `at` of the way along."""
        return cls(text, color, _spots_along(tuple(Line(path, "") for path in paths), box, at))

    def kept(self, sides: Floats) -> "Label":
        """With just one it never moves, since in a list any other place is another row's."""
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
    leader: Edges | None = None  # from its rim to its anchor


class _Places(NamedTuple):
    """Where a label may go."""

    edges: list[Edges]
    corners: Ints  # of each, in the table of clutter
    reluctance: Floats
    leaders: Floats | None


class _Arrangement(NamedTuple):
    tags: list[Tag]
    unclean: list[int]  # the labels that found no clean place


class _Ground:
    """What is on a picture, with the labels that have their places."""

    def __init__(self, surface: Surface, marks: Sequence[Mark], ruler: Ruler) -> None:
        self._surface, self._ruler = surface, ruler
        self._clutter = _clutter(surface, marks)
        self.bands = tuple(mark for mark in marks if isinstance(mark, Band))
        strokes = [_under(mark, surface).pixels for mark in marks if _strikes(mark)]
        self._strokes = np.vstack([np.empty((0, 2)), *strokes]).T.copy()
        self._taken: list[Edges] = []

    def arrange(self, labels: Sequence[Label], order: Sequence[int]) -> _Arrangement:
        self._taken = []
        tags, unclean = {}, []
        for index in order:
            if not (tag := self._clean(labels[index])):
                unclean.append(index)
            tags[index] = tag or self._makeshift(labels[index])
        return _Arrangement([tag for _, tag in sorted(tags.items()) if tag], unclean)

    def _clean(self, label: Label) -> Tag | None:
        can_be_led = (label.distance is not None or label.band) and len(label.sides) > 1
        for reach, gap in (*NEAR[:3], LED) if can_be_led else NEAR[:3]:
            for edges, leader, is_astray in islice(self._free(label, reach, gap), MOST_TRIED):
                if not (is_astray or self._is_struck(edges)):
                    return self._take(label, edges, leader, label.backing)
        return None

    def _makeshift(self, label: Label) -> Tag | None:
        """A line that it cannot avoid passes behind it."""
        for reach, gap in NEAR:
            for edges, _, _ in self._free(label, reach, gap):
                backing = 1 if self._is_struck(edges) else label.backing
                return self._take(label, edges, None, backing)
        return None

    def _free(
        self, label: Label, reach: Reach, gap: int
    ) -> Iterator[tuple[Edges, Edges | None, bool]]:
        """The places that no other label has, from the clearest on."""
        places = _places(label, self._surface, self._ruler, self.bands, reach)
        costs = self._clutter[places.corners] @ CORNER_SIGNS + places.reluctance
        if places.leaders is not None:
            costs += 3 * self._clutter[_corners(places.leaders, self._surface)] @ CORNER_SIGNS
        gap = self._surface.theme.px(gap)
        for index in costs.argsort(kind="stable").tolist():
            edges = places.edges[index]
            leader = None if places.leaders is None else tuple(places.leaders[index].tolist())
            if not (self._is_taken(edges, gap) or (leader and self._is_taken(_span(leader), 0))):
                yield edges, leader, places.reluctance[index] >= ASTRAY

    def _is_taken(self, edges: Edges, gap: int) -> bool:
        left, top, right, bottom = edges
        left, top, right, bottom = left - gap, top - gap / 4, right + gap, bottom + gap / 4
        return any(a < right and b < bottom and left < c and top < d for a, b, c, d in self._taken)

    def _is_struck(self, edges: Edges) -> bool:
        (left, top, right, bottom), (x, y) = edges, self._strokes
        return bool(((left < x) & (x < right) & (top < y) & (y < bottom)).any())

    def _take(self, label: Label, edges: Edges, leader: Edges | None, backing: float) -> Tag:
        self._taken += [edges, _span(leader)] if leader else [edges]
        bold = _is_bold(label, self._surface)
        return Tag(label.text, label.color, bold, label.size, backing, edges, leader)


def place_labels(surface: Surface, marks: Sequence[Mark], ruler: Ruler) -> list[Tag]:
    """Earlier labels choose first. One that finds no room is left out."""
    labels = [mark for mark in marks if isinstance(mark, Label)]
    if not labels:
        return []
    ground, order = _Ground(surface, marks, ruler), list(range(len(labels)))
    tried = [ground.arrange(labels, order)]
    # Bands leave little room, so there the labels that lost out get to choose first.
    while ground.bands and (losers := tried[-1].unclean) and len(tried) < MOST_ROUNDS:
        order = losers + [index for index in order if index not in losers]
        tried.append(ground.arrange(labels, order))
    return min(tried, key=lambda each: (-len(each.tags), len(each.unclean))).tags


def _span(leader: Edges) -> Edges:
    x, y = sorted(leader[::2]), sorted(leader[1::2])
    return x[0], y[0], x[1], y[1]


def _strikes(mark: Mark) -> bool:
    """Lines do, and so does a lone dot, which is there to be seen."""
    return isinstance(mark, Line) or (isinstance(mark, Dots) and mark.points.ndim == 1)


@lru_cache(maxsize=128)
def _places(
    label: Label, surface: Surface, ruler: Ruler, bands: tuple[Band, ...], reach: Reach
) -> _Places:
    theme = surface.theme
    width, height = ruler(label.text, theme.text_pixels(label.size), _is_bold(label, surface))
    half = np.array([width + theme.px(6), height + theme.px(3)]) / 2
    anchors = surface.pixels(label.anchors.reshape(-1, 2))
    middle = np.array([surface.width, surface.height]) / 2
    room = middle - half - 2
    sides = label.sides if reach == "its sides" or len(label.sides) == 1 else AROUND
    leaders = None
    ways = sides * theme.scale / np.hypot(*sides.T)[:, None]
    if reach == "led":
        rims = anchors[:, None] + LEADERS[:, None, None, None] * ways
        tips = anchors[:, None] + 0.7 * (label.distance or 0) * ways
        centers = (rims + sides * half).reshape(-1, 2)
        leaders = np.concatenate(np.broadcast_arrays(rims, tips), -1).reshape(-1, 4)
    elif label.distance is None:
        centers = np.clip(anchors, middle - room, middle + room)
    else:
        centers = (anchors[:, None] + (label.distance * ways + sides * half)).reshape(-1, 2)
    fitting = np.flatnonzero((np.abs(centers - middle) <= room + 1e-6).all(axis=1))
    reluctance = np.asarray((6 if reach == "led" else 1.5) * fitting / max(len(centers) - 1, 1))
    centers, leaders = centers[fitting], None if leaders is None else leaders[fitting]
    for band in bands:
        if band != label.band:
            reluctance += ASTRAY * band.holds(centers[:, None] + PROBES * half, surface).any(axis=1)
    edges = np.hstack([centers - half, centers + half])
    return _Places(list(map(tuple, edges.tolist())), _corners(edges, surface), reluctance, leaders)


def _corners(diagonals: Floats, surface: Surface) -> Ints:
    """Of the rectangles around them, in the table of clutter."""
    cells = np.sort(_cells(diagonals, surface).reshape(-1, 2, 2), axis=1) + np.array([[0], [1]])
    return np.asarray(cells[:, [0, 0, 1, 1], 0] * TABLE_SIDE + cells[:, [0, 1, 0, 1], 1])


def _is_bold(label: Label, surface: Surface) -> bool:
    return label.bold and surface.width > surface.theme.px(ROOM_FOR_BOLD)


def _clutter(surface: Surface, marks: Sequence[Mark]) -> Ints:
    """A flattened summed-area table, which counts the marks in any rectangle at once."""
    cells = np.concatenate([_under(mark, surface).cells for mark in marks])
    counts = np.bincount(cells, None, TABLE_SIDE**2).reshape(TABLE_SIDE, -1)
    return counts.cumsum(0, out=counts).cumsum(1, out=counts).ravel()


class _Footprint(NamedTuple):
    pixels: Floats
    cells: Ints


@lru_cache(maxsize=256)
def _under(mark: Mark, surface: Surface) -> _Footprint:
    if not len(pixels := mark.footprint(surface)):
        return _Footprint(pixels, np.empty(0, np.intp))
    x, y = _cells(pixels, surface).T + 1
    return _Footprint(pixels, x * TABLE_SIDE + y)


def _cells(pixels: Floats, surface: Surface) -> Ints:
    cell = max(surface.width, surface.height) / CLUTTER_CELLS
    return (pixels / cell).clip(0, CLUTTER_CELLS).astype(np.intp)


@lru_cache(maxsize=32)
def _spots_along(lines: tuple[Line, ...], box: Box, at: float) -> Floats:
    spots = np.vstack([np.empty((0, 2)), *(resampled(a.points / box.size, 0.04) for a in lines)])
    spots = spots[box.contains(spots * box.size)] * box.size
    order = np.argsort(np.abs(np.linspace(0, 1, len(spots)) - at), kind="stable")
    return np.asarray(spots[order[:: len(order) // 30 + 1]])
