"""What the pages have in common: repeated runs, and an inequality."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any

import numpy as np

from erm_gui.documents.scene import Scene
from erm_gui.jobs.instant import Answer, Jobs
from erm_gui.results.typeset import typeset

Rows = np.typing.NDArray[Any]  # one for each run
Batch = Callable[[Any, int], Rows]

WIDEST_BAR = 0.06  # of a histogram of shares; wider ones would reach across ±γ


class PageResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self.proof, self._jobs = scene, scene.proof, jobs
        self.seed, self.delta = scene.experiment.seed, scene.experiment.delta

    @property
    def latex(self) -> str:
        raise NotImplementedError

    @cached_property
    def formula(self) -> Answer[bytes]:
        return self._jobs.follow("inequality", typeset, self.latex)

    @cached_property
    def runs(self) -> Rows:
        """As many as have finished."""
        raise NotImplementedError

    def prepare(self) -> bool:
        """Get ready to be shown, and say whether all runs would appear at once."""
        return len(self.runs) == self.scene.runs

    def _gather(self, batch: Batch, plan: Hashable, size: int, instant: bool = False) -> Rows:
        count = -(-self.scene.runs // size)
        if instant:
            parts = self._jobs.now(_batches, batch, plan, count)
        else:
            parts = self._jobs.series(batch, plan, count)
        return np.concatenate(parts)[: self.scene.runs] if parts else np.empty(0)


def _batches(batch: Batch, plan: Hashable, count: int) -> list[Rows]:
    return [batch(plan, index) for index in range(count)]
