"""What the pages have in common: repeated runs, and an inequality."""

from collections.abc import Hashable
from functools import cached_property

from erm_gui.documents.scene import Scene
from erm_gui.jobs.instant import Answer, Jobs
from erm_gui.results.batches import Batch, Rows, gathered
from erm_gui.results.typeset import typeset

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
        return gathered(self._jobs, batch, plan, size, self.scene.runs, instant)
