"""The best places along one coordinate at which to switch the answer, in O(switches × levels).

For h*, a mixture is cut into cells along the coordinate, and those are searched like a sample.
"""

import numpy as np

from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.intervals.bands import Bands
from erm_gui.theory.distribution import Distribution

COARSE = 4e-3  # the most mass in a cell that has both labels
FINE = 1e-10  # what a boundary may lose by keeping to the cells' edges
EMPTY = 1e-13
NOT_WORTH_A_BOUNDARY = 1e-7
MOST_CELLS = 20_000  # only rounding noise asks for more
MAX_HALVINGS = 100
BATCH = 500  # edges at a time, to bound the memory


class Search:
    """Gap i lies just below level i. The first and last gaps reach to infinity.

    `gains` says what each level wins by getting 1 instead of 0. The answer starts as `first`, and
    switches at most `switches` times. Of choices whose gains differ by less than `unit`, the one
    with the fewest boundaries may win. Of equals, the one with the highest boundaries does.
    """

    def __init__(self, gains: Floats, first: bool, switches: int, unit: float = 1.0) -> None:
        toll = unit / 2 ** switches.bit_length()  # adds up exactly, to less than a unit
        tolls = np.pad(np.full(len(gains) - 1, toll), 1)
        above = np.append(0, gains[::-1].cumsum())
        worth = -above - tolls, above - tolls  # of a switch to 0 and to 1, from the last gap down

        # For each switch: the most that it and all later ones can win from each gap on.
        self._most = np.zeros((switches + 1, len(above)))
        for switch in reversed(range(switches)):
            scores = worth[(switch + 1 + first) % 2] + self._most[switch + 1]
            np.maximum.accumulate(scores, out=self._most[switch])

    def gaps(self, *settled: int) -> list[int]:
        """The gap of each switch, given those of the first few. Spare ones go to the last gap."""
        gaps, last = list(settled), self._most.shape[1] - 1
        for most in self._most[len(gaps) : -1]:
            gaps.append(last - int(most.searchsorted(most[last - max(gaps, default=0)])))
        return gaps


def best_bands(distribution: Distribution, kind: type[Bands], first: bool, switches: int) -> Bands:
    edges, (zeros, ones) = _cells(distribution, kind)
    (kept,) = np.nonzero(zeros + ones > EMPTY)  # so a boundary halves an empty strip
    cuts = (edges[kept[:-1] + 1] + edges[kept[1:]]) / 2
    search = Search((ones - zeros)[kept], first, switches, NOT_WORTH_A_BOUNDARY)
    return kind.switching_at(np.r_[-np.inf, cuts, np.inf][search.gaps()], first)


def _cells(distribution: Distribution, kind: type[Bands]) -> tuple[Floats, Floats]:
    """Their edges, and a row of their masses for each label."""

    def masses_below(values: Floats) -> Floats:
        return distribution.cost_of(
            lambda part: np.outer([1 - part.label, -part.label], kind.mass_below(part, values))
        )

    edges, below = np.empty(0), np.empty((2, 0))
    news = np.concatenate([kind.landmarks(part) for part in distribution.components])
    for _ in range(MAX_HALVINGS):
        batches = np.array_split(news, len(news) // BATCH + 1)
        edges, order = np.unique(np.append(edges, news), return_index=True)
        below = np.hstack([below, *map(masses_below, batches)])[:, order]
        news = ((edges[:-1] + edges[1:]) / 2)[_may_hide_a_boundary(np.diff(below))]
        if len(news) == 0 or len(edges) > MOST_CELLS:
            break
    return edges, np.diff(below)


def _may_hide_a_boundary(masses: Floats) -> Bools:
    """Which cells are heavy, or have odds that change fast enough to pass even inside them."""
    masses = masses.clip(EMPTY)
    odds, minority = np.log(masses[1] / masses[0]), masses.min(axis=0)
    steps = np.pad(np.abs(np.diff(odds)), 1)
    change = np.maximum(steps[:-1], steps[1:])
    is_heavy = (masses.sum(axis=0) > COARSE) & (minority > FINE)
    return np.asarray(is_heavy | (np.abs(odds) < 4 * change) & (minority * change > FINE))
