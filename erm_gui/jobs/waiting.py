"""Results for a command, which waits for them."""

import time
from collections.abc import Callable, Hashable
from contextlib import closing
from typing import Any

from erm_gui.jobs.instant import Jobs, Pace, T
from erm_gui.jobs.pool import WorkerJobs

WORTH_WORKERS = 2.0  # seconds of work still to do; they take about half a second to start
POLL_SECONDS = 0.004
ProgressCallback = Callable[[int, int], None]  # so many are done, of so many


class WaitingJobs(Jobs):
    """A series begins on the spot, and goes to every core once it proves long."""

    def __init__(self, progress: ProgressCallback, cores: int | None = None) -> None:
        super().__init__()
        self._progress, self._cores = progress, cores

    def series(
        self,
        function: Callable[[Any, int], T],
        argument: Hashable,
        length: int,
        pace: Pace = Pace.SLOW,
    ) -> list[T]:
        parts, quickest = self._parts(function, argument), float("inf")
        for index in parts.missing(length):
            start = time.monotonic()
            parts.add(index, function(argument, index))
            self._progress(index + 1, length)
            quickest = min(quickest, time.monotonic() - start)
            if index and quickest * (length - index - 1) > WORTH_WORKERS:  # the first one imports
                break
        with closing(WorkerJobs(self._cores, self._cache, is_watched=False)) as pool:
            pool.series(function, argument, length)
            while pool.wanting:
                pool.poll()
                self._progress(*pool.progress)
                time.sleep(POLL_SECONDS)
        return parts.done[:length]
