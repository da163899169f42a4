"""Lines and circles that hold many places, and the ceilings that they set on a disc's gain.

Beside such a curve all its places are near the rim however finely the center is known, so a bound
that hopes for the best of each never falls. But a disc holds only one run of them.
"""

from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Floats, Ints, ranges
from erm_gui.theory.rounding import shared_line

CROWD = 12  # places on a curve; fewer make too few chords to matter
MOST_LAYERS = 4  # each costs about as much as the bound that it improves
LONG_LINE = 50  # places; from here a ceiling for each center pays
LEAST_W = 1e-100  # stands for 0, a center at infinity


class Run(NamedTuple):
    gain: float
    first: int
    last: int


def best_run(votes: Floats, places: Ints) -> Run:
    """Of consecutive places, of which at least one has a positive vote."""
    sums = np.append(0, votes[places].cumsum())
    end = (sums - np.minimum.accumulate(sums)).argmax()
    start = sums[:end].argmin()
    return Run(sums[end] - sums[start], places[start], places[end - 1])


def _best_arc(votes: Floats, places: Ints) -> Run:
    """The same around a circle. If it passes the list's end, it leaves out the worst run."""
    runs = [best_run(votes, places)]
    if (votes[places] < 0).any():
        past_the_worst = np.flatnonzero(places == best_run(-votes, places).last)[0] + 1
        runs.append(best_run(votes, np.roll(places, -past_the_worst)))
    return max(runs)


class _Profile:
    """The most that a disc gains on a line, by where along it the center lies."""

    def __init__(self, along: Floats, positions: Floats, votes: Floats, blur: float) -> None:
        self.along, self.positions = along, positions  # rising; they also part the stretches
        sums = np.append(0, votes.cumsum())
        start, stop = np.nonzero(np.triu(sums > sums[:, None]))
        # The center lies midway between the rim's crossings, each in the gap at an end of the run.
        ends = np.concatenate([[-np.inf], positions, [np.inf]])
        first = positions.searchsorted((ends[start] + ends[stop]) / 2 - blur)
        last = positions.searchsorted((ends[start + 1] + ends[stop + 1]) / 2 + blur)
        self.gains = np.zeros(len(ends))
        sizes = last - first + 1
        np.maximum.at(self.gains, ranges(first, sizes), (sums[stop] - sums[start]).repeat(sizes))

    def ceilings(self, middles: Floats, halves: Floats) -> Floats:
        """For cells of centers (u, v) / w."""
        middle, half = middles[:, :2] @ self.along, halves[:, :2] @ np.abs(self.along)
        w = np.maximum([middles[:, 2] - halves[:, 2], middles[:, 2] + halves[:, 2]], LEAST_W)
        first = self.positions.searchsorted(((middle - half) / w).min(axis=0))
        last = self.positions.searchsorted(((middle + half) / w).max(axis=0))
        return np.maximum.reduceat(self.gains, np.ravel([first, last + 1], "F"))[::2]


class _Layer:
    """Curves that share no place, so that their ceilings hold all at once."""

    def __init__(self, votes: Floats) -> None:
        self.votes = votes
        self.curve = np.zeros(
            len(votes), dtype=np.uint8
        )  # of each place; 0 is none. Bytes sort fastest
        self.ceilings = [np.inf]
        self.profiles: dict[int, _Profile] = {}

    def has_room(self, places: Ints) -> bool:
        return len(self.ceilings) <= np.iinfo(np.uint8).max and not self.curve[places].any()

    def add(self, places: Ints, ceiling: float, profile: _Profile | None) -> None:
        if profile:
            self.profiles[len(self.ceilings)] = profile
        self.curve[places] = len(self.ceilings)
        self.ceilings.append(ceiling)

    def excess(self, order: Ints, cells: Floats) -> Floats:
        """By how much the running total of votes in each order overshoots the ceilings."""
        totals = np.bincount(self.curve, self.votes, len(self.ceilings))
        ceilings = np.tile(self.ceilings, (len(cells), 1))
        for curve, profile in self.profiles.items():
            ceilings[:, curve] = profile.ceilings(*cells.swapaxes(0, 1))
        limits = (totals.cumsum() - totals + ceilings).repeat(np.bincount(self.curve), axis=1)
        by_curve = np.argsort(self.curve.take(order), kind="stable")
        by_curve += np.arange(len(order))[:, None] * len(self.votes)
        over = self.votes.take(order.take(by_curve)).cumsum(axis=1)
        over -= limits
        # No curve's total is over its ceiling, so each curve and each row starts afresh from 0.
        over = np.maximum(over, 0, out=over).ravel()
        steps = np.empty(order.size)
        steps[by_curve.ravel()] = np.ediff1d(over, to_begin=over[:1])
        return steps.reshape(order.shape).cumsum(axis=1)


class Curves:
    """Those found so far. Any choice of them gives true ceilings."""

    def __init__(self, points: Floats, blur: Floats, votes: Floats) -> None:
        self.size = np.abs(points).max()  # fourth powers must not overflow
        self.points, self.blur, self.votes = points / self.size, blur / self.size, votes
        self.layers: list[_Layer] = []

    def add_among(self, ones: Ints) -> Run | None:
        """The best run on the curve through three of these, if that curve is crowded and new."""
        if self.layers and len(free := ones[self.layers[0].curve[ones] == 0]) >= CROWD:
            ones = free
        if len(ones) < 3:
            return None
        three = ones[len(ones) * np.arange(1, 4) // 4]  # far apart, but not strays at the ends
        if any(0 < each.curve[three].min() == each.curve[three].max() for each in self.layers):
            return None
        places = self._around(three)
        if len(places) < CROWD or self.votes[places].max() < 0:
            return None
        layer = next((each for each in self.layers if each.has_room(places)), None)
        if layer is None:
            if len(self.layers) == MOST_LAYERS:
                return None
            self.layers.append(layer := _Layer(self.votes))
        along, profile = shared_line(self.points[places], self.blur[places]), None
        if along is None:
            run = _best_arc(self.votes, places)
        else:
            places = places[np.argsort(self.points[places] @ along)]
            run = best_run(self.votes, places)
            if len(places) >= LONG_LINE:
                positions, blur = np.sort(self.points[places] @ along), self.blur @ np.abs(along)
                profile = _Profile(along / self.size, positions, self.votes[places], blur.max())
        layer.add(places, run.gain, profile)
        return run

    def _around(self, three: Ints) -> Ints:
        """The places on the line or circle through these, as far as rounding can tell, in order."""
        x, y = (self.points - self.points[three[0]]).T
        squares = x * x + y * y
        (bx, cx), (by, cy), (bb, cc) = x[three[1:]], y[three[1:]], squares[three[1:]]
        u, v, w = bb * cy - cc * by, cc * bx - bb * cx, bx * cy - by * cx
        slack = np.abs(u - 2 * w * x) * self.blur[:, 0] + np.abs(v - 2 * w * y) * self.blur[:, 1]
        places = np.flatnonzero(np.abs(u * x + v * y - w * squares) < slack)
        if len(places) < CROWD:  # as nearly always, and then their order is of no use
            return places
        # Inversion in the first place straightens the curve, and sends that place to one end.
        ahead, far = (v * x - u * y)[places], squares[places]
        return places[np.argsort(np.divide(ahead, far, out=far + np.inf, where=far > 0))]

    def capped(self, gains: Floats, order: Ints, cells: Floats, record: float) -> Floats:
        """Running totals of votes in each cell's order, lowered if they would beat the record."""
        lowered = gains.copy()
        for layer in self.layers:
            rows = lowered.max(axis=1) > record
            if rows.any():
                excess = layer.excess(order[rows], cells[rows])
                lowered[rows] = np.minimum(lowered[rows], gains[rows] - excess)
        return lowered
