"""The best places along one coordinate at which to switch the answer, in O(switches × levels)."""

import numpy as np

from erm_gui.theory.arrays import Floats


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
