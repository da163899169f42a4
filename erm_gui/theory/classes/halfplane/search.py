"""Branch and bound for the direction of a line with the fewest mistakes.

The search covers the plane of tracks with parallelograms, called *windows*. A window knows the
tracks that cross it and the mistakes that all others have settled. It is cut into a grid. Each
grid corner is a real line; each cell's bound assumes that every track touching it is right. Cells
that could beat the best corner so far become the next windows.

Of equal lines the first found wins, and saved files depend on which that is. So the grids, the
batches and their order must stay as they are.
"""

from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property
from math import isqrt

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.halfplane.tracks import Tracks, normal_at, sweep
from erm_gui.theory.rounding import EPSILON, shared_line

BATCH_TRACKS = 50_000  # keeps the arrays of one step in the processor's cache
BATCH_WINDOWS = 2_000  # likewise for their grids
WAITING_TRACKS = 3_000_000  # beyond this the search goes depth first, to bound its memory
FREE_WORK = 600_000  # allowed before even a small sample falls back on the sweep
MANY_POINTS = 1_000  # from here it pays to look for columns and rows of points
CLEAR_GAP = 1e6  # times the blur: a narrower gap between columns may be rounding
WORK_PER_STEP = 10_000  # below this NumPy's overhead dominates, so a finer grid is free
MOST_IDLE = 0.25  # in t, at each end of a quadrant, so that a window is left between them
SLABS = (16, 8, 4)  # across a window: the most that is free, or else the last
SHORTEST_RUN, LONGEST_RUN = 2, 48  # in rows; more rows prune better, but cost more to count

# Shares of a window's height. The odd ones keep rows off the round numbers where tracks meet.
HEADROOM = 1.1  # over what its tracks span, so that corners lie above and below them all
OFF_CENTER = 0.0437  # the part of that room which lies below
FIRST_HEIGHT = 2.03  # of the whole plane, in units of its floor's depth
WORTH_A_TILT = 0.3  # a window must shrink to this, or a few outliers would tilt it for all
TIGHTEST = 1e-6  # in one step, since tracks that coincide span nothing
STEEP = 0.25  # the mean climb from which a bundle of tracks crosses many runs
PARALLEL = 0.95  # the climbs' squared mean over their mean square, from which they are a bundle


@dataclass(frozen=True)
class _Windows:
    """A batch of windows of one width in t, and the tracks that cross them."""

    width: float
    quadrant: Ints
    left: Floats
    floor: Floats  # at the left edge
    rise: Floats  # of floor and ceiling, from the left edge to the right
    height: Floats
    settled: Ints
    bound: Ints
    sizes: Ints  # how many tracks cross each; never 0, or its bound would be a corner's count
    track: Ints  # window by window

    @cached_property
    def starts(self) -> Ints:
        return self.sizes.cumsum() - self.sizes

    def by_track(self, values: Floats) -> Floats:
        return values.repeat(self.sizes)

    def only(self, which: Bools | slice, tracks: Bools | slice) -> "_Windows":
        return _Windows(
            self.width,
            self.quadrant[which],
            self.left[which],
            self.floor[which],
            self.rise[which],
            self.height[which],
            self.settled[which],
            self.bound[which],
            self.sizes[which],
            self.track[tracks],
        )

    def halves(self) -> list["_Windows"]:
        half = len(self.sizes) // 2
        cut = self.starts[half]
        return [self.only(np.s_[:half], np.s_[:cut]), self.only(np.s_[half:], np.s_[cut:])]


def best_direction(points: Floats, blur: Floats, votes: Floats) -> Floats | None:
    """The normal of a best line, or None if no line beats a constant.

    The points are centered and scaled, `blur` is their rounding, and votes are signed and not 0.
    """
    along = shared_line(points, blur)
    if along is None:
        return _LineSearch(points, blur, votes).run()
    # All tracks meet in one place, where bounds prune nothing. But one sort is enough.
    direction, record = None, max(votes.sum(), 0)
    for normal in along, -along:
        worst = points @ normal - np.sign(votes) * (blur @ np.abs(normal))
        if (gain := votes[np.lexsort((votes, -worst))].cumsum().max()) > record:
            direction, record = normal, gain
    return direction


class _LineSearch:
    def __init__(self, points: Floats, blur: Floats, votes: Floats) -> None:
        self.fewest = int(np.abs(votes).sum() - abs(votes.sum())) // 2  # a constant's mistakes
        self.direction: Floats | None = None
        self.tracks = Tracks.of(points, blur, votes)
        self.weighted = self.tracks.weight.max() > 1
        self.budget = len(votes) ** 2 + FREE_WORK  # about what the sweep would cost
        reach = HEADROOM * float((np.abs(points) + blur).max(initial=1))
        first, spared = (_idle_turn(points, blur, axis) for axis in range(2))
        left, floor, rise, height = np.array([[first, -reach, 0, FIRST_HEIGHT * reach]] * 4).T
        settled, bound, sizes = np.array([[0, 0, len(votes)]] * 4).T
        quadrant, track = np.arange(4), np.arange(4 * len(votes))
        self.whole_plane = _Windows(
            1 - first - spared, quadrant, left, floor, rise, height, settled, bound, sizes, track
        )

    def run(self) -> Floats | None:
        waiting, load = deque([self.whole_plane]), len(self.whole_plane.track)
        while waiting:
            if self.budget < 0:  # nearly all lines tie, so bounds prune nothing
                fewest, direction = sweep(self.tracks)
                return direction if fewest < self.fewest else self.direction
            batch = waiting.popleft() if load < WAITING_TRACKS else waiting.pop()
            successors = self._step(batch)
            waiting.extend(successors)
            load += sum(len(each.track) for each in successors) - len(batch.track)
        return self.direction

    def _step(self, batch: _Windows) -> list[_Windows]:
        # A window thinner than a double can resolve holds no real gap.
        alive = (batch.bound < self.fewest) & (batch.height > 4 * EPSILON * (1 + abs(batch.floor)))
        count = np.count_nonzero(alive)
        if count == 0:
            return []
        if count < len(alive):
            batch = batch.only(alive, alive.repeat(batch.sizes))
        if count > BATCH_WINDOWS or (count > 1 and len(batch.track) > BATCH_TRACKS):
            return batch.halves()
        return self._refine(*_tightened(batch, *self._ends(batch)))

    def _ends(self, batch: _Windows) -> tuple[Floats, Floats]:
        """Each track's height at the left and right of its window: floor 0, ceiling 1."""
        slope, height = self.tracks.slope.take(batch.track), batch.by_track(batch.height)
        left = self.tracks.start.take(batch.track)
        left += batch.by_track(batch.left) * slope
        left -= batch.by_track(batch.floor)
        left /= height
        return left, left + (batch.width * slope - batch.by_track(batch.rise)) / height

    def _refine(self, batch: _Windows, left: Floats, right: Floats) -> list[_Windows]:
        count, climb = len(batch.left), right - left
        slabs, run_length = _grid_size(count, len(batch.track))
        rows = slabs * run_length + 2  # with one below the floor and one above the ceiling
        self.budget -= slabs * (len(climb) + count * rows) + WORK_PER_STEP
        track_rows = _rows(left, climb, slabs, rows)

        below = self._weights_below(batch, track_rows, climb > 0, rows)
        falling_zeros, climbing_zeros, falling_ones, climbing_ones = below
        all_zeros = batch.settled + falling_zeros[0, :, -1] + climbing_zeros[0, :, -1]
        zeros_left = all_zeros[:, None] - climbing_zeros
        corners = zeros_left - falling_zeros + falling_ones + climbing_ones
        corners[..., -1] = self.fewest  # the top row has no upper edge
        self._keep_best(batch, corners)

        # Within a slab, a 1 is at its best at its higher end, and a 0 at its lower end.
        ones_lost = (falling_ones[:-1] + climbing_ones[1:]).ravel()
        zeros_lost = (zeros_left[:-1] - falling_zeros[1:]).ravel()
        bounds = np.empty_like(ones_lost)
        np.add(ones_lost[:-1], zeros_lost[1:], out=bounds[1:])
        bounds[::rows] = bounds[rows - 1 :: rows] = self.fewest  # outside the window
        alive = (bounds < self.fewest).reshape(slabs, count, rows)
        if np.count_nonzero(alive) == 0:
            return []

        # A window can tilt onto a steep bundle of tracks only if it holds all of it.
        whole = _is_steep_bundle(batch, climb)
        if np.count_nonzero(whole):
            alive[:, whole, 1:-1] = alive[:, whole].any(axis=-1, keepdims=True)
        first, last = _runs(alive, np.where(whole, rows, run_length))

        slab, parent, row = np.unravel_index(first, alive.shape)
        row_height = batch.height[parent] / (rows - 2)
        rise = batch.rise[parent] / slabs
        sizes, track = _crossings(batch, track_rows, slab, parent, row, last % rows)
        successors = _Windows(
            width=batch.width / slabs,
            quadrant=batch.quadrant[parent],
            left=batch.left[parent] + slab * (batch.width / slabs),
            floor=batch.floor[parent] + slab * rise + (row - 1) * row_height,
            rise=rise,
            height=(last - first + 1) * row_height,
            settled=ones_lost[first - 1] + zeros_lost[last],
            bound=np.minimum.reduceat(bounds, first),
            sizes=sizes,
            track=track,
        )
        return [successors]

    def _weights_below(self, batch: _Windows, row: Ints, climbs: Bools, rows: int) -> Ints:
        """At or below each cell, by label and by whether the track climbs."""
        lines, line_size = len(row), len(batch.sizes) * rows
        kind = self.tracks.positive.take(batch.track) * np.uint8(2) + climbs
        bottom = np.arange(0, line_size, rows).repeat(batch.sizes)
        bottom += kind * np.intp(lines * line_size)
        cells = row.astype(np.intp)
        cells += bottom
        cells += np.arange(0, lines * line_size, line_size)[:, None]
        weights = np.tile(self.tracks.weight.take(batch.track), lines) if self.weighted else 1
        counts = np.zeros((4, lines, len(batch.sizes), rows), np.intp)
        np.add.at(counts.ravel(), cells.ravel(), weights)  # quicker than bincount
        return counts.cumsum(axis=-1)

    def _keep_best(self, batch: _Windows, corners: Ints) -> None:
        best = corners.argmin()
        if (fewest := corners.item(best)) < self.fewest:
            line, window, _ = np.unravel_index(best, corners.shape)
            self.fewest = fewest
            t = batch.left[window] + batch.width * line / (len(corners) - 1)
            self.direction = normal_at(batch.quadrant[window], t)


def _idle_turn(points: Floats, blur: Floats, axis: int) -> float:
    """How far in t a normal can turn from this axis before any two points change places.

    Nothing new lies nearer to the axis, and there the tracks of a column meet, which defeats the
    bounds. A table with a column of few values would take minutes.
    """
    if len(points) < MANY_POINTS:
        return 0.0
    gaps = np.diff(np.sort(points[:, axis]))
    gap = float(gaps[gaps > 0].min(initial=1))
    if gap < CLEAR_GAP * blur.max():
        return 0.0
    return min(gap / (gap + float(np.ptp(points[:, 1 - axis]))) / 2, MOST_IDLE)


def _grid_size(windows: int, pairs: int) -> tuple[int, int]:
    """Slabs across a window, and rows for each slab's worth of its height."""
    run_length = min(max(isqrt(pairs // windows) // 2, SHORTEST_RUN), LONGEST_RUN)
    for slabs in SLABS:
        if slabs * (pairs + 2 * windows * slabs * run_length) < 2 * WORK_PER_STEP:
            break
    return slabs, run_length


def _tightened(batch: _Windows, left: Floats, right: Floats) -> tuple[_Windows, Floats, Floats]:
    """Shrink and tilt each window onto its tracks, so that a tight cluster costs no extra steps."""
    lowest = np.minimum(np.minimum.reduceat(left, batch.starts), 1)
    highest = np.maximum(np.maximum.reduceat(left, batch.starts), 0)
    if (highest - lowest).min() > WORTH_A_TILT:
        return batch, left, right
    low = np.array([lowest, np.minimum(np.minimum.reduceat(right, batch.starts), 1)])
    high = np.array([highest, np.maximum(np.maximum.reduceat(right, batch.starts), 0)])
    # Only space that no track enters may go. A margin keeps a corner in it.
    low[:, low.min(axis=0) < 0] = 0
    high[:, high.max(axis=0) > 1] = 1
    span = np.maximum((high - low).max(axis=0), TIGHTEST)
    span[span > WORTH_A_TILT] = 1
    height = np.minimum(HEADROOM * span, 1)
    floor = np.clip(low - OFF_CENTER * span, 0, 1 - height)
    tight = replace(
        batch,
        floor=batch.floor + floor[0] * batch.height,
        rise=batch.rise + (floor[1] - floor[0]) * batch.height,
        height=height * batch.height,
    )
    zoom, at_left, at_right = map(batch.by_track, (1 / height, *floor))
    return tight, (left - at_left) * zoom, (right - at_right) * zoom


def _rows(left: Floats, climb: Floats, slabs: int, rows: int) -> Ints:
    """The row of each track, on each of the grid's vertical lines."""
    row = (np.arange(slabs + 1) * ((rows - 2) / slabs))[:, None] * climb
    row += left * (rows - 2) + 1
    # Few bytes make them quick to copy and compare.
    return row.clip(0.0, rows - 1.0, out=row).astype(np.min_scalar_type(rows))


def _is_steep_bundle(batch: _Windows, climb: Floats) -> Bools:
    tracks = batch.sizes
    total, squares = np.add.reduceat(climb, batch.starts), np.add.reduceat(climb**2, batch.starts)
    return np.asarray((np.abs(total) > STEEP * tracks) & (total**2 > PARALLEL * tracks * squares))


def _runs(alive: Bools, longest: Ints) -> tuple[Ints, Ints]:
    """The first and last flat index of each vertical run of live cells, cut to `longest`."""
    cells = alive.ravel().nonzero()[0]
    position = np.arange(len(cells))
    run_start = np.maximum.accumulate(position * ~alive.take(cells - 1))
    limit = longest.take(cells // alive.shape[-1] % len(longest))
    starts = (position - run_start) % limit == 0
    return cells[starts], cells[np.concatenate([starts[1:], [True]])]


def _crossings(
    batch: _Windows, row: Ints, slab: Ints, parent: Ints, bottom: Ints, top: Ints
) -> tuple[Ints, Ints]:
    """How many of its parent's tracks pass through each run, and those tracks, run by run."""
    starts, sizes = batch.starts[parent], batch.sizes[parent]
    spans = zip(slab.tolist(), starts.tolist(), (starts + sizes).tolist(), strict=True)
    ends = np.concatenate([row[line : line + 2, start:stop] for line, start, stop in spans], axis=1)
    bottom, top = (each.astype(row.dtype).repeat(sizes) for each in (bottom, top))
    (hits,) = ((np.maximum(*ends) >= bottom) & (np.minimum(*ends) <= top)).nonzero()
    stops = sizes.cumsum()  # of each run's share of `ends`
    crossing = hits.searchsorted(stops) - hits.searchsorted(stops - sizes)
    hits += (starts + sizes - stops).repeat(crossing)
    return crossing, batch.track.take(hits)
