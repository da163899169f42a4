"""Runs that are too short to be a job each."""

from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from erm_gui.jobs.instant import Jobs

Rows = np.typing.NDArray[Any]  # one for each run
Batch = Callable[[Any, int], Rows]


def gathered(
    jobs: Jobs, batch: Batch, plan: Hashable, size: int, runs: int, instant: bool = False
) -> Rows:
    """As many of the runs as have finished, from batches of some size."""
    count = -(-runs // size)
    parts = jobs.now(_batches, batch, plan, count) if instant else jobs.series(batch, plan, count)
    return np.concatenate(parts)[:runs] if parts else np.empty(0)


def _batches(batch: Batch, plan: Hashable, count: int) -> list[Rows]:
    return [batch(plan, index) for index in range(count)]
