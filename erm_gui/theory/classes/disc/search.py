"""The center of a disc that gains the most votes.

A best disc can shrink until it holds one place or has two 1s on its rim, and the discs on such a
chord are a family that one sort covers. Branch and bound on the center first rules out most chords.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.disc.curves import CROWD, Curves, best_run
from erm_gui.theory.classes.disc.shape import remoteness
from erm_gui.theory.geometry import Box
from erm_gui.theory.rounding import shared_line

BATCH = 15_000  # array entries at a time, to stay in the processor's cache
CHORDS_PER_CELL = 4  # cost about as much as cutting the cell
MAX_HALVINGS = 40
TRIALS = 24  # centers tried at each level
MANY_PLACES = 300  # beyond this it pays to climb, and to count the distinct chords
PIVOTS = 5  # at each step of a climb
THINNEST = 1e-30  # of the axes' ratio; products with a farther center could overflow

# A center is (u, v) / w. The top and the sides of a box hold them all, even those at infinity.
# Each cell is its middle and its half sides.
FACES = np.array(
    [
        [[0, 0, 1], [1, 1, 0]],
        [[1, 0, 0.5], [0, 1, 0.5]],
        [[-1, 0, 0.5], [0, 1, 0.5]],
        [[0, 1, 0.5], [1, 0, 0.5]],
        [[0, -1, 0.5], [1, 0, 0.5]],
    ]
)


class Voters(NamedTuple):
    """Centered places with their rounding, and at each its 1s minus its 0s."""

    points: Floats
    blur: Floats
    votes: Floats

    def spans(self, centers: Floats) -> tuple[Floats, Floats]:
        """For each center and place, the least and the greatest remoteness that rounding allows."""
        middle = remoteness(self.points, centers[:, None])
        x, y = (np.abs(self.points[:, axis] - centers[:, [axis]]) for axis in range(2))
        slack = (x * self.blur[:, 0] + y * self.blur[:, 1]) / np.hypot(x, y).clip(1e-300)
        slack = np.maximum(slack, self.blur.min(axis=1))
        return middle - slack, middle + slack

    def best_reaches(self, centers: Floats) -> tuple[Floats, Floats]:
        """For each center the most that a disc gains, and the remoteness up to which it reaches."""
        near, far = self.spans(centers)
        worst = np.where(self.votes > 0, far, near)
        order = np.argsort(worst)
        gains = self.votes[order].cumsum(axis=1)
        rows, last = np.arange(len(centers)), gains.argmax(axis=1)
        return gains[rows, last], worst[rows, order[rows, last]]

    def along(self, first: Ints, second: Ints) -> tuple[Floats, Floats]:
        """The discs on each chord: one bulge for each set of places, and what the set gains."""
        (x, y), (blur_x, blur_y), votes = self.points.T, self.blur.T, self.votes
        a, b = first[:, None], second[:, None]
        ax, ay, bx, by = x - x[a], y - y[a], x - x[b], y - y[b]
        power, side = ax * bx + ay * by, ax * by - ay * bx  # inside where power < bulge · side
        power_slack, side_slack = np.zeros((2, *power.shape))
        for end, across, up in ((a, np.abs(bx), np.abs(by)), (b, np.abs(ax), np.abs(ay))):
            unsure_x, unsure_y = blur_x + blur_x[end], blur_y + blur_y[end]
            power_slack += unsure_x * across + unsure_y * up
            side_slack += unsure_x * up + unsure_y * across
        in_line = np.abs(side) <= side_slack
        at_start = np.where(in_line, power <= 0, side < 0) @ votes

        # Each place crosses the rim at the end of its slack that is worse for it.
        side[in_line] = np.inf
        changes, crossings = np.sign(side) * votes * ~in_line, power / side
        crossings += (
            np.sign(changes) * (power_slack + np.abs(crossings) * side_slack) / np.abs(side)
        )
        start, end = 4 * crossings.min(axis=1) - 2, 4 * crossings.max(axis=1) + 2
        crossings = np.where(in_line, end[:, None], crossings)
        order = np.argsort(crossings)
        gains = np.column_stack([at_start, np.take_along_axis(changes, order, 1)]).cumsum(axis=1)
        edges = np.arcsinh(np.column_stack([start, np.take_along_axis(crossings, order, 1)]))
        return np.sinh((edges[:, :-1] + edges[:, 1:]) / 2), gains[:, :-1]

    def centers(self, first: Ints, second: Ints, bulges: Floats) -> Floats:
        """A bulge is how far the center lies to the left of the chord, in half chords."""
        a, b = self.points[first], self.points[second]
        return (a + b + bulges[..., None] * (b - a)[..., ::-1] * [-1, 1]) / 2


def best_center(voters: Voters, scale: float) -> Floats:
    """No vote is 0, and at least one is positive. `scale` is a typical distance from zero."""
    along = shared_line(voters.points, voters.blur)
    if along is None:
        return _DiscSearch(voters, scale).run()
    # On a line a disc holds a run of places, and no chord could be ruled out.
    run = best_run(voters.votes, np.argsort(voters.points @ along))
    return np.asarray(voters.points[[run.first, run.last]].mean(axis=0))


class _DiscSearch:
    def __init__(self, voters: Voters, scale: float) -> None:
        self.voters, self.scale = voters, scale
        self.ones = np.flatnonzero(voters.votes > 0)
        self.rows = BATCH // len(voters.votes) + 1
        self.is_large = len(voters.votes) > MANY_PLACES
        self.gain, self.center = voters.votes.max(), voters.points[voters.votes.argmax()]
        # A point's height, (u, v, w) · lifted, falls with its distance from the center.
        # Along a thin axis a center must move far to matter, so there the cells are stretched.
        points = voters.points / scale
        across, up = (float(np.median(a[a > 0])) if a.any() else 1.0 for a in np.abs(points.T))
        self.units = Box(0, across, 0, up).units.clip(THINNEST)
        self.lifted = np.vstack([2 * (points / self.units).T, -(points**2).sum(axis=1)])
        self.curves = Curves(*voters)

    def run(self) -> Floats:
        self._try_chords(*self._chords())
        return self.center

    def _try_chords(self, first: Ints, second: Ints) -> None:
        for start in range(0, len(first), self.rows):
            a, b = first[start : start + self.rows], second[start : start + self.rows]
            bulges, gains = self.voters.along(a, b)
            row, column = np.unravel_index(gains.argmax(), gains.shape)
            if gains[row, column] > self.gain:
                self._try(self.voters.centers(a[[row]], b[[row]], bulges[[row], column]))

    def _try(self, centers: Floats) -> None:
        gains, _ = self.voters.best_reaches(centers)
        if gains.max() > self.gain:
            self.gain, self.center = gains.max(), centers[gains.argmax()]

    def _chords(self) -> tuple[Ints, Ints]:
        """The pairs of 1s that can lie on the rim of a better disc than the best so far."""
        cells, count = _quartered(FACES), len(self.ones)
        for _ in range(MAX_HALVINGS):
            if count * (count - 1) / 2 <= CHORDS_PER_CELL * len(cells):
                break
            cells = _quartered(cells)
            surveyed = [(bounds, on_rim.sum(axis=1)) for bounds, on_rim in self._survey(cells)]
            bounds, on_rim = np.hstack(surveyed)
            trials = cells[np.argsort(-bounds, kind="stable")[:TRIALS]]
            centers = self.scale / self.units * trials[:, 0, :2] / trials[:, 0, 2:]
            self._try(centers)
            if self.is_large:
                self._climb(centers)
            while len(trials) and on_rim.max() >= CROWD:
                trials = self._find_curves(trials)
            alive = (bounds > self.gain) & (on_rim > 1)
            cells, chords = cells[alive], (on_rim * (on_rim - 1) / 2)[alive]
            affordable = CHORDS_PER_CELL * len(cells)
            if chords.sum() <= affordable:
                break
            # Where many centers tie, their cells never thin out, but they share their chords.
            if self.is_large and chords.max() <= len(cells):
                first, second = self._chords_in(cells)
                if len(first) <= affordable:
                    return first, second
        return self._chords_in(cells)

    def _chords_in(self, cells: Floats) -> tuple[Ints, Ints]:
        together = np.zeros((len(self.ones), len(self.ones)), dtype=bool)
        for _, rims in self._survey(cells):
            # One product for the batch: marking cell by cell is slow when all lie on one circle.
            met = rims.any(axis=0)
            meetings = rims[:, met].astype(np.float32)
            together[np.ix_(met, met)] |= meetings.T @ meetings > 0
        first, second = np.nonzero(np.triu(together, 1))
        return self.ones[first], self.ones[second]

    def _climb(self, centers: Floats) -> None:
        """From the best of these, swing the rim about the 1s nearest to it while that gains."""
        gains, _ = self.voters.best_reaches(centers)
        gain, center = gains.max(), centers[gains.argmax()]
        while True:
            _, reach = self.voters.best_reaches(center[None])
            depths = np.abs(remoteness(self.voters.points[self.ones], center) - reach)
            nearest = self.ones[np.argsort(depths)[:PIVOTS]]
            a, b = nearest[np.array(np.triu_indices(len(nearest), 1))]
            bulges, swung = self.voters.along(a, b)
            row, column = np.unravel_index(swung.argmax(), swung.shape)
            if swung[row, column] <= gain:
                break
            gain = swung[row, column]
            (center,) = self.voters.centers(a[[row]], b[[row]], bulges[[row], column])
        self._try(center[None])

    def _find_curves(self, cells: Floats) -> Floats:
        """Look among the 1s that each cell's bound takes on trust. Returns where that paid."""
        top, bottom, order, gains = self._hopes(cells)
        paid = np.zeros(len(cells), dtype=bool)
        for cell in np.flatnonzero(gains.max(axis=1) > self.gain):
            rim = top[cell, order[cell, gains[cell].argmax()]]
            unsure = self.ones[(bottom[cell] <= rim) & (rim <= top[cell, self.ones])]
            if run := self.curves.add_among(unsure):
                paid[cell] = True
                if run.first != run.last:  # a disc on this chord reaches the ceiling
                    self._try_chords(np.array([run.first]), np.array([run.last]))
        return cells[paid]

    def _hopes(self, cells: Floats) -> tuple[Floats, Floats, Ints, Floats]:
        """Each place's best height, each 1's worst, the first's order, and the gains down it."""
        votes, (middles, halves) = self.voters.votes, cells.swapaxes(0, 1)
        halves = halves + 1e-12
        heights, play = middles @ self.lifted, halves @ np.abs(self.lifted)
        hopeful = heights + np.sign(votes) * play
        order = np.argsort(-hopeful)
        gains = votes[order].cumsum(axis=1)
        if self.curves.layers:
            unscaled = np.stack([middles, halves], axis=1) * [*self.scale / self.units, 1]
            gains = self.curves.capped(gains, order, unscaled, self.gain)
        return hopeful, (heights - play)[:, self.ones], order, gains

    def _survey(self, cells: Floats) -> Iterator[tuple[Floats, Bools]]:
        """In batches: the most that each cell could gain, and the 1s a winning rim could meet."""
        for start in range(0, len(cells), self.rows):
            hopeful, bottom, order, gains = self._hopes(cells[start : start + self.rows])
            wins, rows = gains > self.gain, np.arange(len(order))
            highest = hopeful[rows, order[rows, wins.argmax(axis=1)]]
            lowest = hopeful[rows, order[rows, -wins[:, ::-1].argmax(axis=1)]]
            lowest[wins[:, -1]] = -np.inf
            on_rim = (hopeful[:, self.ones] >= lowest[:, None]) & (bottom <= highest[:, None])
            yield gains.max(axis=1), on_rim & wins.any(axis=1, keepdims=True)


def _quartered(cells: Floats) -> Floats:
    for axis in range(3):
        flat = cells[:, 1, axis] == 0
        lower = cells[~flat]
        lower[:, 1, axis] /= 2
        upper = lower.copy()
        lower[:, 0, axis] -= lower[:, 1, axis]
        upper[:, 0, axis] += upper[:, 1, axis]
        cells = np.concatenate([cells[flat], lower, upper])
    return cells
