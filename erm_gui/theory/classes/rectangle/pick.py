"""Rectangles for points: ERM's pick, the tour that leads to it, and the labelings."""

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.protocol import Route, Tour
from erm_gui.theory.classes.rectangle.search import Ballot, best_columns, best_tops
from erm_gui.theory.classes.rectangle.shape import Rectangle
from erm_gui.theory.classes.shapes import Witnesses, names_by_label, on_one_spot
from erm_gui.theory.geometry import Box, convex_hull
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import levels
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import Conflict, Labelings, bits
from erm_gui.words.notation import say
from erm_gui.words.phrases import listed

STOPS = 140
COARSE_ROWS = 400
REFINEMENTS = 8
OPEN_GAP = 0.25  # of the points' span: the gap on a side where no point is in the way


class _Lattice:
    """Points by the columns and rows that rounding leaves apart."""

    def __init__(self, points: Floats) -> None:
        self.across, self.up = x, y = levels(points)
        self.low = np.column_stack([x.low[x.rank], y.low[y.rank]])
        self.high = np.column_stack([x.high[x.rank], y.high[y.rank]])
        span = self.high.max(axis=0) - self.low.min(axis=0)
        flat = [len(x.low) == 1, len(y.low) == 1]
        self.span = np.where(flat, span.max() + all(flat), span)

    def ballot(self, labels: Bools) -> Ballot:
        order = np.argsort(self.across.rank)
        return Ballot(self.across.rank[order], self.up.rank[order], 2 * labels[order] - 1)

    def best_between(self, ballot: Ballot, labels: Bools, bottom: int, top: int) -> Rectangle:
        left, right = best_columns(ballot, bottom, top)
        x, y = self.across.rank, self.up.rank
        return self.around(labels & (left <= x) & (x < right) & (bottom <= y) & (y < top))

    def around(self, chosen: Bools) -> Rectangle:
        """The box of these points, with each edge moved halfway to the next point beyond it.

        A point beyond two edges holds back only the one from which it is farther.
        """
        if not chosen.any():
            return Rectangle.constant(False)
        low, high = self.low[chosen].min(axis=0), self.high[chosen].max(axis=0)
        beyond = np.vstack([((low - self.high) / self.span).T, ((self.low - high) / self.span).T])
        holds = (beyond > 0) & (beyond == beyond.max(axis=0))
        gaps = np.where(holds.any(axis=1), np.where(holds, beyond, np.inf).min(axis=1), OPEN_GAP)
        below, above = gaps.reshape(2, 2) * self.span / 2
        return Rectangle(Box.bounding(np.array([low - below, high + above])))

    def witness(self, labeling: int) -> Rectangle:
        return self.around(bits(labeling, len(self.low)))


def fewest_mistakes(sample: Sample) -> Rectangle:
    if sample.labels.all() or not sample.labels.any():
        return Rectangle.constant(bool(sample.labels.any()))
    lattice = _Lattice(sample.points)
    ballot = lattice.ballot(sample.labels)
    bottoms = ballot.runs()[0]
    gains, tops = best_tops(ballot, bottoms)
    best = gains.argmax()
    return lattice.best_between(ballot, sample.labels, bottoms[best], tops[best])


def few_mistakes(sample: Sample) -> Rectangle:
    """For too many points: ERM on a coarse grid, then columns and rows at their best in turn.

    Starts from all rows and from all columns make it at least as good as any stump.
    """
    if sample.labels.all() or not sample.labels.any():
        return fewest_mistakes(sample)
    lattice = _Lattice(sample.points)
    ballot, columns, rows = (
        lattice.ballot(sample.labels),
        len(lattice.across.low),
        len(lattice.up.low),
    )
    coarse = ballot._replace(
        column=ballot.column * COARSE_ROWS // columns, row=ballot.row * COARSE_ROWS // rows
    )
    bottoms = coarse.runs()[0]
    gains, tops = best_tops(coarse, bottoms)
    bottom, top = (-(-edges[gains.argmax()] * rows // COARSE_ROWS) for edges in (bottoms, tops))

    turned, found = ballot.turned(), []
    for band in (bottom, top), (0, rows), best_columns(turned, 0, columns):
        for _ in range(REFINEMENTS):
            band = best_columns(turned, *best_columns(ballot, *band))
        found.append(lattice.best_between(ballot, sample.labels, *band))
    return min(found, key=lambda each: np.count_nonzero(each.wrong(sample)))


def rising_bottom(sample: Sample, pick: Hypothesis, frame: Box) -> Tour:
    """The bottom edge rises through the sample, and the other three are each time at their best."""
    assert isinstance(pick, Rectangle)
    _, _, start, end = Box.bounding(np.vstack([frame.corners, sample.points]))
    heights = np.linspace(start, end, STOPS)
    candidates: list[Hypothesis] = [Rectangle.constant(False)] * STOPS
    if sample.labels.any():
        lattice = _Lattice(sample.points)
        ballot, bottoms = lattice.ballot(sample.labels), np.searchsorted(lattice.up.high, heights)
        gains, tops = best_tops(ballot, bottoms)
        for stop in np.flatnonzero(gains > 0):
            left, right = best_columns(ballot, bottoms[stop], tops[stop])
            # Cuts between neighbors, unlike ĥ's wider gaps, stay right wherever the bottom is.
            across, up = (
                np.concatenate([level.low[:1] - room, level.cuts, level.high[-1:] + room]).tolist()
                for level, room in zip(
                    (lattice.across, lattice.up), lattice.span * OPEN_GAP / 2, strict=True
                )
            )
            bottom = float(min(heights[stop], lattice.up.low[bottoms[stop]]))
            candidates[stop] = Rectangle(Box(across[left], across[right], bottom, up[tops[stop]]))
    route = Route("height of the bottom edge", "with this bottom edge", start, end)
    stops = list(zip(heights.tolist(), candidates, strict=True))
    return Tour.through(route, stops, (min(max(pick.edges.bottom, start), end), pick), sample)


def rectangle_labelings(points: Floats) -> Labelings:
    """Each is what a run of columns shares with a run of rows."""
    if len(points) == 0:
        return Labelings(points, {0: Rectangle.constant(False)}, _conflict)
    lattice, members = _Lattice(points), 1 << np.arange(len(points))
    runs: list[Ints] = []
    for level in (lattice.across, lattice.up):
        before = np.where(level.rank < np.arange(len(level.low) + 1)[:, None], members, 0).sum(1)
        runs.append(np.unique(before[:, None] ^ before))
    possible = np.unique(runs[0][:, None] & runs[1])
    return Labelings(points, Witnesses(possible, lattice.witness), _conflict)


def _conflict(points: Floats, labels: Bools, names: list[str]) -> Conflict:
    """A rectangle fails exactly when a 0 lies in the box around the 1s."""
    (zero,), ones = names_by_label(names, labels)
    template = (
        "{zero} lies in the box around {ones}. "
        "A rectangle that holds them holds that whole box, and so {zero} too."
    )
    reason = say(template, zero=zero, ones=listed(ones))
    if len(ones) == 1:
        reason = on_one_spot([zero, *ones], "rectangle")
    hulls = points[~labels], convex_hull(Box.bounding(points[labels]).corners)
    return Conflict(hulls, hulls[0][0], reason, "a ● in the box around the ▲")
